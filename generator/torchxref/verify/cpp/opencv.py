"""Finds OpenCV for a port that includes it."""

import os
import re
from collections.abc import Collection
from pathlib import Path

_PREFIXES = ("/usr/local", "/usr")
_USUAL_MODULES = ("core", "imgproc", "imgcodecs")


def opencv_modules(headers: Collection[str]) -> set[str]:
    return {Path(header).parts[1].partition(".")[0] for header in headers if header.startswith("opencv2/")}


def opencv_flags(headers: Collection[str]) -> list[str]:
    """Empty if it is not installed: the reader's own flags may say where it is."""
    modules, folder = opencv_modules(headers), _headers_folder()
    if not (modules and folder):
        return []
    prefix = folder.parents[1]
    libraries = [*prefix.glob("lib*/libopencv_*.so"), *prefix.glob("lib/*-linux-*/libopencv_*.so")]
    # opencv.hpp includes every module, and the linker then drops those that are not used.
    wanted = [
        path
        for path in sorted(libraries)
        if "opencv" in modules or path.stem.removeprefix("libopencv_") in {*modules, *_USUAL_MODULES}
    ]
    folders = dict.fromkeys(f"-L{path.parent}" for path in wanted)
    names = dict.fromkeys(f"-l{path.stem.removeprefix('lib')}" for path in wanted)
    return [f"-isystem{folder}", *folders, "-Wl,--as-needed", *names]


def opencv_version() -> str:
    """Such as `4.6`. Empty if it is not installed."""
    folder = _headers_folder()
    text = (folder / "opencv2/core/version.hpp").read_text(encoding="latin-1") if folder else ""
    return ".".join(re.findall(r"#define CV_VERSION_M(?:AJ|IN)OR +(\d+)", text))


def _headers_folder() -> Path | None:
    prefixes = filter(None, [*os.environ.get("CMAKE_PREFIX_PATH", "").split(os.pathsep), *_PREFIXES])
    return next((folder for prefix in prefixes for folder in Path(prefix).glob("include/opencv[45]")), None)
