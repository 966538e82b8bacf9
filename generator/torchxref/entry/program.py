"""The code around a snippet. The checker runs and the pages show what these functions return."""

import math
import re
import symtable
import textwrap
from collections.abc import Callable, Mapping, Sequence

from torchxref.entry.model import Example
from torchxref.entry.spellings import Spelling, root_name
from torchxref.entry.tensors import Given, Number

PYTHON_PRELUDE = {
    "torch": "import torch",
    "nn": "from torch import nn",
    "F": "import torch.nn.functional as F",
}
CPP_PRELUDE = {
    r"\b(Slice|None|Ellipsis|TensorIndex)\b": "using namespace torch::indexing;",
    r"\bF::": "namespace F = torch::nn::functional;",
}
# Earlier, torch::tensor took no nested braces (to 1.2) and picked other dtypes (to 1.3).
NESTED_GIVENS_SINCE = "1.4"
_CPP_DTYPES = {
    "uint8": "UInt8",
    "bfloat16": "BFloat16",
    "complex64": "ComplexFloat",
    "complex128": "ComplexDouble",
}
_LINE_WIDTH = 56
_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])+'""", re.S
)


def bare_cpp(code: str) -> str:
    """The code without comments and string literals."""
    return _COMMENT_OR_LITERAL.sub(" ", code)


def result_names(example: Example) -> list[str]:
    """The variables that are compared after the snippet, `given` ones aside."""
    if example.raises.cpp:
        return []
    names = ["out"] if example.python and _sets_out(example.python) else []
    for path, claim in example.expect.items():
        names += filter(None, (root_name(path), claim.view_of, claim.copy_of))
    return [name for name in dict.fromkeys(names) if name not in example.given]


def _sets_out(code: str) -> bool:
    table = symtable.symtable(code, "snippet", "exec")
    return "out" in table.get_identifiers() and table.lookup("out").is_assigned()


def python_givens(givens: Mapping[str, Given]) -> str:
    lines = []
    for name, given in givens.items():
        options = f", dtype=torch.{given.dtype}" if given.dtype else ""
        options += ", requires_grad=True" if given.requires_grad else ""
        if given.numbers:
            lines.append(_declaration(f"{name} = torch.tensor(", given, "[]", _python_number) + f"{options})")
        else:
            lines.append(f"{name} = torch.empty({given.sizes}{options})")
    return "\n".join(lines)


def cpp_givens(givens: Mapping[str, Given]) -> str:
    lines = []
    for name, given in givens.items():
        end = f", {_cpp_dtype(given.dtype)})" if given.dtype else ")"
        end += ".requires_grad_();" if given.requires_grad else ";"
        if given.numbers:
            lines.append(_declaration(f"auto {name} = torch::tensor(", given, "{}", _cpp_writer(given)) + end)
        else:
            lines.append(f"auto {name} = torch::empty({_braced(given.sizes)}{end}")
    return "\n".join(lines)


def flat_cpp_givens(givens: Mapping[str, Given]) -> str:
    """For releases before NESTED_GIVENS_SINCE."""
    return "\n".join(f"auto {name} = {_flat_tensor(given)};" for name, given in givens.items())


def _flat_tensor(given: Given) -> str:
    dtype = given.dtype or given.implied_dtype
    # A comparison gives whatever the release uses for masks: bytes before 1.2, then bool.
    made_as, conversion = {
        "bool": ("uint8", ".ne(0)"),
        "float16": ("float32", f".to({_cpp_dtype('float16')})"),
    }.get(dtype, (dtype, ""))
    convert = float if given.implied_dtype == "float32" else int
    items = [_cpp_writer(given)(convert(number)) for number in given.numbers]
    start = f"torch::tensor({_braced(items)}" if items else f"torch::empty({_braced(given.sizes)}"
    view = f".view({_braced(given.sizes)})" if items and len(given.sizes) != 1 else ""
    tracked = ".set_requires_grad(true)" if given.requires_grad else ""
    return f"{start}, {_cpp_dtype(made_as)}){view}{conversion}{tracked}"


def _braced(items: Sequence[object]) -> str:
    return f"{{{', '.join(map(str, items))}}}"


def _cpp_dtype(dtype: str) -> str:
    return f"torch::k{_CPP_DTYPES.get(dtype, dtype.capitalize())}"


def _cpp_writer(given: Given) -> Callable[[Number], str]:
    """torch::tensor wants one C++ type throughout, and a literal past 32 bits is no `int`."""
    wide = given.implied_dtype == "int64" and any(abs(number) >= 2**31 for number in given.numbers)
    return _cpp_wide_integer if wide else _cpp_number


def _python_number(number: Number) -> str:
    return repr(number) if math.isfinite(number) else f'float("{number}")'


def _cpp_number(number: Number) -> str:
    if math.isfinite(number):
        return repr(number).lower()
    return "double(NAN)" if math.isnan(number) else "double(INFINITY)" if number > 0 else "-double(INFINITY)"


def _cpp_wide_integer(number: Number) -> str:
    return "INT64_MIN" if number == -(2**63) else f"int64_t{{{number}}}"


def _declaration(start: str, given: Given, brackets: str, write: Callable[[Number], str]) -> str:
    convert = {"float32": float, "int64": int, "bool": bool}[given.implied_dtype]
    items = [write(convert(number)) for number in given.numbers]
    one_line = nest(items, given.sizes, brackets)
    if len(start + one_line) <= _LINE_WIDTH or len(given.sizes) < 2:
        return start + one_line
    return f"{start}\n    {nest(items, given.sizes, brackets, indent=4)}"


def nest(items: Sequence[str], shape: Sequence[int], brackets: str = "[]", indent: int | None = None) -> str:
    """Flat items as nested brackets; with `indent`, one row to a line."""
    if not shape:
        return items[0]
    step = math.prod(shape[1:])
    inner = None if indent is None else indent + 1
    rows = [nest(items[row * step : (row + 1) * step], shape[1:], brackets, inner) for row in range(shape[0])]
    separator = ", " if inner is None or len(shape) == 1 else ",\n" + " " * inner
    return brackets[0] + separator.join(rows) + brackets[1]


def python_import_lines(code: str) -> list[str]:
    """The prelude's imports that this snippet relies on, `torch` itself aside."""
    return [
        line
        for name, line in PYTHON_PRELUDE.items()
        if name != "torch" and re.search(rf"(?<![\w.]){name}\.", code)
    ]


def cpp_header_lines(spelling: Spelling) -> list[str]:
    """The includes and using-declarations that this snippet relies on."""
    code = bare_cpp(f"{spelling.definitions or ''}\n{spelling.cpp}")
    script = ["torch/script.h"] if re.search(r"\bjit::|\bTORCH_LIBRARY", code) else []
    lines = [f"#include <{name}>" for name in dict.fromkeys(["torch/torch.h", *script, *spelling.includes])]
    return lines + [line for pattern, line in CPP_PRELUDE.items() if re.search(pattern, code)]


def print_statement(name: str, printer: str | None, length: int) -> str:
    """Prints a result in the way that `printer` in check/native/report.hpp found to suit its type."""
    if printer == "each":
        return f'for (const auto& item : {name}) std::cout << item << "\\n";'
    parts = {"stream": [name], "get": [f"std::get<{index}>({name})" for index in range(length)]}
    return "\n".join(f'std::cout << {part} << "\\n";' for part in parts.get(printer or "", []))


def cpp_program(spelling: Spelling, prints: Sequence[str]) -> str:
    """A complete program around the snippet, ending in the statements `prints`."""
    header = cpp_header_lines(spelling)
    includes = [line for line in header if line.startswith("#")]
    body = [
        "torch::manual_seed(0);",
        cpp_givens(spelling.example.given),
        spelling.cpp,
        "\n".join(filter(None, prints)),
    ]
    sections = [
        "\n".join(dict.fromkeys([*includes, "#include <iostream>"])),
        "\n".join(header[len(includes) :]),
        spelling.definitions,
        "int main() {\n" + textwrap.indent("\n\n".join(filter(None, body)), "  ") + "\n}",
    ]
    return "\n\n".join(filter(None, sections))
