"""A compiler, a LibTorch, and their corner of the cache, with the header precompiled once."""

import fcntl
import json
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TextIO

from filelock import FileLock

from torchxref.cache import IN_USE_LOCK, cache_folder, is_intact, manifest_of
from torchxref.files import digest, write_atomically
from torchxref.libtorch.installation import LibTorch
from torchxref.problems import Unusable
from torchxref.reference import release_number
from torchxref.run.cpp.compiler import Compiler, Finished
from torchxref.run.cpp.precompiling import (
    EMIT_MODULE,
    MODULE_FLAGS,
    making_arguments,
    module_arguments,
    using_arguments,
)
from torchxref.run.limits import Limits

_NATIVE = Path(__file__).parents[1] / "native"
_COMMON_FLAGS = ["-fPIC", "-w", "-pthread", "-fdiagnostics-color=never"]
# Echoed source lines would match any expected fragment, and spelling hints would name neighbours.
_FAMILY_FLAGS = {
    "gcc": ["-fno-diagnostics-show-caret", "-ftemplate-backtrace-limit=0", "-fmax-errors=5000"],
    "clang": [
        "-fno-caret-diagnostics",
        "-ftemplate-backtrace-limit=0",
        "-ferror-limit=5000",
        "-fno-spell-checking",
    ],
}


class Toolchain:
    def __init__(self, compiler: Compiler, libtorch: LibTorch, limits: Limits, level: str = "-O0") -> None:
        self.compiler, self.libtorch, self.limits = compiler, libtorch, limits
        self.flags = [*libtorch.compile_flags, level, *_COMMON_FLAGS, *_FAMILY_FLAGS[compiler.family]]
        self.flags += MODULE_FLAGS[compiler.family]
        self.flags.append(f"-DXREF_RELEASE={release_number(libtorch.version)}")
        if compiler.family == "clang" and release_number(libtorch.version) < 213:
            # Clang 18 mangles some templates anew, and then misses their symbols in libraries built by g++.
            self.flags.append("-fclang-abi-compat=16")
        native = [(_NATIVE / name).read_text(encoding="utf-8") for name in ("report.hpp", "report.cpp")]
        key = digest(compiler.command, compiler.version, self.flags, libtorch.fingerprint, native)
        self.folder = cache_folder() / "builds" / f"{compiler.family}-{libtorch.version}-{key}"
        self.support_library = self.folder / "libxref.so"
        self._header, self._manifest = self.folder / "report.hpp", self.folder / "report.hpp.manifest"
        self._stopped = False
        self._in_use: TextIO | None = None

    def stop(self) -> None:
        """Kills the running compilers and starts no more, as a killed batch would be retried in halves."""
        self._stopped = True
        self.compiler.stop_all()
        if self._in_use:
            self._in_use.close()

    @contextmanager
    def workspace(self) -> Iterator[Path]:
        """A private folder beside the cache, so that finished files can be renamed into place."""
        with tempfile.TemporaryDirectory(prefix="work-", dir=self.folder, ignore_cleanup_errors=True) as path:
            yield Path(path)

    def compile(self, source: Path, output: Path, flags: Sequence[str] = ()) -> Finished:
        header = using_arguments(self._header, self.compiler.family)
        arguments = [*self.flags, *header, *flags, "-c", source.name, "-o", str(output)]
        return self._run(arguments, source.parent)

    def link(self, object_file: Path, output: Path, flags: Sequence[str] = ()) -> Finished:
        support = [] if output.name == self.support_library.name else [str(self.support_library)]
        arguments = ["-shared", "-pthread", "-Wl,-z,defs", object_file.name, "-o", str(output), *support]
        return self._run([*arguments, *self.libtorch.link_flags, *flags, "-ldl"], object_file.parent)

    def beside_header(self, name: str) -> Path:
        """For a file that builds on the precompiled header, and is deleted when that is made again."""
        return Path(f"{self._header}.{name}")

    def precompile_module(self, name: str, module_map: Path, output: Path) -> None:
        """A further module for clang, whose header includes ours. There is no output if that fails."""
        making = [f"-fmodule-name={name}", *EMIT_MODULE, "-c", str(module_map), "-o", "made.pcm"]
        with self.workspace() as work:
            if self._run([*self.flags, *module_arguments(self._header), *making], work).succeeded:
                (work / "made.pcm").replace(output)

    def is_precompiled(self, include: str) -> bool:
        """Whether the precompiled header has it, so that including it again would change nothing."""
        return include in self._precompiled_includes

    @cached_property
    def _precompiled_includes(self) -> frozenset[str]:
        read = [Path(word) for word in Path(f"{self._header}.d").read_text(encoding="utf-8").split()]
        standard = [path.parent for path in read if path.name == "string_view"][:1]
        roots = [f"{root}/" for root in (*standard, *self.libtorch.include_folders)]
        return frozenset(str(p).removeprefix(root) for p in read for root in roots if str(p).startswith(root))

    def prepare(self, announce: Callable[[str], None]) -> None:
        """Builds the precompiled header and the reporting library, unless the cache has them unharmed."""
        self._mark_in_use()
        if self._is_prepared():
            return
        with FileLock(self.folder / "prepare.lock"):
            if not self._is_prepared():
                announce(f"precompiling the headers of {self.libtorch.release} with {self.compiler}, once")
                self._precompile()

    def mend(self) -> bool:
        """Precompiles again if even a blank unit fails, as after a system update. Says whether it did."""
        with FileLock(self.folder / "prepare.lock"), self.workspace() as work:
            (work / "blank.cpp").write_text("auto blank() { return xref::none(); }\n", encoding="utf-8")
            if (
                self._is_prepared()
                and self.compile(work / "blank.cpp", work / "blank.o").succeeded
                and self.link(work / "blank.o", work / "blank.so").succeeded
            ):
                return False
            self._precompile()
            return True

    def _mark_in_use(self) -> None:
        """A shared lock keeps other runs from pruning this folder, and its time says how fresh it is."""
        if self._in_use:
            self._in_use.close()
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._in_use = (self.folder / IN_USE_LOCK).open("w")
        except OSError as error:
            raise Unusable(f"cannot make the cache ({error}); set TORCHXREF_CACHE to a folder") from None
        fcntl.flock(self._in_use, fcntl.LOCK_SH)

    def _is_prepared(self) -> bool:
        try:
            return is_intact(self.folder, json.loads(self._manifest.read_text(encoding="utf-8")))
        except (FileNotFoundError, ValueError):
            return False

    def _precompile(self) -> None:
        for stale in self.folder.glob("report.hpp*"):
            stale.unlink()
        shutil.copy(_NATIVE / "report.hpp", self.folder)
        making = making_arguments(self._header, self.compiler.family)
        with self.workspace() as work:
            shutil.copy(_NATIVE / "report.cpp", work)
            library = work / self.support_library.name
            self._must(self._run([*self.flags, "-MD", "-MF", f"{self._header}.d", *making], work))
            self._must(self.compile(work / "report.cpp", work / "report.o"))
            self._must(self.link(work / "report.o", library))
            library.replace(self.support_library)
        # The manifest comes last, so its presence means that all before it was finished.
        made = [*self.folder.glob("report.hpp*"), self.support_library]
        write_atomically(self._manifest, json.dumps(manifest_of(self.folder, made)))

    def _run(self, arguments: list[str], folder: Path) -> Finished:
        if self._stopped:
            raise CancelledError
        return self.compiler.run(
            arguments, folder, self.limits.compile_seconds, self.limits.compile_memory_bytes
        )

    def _must(self, finished: Finished) -> None:
        if not finished.succeeded:
            raise Unusable(
                f"{self.compiler} cannot build against LibTorch {self.libtorch.version}; "
                f"set CXX to g++ 12, clang++ 16 or newer.\n{finished.output[:1500]}"
            )
