"""Refuses what would show that an iterator of Python is a list in C++, whose items are all made at once."""

import ast
import math
from collections.abc import Iterable

from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.frontend.files import Function
from torchxref.translate.frontend.generators import was_generator
from torchxref.translate.frontend.syntax import MUTATORS, all_nodes, free_names, last_word

_COMPUTING = ("builtins.map", "builtins.filter")
_PASSING_ON = ("builtins.zip", "builtins.enumerate", "builtins.reversed", "builtins.iter", "csv.reader")
_LISTINGS = ("parameters", "buffers", "children", "modules")


def check_named_iterator(frame: Frame, target: ast.Name, source: ast.expr) -> None:
    """Python's iterator is empty the second time, and makes its items only where it is read."""
    if not _is_iterator(frame, source):
        return
    nodes = all_nodes(frame.node)
    later = [node for node in nodes if getattr(node, "lineno", 0) > (source.end_lineno or source.lineno)]
    uses = [node for node in later if isinstance(node, ast.Name) and node.id == target.id]
    end = min((node.lineno for node in uses if isinstance(node.ctx, ast.Store)), default=math.inf)
    reads = [node for node in uses if isinstance(node.ctx, ast.Load) and node.lineno <= end]
    loops = [node for node in later if isinstance(node, ast.For | ast.While)]
    if len(reads) > 1 or any(reads[0] in _nodes_of(loop.body) for loop in loops if reads):
        raise Unsupported("`{}` is an iterator that is read again; write `list(...)` around it", target.id)
    for read in reads:
        meanwhile = [node for node in later if getattr(node, "lineno", 0) < read.lineno]
        for loop in loops:
            if isinstance(loop, ast.For) and read in all_nodes(loop.iter):
                meanwhile += _nodes_of(loop.body)
        _check_unchanged(frame, source, meanwhile)
    frame.assume("`{}` is read only once: it is an iterator in Python, and a list in C++", target.id)


def check_looped_iterator(frame: Frame, loop: ast.For) -> None:
    _check_unchanged(frame, loop.iter, _nodes_of(loop.body))


def _nodes_of(body: list[ast.stmt]) -> list[ast.AST]:
    return [node for statement in body for node in all_nodes(statement)]


def _is_iterator(frame: Frame, node: ast.expr) -> bool:
    if not isinstance(node, ast.Call):
        return isinstance(node, ast.GeneratorExp)
    if function := _own_function(frame, node):
        return was_generator(function.node)
    word = last_word(node.func).removeprefix("named_") if isinstance(node.func, ast.Attribute) else ""
    return _wraps_iterators(frame, node) or word in _LISTINGS


def _wraps_iterators(frame: Frame, call: ast.Call) -> bool:
    name = frame.callee_name(call)
    return name in (*_COMPUTING, *_PASSING_ON) or name.startswith("itertools.")


def _own_function(frame: Frame, call: ast.Call) -> Function | None:
    callee = frame.resolve(call.func) or (
        frame.owner and frame.project.method(frame.owner, last_word(call.func))
    )
    return callee if isinstance(callee, Function) else None


def _check_unchanged(frame: Frame, source: ast.expr, meanwhile: Iterable[ast.AST]) -> None:
    """It goes by names, so a change under another name stays an assumption."""
    looked_up, given = _read_late(frame, source)
    for node in meanwhile if looked_up or given else ():
        rebound = {last_word(node)} if isinstance(getattr(node, "ctx", None), ast.Store) else set()
        if changed := (rebound & looked_up) | (_changed_in_place(node) & (looked_up | given)):
            raise Unsupported("`{}` changes while an iterator that reads it is in use", min(changed))


def _read_late(frame: Frame, source: ast.expr) -> tuple[set[str], set[str]]:
    """The names that it looks up for each item, and those whose objects it was given at the start."""
    if isinstance(source, ast.GeneratorExp):
        first = source.generators[0].iter
        late = [node for node in all_nodes(source) if node not in all_nodes(first)]
        looked_up, given = _read_late(frame, first)
        return looked_up | _words(late, free_names(source)), given | _words(all_nodes(first))
    if not isinstance(source, ast.Call):
        return set(), set()
    arguments = [*source.args, *(keyword.value for keyword in source.keywords)]
    passed = _words(node for argument in arguments for node in all_nodes(argument))
    if (function := _own_function(frame, source)) and was_generator(function.node):
        return _words(all_nodes(function.node), free_names(function.node)), passed
    looked_up, given = set[str](), set[str]()
    for argument in arguments if _wraps_iterators(frame, source) else ():
        inner = _read_late(frame, argument)
        looked_up, given = looked_up | inner[0], given | inner[1]
        if isinstance(argument, ast.Lambda):
            looked_up |= _words(all_nodes(argument), free_names(argument))
    return looked_up, given | (passed if frame.callee_name(source) in _COMPUTING else set())


def _words(nodes: Iterable[ast.AST], only_names: frozenset[str] | None = None) -> set[str]:
    """Of variables and attributes, but not of the methods that are called."""
    nodes = list(nodes)
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    return {
        last_word(node)
        for node in nodes
        if (isinstance(node, ast.Attribute) and node not in called)
        or (isinstance(node, ast.Name) and (only_names is None or node.id in only_names))
    } - {"self"}


def _changed_in_place(node: ast.AST) -> set[str]:
    match node:
        case ast.Subscript(whole, ctx=ast.Store()) | ast.AugAssign(whole):
            return _words(all_nodes(whole)) if last_word(whole) else set()
        case ast.Call(ast.Attribute(whole, method)) if method in MUTATORS or method.endswith("_"):
            return _words(all_nodes(whole))
    return set()
