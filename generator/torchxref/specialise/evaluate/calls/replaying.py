"""Writes a method from its graph. Each node is evaluated like a call in source, and each cut calls the
submodule. What export took for granted about sizes is checked as soon as those sizes are known."""

import ast
import itertools
import math
import operator
import re
from collections.abc import Callable, Iterator
from functools import partial, reduce
from typing import Any

import torch
from torch import fx

from torchxref.specialise.evaluate.calls.entering import enter
from torchxref.specialise.evaluate.data.computing import require, settled
from torchxref.specialise.evaluate.data.lifting import example_of
from torchxref.specialise.evaluate.data.sequences import items_of
from torchxref.specialise.evaluate.data.structs import copy_of, struct_class
from torchxref.specialise.evaluate.state.kinds import TENSOR, is_sequence
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Closure, Dynamic, Frame, Lane, Method, plain
from torchxref.specialise.evaluate.syntax.attributes import get_attribute, rank_of
from torchxref.specialise.evaluate.syntax.branching import choose, is_none, opposite, truth
from torchxref.specialise.evaluate.syntax.loops import run_loop
from torchxref.specialise.evaluate.syntax.operators import subscript
from torchxref.specialise.evaluate.syntax.variables import assign, look_up
from torchxref.specialise.graphs import spelling
from torchxref.specialise.graphs.capturing import Graph, Slot, captured, is_size_of_input
from torchxref.specialise.graphs.cutting import Arguments, Cut
from torchxref.specialise.graphs.naming import assigned_by
from torchxref.specialise.residual.code import parsed
from torchxref.specialise.trees import is_record, leaves_of, mapped, parts_of
from torchxref.specialise.unsupported import Unsupported

CallChild = Callable[[Run, Any, list[Any], dict[str, Any]], Any]
_SYMBOL = re.compile(r"\b(?:s|fixed)\d+\b")


def replayed(run: Run, method: str, arguments: Arguments, call_child: CallChild, *, is_general: bool) -> Any:
    """A general graph is made from the largest example call. The other kind has the script's sizes."""
    run.program.fixed |= {"mode", "dtype", "device"}
    run.program.rounds_alike = False  # a library may take another path when it is exported
    frame = Frame(ast.parse(f"def {method}(): ...").body[0], "", {"math": math, "torch": torch})  # type: ignore[arg-type]

    def in_cases(arguments: Arguments) -> Any:
        """A graph has no branches, so there is one for each way that flags and optional values can be."""

        def given(old: Dynamic, new: Any) -> Any:
            return in_cases(mapped(arguments, lambda own: new if own is old else own))

        for value in (own for own in leaves_of(arguments) if isinstance(own, Dynamic)):
            cases: tuple[Any, Any]
            if run.may_be_none(value):
                test, cases = is_none(run, value), (None, value)
            elif value.kind == "bool":
                test, cases = value, (True, False)
            else:
                continue
            return choose(run, test, *(partial(given, value, own) for own in cases), is_expression=False)
        return _Replay(run, call_child).result(method, arguments, is_general)

    with run.inside(frame):
        return in_cases(mapped(arguments, partial(_taken_apart, run)))


def _taken_apart(run: Run, value: Any) -> Any:
    if isinstance(value, Closure | Method):
        raise Unsupported("it is given a function that depends on the input")
    if not isinstance(value, Dynamic) or value.kind in (TENSOR, "int", "bool") or struct_class(run, value):
        return value
    if not is_sequence(value.kind):
        return settled(run, value)
    return (list if isinstance(run.samples(value)[0], list) else tuple)(items_of(run, value))


class _Replay:
    def __init__(self, run: Run, call_child: CallChild) -> None:
        self._run, self._call_child, self._module = run, call_child, run.owner.module
        self._name = type(self._module).__name__
        self._values: dict[fx.Node | Slot, Any] = {}
        self._sizes: dict[str, tuple[Any, int | None]] = {}
        """For each symbol, the integer that it is, or the tensor and the dimension."""
        self._structs: dict[int, Dynamic] = {}
        self._unchecked: list[str] = []
        self._graph: Graph

    def result(self, method: str, arguments: Arguments, is_general: bool) -> Any:
        run = self._run
        lane = max(run.lanes, key=lambda own: (is_general or own.is_scripts, _extent(arguments, own)))
        slots = mapped(arguments, lambda own: Slot(example_of(own, lane)) if _is_open(own) else plain(own))
        compared = [own for own in run.lanes if own is not lane] if is_general else [lane]
        others = [mapped(arguments, partial(example_of, lane=own)) for own in compared]
        self._graph = captured(self._module, method, slots, others, tuple(run.program.structs))
        self._unchecked = list(self._graph.guards)
        self._receive(slots, arguments)
        self._check_sizes()
        self._steps()
        if self._unchecked:
            raise Unsupported("its graph relies on a size that cannot be checked")
        return self._filled(self._graph.result)

    def _steps(self) -> None:
        """The calls of a container's children start the passes of a loop, which rolls if they are alike."""
        steps, at = self._graph.steps, 0
        while at < len(steps):
            starts = self._series_from(at)
            if len(starts) < 2:
                self._step(at, len(steps))
                at += 1
                continue
            *_, before, last = starts
            pairs = zip(steps[before:last], steps[last:], strict=False)
            at = last + sum(1 for _ in itertools.takewhile(lambda pair: pair[0][1] == pair[1][1], pairs))
            passes = iter(map(range, starts, [*list(starts)[1:], at]))
            run_loop(self._run, ast.Name("layer"), list(starts.values()), partial(self._pass, passes), [])

    def _series_from(self, start: int) -> dict[int, Any]:
        """By their places: the children into which the statement at `start` calls, from there on."""
        first, stack = self._graph.steps[start]
        if not (isinstance(first, Cut) and stack):
            return {}
        calls = {
            at: self._run.owner.routes[id(step.module)]
            for at, (step, own) in enumerate(self._graph.steps[start:], start)
            if isinstance(step, Cut) and own == stack
        }
        for level in zip(*calls.values(), strict=False):
            if len(set(level)) > 1:  # where the ways to them part
                return {
                    at: holder.module._modules[key] for at, (holder, key) in zip(calls, level, strict=True)
                }
        return {}

    def _pass(self, passes: Iterator[range]) -> None:
        for at in (places := next(passes)):
            self._step(at, places.stop)

    def _step(self, at: int, end: int) -> None:
        """No statement goes on beyond `end`."""
        step, stack = self._graph.steps[at]
        following = (own for later, own in self._graph.steps[at + 1 : end] if not _is_silent(later))
        target = None if _is_silent(step) else assigned_by(stack, next(following, ()))
        if isinstance(step, Cut):
            value = self._call_child(self._run, step.module, *self._filled(step.arguments))
            self._receive(step.result, self._named(value, target))
            self._check_sizes()
        else:
            self._values[step] = self._named(self._operation(step), target)

    def _named(self, value: Any, target: ast.expr | None) -> Any:
        is_several = type(value) in (tuple, list)
        if isinstance(target, ast.Tuple) and is_several and len(value) == len(target.elts):
            return type(value)(map(self._named, value, target.elts))
        if not (isinstance(target, ast.Name) and isinstance(value, Dynamic)):
            return value
        assign(self._run, target, value)
        return look_up(self._run, target.id)

    def _operation(self, node: fx.Node) -> Any:
        run = self._run
        args, kwargs = ([self._of_node(own) for own in node.args], self._of_node(node.kwargs))
        function, args, kwargs = spelling.spelled(node.target, args, kwargs)
        if isinstance(function, str):
            return run.call(get_attribute(run, args[0], function), args[1:], kwargs)
        if getattr(function, "__module__", "") == spelling.__name__:
            return enter(run, function, args, kwargs, is_wrapper=True)
        return run.call(function, args, kwargs)

    def _of_node(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._of_node(own) for key, own in value.items()}
        if isinstance(value, list | tuple):
            return [self._of_node(own) for own in value]
        if not isinstance(value, fx.Node):
            return value
        if is_size_of_input(value):
            return self._size_of_input(value)
        if isinstance(member := self._graph.members.get(value), str):
            return reduce(partial(get_attribute, self._run), member.split("."), self._module)
        return self._values[value] if member is None else member

    def _size_of_input(self, node: Any) -> Any:
        tensor, dim = node.args
        if tensor in self._values or tensor in self._graph.members:
            return self._size(self._of_node(tensor), dim)
        for symbol, place in self._sizes.items():
            if self._graph.equal_to.get(symbol) == str(node.meta["val"].node.expr):
                return self._size(*place)
        raise Unsupported("its graph uses the size of a result before there is one")

    def _size(self, value: Any, dim: int | None) -> Any:
        if dim is None:
            return value
        shape = get_attribute(self._run, value, "shape")
        size = subscript(self._run, shape, dim)
        shape.variable.is_alias = size.variable.is_alias = True
        return size

    def _filled(self, value: Any) -> Any:
        def of_slot(slot: Any) -> Any:
            if type(slot) in self._run.program.structs:  # the method has made it
                if id(slot) not in self._structs:
                    self._structs[id(slot)] = copy_of(self._run, slot)
                return self._structs[id(slot)]
            if not isinstance(slot, Slot):
                return slot
            return self._values[slot] if slot.node is None else self._of_node(slot.node)

        filled = mapped(value, of_slot)
        return self._run.objects.setdefault(id(filled), filled) if is_record(filled) else filled

    def _receive(self, expected: Any, value: Any) -> None:
        """Gives the slots their values. All else must be as it was in the export."""
        run = self._run
        if isinstance(value, Dynamic) and run.may_be_none(value):
            test, is_absent = is_none(run, value), expected is None
            words = f"{_in_words(value, None)} is {'None' if is_absent else 'not None'}"
            require(
                run,
                test if is_absent else opposite(run, test),
                f"`{words}` in `{self._name}`",
            )
            value = None if is_absent else value
        if isinstance(expected, Slot):
            self._values[expected if expected.node is None else expected.node] = value
            self._note_sizes(expected, value)
        elif (parts := parts_of(expected)) is not None:
            given = parts_of(_taken_apart(run, value)) or {}
            if given.keys() != parts.keys():
                raise Unsupported("a submodule gives another kind of result when it is written")
            for key, part in parts.items():
                self._receive(part, given[key])
        elif isinstance(value, Dynamic) and settled(run, value) != expected:
            raise Unsupported("a submodule gives another value when it is written")

    def _note_sizes(self, slot: Slot, value: Any) -> None:
        run = self._run
        if isinstance(value, Dynamic) and value.kind == TENSOR and not value.examples.is_regular:
            rank = run.call(operator.eq, [rank_of(run, value), slot.example.dim()], {})
            require(
                run,
                rank,
                f"`{_in_words(value, None)}.dim() == {slot.example.dim()}` in `{self._name}`",
            )
        if slot.shaped_like:
            shapes = [get_attribute(run, own, "shape") for own in (value, self._filled(slot.shaped_like))]
            limit = f"the tensors that `{self._name}` combines have equal shapes"
            require(run, run.call(operator.eq, shapes, {}), limit)
        fixed = []
        for dim, size in enumerate(slot.sizes):
            symbol = size if isinstance(size, str) else f"fixed{len(self._sizes)}"
            self._sizes[symbol] = value, None if isinstance(slot.example, int) else dim
            fixed += [] if isinstance(size, str) or slot.shaped_like else [f"{symbol} == {size}"]
        self._unchecked += [" and ".join(fixed)] if fixed else []

    def _check_sizes(self) -> None:
        run = self._run
        for guard in [own for own in self._unchecked if set(_SYMBOL.findall(own)) <= self._sizes.keys()]:
            self._unchecked.remove(guard)
            run.frame.names |= {own: self._size(*self._sizes[own]) for own in _SYMBOL.findall(guard)}
            words = _SYMBOL.sub(lambda symbol: _in_words(*self._sizes[symbol[0]]), ast.unparse(parsed(guard)))
            require(run, truth(run, run.evaluate(parsed(guard))), f"`{words}` in `{self._name}`")


def _in_words(value: Any, dim: int | None) -> str:
    name = (value.variable.hint or "value") if isinstance(value, Dynamic) else repr(value)
    return name if dim is None else f"{name}.shape[{dim}]"


def _is_open(value: Any) -> bool:
    return isinstance(value, Dynamic | torch.Tensor)


def _is_silent(step: fx.Node | Cut) -> bool:
    """It gives no code."""
    return isinstance(step, fx.Node) and spelling.is_idle(step.target)


def _extent(arguments: Arguments, lane: Lane) -> tuple[int, int]:
    """Export fixes each size of 1, so the example with the fewest of those gives the most general graph."""
    examples = (example_of(own, lane) for own in leaves_of(arguments))
    sizes = [size for own in examples if isinstance(own, torch.Tensor) for size in own.shape]
    return -sizes.count(1), sum(sizes)
