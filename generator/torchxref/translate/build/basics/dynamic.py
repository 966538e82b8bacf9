"""Values whose type only the run shows: parsed JSON, and dicts of unlike values that change.

Such a value gets a type of C++ as soon as `port` has seen one there, and else where its use needs one.
"""

import ast
from collections.abc import Sequence
from zlib import crc32

from torchxref.translate import ir
from torchxref.translate.build.basics.annotations import annotated
from torchxref.translate.build.basics.conversions import record_entries
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import NAMED_ELSEWHERE, ElementSlot
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import Value, constant, primitive
from torchxref.translate.frontend.records import FIELDS
from torchxref.translate.frontend.syntax import expression
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.printer import show


def unwrapped(value: Value | ir.Expr, type_: t.Type) -> Value:
    """The C++ throws if it holds something else."""
    expr = value.expr if isinstance(value, Value) else value
    if isinstance(expr, ir.Primitive) and expr.op == Op.DYNAMIC_ITEM:
        taken = Value(expr.but(type=type_))
    else:
        taken = primitive(Op.FROM_DYNAMIC, type_, expr)
    return taken.but(origins=NAMED_ELSEWHERE) if isinstance(type_, t.Tensor | t.Array) else taken


def as_seen(frame: Frame, value: Value, seen: ast.expr | None) -> Value:
    """`seen` is an annotation, in which a dict of unlike values is written out."""
    type_ = annotated(frame.session, frame.project.supplied_file("", ""), seen)
    if type_ and can_unwrap(type_):
        return unwrapped(value, type_)
    return value.typed(t.Dynamic(ast.unparse(seen) if seen else ""))


def seen_at(frame: Frame, call: ast.Call) -> ast.expr | None:
    """What this call gave when the script ran."""
    results = frame.session.observed.results if frame.session.observed else {}
    text = results.get((frame.file.name, call.end_lineno or 0, call.end_col_offset or 0))
    return expression(text) if text else None


def can_unwrap(type_: t.Type) -> bool:
    match type_:
        case t.Tensor(may_be_number=False) | t.Array():
            return not type_.nullable
        case t.List() | t.Tuple() | t.Dict(key=t.STR):
            return all(map(can_unwrap, type_.parts))
    return isinstance(type_, t.Number | t.Str)


def as_operand(frame: Frame, value: Value, other: t.Type = t.FLOAT) -> Value:
    """Beside a text it is one. Otherwise it is a number, and a whole one once its use needs that."""
    if not value.has(t.Dynamic):
        return value
    if isinstance(other, t.Str):
        return unwrapped(value, t.STR)
    slot = ElementSlot(frame.scope, frame.line, crc32(show(value.expr).encode()))
    return unwrapped(value, frame.table.guess(slot, t.INT_OR_FLOAT)).but(origins=frozenset([slot]))


def wrapped(frame: Frame, value: Value) -> Value:
    """A record becomes a dict."""
    if value.has(t.Dynamic):
        return value
    cls = frame.session.class_of(value.type)
    if value.has(t.Keywords):
        return dynamic_dict(frame, value.keys, value.items or (), t.Dynamic())
    if cls and value.type == t.Record(t.Symbol(cls.file.name, FIELDS)) and cls.file.is_supplied:
        entries = record_entries(frame, named(frame, value, "fields"), cls)
        return dynamic_dict(frame, list(map(constant, entries)), list(entries.values()), t.Dynamic())
    if _is_plain_data(known(value.type)):
        return primitive(Op.TO_DYNAMIC, t.Dynamic(), value)
    if value.items is not None and value.has(t.List | t.Tuple):
        items = ir.Display(t.List(t.Dynamic()), tuple(wrapped(frame, item).expr for item in value.items))
        return primitive(Op.TO_DYNAMIC, t.Dynamic(), items)
    if value.has(t.List) and not value.type.nullable:
        return wrapped(frame, frame.evaluate("[json.default(each) for each in items]", items=value))
    raise Unsupported("{:a} cannot stand in JSON, or in a dict of unlike values that changes", value.type)


def _is_plain_data(type_: t.Type) -> bool:
    if isinstance(type_, t.List | t.Tuple | t.Dict):
        return all(map(_is_plain_data, type_.parts))
    kinds = t.Number | t.Str | t.Tensor | t.Array | t.Dynamic | t.Nothing | t.Unknown
    return isinstance(type_, kinds) and type_.present != t.NUMBER_OR_TENSOR


def dynamic_dict(frame: Frame, keys: Sequence[Value], items: Sequence[Value], type_: t.Type) -> Value:
    pairs = [(key, wrapped(frame, item)) for key, item in zip(keys, items, strict=True)]
    return primitive(Op.DYNAMIC_DICT, type_, *(part for pair in pairs for part in pair))


def dynamic_elements(value: Value) -> Value:
    """What a loop over it gives."""
    seen = value.type.seen if isinstance(value.type, t.Dynamic) else ""
    if is_dynamic_dict(value):
        return dynamic_keys(value)
    element = seen.removeprefix("list[").removesuffix("]") if seen.startswith("list[") else ""
    return primitive(Op.DYNAMIC_ELEMENTS, t.List(t.Dynamic(element)), value)


def is_dynamic_dict(value: Value) -> bool:
    return isinstance(value.type, t.Dynamic) and (
        value.has(t.SharedDict) or value.type.seen.startswith(("{", "dict["))
    )


def dynamic_keys(table: Value) -> Value:
    return primitive(Op.DYNAMIC_KEYS, t.List(t.STR), table)
