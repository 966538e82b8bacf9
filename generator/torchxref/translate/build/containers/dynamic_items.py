"""The items of a value whose type only the run shows, and its methods."""

import ast
from collections.abc import Sequence

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import common_type, deferred_conversion
from torchxref.translate.build.basics.dynamic import (
    as_operand,
    as_seen,
    can_unwrap,
    dynamic_dict,
    dynamic_keys,
    is_dynamic_dict,
    unwrapped,
    wrapped,
)
from torchxref.translate.build.basics.temporaries import deferred, named
from torchxref.translate.build.calls.arguments import positional_arguments
from torchxref.translate.build.calls.fitting import whole_number
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import DictSlot, ShapeSlot, Slot
from torchxref.translate.build.state.stops import Pending, Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Value, conditional, primitive
from torchxref.translate.frontend.records import FIELDS, fields_of
from torchxref.translate.frontend.syntax import expression, last_word
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import join_all

_COMPUTED = ""
"""Stands for all keys that are not written out."""


def dynamic_item(frame: Frame, whole: Value, index: Value) -> Value:
    index = as_operand(frame, index, t.STR if is_dynamic_dict(whole) else t.INT)
    key = required(index) if index.has(t.Str) else whole_number(frame, index)
    found = primitive(Op.DYNAMIC_ITEM, t.Dynamic(), whole, key)
    if whole.has(t.SharedDict):
        type_ = _type_under(frame, key)
        taken = found.typed(type_) if isinstance(type_, t.Dynamic) else unwrapped(found, type_)
        return taken.but(is_borrowed=True)
    return as_json(frame, found, _seen_item(whole, key.constant))


def as_json(frame: Frame, value: Value, seen: ast.expr | None) -> Value:
    """A dict stays as it is, since another file may have further keys with other kinds of value."""
    if isinstance(seen, ast.Subscript) and "dict[" in ast.unparse(seen):
        return value.typed(t.Dynamic(ast.unparse(seen)))
    return as_seen(frame, value, seen)


def _seen(value: Value) -> ast.expr | None:
    return expression(value.type.seen) if isinstance(value.type, t.Dynamic) and value.type.seen else None


def _seen_item(whole: Value, key: object) -> ast.expr | None:
    match _seen(whole):
        case ast.Dict(keys, values):
            return next((seen for own, seen in zip(keys, values, strict=True) if _is_key(own, key)), None)
        case ast.Subscript(ast.Name("dict"), ast.Tuple([_, seen])) | ast.Subscript(ast.Name("list"), seen):
            return seen
        case ast.Subscript(ast.Name("tuple"), ast.Tuple(items)) if key in range(-len(items), len(items)):
            assert isinstance(key, int)
            return items[key]
    return None


def _is_key(node: ast.expr | None, key: object) -> bool:
    return isinstance(node, ast.Constant) and node.value == key


def _type_under(frame: Frame, key: Value) -> t.Type:
    """The one that all values have which any such dict keeps under this key."""
    table = frame.table
    if isinstance(key.constant, str):
        types = table.listed(facts.TypesUnder(key.constant)) or table.listed(facts.TypesUnder(_COMPUTED))
        type_ = known(join_all(types) or t.Dynamic())
        return type_ if can_unwrap(type_) or isinstance(type_, t.SharedDict) else t.Dynamic()
    return t.Dynamic()


def shared_dict(frame: Frame, keys: Sequence[Value], items: Sequence[Value]) -> Value:
    for key, value in zip(keys, items, strict=True):
        _note_stored(frame, key, value)
    return dynamic_dict(frame, keys, items, t.SHARED_DICT)


def set_shared_item(frame: Frame, whole: Value, key: Value, value: Value) -> None:
    _note_stored(frame, key, value)
    frame.do(
        primitive(Op.SET_DYNAMIC_ITEM, t.NONE, whole, key, wrapped(frame, value)).doing([ir.Effect.STORES])
    )


def _note_stored(frame: Frame, key: Value, value: Value) -> None:
    if key.type != t.STR:
        raise Unsupported("only dicts whose keys are all strings or all ints are translated")
    frame.table.add(facts.TypesUnder(str(key.constant or _COMPUTED)), value.type)
    if value.has(t.Container):
        frame.flow.share(value.slots)


def share_dict(frame: Frame, whole: Value) -> None:
    """A dict of unlike values was taken for a record, and now changes. Starts again with it as shared."""
    cls = frame.session.class_of(whole.type)
    if whole.has(t.Keywords) and not any(item.keyword_slot for item in whole.items or ()):
        slots: list[Slot] = [ShapeSlot(tuple(whole.entries))]
    elif cls and cls.file.is_supplied and cls.name == FIELDS:
        slots = [ShapeSlot(tuple(one.name for one in fields_of(frame.project, cls)))]
    else:
        slots = [slot for slot in frame.table.sources(whole.origins) if isinstance(slot, DictSlot)]
    if new := [slot for slot in slots if slot not in frame.table.revised]:
        frame.table.revised.update(dict.fromkeys(new, t.SHARED_DICT))
        raise Pending


def dynamic_get(frame: Frame, whole: Value, node: ast.Call) -> Value:
    key, fallback = [*positional_arguments(frame, node, 1, 2), NO_VALUE][:2]
    whole, key = named(frame, whole, "table"), named(frame, as_operand(frame, key, t.STR), "key")
    fallback = named(frame, fallback, "fallback") if fallback.expr.effects else fallback
    with frame.nested() as early:
        found = dynamic_item(frame, whole, key)
    if found.has(t.Dynamic) or (t.storage(found.type) != t.storage(fallback.type) and not fallback.is_none):
        found = primitive(Op.DYNAMIC_ITEM, t.Dynamic(), whole, key)
        if fallback.has(t.Bool | t.Str):
            found = unwrapped(found, fallback.type)
        else:
            fallback = wrapped(frame, fallback)
    type_ = common_type([found.type, fallback.type])
    arms = (deferred_conversion(frame, arm, type_) for arm in (deferred(frame, early, found), fallback))
    return conditional(primitive(Op.HAS_DYNAMIC_TEXT, t.BOOL, whole, key), *arms)


def dynamic_view(frame: Frame, whole: Value, node: ast.Call) -> Value:
    """`keys`, `values` and `items`."""
    positional_arguments(frame, node, 0)
    whole = named(frame, whole, "table")
    keys = dynamic_keys(whole)
    each = {"keys": "key", "values": "table[key]", "items": "(key, table[key])"}[last_word(node.func)]
    return keys if each == "key" else frame.evaluate(f"[{each} for key in keys]", table=whole, keys=keys)
