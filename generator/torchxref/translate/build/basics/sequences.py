"""Lists and tuples that are written out, and whatever else Python can iterate, as a list."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import (
    common_type,
    convert,
    element_of,
    items_of,
    written_out,
)
from torchxref.translate.build.basics.dynamic import dynamic_elements
from torchxref.translate.build.basics.int_or_tuple import as_tuple
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import A_BOOL_AT_TIMES, LayersSlot
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, constant, library_call_name, primitive
from torchxref.translate.frontend.project import SEQUENTIAL
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import join_all


def sequence(frame: Frame, items: Sequence[Value], flavour: t.Flavour) -> Value:
    """A tuple of numbers or of texts is a list."""
    element = join_all(item.type for item in items)
    kinds = {type(item.type) for item in items} - {t.Nothing}
    is_uniform = not isinstance(element, t.IntOrTuple | t.SomeModule) and (
        t.Tensor not in kinds or len(kinds) == 1
    )
    is_plain = len(kinds) == bool(items) and kinds <= {t.Int, t.Float, t.Bool, t.Str}
    type_: t.Type = t.Tuple(tuple(item.type for item in items))
    if element and is_uniform and (flavour == t.Flavour.LIST or is_plain):
        type_ = t.List(element, len(items), flavour)
    has_bools = t.Bool in kinds or any(frame.table.may_be_bool(item.origins) for item in items)
    hides_bools = has_bools and isinstance(type_, t.List) and not isinstance(element, t.Bool)
    marks = frozenset([A_BOOL_AT_TIMES] * hides_bools)
    return Value(written_out(frame, items, type_), items=tuple(items), origins=marks)


def tuple_of(frame: Frame, items: Sequence[Value]) -> Value:
    return sequence(frame, items, t.Flavour.TUPLE)


def list_of(frame: Frame, items: Sequence[Value]) -> Value:
    return sequence(frame, items, t.Flavour.LIST)


def list_type(value: Value) -> t.List:
    assert isinstance(value.type, t.List)
    return value.type


def reflavoured(listed: Value, flavour: t.Flavour) -> Value:
    """A new list or tuple of the same items."""
    return listed.typed(replace(list_type(listed), flavour=flavour)).but(slots=(), is_starred=False)


def spread(frame: Frame, values: Sequence[Value]) -> list[Value]:
    """Replaces each starred value whose length is known with its items."""
    flat = []
    for value in values:
        items = items_of(frame, value) if value.is_starred else None
        flat += [value] if items is None else items
    return flat


def spliced(frame: Frame, values: Sequence[Value], flavour: t.Flavour) -> Value:
    """`[a, *b, c]`."""
    if len(values) == 1 and values[0].is_starred and values[0].has(t.List):
        return reflavoured(required(values[0]), flavour)
    values = spread(frame, values)
    if not any(value.is_starred for value in values):
        return sequence(frame, values, flavour)
    runs = [(is_starred, list(run)) for is_starred, run in groupby(values, lambda value: value.is_starred)]
    parts = [part for is_starred, run in runs for part in (run if is_starred else [list_of(frame, run)])]
    return concatenated(frame, parts, flavour)


def concatenated(frame: Frame, parts: list[Value], flavour: t.Flavour) -> Value:
    if all(part.items is not None for part in parts):
        return sequence(frame, [item for part in parts for item in part.items or ()], flavour)
    lists = [as_list(frame, part) for part in parts]
    element = common_type([element_of(part) for part in lists])
    lengths = [list_type(part).length for part in lists]
    type_ = t.List(element, None if None in lengths else sum(filter(None, lengths)), flavour)
    return primitive(Op.CONCATENATE, type_, *(convert(frame, part, t.List(element)) for part in lists))


def repeated(frame: Frame, items: Value, count: Value) -> Value:
    listed = as_list(frame, items)
    old = list_type(listed)
    is_counted = old.length is not None and isinstance(count.constant, int)
    type_ = replace(old, length=(old.length or 0) * max(int(count.constant or 0), 0) if is_counted else None)
    if isinstance(old.element, t.List | t.Dict | t.Set):
        # Each item is the same list in Python.
        return primitive(Op.REPEAT_LIST, type_, listed, count).but(is_borrowed=True)
    if listed.items and len(listed.items) == 1 and count.is_nonnegative:
        return primitive(Op.REPEAT_ITEM, type_, convert(frame, listed.items[0], old.element), count)
    return primitive(Op.REPEAT_LIST, type_, listed, count)


def as_list(frame: Frame, value: Value) -> Value:
    value = required(value)
    match value.type:
        case t.List():
            return value
        case t.IntOrTuple():
            return as_tuple(frame, value)
        case t.Tuple() | t.Record() if items := items_of(frame, value):
            if (listed := list_of(frame, items)).has(t.List):
                return listed
        case t.Tensor():
            return primitive(Op.ROWS, t.List(value.type), value).but(origins=value.origins)
        case t.Str():
            return primitive(Op.CHARACTERS, t.List(t.STR), value)
        case t.Dynamic():
            return dynamic_elements(value)
        case t.SCRIPT_RESULT:
            return primitive(Op.SCRIPT_TENSORS, t.TENSORS, value)
        case t.Array():
            frame.assume("the array `{}` does not change while an element of it is in use", value)
            return primitive(Op.ROWS, t.List(value.type), value)
        case t.ModuleList(element):
            return primitive(Op.MODULE_LIST_ITEMS, t.List(element), value)
        case t.Dict() | t.ModuleDict():
            return primitive(Op.KEYS, t.List(t.key_of(value.type)), value)
        case t.Set():
            raise Unsupported("the order of a set is Python's own; write `sorted(...)` around it")
        case t.Module() if frame.session.layer_of(value.type) == SEQUENTIAL:
            frame.table.note(facts.NestsSequentials())
            return primitive(Op.SEQUENTIAL_ITEMS, t.List(t.AnyModule(layers_of(frame, value.type))), value)
    items_ = iterator_of(frame, value)
    if items_.has(t.List):
        return items_
    if is_indexable(frame, items_):
        return frame.evaluate("[whole[at] for at in range(len(whole))]", whole=named(frame, items_, "source"))
    raise Unsupported("{:a} cannot be iterated in C++", value.type)


def layers_of(frame: Frame, sequential: t.Type) -> tuple[t.KnownModule, ...]:
    cls = frame.session.class_of(sequential)
    return t.choices_of(frame.table.type_of(LayersSlot(cls)) if cls else sequential)


def iterator_of(frame: Frame, value: Value) -> Value:
    """What `__iter__` gives, if the value has one."""
    return frame.evaluate("whole.__iter__()", whole=value) if frame.has_method(value, "__iter__") else value


def is_indexable(frame: Frame, value: Value) -> bool:
    """Python iterates over such an object by index, until one fails."""
    has_both = frame.has_method(value, "__getitem__") and frame.has_method(value, "__len__")
    cls = frame.session.class_of(value.type)
    if has_both and cls and not cls.file.is_supplied:
        frame.assume("indexing `{}` fails first at its `len`", value)
    return has_both


def tensor_with_shape(value: Value) -> ir.Expr | None:
    """The tensor, if the value is its `shape` or `size()`."""
    is_shape = value.has(t.List) and library_call_name(value) in ("shape", "size")
    return value.expr.operands[0] if is_shape else None


def length(frame: Frame, value: Value) -> Value:
    value = as_list(frame, value) if value.has(t.IntOrTuple) else value
    if value.items is not None and not value.has(t.Set):
        return constant(len(value.items))
    if isinstance(value.type, t.Tuple):
        return constant(len(value.type.items))
    if frame.has_method(value, "__len__") or value.has(t.Str):
        return frame.evaluate("whole.__len__()", whole=value)
    if tensor := tensor_with_shape(value):
        counted = primitive(Op.RANK, t.INT, tensor)
    elif value.has(t.Dynamic):
        counted = primitive(Op.DYNAMIC_LENGTH, t.INT, value)
    elif value.has(t.Tensor):
        counted = primitive(Op.SIZE_AT, t.INT, value, constant(0))
    elif value.has(t.Container) or frame.session.layer_of(value.type) == SEQUENTIAL:
        counted = primitive(Op.LENGTH, t.INT, value)
    else:
        raise Unsupported("`len` is not translated for {:a}", value.type)
    return counted.but(is_nonnegative=True)
