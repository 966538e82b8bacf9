"""Finds the syntax tree of a live function, and the comments around its statements."""

import ast
import io
import linecache
import re
import sys
import tokenize
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from torchxref.specialise.unsupported import Unsupported

_NOTES_TO_TOOLS = (
    "# type:",
    "# noqa",
    "# fmt:",
    "# pylint",
    "# pyright",
    "# mypy",
    "# ruff",
    "# TODO",
    "# FIXME",
)


@dataclass
class _File:
    text: str

    @cached_property
    def functions(self) -> dict[int, list[ast.FunctionDef | ast.Lambda]]:
        """By their first lines, decorators included."""
        found: dict[int, list[ast.FunctionDef | ast.Lambda]] = {}
        for node in ast.walk(ast.parse(self.text)):
            if isinstance(node, ast.FunctionDef | ast.Lambda):
                first = min(own.lineno for own in (node, *getattr(node, "decorator_list", ())))
                found.setdefault(first, []).append(node)
        return found

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")


@cache
def _file(name: str) -> _File:
    return _File("".join(linecache.getlines(name)))


def definition_of(code: CodeType) -> ast.FunctionDef | ast.Lambda:
    names = list(code.co_varnames[: code.co_argcount])
    found = [
        node
        for node in _file(code.co_filename).functions.get(code.co_firstlineno, [])
        if [own.arg for own in (*node.args.posonlyargs, *node.args.args)] == names
    ]
    if len(found) != 1:
        raise Unsupported(f"the source of `{code.co_qualname}` cannot be found")
    return found[0]


def unscripted(function: Any) -> Any:
    """The Python function that `torch.jit.script` was given, defined again from its source."""
    home, _, name = re.sub(r"^__torch__\.|___torch_mangle_\d+\.", "", function.qualified_name).rpartition(".")
    module = sys.modules.get(home or "__main__")
    file = getattr(module, "__file__", "")
    for code in compile(_file(file).text, file, "exec").co_consts:
        if isinstance(code, CodeType) and code.co_name == name:
            defaults = tuple(
                own.default_value for own in function.schema.arguments if own.has_default_value()
            )
            return FunctionType(code, vars(module), name, defaults)
    raise Unsupported(f"the source of the scripted function `{name}` cannot be found")


@cache
def comments_of(file: str, statement: ast.stmt) -> list[str]:
    """Those on the lines right above it, and the one at the end of its first line."""
    lines, first = _file(file).lines, statement.lineno - 1
    while first > 0 and lines[first - 1].lstrip().startswith("#"):
        first -= 1
    found = [line.strip() for line in lines[first : statement.lineno - 1]]
    if "#" in (line := lines[statement.lineno - 1]):
        found += _comment_in(line)
    return [] if any(text.startswith(_NOTES_TO_TOOLS) for text in found) else found


def _comment_in(line: str) -> list[str]:
    try:
        tokens = tokenize.generate_tokens(io.StringIO(line.strip()).readline)
        return [next(token.string for token in tokens if token.type == tokenize.COMMENT)]
    except (tokenize.TokenError, StopIteration):
        return []


def place_of(file: str, node: ast.stmt | ast.expr) -> str:
    return f"{Path(file).name}:{node.lineno}"


@cache
def names_read_after(function: ast.AST, line: int) -> frozenset[str]:
    """A loop around the line, or a nested function, may read a name from further up."""
    found: set[str] = set()
    for node in ast.walk(function):
        is_around = isinstance(node, ast.For | ast.While) and node.lineno <= line <= (node.end_lineno or 0)
        if is_around or (isinstance(node, ast.FunctionDef | ast.Lambda) and node is not function):
            found |= {own.id for own in ast.walk(node) if isinstance(own, ast.Name)}
        elif isinstance(node, ast.Name) and node.lineno > line:
            found.add(node.id)
    return frozenset(found)


def names_assigned_in(statements: list[ast.stmt]) -> list[str]:
    nodes = (node for statement in statements for node in ast.walk(statement))
    return list(
        dict.fromkeys(n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    )


@cache
def contains(function: ast.AST, *kinds: type) -> bool:
    """Nested functions do not count."""
    return any(
        isinstance(node, kinds)
        or (not isinstance(node, ast.FunctionDef | ast.Lambda) and contains(node, *kinds))
        for node in ast.iter_child_nodes(function)
    )
