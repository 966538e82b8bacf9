"""Builds and runs the project's own program, quickly: with verify's precompiled headers in place of CMake.

Only Linux can import this.
"""

import contextlib
import subprocess
import tempfile
from pathlib import Path

from torchxref.files import digest
from torchxref.libtorch.installation import LibTorch
from torchxref.port.cmake import compiler_flags
from torchxref.port.project import runtime_files
from torchxref.port.sources import ProjectSources
from torchxref.run.cpp.compiler import find_compiler
from torchxref.run.cpp.toolchain import Toolchain
from torchxref.run.limits import Limits
from torchxref.verify.child import how_it_ended
from torchxref.verify.cpp.build import DoesNotCompile, PortBuilder
from torchxref.verify.cpp.diagnostics import Diagnostic
from torchxref.verify.cpp.opencv import opencv_flags
from torchxref.verify.cpp.sources import Sources

_LISTED_LINES = 10


def build_program(folder: Path, sources: ProjectSources, toolchain: Toolchain, work: Path) -> Path:
    """Raises `DoesNotCompile`."""
    libtorch, folder = toolchain.libtorch, folder.resolve()
    flags = [*compiler_flags(sources, folder), *opencv_flags(sources.headers), f"-I{folder}"]
    flags += ["-DPARITY_PREBUILT", '-DPORT_FOLDER="."']
    try:
        toolchain.prepare(lambda _: None)
        compiled = [folder / name for name in sources.compiled]
        libraries = [
            _library(toolchain, folder / "main.cpp", compiled, flags, work / "port"),
            _library(toolchain, _shared_runtime(folder, toolchain), [], [], work / "runtime"),
        ]
        link = [*map(str, libraries), "-o", "replay", "-pthread", "-Wl,--no-as-needed", *libtorch.link_flags]
        limits = toolchain.limits
        linked = toolchain.compiler.run(link, work, limits.compile_seconds, limits.compile_memory_bytes)
    finally:
        toolchain.stop()
    if not linked.succeeded:
        raise DoesNotCompile([Diagnostic(linked.output[-1000:])])
    return work / "replay"


def program_failure(folder: Path, sources: ProjectSources, libtorch: LibTorch, seconds: float) -> str:
    """What the program says, if it does not exit with 0. Raises `DoesNotCompile`."""
    with tempfile.TemporaryDirectory(prefix="torchxref-") as work:
        toolchain = Toolchain(find_compiler(), libtorch, Limits())
        command = [build_program(folder, sources, toolchain, Path(work)), folder.resolve()]
        try:
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=seconds)
        except subprocess.TimeoutExpired:
            return f"it did not finish in {seconds:.0f} s"
    if done.returncode == 0:
        return ""
    lines = (done.stdout + done.stderr).decode(errors="replace").splitlines()
    said = [line for line in lines if not line.endswith(" agrees")][:_LISTED_LINES]
    return "\n".join([*said, f"it {how_it_ended(done.returncode)}"])


def _library(toolchain: Toolchain, main: Path, compiled: list[Path], flags: list[str], work: Path) -> Path:
    work.mkdir()
    return PortBuilder(toolchain, Sources([main], compiled, "", set()), flags, work).build("")


def _shared_runtime(folder: Path, toolchain: Toolchain) -> Path:
    """A copy of the folder's, in the cache, so that all projects that have it unedited share one compile."""
    files = {name: (folder / name).read_bytes() for name in runtime_files()}
    home = toolchain.folder / "projects" / digest([content.hex() for content in files.values()])
    if not home.exists():
        with toolchain.workspace() as work:
            for name, content in files.items():
                (work / "copy" / name).parent.mkdir(parents=True, exist_ok=True)
                (work / "copy" / name).write_bytes(content)
            home.parent.mkdir(exist_ok=True)
            with contextlib.suppress(OSError):  # Another run was first.
                (work / "copy").rename(home)
    return home / "parity/replay.cpp"
