"""The LibTorch that snippets are built against."""

import importlib.metadata
import importlib.util
import platform
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from torchxref.problems import Unusable
from torchxref.reference import REFERENCE_VERSION, release_number
from torchxref.system import require_linux

# Keep equal to the lower bound of the `port` extra.
OLDEST_TORCH = "2.4"
_API_HEADERS = "include/torch/csrc/api/include/torch"
_ASK_FOR_HEADERS = "from torch.utils.cpp_extension import include_paths; print(*include_paths(), sep='\\n')"


@dataclass(frozen=True)
class LibTorch:
    root: Path
    version: str

    @property
    def include_folders(self) -> list[Path]:
        return [self.root / "include", self.root / "include/torch/csrc/api/include"]

    @property
    def release(self) -> str:
        return ".".join(self.version.split(".")[:2])

    @cached_property
    def has_cxx11_abi(self) -> bool:
        # c10's own symbols tell; parts of libstdc++ with the new ABI are linked into old builds too.
        return bool(re.search(rb"\0_ZN3c10\w*__cxx11", (self.root / "lib/libc10.so").read_bytes()))

    @property
    def compile_flags(self) -> list[str]:
        standard = "-std=c++20" if release_number(self.version) >= 213 else "-std=c++17"
        includes = [flag for path in self.include_folders for flag in ("-isystem", str(path))]
        return [standard, f"-D_GLIBCXX_USE_CXX11_ABI={int(self.has_cxx11_abi)}", *includes]

    @property
    def link_flags(self) -> list[str]:
        lib = self.root / "lib"
        split = (lib / "libtorch_cpu.so").exists()
        names = ["torch_cpu", "c10"] if split else ["torch", "caffe2", "c10"]
        cpu = [f"-l{name}" for name in names if (lib / f"lib{name}.so").exists()]
        # Nothing names a symbol of torch_cuda, so the linker would drop it.
        cuda = ["-Wl,--no-as-needed", "-ltorch_cuda", "-lc10_cuda", "-Wl,--as-needed"] * self.has_cuda
        # conda's are links, and the libraries look for what they need beside their real selves.
        folders = dict.fromkeys([(lib / "libc10.so").resolve().parent, lib])
        places = [flag for path in folders for flag in (f"-L{path}", f"-Wl,-rpath,{path}")]
        # A downloaded release lacks the GPU libraries' symbols, which CPU code never uses.
        return [*places, "-Wl,--allow-shlib-undefined", *cuda, *cpu]

    @property
    def has_cuda(self) -> bool:
        return (self.root / "lib/libtorch_cuda.so").exists()

    @property
    def fingerprint(self) -> list[object]:
        """Changes on a reinstall too, after which clang refuses its precompiled header."""
        return [str(self.root), self.version, (self.include_folders[1] / "torch/torch.h").stat().st_mtime_ns]

    def platform(self, device: str) -> str:
        return f"{self.release}, {platform.system()} {platform.machine().replace('_', '-')}, {device}"


def reference_libtorch() -> LibTorch:
    """The one inside the installed torch wheel, found without paying for `import torch`."""
    require_linux("the checker")
    spec = importlib.util.find_spec("torch")
    if not spec or not spec.origin:
        raise Unusable("this command needs torch; install it with: pip install '.[check]'")
    version = importlib.metadata.version("torch")
    if version.partition("+")[0] != REFERENCE_VERSION:
        raise Unusable(
            f"torch {version} is installed, and entries are checked on {REFERENCE_VERSION}. To keep yours, "
            "install torchxref in a virtual environment of its own; to replace it, run: "
            f"{shlex.quote(sys.executable)} -m pip install torch=={REFERENCE_VERSION}"
        )
    return LibTorch(_root_of(Path(spec.origin).parent), version)


def installed_libtorch() -> LibTorch:
    """The one inside the reader's torch, of whichever version."""
    spec = importlib.util.find_spec("torch")
    if not spec or not spec.origin:
        raise Unusable("this command needs torch; install it with: pip install '.[port]'")
    version = importlib.metadata.version("torch")
    if release_number(version) < release_number(OLDEST_TORCH):
        raise Unusable(f"torch {version} is installed, and this command needs {OLDEST_TORCH} or newer")
    return LibTorch(_root_of(Path(spec.origin).parent), version)


@cache
def _root_of(package: Path) -> Path:
    """The folder with include/ and lib/. A wheel's is the package itself, and conda's is the environment."""
    if root := next(filter(_is_root, _near(package)), None):
        return root
    # Only now, as importing torch takes seconds.
    asked = subprocess.run([sys.executable, "-P", "-c", _ASK_FOR_HEADERS], capture_output=True, text=True)
    if root := next(filter(_is_root, (Path(line).parent for line in asked.stdout.splitlines())), None):
        return root
    raise Unusable(
        f"the torch in {package} comes without LibTorch's headers; install its development package, "
        "or give --libtorch DIR"
    )


def _near(folder: Path) -> Iterator[Path]:
    yield folder
    yield (folder / "lib/libc10.so").resolve().parents[1]


def _is_root(folder: Path) -> bool:
    return (folder / _API_HEADERS / "torch.h").exists() and (folder / "lib/libc10.so").exists()


def unpacked_libtorch(folder: Path) -> LibTorch:
    """The user's own: an unzipped LibTorch, the torch folder of a wheel, or a conda environment."""
    if not (root := next(filter(_is_root, _near(folder.resolve())), None)):
        raise Unusable(f"{folder} is no LibTorch for Linux: it should hold include/ and lib/libc10.so")
    places = (
        "build-version",
        "version.py",
        f"{_API_HEADERS}/version.h",
        "include/torch/headeronly/version.h",
    )
    for path in filter(Path.exists, (root / place for place in places)):
        if version := re.search(r"\b\d+\.\d+\.\d+", path.read_text(encoding="utf-8")):
            return LibTorch(root, version[0])
    raise Unusable(
        f"{folder} does not say which release it is; put that, as in 1.4.0, in a file build-version"
    )
