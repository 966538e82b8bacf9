"""What a loop runs over: `range`, `enumerate`, `zip`, `reversed` and containers."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import element_of
from torchxref.translate.build.basics.ordering import operands, takes_from_tensor
from torchxref.translate.build.basics.sequences import as_list, is_indexable, iterator_of, length, tuple_of
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.calls.arguments import argument_nodes
from torchxref.translate.build.calls.fitting import whole_number
from torchxref.translate.build.containers.items import item
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import Slot
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import Value, binary, constant, is_primitive, primitive
from torchxref.translate.frontend.syntax import all_nodes, last_word
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.printer import show


@dataclass(frozen=True)
class Changes:
    """The names, of variables or members, that a loop's body may change."""

    names: frozenset[str] = frozenset()
    assigned: frozenset[str] = frozenset()
    """Of those, the ones that get another value."""
    items_set: frozenset[str] = frozenset()
    """Those of which an item is assigned."""


@dataclass(frozen=True)
class Iteration:
    head: ir.ForRange | ir.ForEach
    """Without its variable and its body."""
    counter: t.Type
    item: Callable[[Value], Value] | None = None
    """What Python's target gets, where that is not the loop's own variable."""
    counts_up: bool = False
    length: int | None = None
    origins: frozenset[Slot] = frozenset()
    """Of numbers, whose type may be a guess, or hide a bool."""


@dataclass(frozen=True)
class _Indexed:
    count: Value
    at: Callable[[Value], Value]
    is_made: bool = False
    """Each item is computed when it is asked for."""


def iteration(frame: Frame, node: ast.expr, changes: Changes) -> Iteration | None:
    """None for an `*args` that gets nothing."""
    name = frame.callee_name(node)
    if name == "builtins.range" and isinstance(node, ast.Call):
        start, stop, step = _range_parts(frame, node, changes)
        is_rising = True if step.is_nonnegative else None if step.constant is None else False
        head = ir.ForRange((start.expr, stop.expr, step.expr), (), is_rising, line=frame.line)
        return Iteration(head, t.INT, counts_up=start.is_nonnegative and step.is_nonnegative)
    if name in ("builtins.enumerate", "builtins.zip", "builtins.reversed"):
        return _counting(frame, _indexed(frame, node, changes))
    listed = _iterable(frame, node)
    if not isinstance(listed.type, t.List):
        return _counting(frame, _by_index(frame, listed))
    if (
        listed.items == ()
        and isinstance(node, ast.Name)
        and (frame.session.observed or frame.table.holds(facts.Called(frame.scope)))
    ):
        frame.assume("`{}` is empty in every call, so the loop over it is left out", node.id)
        return None
    element, words = known(listed.type.element), _words(node)
    if changes.names & words and listed.slots:
        raise Unsupported("`{}` changes while the loop runs over it", listed)
    source = listed.expr
    if is_primitive(listed, Op.MODULE_LIST_ITEMS):
        # A loop would not keep a temporary holder alive.
        source = source.but(
            operands=(named(frame, Value(source.operands[0]), "modules", not listed.is_plain).expr,)
        )
    each = ir.ForEach((source,), (), copies=bool(changes.items_set & words), line=frame.line)
    origins = listed.origins if isinstance(element, t.Number | t.List) else frozenset()
    return Iteration(each, element, length=listed.type.length, origins=origins)


def _counting(frame: Frame, source: _Indexed) -> Iteration:
    head = ir.ForRange((constant(0).expr, source.count.expr, constant(1).expr), (), line=frame.line)
    return Iteration(head, t.INT, source.at, counts_up=True)


def _by_index(frame: Frame, source: Value) -> _Indexed:
    """A dataset or a loader makes each item only when the loop gets to it."""
    source = named(frame, source, "source", always=not source.is_plain)
    return _Indexed(length(frame, source), lambda index: item(frame, source, index), is_made=True)


def _words(node: ast.expr) -> set[str]:
    return set(map(last_word, all_nodes(node))) - {"self", ""}


def _iterable(frame: Frame, node: ast.expr) -> Value:
    value = required(frame.value(node))
    if value.has(t.Number):
        frame.table.reconsider(value, t.INTS)
    value = iterator_of(frame, value)
    return value if is_indexable(frame, value) else as_list(frame, value)


def _range_parts(frame: Frame, node: ast.Call, changes: Changes) -> tuple[Value, Value, Value]:
    values, nodes = [], argument_nodes(node, 1, 2, 3)
    for argument, value in zip(nodes, operands(frame, nodes), strict=True):
        value = whole_number(frame, value).typed(t.INT)
        # Python computes the bounds once.
        is_unsteady = changes.names & _words(argument) or value.expr.effects or takes_from_tensor(value)
        values.append(named(frame, value, "end", always=True) if is_unsteady else value)
    start, stop, step = [constant(0), *values, constant(1)][len(values) > 1 :][:3]
    return start, stop, step


def _indexed(frame: Frame, node: ast.expr, changes: Changes) -> _Indexed:
    word = frame.callee_name(node).removeprefix("builtins.")
    if not isinstance(node, ast.Call) or word not in ("enumerate", "zip", "reversed", "range"):
        return _container(frame, node, changes)
    if word == "range":
        if node.args[2:]:
            return _container(frame, node, changes)
        start, stop, _ = _range_parts(frame, node, changes)
        return _Indexed(
            stop if start.constant == 0 else binary(stop, "-", start, t.INT), partial(_offset, start)
        )
    if word == "zip" and len(node.args) == 1 and isinstance(node.args[0], ast.Starred):
        return _container(frame, node, changes)
    if not node.args or any(isinstance(argument, ast.Starred) for argument in node.args):
        raise Unsupported("`{}` is not translated with these arguments", word)
    parts = [_indexed(frame, inner, changes) for inner in (node.args if word == "zip" else node.args[:1])]
    first = parts[0]
    if word == "reversed":
        last = binary(first.count, "-", constant(1), t.INT)
        return _Indexed(
            first.count, lambda index: first.at(binary(last, "-", index, t.INT).but(is_nonnegative=True))
        )
    if word == "enumerate":
        starts = [*node.args[1:], *(keyword.value for keyword in node.keywords)]
        begin = whole_number(frame, frame.value(starts[0])) if starts else constant(0)
        begin = named(frame, begin, "first", always=True) if begin.constant is None else begin
        return _Indexed(first.count, lambda index: tuple_of(frame, [_offset(begin, index), first.at(index)]))
    if any(part.is_made for part in parts[:-1]):
        frame.assume(
            "making an item draws and changes nothing: Python's `zip` may make one more than it uses"
        )
    counts = list(
        {show(part.count.expr) if part.count.constant else part.count: part.count for part in parts}.values()
    )
    count = primitive(Op.LEAST_COUNT, t.INT, *counts) if counts[1:] else counts[0]
    return _Indexed(count, lambda index: tuple_of(frame, [part.at(index) for part in parts]))


def _offset(start: Value, index: Value) -> Value:
    if start.constant == 0:
        return index
    return binary(index, "+", start, t.INT).but(is_nonnegative=start.is_nonnegative)


def _container(frame: Frame, node: ast.expr, changes: Changes) -> _Indexed:
    listed = _iterable(frame, node)
    if not listed.has(t.List):
        return _by_index(frame, listed)
    may_change = (changes.assigned if listed.slots else changes.names) & _words(node)
    held = named(frame, listed.but(items=None), "items", always=bool(may_change) or not listed.is_plain)
    element = known(element_of(held))
    return _Indexed(length(frame, held), lambda index: primitive(Op.ITEM_IN_RANGE, element, held, index))
