"""The code on a page. Whatever stands around a snippet comes from the programs that the checker runs."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from torchxref.entry.pitfall import Project
from torchxref.entry.program import python_program
from torchxref.entry.spellings import Spelling
from torchxref.header import HEADER_NAME
from torchxref.site.catalog import Checked, CheckedEntry, CheckedExample
from torchxref.site.pages.printing import print_statements

_LANGUAGE_OF_SUFFIX = {
    ".cpp": "cpp",
    ".h": "cpp",
    ".hpp": "cpp",
    ".py": "python",
    ".sh": "bash",
    ".cmake": "cmake",
}
_FLAGS_OF_NEED = {
    "opencv": "-I/usr/include/opencv4 -lopencv_imgcodecs -lopencv_imgproc -lopencv_core",
    "eigen": "-I/usr/include/eigen3",
    "cuda": "-I/usr/local/cuda/include -Wl,--no-as-needed -ltorch_cuda -lc10_cuda",
}


@dataclass(frozen=True)
class Block:
    code: str
    language: str
    context: str = ""
    """What the code relies on, shown above it in grey."""


def python_block(checked: Checked) -> Block:
    program = checked.python_program
    return Block(program.code, "python", program.head(seeded=checked.draws_random))


def cpp_block(checked: Checked) -> Block:
    program = checked.cpp_program
    code = _paragraphs(program.definitions, program.code)
    return Block(code, "cpp", program.head(seeded=checked.draws_random))


def setup_text(setup: str) -> str:
    """Always seeded: no record says whether a setup draws random numbers, and most make a model."""
    program = python_program(setup)
    return _paragraphs(program.head(seeded=True), program.code)


def file_block(name: str, text: str) -> Block:
    path = PurePosixPath(name)
    language = "cmake" if path.name == "CMakeLists.txt" else _LANGUAGE_OF_SUFFIX.get(path.suffix, "text")
    return Block(text, language)


def shell_block(commands: str | None) -> Block:
    return Block(commands or "", "bash")


def other_spelling(checked: Checked, main: Checked) -> str:
    """With any using-declaration that the first spelling did not need."""
    return _lines(*_extra_header_lines(checked, main), checked.cpp_program.code)


def whole_spelling(checked: Checked, main: Checked) -> str:
    """For a spelling that has definitions of its own."""
    return _lines(*_extra_header_lines(checked, main), checked.spelling.cpp_text)


def declarations(lines: Iterable[str], language: str) -> Block:
    """Long ones wrap, so a blank line parts them. An options class's setters stand indented under it."""
    spaced = (f"  {line}" if line.startswith(".") else f"\n{line}" for line in lines)
    return Block("\n".join(spaced).lstrip("\n"), language)


def wrong_and_right(pitfall: Checked, main: Checked) -> list[tuple[Block, Block]]:
    """Each part that a pitfall replaces, beside that of `main`: its example or its own fix."""
    pairs = []
    replaces_python = pitfall.spelling.python != pitfall.spelling.example.python
    if replaces_python or (main.spelling.role == "fix" and pitfall.cpp_program == main.cpp_program):
        pairs.append((python_block(pitfall), python_block(main)))
    wrong, right = pitfall.spelling.project, main.spelling.project
    if wrong and right:
        pairs += zip(_project_blocks(wrong, wrong.files), _project_blocks(right, wrong.files), strict=True)
    else:
        pairs.append((_differing_cpp(pitfall, main), _differing_cpp(main, pitfall)))
    return [pair for pair in pairs if pair[0].code != pair[1].code]


def _project_blocks(project: Project, names: Iterable[str]) -> list[Block]:
    files = [file_block(name, project.files.get(name, "")) for name in names]
    return [*files, shell_block(project.build), shell_block(project.run)]


def _differing_cpp(checked: Checked, other: Checked) -> Block:
    own, others = checked.cpp_program, other.cpp_program
    definitions = own.definitions if own.definitions != others.definitions else ""
    code = own.code if own.code != others.code else ""
    if checked.spelling.includes != other.spelling.includes:
        return Block(_paragraphs("\n".join(own.header_lines), definitions, code), "cpp")
    return Block(_paragraphs(definitions, code), "cpp", "\n".join(_extra_header_lines(checked, other)))


def _extra_header_lines(checked: Checked, other: Checked) -> list[str]:
    shared = other.cpp_program.header_lines
    return [line for line in checked.cpp_program.header_lines if line not in shared]


def python_before_fix(pitfall: Checked, fix: Checked) -> list[Block]:
    """Python that the fix needs and the wrong code does not replace: its own, or what writes its file."""
    if not fix.spelling.python or (pitfall.spelling.pitfall and pitfall.spelling.pitfall.python):
        return []
    if fix.spelling.python != pitfall.spelling.python:
        return [python_block(fix)]
    # Both files exist, so what cures the mistake is the code that wrote the right one.
    python, setup = fix.spelling.python, fix.spelling.example.setup or ""
    if not any(name in python + setup for name in pitfall.file_names - fix.file_names):
        return []
    right_files = fix.file_names - pitfall.file_names
    if any(name in setup for name in right_files):
        return [Block(setup_text(setup), "python")]
    return [python_block(fix)] if any(name in python for name in right_files) else []


def sheet_code(checked: Checked) -> tuple[str, str]:
    """The Python and the C++ whole, each under the imports that a reader's file may lack."""
    python, cpp = checked.python_program, checked.cpp_program
    body = _paragraphs(cpp.definitions, cpp.code)
    present = {"import torch", "#include <torch/torch.h>", *python.code.splitlines(), *body.splitlines()}
    imports = [line for line in python.imports if line not in present]
    header = [line for line in cpp.header_lines if line not in present]
    return _lines(*imports, python.code), _lines(*header, body)


def program_example(entry: CheckedEntry) -> CheckedExample | None:
    """The first example whose C++ makes a program that runs to its end."""
    for checked in entry.examples:
        example = checked.example
        if example.kind in ("pair", "cpp_only") and example.cpp and not example.raises.cpp:
            return checked
    return None


def complete_program(checked: Checked) -> Block:
    return Block(checked.cpp_program.text(print_statements(checked)), "cpp")


def build_command(spelling: Spelling) -> Block:
    reads_the_clock = "chrono" in spelling.cpp_text
    options = ["-std=c++20", *["-O2"] * reads_the_clock, *["-I."] * (HEADER_NAME in spelling.includes)]
    lines = [
        f"c++ {' '.join(options)} main.cpp -o main",
        '-I"$LIBTORCH/include" -I"$LIBTORCH/include/torch/csrc/api/include"',
        '-L"$LIBTORCH/lib" -Wl,-rpath,"$LIBTORCH/lib" -ltorch -ltorch_cpu -lc10',
        *(_FLAGS_OF_NEED[need] for need in spelling.example.needs if need in _FLAGS_OF_NEED),
    ]
    return shell_block(" \\\n  ".join(lines) + "\n./main")


def signatures(item: CheckedEntry) -> str:
    recorded = item.evidence.signatures
    return _paragraphs(*("\n".join(recorded[name]) for name in item.entry.cpp_api if name in recorded))


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))
