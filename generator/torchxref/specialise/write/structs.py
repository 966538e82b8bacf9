"""Writes the dataclasses: structs, with only the fields that the code uses, and output objects."""

import ast
from collections.abc import Iterable
from typing import Any

from torchxref.specialise.evaluate.data.structs import UNWRITABLE
from torchxref.specialise.evaluate.state.kinds import common_kind
from torchxref.specialise.program import Program, Struct
from torchxref.specialise.residual.code import Function, New, call, nodes_in
from torchxref.specialise.residual.printing import source_of
from torchxref.specialise.unsupported import Unsupported


class Structs:
    def __init__(self, program: Program, functions: Iterable[Function]) -> None:
        self.by_name = {struct.name: struct for struct in program.structs.values()}
        made = [node for function in functions for node in nodes_in(function.body) if isinstance(node, New)]
        self._first_values: dict[tuple[str, str], set[str]] = {}
        for node in made:
            name, given = source_of(node.func), {own.arg: own.value for own in node.keywords}
            for field in self.by_name[name].kinds:
                value = given.get(field, ast.Constant(None))
                text = source_of(value) if isinstance(value, ast.Constant) else ""
                self._first_values.setdefault((name, field), set()).add(text)

    def _default(self, name: str, field: str) -> str:
        """The constant that the field always starts with; empty if there is none."""
        values = self._first_values.get((name, field), {""})
        return next(iter(values)) if len(values) == 1 else ""

    def fields(self, struct: Struct) -> list[str]:
        lines = []
        used = [own for own in struct.order | struct.kinds if own in struct.kinds]
        for field in sorted(used, key=lambda own: bool(self._default(struct.name, own))):
            starts_empty = "None" in self._first_values.get((struct.name, field), ())
            kind = common_kind(struct.kinds[field] | ({"None"} if starts_empty else set()))
            default = self._default(struct.name, field)
            lines.append(f"{field}: {kind}" + (f" = {default}" if default else ""))
        return lines

    def construction(self, node: Any) -> Any:
        """Rewrites a `New` with the fields that are used, and a list of equal ones as a comprehension."""
        if isinstance(node, New):
            name, given = source_of(node.func), {own.arg: own.value for own in node.keywords}
            wanted = [field for field in self.by_name[name].kinds if not self._default(name, field)]
            fields = {field: given.get(field, ast.Constant(None)) for field in wanted}
            if any(UNWRITABLE in source_of(value) for value in fields.values()):
                raise Unsupported(f"a field of `{name}` holds what cannot be written in plain PyTorch")
            return call(name, **{field: _without_repeats(value) for field, value in fields.items()})
        return node


def _without_repeats(value: ast.expr) -> ast.expr:
    if not isinstance(value, ast.List) or len(value.elts) < 2 or len(set(map(source_of, value.elts))) > 1:
        return value
    counter = ast.comprehension(
        ast.Name("_", ast.Load()), call("range", ast.Constant(len(value.elts))), [], 0
    )
    return ast.ListComp(value.elts[0], [counter])
