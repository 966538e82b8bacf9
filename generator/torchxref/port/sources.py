"""The port's C++ files, as they stand in the project's folder."""

import os
import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from torchxref.header import HEADER_NAME
from torchxref.verify.cpp.sources import sort_sources, with_includes
from torchxref.verify.options import Options, with_comment_flags
from torchxref.verify.recording import Recording

_COPIES = "sources"


@dataclass(frozen=True)
class ProjectSources:
    included: list[str]
    compiled: list[str]
    """Both by their paths in the folder."""
    files: dict[str, str | bytes]
    """What to write there."""
    cpp_name: str
    options: Options
    """With those that the files carry in comments."""
    headers: set[str]
    """All that they include."""
    code: str
    """All their text, without comments."""
    is_translated: bool = False

    @property
    def has_main(self) -> bool:
        return bool(re.search(r"\b(int|auto)\s+main\s*\(", self.code))

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.code))


def readers_sources(
    files: Sequence[Path], folder: Path, recording: Recording, options: Options
) -> ProjectSources:
    """Those outside the folder are copied into it, with all that they include, so that it can be moved."""
    options = with_comment_flags(options, files)
    sources = sort_sources(files, recording.name, recording.is_module, options.cpp_name)
    reached = {path: text for file in files for path, text in with_includes(file.resolve()).items()}
    home = folder.resolve()
    outside = [path for path in reached if not path.is_relative_to(home)]
    root = Path(os.path.commonpath([path.parent for path in outside] or [home]))
    places = {
        path: (_COPIES / path.relative_to(root) if path in outside else path.relative_to(home)).as_posix()
        for path in reached
    }
    return ProjectSources(
        [places[path] for path in sources.included],
        [places[path] for path in sources.compiled],
        {places[path]: _copy_of(path, places[path]) for path in outside},
        sources.cpp_name,
        options,
        sources.headers,
        "\n".join(text for path, text in reached.items() if path.name != HEADER_NAME),
    )


def translated_sources(
    name: str, merged: bytes, files: dict[str, str], recording: Recording, options: Options
) -> ProjectSources:
    """`merged` is what the header `name` will hold once `files` are written."""
    with tempfile.TemporaryDirectory() as folder:
        (header := Path(folder, name)).write_bytes(merged)
        return replace(
            readers_sources([header], Path(folder), recording, options), files=dict(files), is_translated=True
        )


def _copy_of(path: Path, place: str) -> bytes:
    """The project has torchxref.hpp already, and a second one would define everything twice."""
    if path.name == HEADER_NAME:
        return f'#include "{"../" * place.count("/")}{HEADER_NAME}"\n'.encode()
    return path.read_bytes()
