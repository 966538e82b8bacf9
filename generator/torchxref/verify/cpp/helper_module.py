"""Precompiles torchxref.hpp for clang, as compiling it takes longer than most ports do."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from filelock import FileLock

from torchxref.files import digest, write_atomically
from torchxref.header import HEADER_NAME, header_text
from torchxref.run.cpp.precompiling import using_arguments
from torchxref.run.cpp.toolchain import Toolchain
from torchxref.verify.cpp.sources import with_includes


def helper_module_flags(toolchain: Toolchain, files: Sequence[Path], searched: Iterable[Path]) -> list[str]:
    """None, unless the files include the header, and every copy that the compiler may find is unedited.

    The header's guard then skips the copy, but for its OpenCV parts, which depend on what came before.
    """
    reached = {path: text for file in files for path, text in with_includes(file).items()}
    is_included = any(f'#include "{HEADER_NAME}"' in text for text in reached.values())
    copies = {path for path in reached if path.name == HEADER_NAME}
    copies |= {folder / HEADER_NAME for folder in searched if (folder / HEADER_NAME).exists()}
    is_unedited = all(copy.read_bytes() == header_text().encode() for copy in copies)
    if toolchain.compiler.family != "clang" or not (is_included and is_unedited):
        return []
    header = toolchain.beside_header(f"helpers-{digest(header_text())}.hpp")
    module, module_map = Path(f"{header}.pcm"), Path(f"{header}.modulemap")
    with FileLock(toolchain.folder / "helpers.lock"):
        if not module.exists():
            write_atomically(header, f'#include "report.hpp"\n{header_text()}')
            write_atomically(module_map, f'module helpers {{ header "{header.name}" export * }}\n')
            toolchain.precompile_module("helpers", module_map, module)
    return using_arguments(header, "clang") if module.exists() else []
