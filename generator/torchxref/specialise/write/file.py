"""Puts the file together: only what the model's class reaches, each definition before its first use."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from torchxref.specialise.literals import patterned, tensor_literal
from torchxref.specialise.program import Instance, Program
from torchxref.specialise.residual.code import Function, attribute, call, child, parsed, with_code
from torchxref.specialise.residual.merging import without_settled
from torchxref.specialise.residual.polishing import polished
from torchxref.specialise.residual.printing import INDENT, function_lines, source_of
from torchxref.specialise.ties import tied_groups
from torchxref.specialise.write.classes import WrittenClass, sort_into_classes
from torchxref.specialise.write.comments import without_stale_comments
from torchxref.specialise.write.constants import Constants
from torchxref.specialise.write.constructors import Constructors
from torchxref.specialise.write.structs import Structs
from torchxref.specialise.write.wrapping import wrapped

_IMPORTS = {
    r"\bmath\.": "import math",
    r"\bOrderedDict\(": "from collections import OrderedDict",
    r"@dataclass": "from dataclasses import dataclass",
}
_FEW_VALUES = 8
_TORCH_IMPORTS = ["import torch", "import torch.nn.functional as F", "from torch import Tensor, nn"]


@dataclass(frozen=True)
class File:
    code: str
    name: str
    """Of the model's class."""
    classes: list[WrittenClass]


def write_file(program: Program, constants: Constants) -> File:
    taken = {*(own.name for own in program.structs.values()), *program.records.values(), "Tensor", "F"}
    classes = sort_into_classes(program, taken)
    constructors = Constructors(
        classes,
        partial(_constant, program, constants),
        constants.as_constructed if program.has_both_modes else lambda own: own,
    )
    constructors.of(root := classes[program.root])
    holders: list[Any] = [*program.instances.values(), *program.structs.values()]
    functions = [
        *program.functions.by_name.values(),
        *(f for own in holders for f in own.methods.by_name.values()),
    ]
    structs = Structs(program, functions)

    def lines_of(function: Function, is_method: bool) -> list[str]:
        body = polished(
            with_code(without_settled(function.body), structs.construction), program.records.values()
        )
        return function_lines(replace(function, body=body), is_method)

    definitions = {name: lines_of(own, False) for name, own in program.functions.by_name.items()}
    for name, struct in structs.by_name.items():
        methods = [lines_of(own, True) for own in struct.methods.by_name.values()]
        definitions[name] = ["@dataclass", *_class(name, [structs.fields(struct), *methods])]
    for (_, fields), name in program.records.items():
        definitions[name] = ["@dataclass", *_class(name, [[f"{field}: {kind}" for field, kind in fields]])]
    for written, constructor in constructors.finished.items():
        methods = [] if written.is_sequential else [lines_of(own, True) for own in written.methods.values()]
        first = constructor.lines(list(_ties(program.root)) if written is root else [])
        base = "nn.Sequential" if written.is_sequential else "nn.Module"
        definitions[written.name] = _class(f"{written.name}({base})", [first, *methods])
    order = _in_order_of_use(definitions, root.name)
    text = "\n\n\n".join(
        "\n".join(own for line in definitions[name] for own in wrapped(line)) for name in order
    )
    text = without_stale_comments(text)
    imports = [line for pattern, line in _IMPORTS.items() if re.search(pattern, text)]
    head = "\n".join([*imports, *[""] * bool(imports), *_TORCH_IMPORTS])
    return File(
        f"{head}\n\n\n{text}\n", root.name, [own for own in constructors.finished if own.name in order]
    )


def _constant(program: Program, constants: Constants, tensor: Any, name: str) -> ast.expr:
    """As it was made, unless its values are few or plain."""
    constants.require_constant(tensor, name)
    is_plain = tensor.numel() <= _FEW_VALUES or patterned(tensor) is not None
    if is_plain or (maker := constants.maker(tensor, f"make_{name.strip('_')}")) is None:
        return tensor_literal(tensor)
    if len(maker.body) == 1:
        return parsed(source_of(maker.body[0].code))
    return call(program.functions.add(maker).name)


def _class(head: str, parts: list[list[str]]) -> list[str]:
    body = [line and INDENT + line for part in parts if part for line in ("", *part)]
    return [f"class {head}:", *(body[1:] or [f"{INDENT}pass"])]


def _ties(root: Instance) -> Iterator[str]:
    for first, *others in tied_groups(root.module):
        yield from (f"{_member(root, other)} = {_member(root, first)}" for other in others)


def _member(holder: Any, path: str) -> str:
    code: ast.expr = ast.Name("self", ast.Load())
    *modules, name = path.split(".")
    for key in modules:
        code, holder = child(code, holder, key), holder.children[key]
    return source_of(attribute(code, name))


def _in_order_of_use(definitions: dict[str, list[str]], root: str) -> list[str]:
    seen: set[str] = set()
    order: list[str] = []

    def visit(name: str) -> None:
        seen.add(name)
        code = "\n".join(line for line in definitions[name] if not line.lstrip().startswith("#"))
        for word in re.findall(r"(?<![.\w])\w+", code):
            if word in definitions and word not in seen:
                visit(word)
        order.append(name)

    visit(root)
    return order
