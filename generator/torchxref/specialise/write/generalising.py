"""One expression that makes each of several values: what they share is spelled out, and what differs is
left to a parameter, or to the counter of a comprehension.

    nn.Linear(32, 96), nn.Linear(64, 192)     gives     nn.Linear(in_features, out_features)
"""

import ast
import inspect
import itertools
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from torch import nn

from torchxref.specialise.layers import option_defaults
from torchxref.specialise.literals import literal
from torchxref.specialise.program import Instance
from torchxref.specialise.residual.code import call, parsed
from torchxref.specialise.residual.printing import is_numbered
from torchxref.specialise.write.classes import is_plain_container

_SHORTEST_INNER_RUN = 3


@dataclass(frozen=True)
class Spelled:
    """A value that is known by its expression, such as a constant tensor."""

    text: str


class Varying(Protocol):
    """What stands for the values that differ."""

    counters: str
    """The names that comprehensions may still use."""

    def expression(self, values: list[Any], hint: str) -> ast.expr: ...

    def attempt(self, make: Callable[[], ast.expr]) -> ast.expr | None:
        """None if `make` fails, and then it has added no parameters."""


class NoPattern(Exception):
    pass


@dataclass(frozen=True)
class Parameter:
    name: str
    values: list[Any]
    default: Any

    @property
    def is_required(self) -> bool:
        return self.default is inspect.Parameter.empty


Arguments = Callable[[list[Instance]], tuple[str, list[Parameter]] | None]
"""For instances of one written class: its name, and the values of each of its parameters."""


@dataclass
class Generaliser:
    arguments_of: Arguments
    shared: Collection[Instance]

    def expression(self, values: list[Any], hint: str, varying: Varying) -> ast.expr:
        first = values[0]
        if all(isinstance(value, Instance) and value not in self.shared for value in values):
            found = varying.attempt(lambda: self.module(values, hint, varying))
            return found or varying.expression(values, hint)
        if any(isinstance(value, Instance) or not is_same(value, first) for value in values):
            return varying.expression(values, hint)
        return parsed(first.text) if isinstance(first, Spelled) else literal(first)

    def module(self, instances: list[Instance], hint: str, varying: Varying) -> ast.expr:
        kind = type(instances[0].module)
        if any(own.family != instances[0].family for own in instances):
            raise NoPattern
        if all(own.options is not None for own in instances):
            return self._layer(kind, [own.options or {} for own in instances], varying)
        if all(map(is_plain_container, instances)):
            return self._container(kind, instances, hint, varying)
        if (found := self.arguments_of(instances)) is None:
            raise NoPattern
        return self._construction(*found, varying)

    def _construction(self, name: str, parameters: list[Parameter], varying: Varying) -> ast.expr:
        args, kwargs = [], {}
        for own in parameters:
            if own.is_required:
                args.append(self.expression(own.values, own.name, varying))
            elif any(value != own.default for value in own.values):
                kwargs[own.name] = self.expression(own.values, own.name, varying)
        return call(name, *args, **kwargs)

    def _layer(self, kind: type, options: list[dict[str, Any]], varying: Varying) -> ast.expr:
        parameters = []
        for name, default in option_defaults(kind).items():
            column = [own[name] for own in options]
            is_square = all(isinstance(own, tuple) and len(set(own)) == 1 for own in column)
            if is_square and _takes_one_for_all(kind, name, column):
                column = [own[0] for own in column]
            parameters.append(Parameter(name, column, default))
        return self._construction(f"nn.{kind.__name__}", parameters, varying)

    def _container(self, kind: type, instances: list[Instance], hint: str, varying: Varying) -> ast.expr:
        names = instances[0].child_names
        if all(is_numbered(own.child_names) or not own.children for own in instances):
            items = self.items(instances, hint, varying)
            if kind is nn.Sequential:
                return call("nn.Sequential", *items)
            is_whole = len(items) == 1 and isinstance(items[0], ast.Starred)
            return call("nn.ModuleList", items[0].value if is_whole else ast.List(items, ast.Load()))  # type: ignore[attr-defined]
        if any(own.child_names != names for own in instances):
            raise NoPattern
        pairs: list[ast.expr] = [
            ast.Tuple(
                [literal(name), self.expression([own.children[name] for own in instances], name, varying)],
                ast.Load(),
            )
            for name in names
        ]
        return call("nn.Sequential", call("OrderedDict", ast.List(pairs, ast.Load())))

    def items(self, holders: list[Instance], hint: str, varying: Varying) -> list[ast.expr]:
        """A run of like children is a starred comprehension."""
        lists: list[list[Any]] = [list(own.children.values()) for own in holders]
        lengths = {len(own) for own in lists}
        if len(lengths) > 1:
            for head in (0, 1)[: min(lengths) + 1]:
                if run := self.repetition([own[head:] for own in lists], hint, varying):
                    first = [self.expression([own[0] for own in lists], hint, varying)] if head else []
                    return [*first, ast.Starred(run, ast.Load())]
            raise NoPattern
        items: list[ast.expr] = []
        start, length = 0, lengths.pop()
        while start < length:
            stops = range(length, start + (1 if start == 0 and length == 2 else _SHORTEST_INNER_RUN - 1), -1)
            stops_of_one_class = (s for s in stops if len({own.family for own in lists[0][start:s]}) == 1)
            runs = (
                (s, self.repetition([own[start:s] for own in lists], hint, varying))
                for s in stops_of_one_class
            )
            stop, run = next(((s, own) for s, own in runs if own), (start + 1, None))
            single = [own[start] for own in lists]
            items.append(
                ast.Starred(run, ast.Load())
                if run
                else self.expression(single, _hint_for(single, hint), varying)
            )
            start = stop
        return items

    def repetition(self, runs: list[list[Any]], hint: str, varying: Varying) -> ast.expr | None:
        def comprehension() -> ast.expr:
            counted = _Counted(self, [len(run) for run in runs], varying)
            item = self.expression([own for run in runs for own in run], hint, counted)
            count = self.expression(counted.lengths, f"num_{hint}", varying)
            is_counted = any(
                isinstance(node, ast.Name) and node.id == counted.name for node in ast.walk(item)
            )
            counter = ast.Name(counted.name if is_counted else "_", ast.Load())
            return ast.ListComp(item, [ast.comprehension(counter, call("range", count), [], 0)])

        return varying.attempt(comprehension) if varying.counters and all(runs) else None


class _Counted:
    """Inside a comprehension, a value may stay the same, or go up in steps."""

    def __init__(self, generaliser: Generaliser, lengths: list[int], outer: Varying) -> None:
        self._generaliser, self.lengths, self._outer = generaliser, lengths, outer
        self.name, self.counters = outer.counters[0], outer.counters[1:]

    def attempt(self, make: Callable[[], ast.expr]) -> ast.expr | None:
        return self._outer.attempt(make)

    def expression(self, values: list[Any], hint: str) -> ast.expr:
        runs = [values[a:b] for a, b in itertools.pairwise([0, *itertools.accumulate(self.lengths)])]
        firsts = [run[0] for run in runs]
        if all(is_same(value, run[0]) for run in runs for value in run):
            return self._generaliser.expression(firsts, hint, self._outer)
        if not all(type(value) is int for value in values):
            raise NoPattern
        steps = {b - a for run in runs for a, b in itertools.pairwise(run)}
        # A few numbers may be a step apart by chance, which says nothing unless they count.
        if len(steps) > 1 or (max(self.lengths) <= _SHORTEST_INNER_RUN and steps != {1}):
            raise NoPattern
        step = steps.pop()
        term = parsed(self.name if step == 1 else f"{step} * {self.name}")
        start = self._generaliser.expression(firsts, hint, self._outer)
        return ast.BinOp(start, ast.Add(), term) if any(firsts) else term


def is_same(one: Any, other: Any) -> bool:
    return type(one) is type(other) and bool(one == other)


def _takes_one_for_all(kind: type, name: str, column: Sequence[tuple[int, ...]]) -> bool:
    is_spatial = kind.__name__[-2:] in ("1d", "2d", "3d") and "Pad" not in kind.__name__
    return is_spatial or (name == "normalized_shape" and all(len(own) == 1 for own in column))


def _hint_for(instances: list[Instance], hint: str) -> str:
    is_activation = all(type(own.module).__module__.endswith(("activation", "linear")) for own in instances)
    return "activation" if is_activation else hint
