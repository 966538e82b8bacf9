"""Objects that outlive a call, such as a cache of keys and values. Each becomes a plain struct.

A field is dynamic if a call assigns it, or if it holds tensors or other structs. The rest are settled.
"""

import ast
import copy
import dataclasses
from collections.abc import Iterator
from typing import Any

import torch

from torchxref.specialise.evaluate.data.computing import assigned, dynamic, on_lanes
from torchxref.specialise.evaluate.data.lifting import example_of, leaves, lift
from torchxref.specialise.evaluate.state.kinds import (
    TENSOR,
    common_kind,
    is_numbered_dict,
    is_sequence,
    kind_of,
)
from torchxref.specialise.evaluate.state.run import Run, StartAgain
from torchxref.specialise.evaluate.state.values import Dynamic, Lane
from torchxref.specialise.literals import literal
from torchxref.specialise.program import Program, Struct
from torchxref.specialise.residual.code import New, Statement, attribute
from torchxref.specialise.unsupported import Unsupported

UNWRITABLE = "<unwritable>"
"""Stands for a field's first value. It is a fault only if the code turns out to use that field."""


def register_structs(program: Program, value: Any) -> None:
    """Finds them in the arguments and results of real calls. Classes that share a list share a struct."""
    for found in _objects_in(value, set()):
        program.structs.setdefault(type(found), Struct(type(found).__name__.lstrip("_")))
    for found in _objects_in(value, set()):
        for items in (own for own in vars(found).values() if isinstance(own, list)):
            kinds = [type(item) for item in items if type(item) in program.structs]
            if len(set(kinds)) > 1:
                base = next(own for own in kinds[0].__mro__ if all(issubclass(k, own) for k in kinds))
                program.structs |= dict.fromkeys(kinds, program.structs.get(base, program.structs[kinds[0]]))
    for found in _objects_in(value, set()):
        program.structs[type(found)].order |= dict.fromkeys(vars(found))


def _objects_in(value: Any, seen: set[int]) -> Iterator[Any]:
    for leaf in leaves(value):
        is_object = hasattr(leaf, "__dict__") and not isinstance(leaf, torch.Tensor | torch.nn.Module | type)
        if is_object and id(leaf) not in seen:
            seen.add(id(leaf))
            inner = list(_objects_in(vars(leaf), seen))
            holds_tensors = inner or any(isinstance(own, torch.Tensor) for own in leaves(vars(leaf)))
            yield from [leaf] if holds_tensors and not dataclasses.is_dataclass(leaf) else []
            yield from inner


def struct_class(run: Run, value: Any) -> type | None:
    if not isinstance(value, Dynamic) or value.kind == TENSOR:
        return None
    classes = {type(example) for example in run.samples(value)} & run.program.structs.keys()
    if len(classes) > 1:
        raise Unsupported("an object is of one class in one call, and of another in the next")
    return classes.pop() if classes else None


def has_field(run: Run, receiver: Dynamic, name: str) -> bool:
    return any(name in vars(example) for example in run.samples(receiver))


def read_field(run: Run, receiver: Dynamic, name: str) -> Any:
    struct = run.program.structs[type(run.samples(receiver)[0])]
    results = on_lanes(run, lambda lane: vars(receiver.examples.at(lane)).get(name))
    first, *others = results.values()
    assigned_kinds = run.lessons.changing.get((struct.name, name), set())
    holds_more = any(
        isinstance(own, torch.Tensor) or type(own) in run.program.structs for own in leaves(first)
    )
    if not (assigned_kinds or holds_more or is_numbered_dict(first)) and all(own == first for own in others):
        return first
    kinds = {kind_of(run.program, example) for example in results.values()}
    struct.kinds.setdefault(name, set()).update(kinds | assigned_kinds)
    value = dynamic(run, results, name, common_kind(kinds if kinds != {"None"} else kinds | assigned_kinds))
    value.examples.origin = "field"
    if assigned_kinds:
        value.examples.is_regular = False
        value.examples.may_be_none |= value.kind == TENSOR
    value.examples.has_fixed_length = is_sequence(value.kind) and not assigned_kinds
    return assigned(run, value, attribute(lift(run, receiver), name), is_alias=not assigned_kinds)


def write_field(run: Run, receiver: Dynamic, name: str, value: Any) -> None:
    struct = run.program.structs[type(run.samples(receiver)[0])]
    kind = note_assignment(run, (struct.name, name), value)
    struct.kinds.setdefault(name, set()).add(kind)
    on_lanes(run, lambda lane: setattr(receiver.examples.at(lane), name, example_of(value, lane)))
    store(run, attribute(lift(run, receiver), name), value)


def note_assignment(run: Run, key: tuple[object, str], value: Any) -> str:
    """Earlier code may have taken the attribute for settled, so the first assignment starts it all again."""
    kind = (
        value.variable.kind
        if isinstance(value, Dynamic)
        else kind_of(run.program, example_of(value, run.lanes[0]))
    )
    is_news = key not in run.lessons.changing
    run.lessons.changing.setdefault(key, set()).add(kind)
    if is_news:
        raise StartAgain
    return kind


def store(run: Run, place: ast.expr, value: Any) -> None:
    run.emit(Statement("store", ast.Tuple([lift(run, value), place], ast.Load()), has_effect=True))


def construct(run: Run, kind: type, args: list[Any], kwargs: dict[str, Any]) -> Dynamic:
    """The library's constructor really runs, and the residual code lists the fields that it set."""
    given = [leaf for leaf in leaves([args, kwargs]) if isinstance(leaf, Dynamic)]
    if not all(struct_class(run, own) for own in given):
        raise Unsupported(f"a `{kind.__name__}` is constructed from tensors")
    results = on_lanes(run, lambda lane: kind(*example_of(args, lane), **example_of(kwargs, lane)))
    codes = [_described(run, example, lane, given) for lane, example in results.items()]
    if len({ast.dump(code) for code in codes}) > 1:
        raise Unsupported(f"a new `{kind.__name__}` depends on the input")
    return assigned(run, dynamic(run, results, kind.__name__.lower()), codes[0])


def copy_of(run: Run, example: Any) -> Dynamic:
    results = {lane: copy.deepcopy(example) for lane in run.lanes}
    code = _described(run, example, run.lanes[0], [])
    return assigned(run, dynamic(run, results, type(example).__name__.lower()), code)


def _described(run: Run, example: Any, lane: Lane, given: list[Dynamic]) -> ast.expr:
    for argument in given:
        if argument.examples.at(lane) is example:
            return lift(run, argument)
    if type(example) in run.program.structs:
        fields = [ast.keyword(name, _described(run, own, lane, given)) for name, own in vars(example).items()]
        return New(ast.Name(run.program.structs[type(example)].name, ast.Load()), [], fields)
    if type(example) is list or is_numbered_dict(example):
        items = example.values() if isinstance(example, dict) else example
        return ast.List([_described(run, item, lane, given) for item in items], ast.Load())
    try:
        return literal(example)
    except Unsupported:
        return ast.Name(UNWRITABLE, ast.Load())
