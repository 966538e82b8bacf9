"""Writes CMakeLists.txt, with the reader's further sources and compiler flags."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from torchxref.port.program import filled
from torchxref.port.sources import ProjectSources
from torchxref.verify.cpp.flags import LINK_FLAG, with_absolute_paths

_INCLUDE_FLAG = re.compile(r"(?:-I|-isystem|-iquote)(.+)")
_CALLER = """
# Calls the function with the arguments of its command line. Build it with --target call.
add_executable(call EXCLUDE_FROM_ALL call.cpp)
link_libtorch(call)
link_opencv_if_included(call)
"""


def compiler_flags(sources: ProjectSources, folder: Path) -> list[str]:
    """As verify does, it searches the folder of each source for headers."""
    parents = dict.fromkeys((folder / name).parent for name in (*sources.included, *sources.compiled))
    flags = [*(f"-I{parent}" for parent in parents if parent != folder), *sources.options.cxxflags]
    return with_absolute_paths(flags) + ["-Dmain=ports_own_main"] * sources.has_main


def cmake_lists(sources: ProjectSources, folder: Path, has_caller: bool) -> str:
    added: dict[str, list[str]] = {"sources": sources.compiled}
    for flag in compiler_flags(sources, folder):
        for what, value in _settings(flag, folder):
            added.setdefault(what, []).append(value)
    lines = (
        f"target_{what}(replay PRIVATE {' '.join(map(_quoted, values))})\n"
        for what, values in added.items()
        if values
    )
    return filled("CMakeLists.txt", additions="".join(lines), caller=_CALLER * has_caller)


def relative_path(path: Path, folder: Path) -> str:
    """Where the two lie near each other, so that they can be moved together."""
    path, folder = path.resolve(), folder.resolve()
    is_near = len(path.parts) > 1 and path.parts[:2] == folder.parts[:2]
    return (Path(os.path.relpath(path, folder)) if is_near else path).as_posix()


def _settings(flag: str, folder: Path) -> Iterator[tuple[str, str]]:
    if include := _INCLUDE_FLAG.fullmatch(flag):
        yield "include_directories", relative_path(Path(include[1]), folder)
    elif flag.startswith("-L"):
        yield "link_directories", relative_path(Path(flag[2:]), folder)
    elif flag.startswith("-D"):
        yield "compile_definitions", flag[2:]
    elif LINK_FLAG.match(flag):
        yield "link_libraries", flag.removeprefix("-l")
    else:
        yield "compile_options", flag
        if flag.startswith("-f"):  # such as -fopenmp
            yield "link_options", flag


def _quoted(text: str) -> str:
    return '"' + re.sub(r'[\\"$;]', r"\\\g<0>", text) + '"'
