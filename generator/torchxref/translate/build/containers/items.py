"""Subscripts of lists, tuples, dicts and containers of modules."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import convert, element_of, items_of
from torchxref.translate.build.basics.dynamic import unwrapped
from torchxref.translate.build.basics.ordering import check_dropped, operands
from torchxref.translate.build.basics.records import storable
from torchxref.translate.build.basics.sequences import as_list, list_type, sequence, tensor_with_shape
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.basics.truth import negated
from torchxref.translate.build.basics.variables import change_container, changing
from torchxref.translate.build.calls.fitting import whole_number
from torchxref.translate.build.containers.dynamic_items import dynamic_item, set_shared_item, share_dict
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Value, constant, primitive
from torchxref.translate.frontend.project import SEQUENTIAL
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import join


def item(frame: Frame, whole: Value, index: Value) -> Value:
    if frame.has_method(whole, "__getitem__"):
        return frame.evaluate("whole.__getitem__(index)", whole=whole, index=index)
    if whole.has(t.Dynamic):
        return dynamic_item(frame, whole, index)
    cls = frame.session.class_of(whole.type)
    if cls and cls.file.is_supplied and isinstance(index.constant, str):
        return frame.evaluate("getattr(whole, key)", whole=whole, key=index)
    if whole.has(t.Keywords) or (whole.keys and index.constant is not None):
        if not isinstance(index.constant, str) or index.constant not in whole.entries:
            raise Unsupported("this dict has no key {} that is known beforehand", index)
        return whole.entries[index.constant]
    if whole.has(t.Dict | t.ModuleDict):
        return _dict_item(frame, whole, as_key(frame, index, whole.type))
    if whole.has(t.IntOrTuple):
        return primitive(Op.HELD_ITEM, t.INT, whole, whole_number(frame, index))
    is_counted = whole.has(t.Tuple | t.Record) or (whole.items is not None and whole.has(t.List))
    if is_counted and isinstance(index.constant, int):
        return _written_item(frame, whole, index.constant)
    place = whole_number(frame, index)
    if tensor := tensor_with_shape(whole):
        size = ir.Primitive(t.INT, (tensor, place.expr), Op.SIZE_AT, origin=whole.expr.origin)
        return Value(size, is_nonnegative=True)
    if whole.has(t.ModuleList):
        return primitive(Op.MODULE_LIST_ITEM, known(element_of(whole)), whole, place)
    listed = as_list(frame, whole)
    if element_of(listed) == t.UNKNOWN:
        frame.session.output.unfilled.update(listed.slots)
    op = Op.ITEM if index.is_nonnegative else Op.ITEM_FROM_EITHER_END
    return primitive(op, known(element_of(listed)), listed, place).but(
        origins=whole.origins, holder=whole if whole.has(t.List) else None
    )


def _dict_item(frame: Frame, table: Value, key: Value) -> Value:
    missing = table.type.missing if isinstance(table.type, t.Dict) else ""
    if missing == t.COUNTED:
        for slot in table.slots:
            frame.table.widen(slot, t.Dict(t.INT, key.type, missing))
        return frame.evaluate("table.get(key, 0)", table=table, key=key)
    if missing:
        key = named(frame, key, "key")
        set_default(frame, table, key, frame.evaluate(missing))
    return stored_item(table, key)


def stored_item(table: Value, key: Value) -> Value:
    return primitive(Op.DICT_ITEM, known(element_of(table)), table, key).but(
        origins=table.origins, holder=table
    )


def set_default(frame: Frame, table: Value, key: Value, default: Value) -> None:
    with frame.nested() as storing:
        set_item(frame, table, key, default)
    frame.branch(negated(primitive(Op.HAS_KEY, t.BOOL, table, key)), storing)


def as_key(frame: Frame, key: Value, table: t.Type) -> Value:
    """An element of an array is a key as its int is. An empty dict takes either kind."""
    key = whole_number(frame, key) if key.has(t.Array) else required(key)
    key = unwrapped(key, t.key_of(table)) if key.has(t.Dynamic) else key
    is_empty = table.parts == (t.UNKNOWN,) and isinstance(table, t.Dict)
    if key.type not in ((t.STR, t.INT) if is_empty else (t.key_of(table),)):
        frame.table.reconsider(key, t.key_of(table))
        raise Unsupported("only dicts whose keys are all strings or all ints are translated")
    return key


def _written_item(frame: Frame, whole: Value, index: int) -> Value:
    is_tuple = isinstance(whole.type, t.Tuple) and whole.items is None
    items = None if is_tuple else items_of(frame, whole)
    count = len(whole.type.parts if items is None else items)
    if not -count <= index < count:
        raise Unsupported("the index {} is out of range", index)
    if items is None:
        return primitive(Op.TUPLE_ITEM, whole.type.parts[index], whole, constant(index % count))
    check_dropped(*(value for value in items if value is not items[index]))
    return items[index]


def slice_bounds(frame: Frame, parts: Sequence[ast.expr | None]) -> list[Value]:
    """Start, stop and step, without the last ones that are left out."""
    values = iter(operands(frame, [part for part in parts if part]))
    bounds = [whole_number(frame, next(values), "int?") if part else NO_VALUE for part in parts]
    while bounds and bounds[-1].is_none:
        bounds.pop()
    return bounds


def sliced(frame: Frame, whole: Value, node: ast.Slice) -> Value:
    parts = [node.lower, node.upper, node.step]
    limits = _written_limits(parts)
    if limits and (whole.has(t.Tuple) or (whole.has(t.List) and whole.items is not None)):
        items = items_of(frame, whole) or []
        check_dropped(*(value for value in items if value not in items[limits]))
        return sequence(
            frame, items[limits], whole.type.flavour if isinstance(whole.type, t.List) else t.Flavour.TUPLE
        )
    if whole.has(t.Sequential):
        raise Unsupported("a slice of a Sequential is not translated; loop over its layers", see=SEQUENTIAL)
    if whole.has(t.Str):
        letters = primitive(Op.SLICE_LIST, t.List(t.STR), as_list(frame, whole), *slice_bounds(frame, parts))
        return frame.evaluate("''.join(letters)", letters=letters)
    if whole.has(t.Dict | t.ModuleDict):
        raise Unsupported("a slice of {:a} is not translated", whole.type)
    listed = as_list(frame, whole)
    old = list_type(listed)
    count = len(range(old.length)[limits]) if limits and old.length is not None else None
    return primitive(Op.SLICE_LIST, replace(old, length=count), listed, *slice_bounds(frame, parts))


def _written_limits(parts: list[ast.expr | None]) -> slice | None:
    limits: list[int | None] = []
    for part in parts:
        match part:
            case None | ast.Constant(None):
                limits.append(None)
            case ast.Constant(int(number)):
                limits.append(number)
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                limits.append(-number)
            case _:
                return None
    return slice(*limits) if limits[2] != 0 else None


def set_item(frame: Frame, whole: Value, index: Value, value: Value) -> None:
    if whole.has(t.SharedDict):
        set_shared_item(frame, whole, index, value)
        return
    if not whole.has(t.Container) or _gets_other_kind(whole, index, value):
        share_dict(frame, whole)
    if not whole.has(t.List | t.Dict | t.ModuleDict):
        raise Unsupported("this assignment into {:a} is not translated", whole.type)
    index = index if whole.has(t.List) else as_key(frame, index, whole.type)
    value = storable(frame, value)
    if value.has(t.Container) and not value.has(t.Module):
        frame.flow.share(value.slots)
    if isinstance(whole.type, t.Dict):
        whole = whole.typed(replace(whole.type, key=index.type))
    element = change_container(frame, whole, value.type)
    converted = convert(frame, value, element)
    if whole.has(t.List):
        target = item(frame, whole.typed(t.List(element)), index)
        frame.store(changing(whole, target), converted)
    else:
        op = Op.SET_KEY if whole.has(t.Dict) else Op.SET_MODULE_KEY
        frame.do(changing(whole, primitive(op, t.NONE, whole, index, converted)))


def _gets_other_kind(table: Value, key: Value, value: Value) -> bool:
    """A dict whose keys are written out is a record, in which an int stays an int beside a float."""
    if not isinstance(table.type, t.Dict) or table.type.missing or not key.has(t.Str):
        return False
    old, new = table.type.element, value.type
    is_unlike = (
        type(old) is not type(new) and isinstance(old, t.Number) and isinstance(new, t.Number | t.Tensor)
    )
    is_unlike |= isinstance(old, t.Tensor) and isinstance(new, t.Number)
    return join(old, new) is None or (is_unlike and key.constant is not None)


def delete_item(frame: Frame, whole: Value, index: Value) -> None:
    if not whole.has(t.List | t.Dict):
        raise Unsupported("`del` is translated for variables, and for the items of lists and dicts")
    element = change_container(frame, whole, t.UNKNOWN)
    if whole.has(t.List):
        frame.do(
            primitive(Op.POP, known(element), whole, whole_number(frame, index)).doing([ir.Effect.STORES])
        )
    else:
        frame.do(changing(whole, primitive(Op.DELETE_KEY, t.NONE, whole, as_key(frame, index, whole.type))))
