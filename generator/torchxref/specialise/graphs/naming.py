"""Finds the statement of the library's source that a step of a graph completes, and so its variable."""

import ast
import linecache
import re
import traceback
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import torch
from torch import fx

Stack = tuple[ast.stmt, ...]
"""The statements of the library that are running, the outermost first."""
_TORCH, _SPECIALISE = str(Path(torch.__file__).parent) + "/", str(Path(__file__).parent)


def stack_of(node: fx.Node) -> Stack:
    places = re.findall(r'File "(.+)", line (\d+)', node.meta.get("stack_trace") or "")
    return _statements([(file, int(line)) for file, line in places])


def present_stack() -> Stack:
    return _statements([(frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(None)][::-1])


def _statements(places: list[tuple[str, int]]) -> Stack:
    """Those inside the method that is exported."""
    ours = [at for at, (file, _) in enumerate(places) if file.startswith(_SPECIALISE)]
    inside = places[ours[0] :] if ours else places
    found = (_by_line(file).get(line) for file, line in inside if not file.startswith((_TORCH, _SPECIALISE)))
    return tuple(filter(None, found))


@cache
def _by_line(file: str) -> dict[int, ast.stmt]:
    """The innermost statement on each line."""
    nodes = ast.walk(ast.parse("".join(linecache.getlines(file))))
    statements = (node for node in nodes if isinstance(node, ast.stmt))
    return {line: own for own in statements for line in range(own.lineno, (own.end_lineno or 0) + 1)}


def assigned_by(stack: Stack, following: Stack) -> ast.expr | None:
    """The target of the outermost assignment that ends between a step and the next."""
    shared = next((at for at, own in enumerate(stack) if following[at : at + 1] != (own,)), len(stack))
    return next(_targets(stack[shared:]), None)


def _targets(statements: Iterable[ast.stmt]) -> Iterator[ast.expr]:
    for statement in statements:
        match statement:
            case ast.Assign([ast.Name() | ast.Tuple() as target, *_]) | ast.AnnAssign(ast.Name() as target):
                yield target
