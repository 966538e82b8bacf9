"""Loops. One over settled items is unrolled with a counter, so that it can be rolled up again."""

import ast
import itertools
import operator
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any

from torch import nn

from torchxref.specialise.evaluate.data.computing import dynamic, require, settled
from torchxref.specialise.evaluate.data.lifting import example_of, is_reachable, lift
from torchxref.specialise.evaluate.data.sequences import fixed_length, item_of, items_of
from torchxref.specialise.evaluate.data.structs import struct_class
from torchxref.specialise.evaluate.state import heap
from torchxref.specialise.evaluate.state.kinds import is_regular
from torchxref.specialise.evaluate.state.run import Paths, Run, StartAgain
from torchxref.specialise.evaluate.state.source import names_assigned_in
from torchxref.specialise.evaluate.state.values import Dynamic, Known, Lane, known
from torchxref.specialise.evaluate.syntax.branching import Step, in_turn, rejoined
from torchxref.specialise.evaluate.syntax.operators import pick
from torchxref.specialise.evaluate.syntax.variables import assign
from torchxref.specialise.residual.code import Block, Statement, Variable, read, statements_in
from torchxref.specialise.unsupported import Unsupported

_MOST_PASSES = 10_000
Numbered = tuple[int, Callable[[int, Any], Any]]
"""The position of a column's first item, and what makes an item from its pass and its position."""


class _ChangesType(Unsupported):
    pass


def run_loop(run: Run, target: ast.expr, iterable: Any, body: Step, statements: list[ast.stmt]) -> Paths:
    """`statements` are those of the body, if it is no comprehension. Paths may come out with `break`."""
    is_open = (
        isinstance(iterable, Dynamic)
        and not struct_class(run, iterable)
        and fixed_length(run, iterable) is None
    )
    if is_open and target not in run.lessons.unrolled_loops:
        try:
            is_peeled = target in run.lessons.peeled_loops
            rest = _after_first_pass(run, target, iterable, body) if is_peeled else iterable
            _DynamicLoop(run, target, rest, body, statements).write()
        except Unsupported as error:
            is_worth_peeling = isinstance(error, _ChangesType) and not is_peeled
            (run.lessons.peeled_loops if is_worth_peeling else run.lessons.unrolled_loops).add(target)
            raise StartAgain from None
        return None
    if is_open and iterable.kind == "range" and isinstance(bounds := iterable.examples.origin, list):
        is_constant = len({tuple(example_of(bounds, lane)) for lane in run.lanes}) == 1
        iterable = range(*(settled(run, own) for own in bounds)) if is_constant else iterable
    is_pythons = not isinstance(iterable, Dynamic) and not hasattr(iterable, "__torch_function__")
    items = list(itertools.islice(iterable, _MOST_PASSES)) if is_pythons else items_of(run, iterable)
    if len(items) == _MOST_PASSES:
        raise Unsupported(f"a loop runs over {_MOST_PASSES} items or more")
    return _unrolled(run, target, items, body) if items else None


def _after_first_pass(run: Run, target: ast.expr, iterable: Dynamic, body: Step) -> Any:
    """Writes the first pass by itself, and gives the items that are left."""
    bounds = iterable.examples.origin if iterable.kind == "range" else None
    if isinstance(bounds, list) and len(bounds) > 1:
        raise Unsupported("a range with a start is not taken apart")
    length = bounds[0] if isinstance(bounds, list) else run.call(len, [iterable], {})
    require(run, run.call(operator.gt, [length, 0], {}), f"a loop in `{run.frame.name}` runs at least once")
    assign(run, target, 0 if bounds else item_of(run, iterable, 0))
    if one_pass(run, body) is not None:
        raise Unsupported("a loop that depends on the input is left early")
    return run.call(range, [1, length], {}) if bounds else item_of(run, iterable, slice(1, None))


def one_pass(run: Run, body: Step, needed: Collection[str] | None = None) -> Paths:
    block, lanes = run.block, run.lanes
    paths = body()
    going_on = paths and [replace(path, exit="") if path.exit == "continue" else path for path in paths]
    return rejoined(run, going_on, block, lanes, needed)


def _unrolled(run: Run, target: ast.expr, items: list[Any], body: Step) -> Paths:
    block, starts, comment = run.block, [], run.comment
    columns = _columns(run, items)
    first = next((numbered[0] for numbered in reversed(_flat(columns)) if numbered), 0)
    counters = [Variable("int", count=first + at) for at in range(len(items))]

    def step(at: int) -> Paths:
        starts.append(len(block))
        picked = dict(run.picked)
        try:
            assign(run, target, _item(run, columns, items[at], at, counters[at]))
            return one_pass(run, body)
        finally:
            run.picked = picked

    paths = in_turn(run, [partial(step, at) for at in range(len(items))])
    if paths is None and len(block) > starts[0]:
        passes = [block[start:stop] for start, stop in itertools.pairwise([*starts, len(block)])]
        name = ast.Name(_name_of_module(target, items[0]) or "layer", ast.Load())
        block[starts[0] :] = [Statement("unrolled", name, counters, passes, comment=comment)]
    return paths


def _name_of_module(target: ast.expr, item: Any) -> str:
    if isinstance(target, ast.Tuple) and isinstance(item, tuple):
        return next(filter(None, map(_name_of_module, target.elts, item)), "")
    return target.id if isinstance(target, ast.Name) and isinstance(item, nn.Module) else ""


def _columns(run: Run, items: list[Any]) -> Any:
    """For each place in an item, how it follows from a counter; None where it does not."""
    first = items[0]
    if all(type(item) is tuple and len(item) == len(first) for item in items):
        return [_columns(run, list(column)) for column in zip(*items, strict=True)]
    if all(type(item) is int for item in items) and items == list(range(first, first + len(items))):
        return first, lambda at, position: position
    if all(isinstance(item, nn.Module) for item in items):
        return _children(run, items)
    origins = [item.examples.origin if isinstance(item, Dynamic) else None for item in items]
    if all(isinstance(origin, tuple) for origin in origins):
        return _items_of_one_list(run, origins)
    return None


def _children(run: Run, modules: list[Any]) -> Numbered | None:
    if not (is_reachable(run, modules[0]) and (route := run.owner.routes[id(modules[0])])):
        return None
    holder, key = route[-1]
    start = holder.child_names.index(key)
    if list(map(id, holder.module._modules.values()))[start : start + len(modules)] != list(map(id, modules)):
        return None

    def picked(at: int, position: Any) -> Any:
        pick(run, holder.module, start + at, lift(run, position))
        return modules[at]

    return start, picked


def _items_of_one_list(run: Run, origins: list[Any]) -> Numbered | None:
    whole, start = origins[0]
    is_in_order = all(own is whole and position == start + at for at, (own, position) in enumerate(origins))
    if not is_in_order or start < 0 or whole.variable.is_out_of_scope:
        return None
    return start, lambda at, position: item_of(run, whole, position)


def _flat(columns: Any) -> list[Numbered | None]:
    return [own for column in columns for own in _flat(column)] if isinstance(columns, list) else [columns]


def _item(run: Run, columns: Any, item: Any, at: int, counter: Variable) -> Any:
    if isinstance(columns, list):
        return tuple(_item(run, column, own, at, counter) for column, own in zip(columns, item, strict=True))
    if columns is None:
        return item
    start, make = columns
    offset = start + at - (counter.count or 0)
    code = ast.BinOp(read(counter), ast.Add() if offset > 0 else ast.Sub(), ast.Constant(abs(offset)))
    return make(at, known(start + at, run.let(code, "int", is_alias=True) if offset else counter))


class _DynamicLoop:
    """Its first pass is the residual body. The further passes only bring the examples up to date."""

    def __init__(
        self, run: Run, target: ast.expr, iterable: Dynamic, body: Step, statements: list[ast.stmt]
    ) -> None:
        self._run, self._target, self._iterable, self._body = run, target, iterable, body
        names = run.frame.names
        self._carried = {name: self._carrier(name) for name in names_assigned_in(statements) if name in names}
        nodes = (node for statement in statements for node in ast.walk(statement))
        for node in nodes:  # a list that the body may add to
            value = names.get(getattr(node.value, "id", "")) if isinstance(node, ast.Attribute) else None
            if isinstance(value, Dynamic) and value.kind.startswith("list["):
                value.examples.has_fixed_length = False

    def _carrier(self, name: str) -> Dynamic:
        run, value = self._run, self._run.frame.names[name]
        carrier = dynamic(run, {lane: example_of(value, lane) for lane in run.lanes}, name)
        carrier.variable.is_named = carrier.variable.is_carried = True
        carrier.examples.may_be_none |= isinstance(value, Dynamic) and run.may_be_none(value)
        run.emit(Statement("let", lift(run, value), [carrier.variable]))
        return carrier

    def write(self) -> None:
        run = self._run
        block, lanes, facts, names = run.block, run.lanes, run.facts, dict(run.frame.names)
        items = {lane: list(self._iterable.examples.at(lane)) for lane in lanes}
        loops, limits = [], set()
        run.open_forks += 1
        try:
            for at in range(max(map(len, items.values()))):
                run.lanes, run.facts = [lane for lane in lanes if at < len(items[lane])], facts
                earlier = len(run.required)
                loops.append(self._pass({lane: items[lane][at] for lane in run.lanes}))
                limits.add(tuple(run.required[earlier:]))
                if len(limits) > 1:
                    raise Unsupported("each pass of a loop needs another value in Python")
        finally:
            run.open_forks -= 1
            run.block, run.lanes, run.facts = block, lanes, facts
        if not loops:
            raise Unsupported("no example call enters the loop")
        run.emit(loops[0])
        for statement in statements_in(loops[:1]):
            for variable in statement.targets:
                variable.is_out_of_scope = all(variable is not own.variable for own in self._carried.values())
        heap.fill(run.frame.names, names)
        self._load()

    def _load(self) -> None:
        for name, carrier in self._carried.items():
            now = Dynamic(carrier.variable, replace(carrier.examples, by_lane=dict(carrier.examples.by_lane)))
            self._run.frame.names[name] = self._run.copy(now, name, is_named=True)

    def _pass(self, examples: dict[Lane, Any]) -> Statement:
        run, body = self._run, Block()
        run.block, before = body, heap.contents(run, run.frame)
        item = dynamic(run, examples, getattr(self._target, "id", "item"))
        item.variable.is_named = True
        self._load()
        assign(run, self._target, item)
        if one_pass(run, self._body) is not None:
            raise Unsupported("a loop that depends on the input is left early")
        if not all(own is run.frame.names or heap.is_same(own, saved) for own, saved in before.values()):
            raise Unsupported("a loop that depends on the input changes a Python container")
        for name, carrier in self._carried.items():
            value = run.frame.names[name]
            results = {lane: example_of(value, lane) for lane in run.lanes}
            is_alike = is_regular([*results.values(), *run.samples(carrier)])
            if dynamic(run, results).kind != carrier.kind or not is_alike or isinstance(value, Known):
                raise _ChangesType(f"`{name}` changes its type in a loop that depends on the input")
            carrier.examples.by_lane |= results
            run.emit(Statement("let", lift(run, value), [carrier.variable]))
        return Statement("for", lift(run, self._iterable), [item.variable], [body])
