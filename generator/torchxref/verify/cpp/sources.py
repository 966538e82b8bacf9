"""Sorts the reader's C++ files into those that the harness includes and those compiled apart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from torchxref.header import HEADER_NAME
from torchxref.verify.cpp.opencv import opencv_modules
from torchxref.verify.options import read_source

_COMPILED = (".cpp", ".cc", ".cxx", ".c++", ".C")
_COMMENTS = re.compile(r"//.*|/\*[\s\S]*?\*/")
_INCLUDE = re.compile(r'#\s*include\s*"([^"]+)"')
_ANY_INCLUDE = re.compile(r'#\s*include\s*["<]([^">]+)')


@dataclass(frozen=True)
class Sources:
    included: list[Path]
    compiled: list[Path]
    cpp_name: str
    headers: set[str]
    """All that they, and the files near them, include."""


def sort_sources(files: Sequence[Path], name: str, is_module: bool, cpp_name: str) -> Sources:
    texts = {path.resolve(): _COMMENTS.sub("", read_source(path)) for path in files}
    short = cpp_name.rpartition("::")[2] or name.rpartition(".")[2]
    reached = {path: with_includes(path) for path in texts}
    code = {path: "\n".join(reached[path].values()) for path in texts}

    def mentions(path: Path, ending: str = "(Impl)?") -> bool:
        return bool(re.search(rf"\b{re.escape(short)}{ending}\b", code[path]))

    included = [path for path in texts if path.suffix not in _COMPILED]
    if not any(map(mentions, included)):
        included += [path for path in texts if path not in included and mentions(path)][:1]
    # A header without guards may be read only once.
    inner = {
        other
        for path in included
        for other in reached[path]
        if other != path and path not in reached.get(other, ())
    }
    has_impl = is_module and not cpp_name and any(mentions(path, "Impl") for path in included)
    return Sources(
        [path for path in included if path not in inner],
        [path for path in texts if path not in included and path not in inner],
        cpp_name.removeprefix("::") or short + "Impl" * has_impl,
        _headers({path: text for near in reached.values() for path, text in near.items()}),
    )


def _headers(texts: dict[Path, str]) -> set[str]:
    """torchxref.hpp reaches its includes of OpenCV only if the reader has included OpenCV first."""
    includes = {path: set(_ANY_INCLUDE.findall(text)) for path, text in texts.items()}
    own = {header for path in includes if path.name != HEADER_NAME for header in includes[path]}
    return own.union(*includes.values()) if opencv_modules(own) else own


def with_includes(start: Path) -> dict[Path, str]:
    """It, and the files near it that it includes."""
    found, waiting = dict[Path, str](), [start]
    while waiting:
        if (path := waiting.pop()) not in found and path.is_file():
            found[path] = _COMMENTS.sub("", read_source(path))
            waiting += [(path.parent / name).resolve() for name in _INCLUDE.findall(found[path])]
    return found
