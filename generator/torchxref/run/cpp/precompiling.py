"""The arguments that precompile a header, and those that use it, for each family of compiler."""

from pathlib import Path

# Clang gets a module, because a PCH leaves every layer's virtual methods to be instantiated in each unit.
MODULE_FLAGS = {"gcc": [], "clang": ["-fmodules", "-fno-implicit-modules", "-fno-implicit-module-maps"]}
EMIT_MODULE = ["-x", "c++", "-Xclang", "-emit-module"]


def making_arguments(header: Path, family: str) -> list[str]:
    """For clang it also writes the module map that they name."""
    if family == "gcc":
        return ["-x", "c++-header", str(header), "-o", f"{header}.gch"]
    module_map = f'module xref {{ header "{header.name}" export * }}\n'
    Path(f"{header}.modulemap").write_text(module_map, encoding="utf-8")
    return ["-fmodule-name=xref", *EMIT_MODULE, "-c", f"{header}.modulemap", "-o", f"{header}.pcm"]


def module_arguments(header: Path) -> list[str]:
    return [f"-fmodule-map-file={header}.modulemap", f"-fmodule-file={header}.pcm"]


def using_arguments(header: Path, family: str) -> list[str]:
    return [*(module_arguments(header) if family == "clang" else []), "-include", str(header)]
