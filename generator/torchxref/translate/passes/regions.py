"""Applies a rewrite to every block of a program, also to one inside a default or a constant."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from torchxref.translate import ir


@dataclass(frozen=True)
class Region:
    """The body of a function, the loose lines, or one expression outside any body."""

    body: ir.Body
    given: frozenset[ir.Variable] = frozenset()
    """Declared outside it."""
    kept: frozenset[ir.Variable] = frozenset()
    """Read after it."""


def rewrite_regions(program: ir.Program, rewrite: Callable[[Region], ir.Body]) -> None:
    def alone(expr: ir.Expr | None, given: frozenset[ir.Variable] = frozenset()) -> Any:
        if expr is None or not any(node.bodies for node in ir.walk([expr])):
            return expr
        (statement,) = rewrite(Region((ir.Return((expr,), line=0),), given))
        return statement.operands[0]

    script = program.script
    script.body = rewrite(Region(script.body, frozenset(script.given), script.kept))
    for function in ir.functions_of(program):
        given = frozenset(parameter.variable for parameter in function.parameters)
        function.body, function.base = rewrite(Region(function.body, given)), alone(function.base, given)
        function.parameters = tuple(
            replace(parameter, default=alone(parameter.default)) for parameter in function.parameters
        )
    for definition in program.definitions:
        for constant in definition.constants if isinstance(definition, ir.Struct) else [definition]:
            if isinstance(constant, ir.Constant):
                constant.value = alone(constant.value)


def rewrite_statements(program: ir.Program, rewrite: Callable[[ir.Statement], ir.Statement]) -> None:
    """Each by itself, innermost first."""
    rewrite_regions(
        program, lambda region: ir.rewrite_body(region.body, on_body=lambda body: tuple(map(rewrite, body)))
    )


def substitute(node: ir.N, variable: ir.Variable, replacement: ir.Expr) -> ir.N:
    return ir.rewrite(
        node,
        lambda operand: (
            replacement if isinstance(operand, ir.Local) and operand.variable is variable else operand
        ),
    )
