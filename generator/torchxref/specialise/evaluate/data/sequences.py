"""Lists, tuples and shapes that are dynamic as a whole, and the way to and from Python's own."""

import ast
import itertools
import operator
from collections.abc import Iterable
from typing import Any

import torch

from torchxref.specialise.evaluate.data.computing import (
    STAR,
    assigned,
    compute,
    dynamic,
    lifted_items,
    on_lanes,
    spread,
)
from torchxref.specialise.evaluate.data.lifting import example_of, lift
from torchxref.specialise.evaluate.state.kinds import NUMBERS, SIZES, TENSOR, TENSORS, is_sequence
from torchxref.specialise.evaluate.state.run import Run, StartAgain
from torchxref.specialise.evaluate.state.values import Dynamic, Known, plain
from torchxref.specialise.residual.code import Statement, attribute, call
from torchxref.specialise.unsupported import Unsupported


def is_tensor(run: Run, value: Any) -> bool:
    if isinstance(value, Dynamic):
        return value.kind == TENSOR and not run.may_be_none(value)
    return isinstance(value, torch.Tensor)


def is_number(value: Any) -> bool:
    return (
        value.variable.kind in NUMBERS if isinstance(value, Dynamic) else type(plain(value)) in (int, float)
    )


def packed(run: Run, items: list[Any], as_type: type, hint: str = "") -> Dynamic:
    """The items as one dynamic list or tuple."""
    display = (ast.List if as_type is list else ast.Tuple)(lifted_items(run, items), ast.Load())
    results = on_lanes(run, lambda lane: as_type(spread(example_of(items, lane))))
    is_tensors = as_type is tuple and bool(items) and all(is_tensor(run, item) for item in items)
    value = dynamic(run, results, hint, f"tuple[{', '.join([TENSOR] * len(items))}]" if is_tensors else "")
    starred = [item for mark, item in itertools.pairwise(items) if mark is STAR]
    value.examples.has_fixed_length = all(item.examples.has_fixed_length for item in starred)
    return assigned(run, value, display)


def growing_list(run: Run, node: ast.AST, items: list[Any]) -> Dynamic:
    """A list of tensors that the residual code fills, so that the loop that fills it can stay a loop."""
    whole = packed(run, items, list, "items")
    whole.examples.origin = node
    return whole


def fixed_length(run: Run, value: Dynamic) -> int | None:
    lengths = {len(example) for example in run.samples(value)} if value.examples.has_fixed_length else set()
    return lengths.pop() if len(lengths) == 1 else None


def item_of(run: Run, sequence: Dynamic, index: Any) -> Any:
    code = ast.Subscript(lift(run, sequence), lift(run, index), ast.Load())
    hint = "size" if sequence.kind == SIZES and not isinstance(index, slice) else sequence.variable.hint
    if sequence.kind == f"list[{TENSOR} | None]" and not isinstance(index, slice):
        results = on_lanes(run, lambda lane: operator.getitem(*example_of([sequence, index], lane)))
        item = assigned(run, dynamic(run, results, sequence.variable.hint, f"{TENSOR} | None"), code)
    else:
        item = compute(run, code, operator.getitem, [sequence, index], hint)
    if isinstance(item, Dynamic) and item.kind == TENSOR and sequence.examples.origin == "field":
        item.examples.may_be_none, item.examples.is_regular = True, False
    if isinstance(item, Dynamic) and is_sequence(sequence.kind):
        if isinstance(index, slice):
            is_settled = not any(isinstance(own, Dynamic) for own in (index.start, index.stop, index.step))
            item.examples.has_fixed_length = sequence.examples.has_fixed_length and is_settled
        elif isinstance(index, int):
            item.examples.origin = sequence, int(index)
            item.variable.is_alias = sequence.kind.startswith("tuple[Tensor")
    return item


def unpacked(run: Run, sequence: Dynamic, count: int) -> list[Any]:
    """The statement also checks the length."""

    def exactly(items: Iterable[Any]) -> list[Any]:
        if len(found := list(items)) != count:
            raise ValueError(f"expected {count} values to unpack, and got {len(found)}")
        return found

    results = on_lanes(run, lambda lane: exactly(sequence.examples.at(lane)))
    hint = sequence.variable.hint
    items = [dynamic(run, {lane: own[at] for lane, own in results.items()}, hint) for at in range(count)]
    if items:
        run.emit(Statement("unpack", lift(run, sequence), [item.variable for item in items]))
    return items


def items_of(run: Run, value: Any) -> list[Any]:
    """All the items, each as a value of its own."""
    if isinstance(value, Known) and isinstance(value, tuple):
        return list(value)
    if isinstance(value, torch.Tensor):
        value = as_dynamic(run, value)
    if not isinstance(value, Dynamic):
        return list(value)
    if type(run.samples(value)[0]) in run.program.structs:
        return list(run.call(run.call(getattr, [value, "__iter__"], {}), [], {}))
    if (length := fixed_length(run, value)) is not None and not value.kind.startswith("tuple[Tensor"):
        return [item_of(run, value, at) for at in range(length)]
    lengths = {len(example) for example in run.samples(value)}
    if len(lengths) > 1:
        raise Unsupported("the code takes apart a sequence whose length depends on the input")
    return unpacked(run, value, lengths.pop())


def as_dynamic(run: Run, tensor: Any) -> Dynamic:
    return assigned(run, dynamic(run, dict.fromkeys(run.lanes, tensor)), lift(run, tensor), is_alias=True)


def change_list(run: Run, whole: Dynamic, name: str, args: list[Any]) -> Any:
    """`append`, `extend`, `pop` and their like; and `__setitem__`."""
    added = {"append": args, "insert": args[1:], "__setitem__": args[1:]}.get(name, [])
    if name == "extend" and not (isinstance(args[0], Dynamic) and args[0].examples.has_fixed_length):
        whole.examples.has_fixed_length &= not isinstance(args[0], Dynamic)
        added = [] if isinstance(args[0], Dynamic) else list(args[0])
        args = args if isinstance(args[0], Dynamic) else [added]
    if whole.kind == TENSORS and not all(is_tensor(run, item) for item in added):
        if not isinstance(whole.examples.origin, ast.AST):
            raise Unsupported("a list of tensors gets an item that is no tensor")
        run.lessons.static_lists.add(whole.examples.origin)
        raise StartAgain
    if name != "__setitem__" and whole.kind != TENSORS and whole.examples.origin == "field":
        raise Unsupported("a list inside a cache changes its length")
    if run.open_forks > whole.examples.forks and name != "__setitem__":
        whole.examples.has_fixed_length = False
    whole.examples.changes += 1
    results = on_lanes(run, lambda lane: getattr(whole.examples.at(lane), name)(*example_of(args, lane)))
    if name == "__setitem__":
        place = ast.Subscript(lift(run, whole), lift(run, args[0]), ast.Load())
        run.emit(Statement("store", ast.Tuple([lift(run, args[1]), place], ast.Load()), has_effect=True))
        return None
    code = call(attribute(lift(run, whole), name), *(lift(run, own) for own in args))
    if all(result is None for result in results.values()):
        fills = whole.variable if isinstance(whole.examples.origin, ast.AST) else None
        run.emit(Statement("let", code, has_effect=True, fills=fills))
        return None
    result = dynamic(run, results, "item")
    run.emit(Statement("let", code, [result.variable], has_effect=True))
    return result
