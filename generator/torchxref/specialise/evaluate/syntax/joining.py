"""Makes one path of several, where what they hold differs only in ways that a variable can express."""

import dataclasses
from collections.abc import Collection
from typing import Any

from torchxref.specialise.evaluate.data.computing import dynamic
from torchxref.specialise.evaluate.data.lifting import example_of, is_dynamic, lift
from torchxref.specialise.evaluate.state import heap
from torchxref.specialise.evaluate.state.kinds import TENSORS, common_kind, is_regular, kind_of
from torchxref.specialise.evaluate.state.run import Facts, Path, Run
from torchxref.specialise.evaluate.state.values import Dynamic, Known, Lane, Message, plain
from torchxref.specialise.residual.code import Block, Statement
from torchxref.specialise.unsupported import Unsupported

_MISSING = object()


class CannotJoin(Unsupported):
    pass


def resume(run: Run, path: Path) -> None:
    run.lanes, run.block, run.facts = path.lanes, path.block, path.facts
    if path.heap is not None:
        heap.restore(path.heap)


def join(run: Run, paths: list[Path], block: Block, lanes: list[Lane], needed: Collection[str] | None) -> Any:
    """Goes on in `block`, with the joined value of the paths. `lanes` are those from before the branches,
    and `needed` the function's variables that are still read; None if all are."""
    if len(paths) == 1:
        resume(run, paths[0])
        value = paths[0].value
    else:
        value = _Joining(run, paths, lanes, needed).joined()
    run.block = block
    return value


class _Joining:
    def __init__(
        self, run: Run, paths: list[Path], lanes: list[Lane], needed: Collection[str] | None
    ) -> None:
        self._run, self._paths, self._needed = run, paths, needed
        arrived = [lane for path in paths for lane in path.lanes]
        self._lanes = [lane for lane in lanes if lane in arrived] or arrived[:1]
        self._copies: list[tuple[Block, Statement]] = []
        self._made: dict[tuple[int, ...], Dynamic] = {}

    def joined(self) -> Any:
        """It changes nothing until it is sure to succeed."""
        run, paths = self._run, self._paths
        shared = [own for own in self._still_needed() if all(id(own) in path.heap for path in paths)]
        filled = [(own, self._contents(own)) for own in shared]
        value = self._value([path.value for path in paths], "", is_named=False)
        for path in paths:
            heap.restore(path.heap)
        for container, items in filled:
            heap.fill(container, items)
        for block, statement in self._copies:
            block.append(statement)
        first, *others = (path.facts for path in paths)
        is_none = {k: v for k, v in first.is_none.items() if all(own.is_none.get(k) is v for own in others)}
        is_true = {k: v for k, v in first.is_true.items() if all(own.is_true.get(k) is v for own in others)}
        run.lanes, run.facts = self._lanes, Facts(is_none, is_true)
        return value

    def _still_needed(self) -> list[Any]:
        frame = self._run.frame
        heap.restore(self._paths[0].heap)
        values = [
            value for name, value in frame.names.items() if self._needed is None or name in self._needed
        ]
        return [frame.names, *heap.reachable(self._run, values, frame.arguments, frame.yields, frame.parent)]

    def _contents(self, container: Any) -> Any:
        versions = [path.heap[id(container)][1] for path in self._paths]
        if all(heap.is_same(versions[0], version) for version in versions[1:]):
            return versions[0]
        if container is not self._run.frame.names:
            return self._items(versions, "")
        names = dict.fromkeys(name for version in versions for name in version)
        return {
            name: self._variable(name, [version.get(name, _MISSING) for version in versions])
            for name in names
            if self._needed is None or name in self._needed or self._is_same_everywhere(name, versions)
        }

    @staticmethod
    def _is_same_everywhere(name: str, versions: list[dict[str, Any]]) -> bool:
        return all(version.get(name, _MISSING) is versions[0].get(name) for version in versions)

    def _variable(self, name: str, values: list[Any]) -> Any:
        values = [None if value is _MISSING else value for value in values]
        return self._value(values, name, is_named=not self._run.frame.is_wrapper)

    def _items(self, versions: list[Any], hint: str) -> Any:
        first = versions[0]
        if isinstance(first, dict) and all(list(own) == list(first) for own in versions):
            return {key: self._value([own[key] for own in versions], str(key), False) for key in first}
        if isinstance(first, list | tuple) and all(len(own) == len(first) for own in versions):
            return [self._value(list(items), hint, False) for items in zip(*versions, strict=True)]
        raise CannotJoin("a container gets other items on each side of a branch that depends on the input")

    def _value(self, values: list[Any], hint: str, is_named: bool) -> Any:
        first: Any = values[0]
        kind = type(first)
        if all(value is first for value in values):
            return first
        if all(_is_equal_constant(value, first) for value in values):
            return plain(first)
        if all(type(value) is type(first) for value in values) and not isinstance(first, Known | Dynamic):
            is_plain_numbers = type(first) is tuple and not is_dynamic(values)
            if type(first) in (tuple, list, dict) and not is_plain_numbers:
                saved = [path.heap.get(id(v), (v, v))[1] for path, v in zip(self._paths, values, strict=True)]
                return type(first)(self._items(saved, hint))
            if dataclasses.is_dataclass(first) and id(first) in self._run.objects:
                fields = [
                    {own.name: getattr(v, own.name) for own in dataclasses.fields(first)} for v in values
                ]
                record = kind(**self._items(fields, hint))
                return self._run.objects.setdefault(id(record), record)
        try:
            return self._dynamic(values, hint, is_named)
        except Unsupported as error:
            raise CannotJoin(error.reason) from None

    def _dynamic(self, values: list[Any], hint: str, is_named: bool) -> Dynamic:
        run, pairs = self._run, list(zip(self._paths, values, strict=True))
        key = tuple(map(id, values))
        if key in self._made and not is_named:
            return self._made[key]
        examples = {lane: example_of(value, lane) for path, value in pairs for lane in path.lanes}
        results = {lane: examples[lane] for lane in self._lanes}
        if is_regular(results.values()) and not is_regular(examples.values()):
            raise Unsupported("a branch that no call takes gives another rank or dtype")
        kind = common_kind(self._kind(path, value) for path, value in pairs)
        hints = (
            value.variable.hint for value in values if isinstance(value, Dynamic) and value.variable.is_named
        )
        if all(own is None for own in results.values()):  # later code needs an example that is not None
            self._lanes = [*self._lanes, *[lane for lane, own in examples.items() if own is not None][:1]]
        joined = self._made[key] = dynamic(run, examples, hint or next(hints, ""), kind)
        joined.variable.is_named = is_named
        joined.examples.may_be_none = any(_may_be_none(path, value) for path, value in pairs)
        parts = [value for value in values if isinstance(value, Dynamic)]
        joined.examples.is_regular &= all(part.examples.is_regular for part in parts)
        lengths = {
            len(own) if isinstance(own, tuple | list) else None
            for own in examples.values()
            if own is not None
        }
        is_fixed = len(lengths) == 1 and None not in lengths and kind != TENSORS
        joined.examples.has_fixed_length = is_fixed and all(part.examples.has_fixed_length for part in parts)
        for path, value in pairs:
            self._copies.append((path.block, Statement("let", lift(run, value), [joined.variable])))
            if isinstance(value, Dynamic) and not value.variable.is_named and hint:
                value.variable.hint = hint
        return joined

    def _kind(self, path: Path, value: Any) -> str:
        if not isinstance(value, Dynamic):
            return kind_of(self._run.program, example_of(value, path.lanes[0]))
        return value.variable.kind if _may_be_none(path, value) else value.kind


def _may_be_none(path: Path, value: Any) -> bool:
    if not isinstance(value, Dynamic):
        return value is None
    return value.examples.may_be_none and path.facts.is_none.get(value.examples, True)


def _is_equal_constant(one: Any, other: Any) -> bool:
    one, other = plain(one), plain(other)
    is_constant = (
        isinstance(one, int | float | str | tuple) and not isinstance(one, Message) and not is_dynamic(one)
    )
    return is_constant and type(one) is type(other) and not is_dynamic(other) and bool(one == other)
