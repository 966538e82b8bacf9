"""Builds the replay program once, and the reader's C++ with its harness each time."""

import os
import re
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from torchxref.files import digest
from torchxref.header import header_folder
from torchxref.problems import Unusable
from torchxref.run.cpp.build_notes import note_success, recall
from torchxref.run.cpp.compiler import Finished
from torchxref.run.cpp.toolchain import Toolchain
from torchxref.verify.cpp.diagnostics import Diagnostic, link_errors, readers_errors
from torchxref.verify.cpp.flags import LINK_FLAG, with_absolute_paths
from torchxref.verify.cpp.harness import HARNESS_FILE
from torchxref.verify.cpp.helper_module import helper_module_flags
from torchxref.verify.cpp.objects import ObjectCache
from torchxref.verify.cpp.sources import Sources

_NATIVE = Path(__file__).parent / "native"
_REPORT_HEADER = Path(__file__).parents[2] / "run/native/report.hpp"
_SYSTEM = (Path("/usr/include"), Path("/usr/lib"))
# A file's times come from a clock that may lag by this much.
_CLOCK_TICK_NS = 10**7
# Any other flag may change how the headers read, and clang then refuses their precompiled form.
_HARMLESS_FLAG = re.compile(r"-I|-isystem|-iquote|-D|-W|-g")
_STALE_HEADER = re.compile(r"(module|AST|PCH) file|precompiled header")


@dataclass(frozen=True)
class DoesNotCompile(Exception):
    errors: list[Diagnostic]


def prepare_replay_program(toolchain: Toolchain, announce: Callable[[str], None]) -> Path:
    toolchain.prepare(announce)
    key = digest([path.read_text(encoding="utf-8") for path in sorted(_NATIVE.glob("*pp"))])
    home = toolchain.folder
    program, note = home / "units" / f"replay-{key}", home / "snippets" / f"replay-{key}.json"
    with FileLock(home / "replay.lock"):
        if not recall(note, home):
            announce("building the program that replays calls, once")
            with toolchain.workspace() as work:
                finished = _with_sound_header(toolchain, lambda: _build_program(toolchain, work))
                if not finished.succeeded:
                    raise Unusable(
                        f"{toolchain.compiler} cannot build the replay program for LibTorch "
                        f"{toolchain.libtorch.version}:\n{finished.output[:1500]}"
                    )
                program.parent.mkdir(exist_ok=True)
                (work / "replay").replace(program)
            note_success(note, home, program, [program])
    return program


def _build_program(toolchain: Toolchain, work: Path) -> Finished:
    (work / "main.cpp").write_text('#include "replay.cpp"\n', encoding="utf-8")
    compiled = toolchain.compile(work / "main.cpp", work / "main.o", [f"-I{_NATIVE}"])
    libraries = [str(toolchain.support_library), *toolchain.libtorch.link_flags, "-ldl"]
    link = ["main.o", "-o", "replay", "-pthread", "-rdynamic", "-Wl,--no-as-needed", *libraries]
    return _run(toolchain, link, work) if compiled.succeeded else compiled


def _with_sound_header(toolchain: Toolchain, attempt: Callable[[], Finished]) -> Finished:
    finished = attempt()
    is_stale = not finished.succeeded and _STALE_HEADER.search(finished.output)
    return attempt() if is_stale and toolchain.mend() else finished


def _run(toolchain: Toolchain, arguments: list[str], folder: Path) -> Finished:
    limits = toolchain.limits
    return toolchain.compiler.run(arguments, folder, limits.compile_seconds, limits.compile_memory_bytes)


class PortBuilder:
    def __init__(self, toolchain: Toolchain, sources: Sources, cxxflags: Sequence[str], work: Path) -> None:
        self._toolchain, self._sources, self._work = toolchain, sources, work
        flags = with_absolute_paths(cxxflags)
        self._link_flags = [flag for flag in flags if LINK_FLAG.match(flag) or flag.startswith("-f")]
        self._link_flags += [f"-Wl,-rpath,{flag[2:]}" for flag in flags if flag.startswith("-L")]
        self._flags = [flag for flag in flags if not LINK_FLAG.match(flag)]
        self._objects: list[Path] = []
        self._builds = 0

    def build(self, harness: str) -> Path:
        """The library is linked to nothing of torch's, which is slow; the replay program brings all that."""
        self._builds += 1
        includes = [flag for path in self._sources.included for flag in ("-include", str(path))]
        (self._work / HARNESS_FILE).write_text(harness, encoding="utf-8")
        units = [(self._work / HARNESS_FILE, includes)]
        for number, path in enumerate(self._sources.compiled if self._builds == 1 else ()):
            # Through an empty unit, as the compiler writes its scratch files beside the source.
            (unit := self._work / f"unit-{number}.cpp").touch()
            units.append((unit, ["-include", str(path)]))
        pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)))
        try:
            errors = [
                error for found in pool.map(lambda unit: self._compile(*unit), units) for error in found
            ]
        finally:
            # After Ctrl-C, stopping the toolchain ends those that still run.
            pool.shutdown(wait=False, cancel_futures=True)
        if errors:
            raise DoesNotCompile(errors)
        self._objects = self._objects or [unit.with_suffix(".o") for unit, _ in units]
        return self._link([])

    def explain_missing_symbols(self) -> list[Diagnostic]:
        """Links in full, for the linker's list of what is undefined."""
        libraries = [str(self._toolchain.support_library), *self._toolchain.libtorch.link_flags]
        try:
            self._link(["-Wl,-z,defs", *libraries])
        except DoesNotCompile as failure:
            return [error for error in failure.errors if "xref::replay" not in error.message]
        return []

    def _link(self, flags: list[str]) -> Path:
        library = self._work / f"port-{self._builds}.so"
        arguments = ["-shared", *map(str, self._objects), "-o", str(library), *self._link_flags, *flags]
        finished = _run(self._toolchain, arguments, self._work)
        if finished.succeeded:
            return library
        if not (errors := link_errors(finished.output)):
            raise Unusable(f"the linker failed, and not over the code:\n{finished.output[-1000:]}")
        raise DoesNotCompile(errors)

    def _compile(self, unit: Path, includes: list[str]) -> list[Diagnostic]:
        toolchain, output = self._toolchain, unit.with_suffix(".o")
        folders = dict.fromkeys(path.parent for path in (*self._sources.included, *self._sources.compiled))
        quoted = [f"-iquote{folder}" for folder in (_NATIVE.parent, *folders)]
        flags = [*self._flags, *quoted, f"-I{header_folder()}", *includes, "-MD", "-MF", f"{unit.stem}.d"]
        # A new header may hide one further along the search path.
        searched = [*folders, *(Path(flag[2:]) for flag in self._flags if flag.startswith("-I"))]
        headers = [sorted(path.name for path in folder.glob("*.h*")) for folder in searched]
        cache = ObjectCache(toolchain.folder, digest(unit.read_text(encoding="utf-8"), flags, headers))
        if cache.fetch(output):
            return []
        start_ns = time.time_ns() - _CLOCK_TICK_NS
        helpers = helper_module_flags(toolchain, list(map(Path, includes[1::2])), searched)
        finished = self._run_compiler(unit, output, flags, helpers)
        if finished.succeeded:
            cache.keep(output, unit.with_suffix(".d"), start_ns)
            return []
        foreign = [
            toolchain.libtorch.root,
            toolchain.folder,
            _NATIVE,
            header_folder(),
            _REPORT_HEADER.parent,
            *_SYSTEM,
        ]
        if errors := readers_errors(
            finished.output, toolchain.compiler.family, foreign, self._sources.cpp_name
        ):
            return errors
        raise Unusable(f"{toolchain.compiler} failed, and not over the code:\n{finished.output[-1000:]}")

    def _run_compiler(self, unit: Path, output: Path, flags: list[str], helpers: list[str]) -> Finished:
        toolchain = self._toolchain
        if all(map(_HARMLESS_FLAG.match, self._flags)):
            finished = toolchain.compile(unit, output, [*helpers, *flags])
            if finished.succeeded or not _STALE_HEADER.search(finished.output):
                return finished
            return _with_sound_header(toolchain, lambda: toolchain.compile(unit, output, flags))
        arguments = [*toolchain.flags, "-include", str(_REPORT_HEADER), *flags, "-c", unit.name]
        return _run(toolchain, [*arguments, "-o", str(output)], self._work)
