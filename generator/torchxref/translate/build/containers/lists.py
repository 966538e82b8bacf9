"""Lists and tuples: writing them out, and their methods."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.basics.conversions import convert, element_of
from torchxref.translate.build.basics.dynamic import unwrapped
from torchxref.translate.build.basics.ordering import operands
from torchxref.translate.build.basics.records import storable
from torchxref.translate.build.basics.sequences import as_list, spliced
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.basics.variables import change_container, changing
from torchxref.translate.build.calls.arguments import plain_arguments, positional_arguments
from torchxref.translate.build.calls.fitting import whole_number
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Pending, Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Value, primitive
from torchxref.translate.frontend.syntax import last_word
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import join


def starred(frame: Frame, node: ast.Starred) -> Value:
    return frame.value(node.value).but(is_starred=True)


def list_display(frame: Frame, node: ast.List | ast.Tuple) -> Value:
    items = operands(frame, node.elts, in_order=True)
    for value in items:
        if value.has(t.List | t.Dict | t.Set) and not value.is_starred:
            frame.flow.share(value.slots)
    return spliced(frame, items, t.Flavour.LIST if isinstance(node, ast.List) else t.Flavour.TUPLE)


def append_to_list(frame: Frame, items: Value, node: ast.Call) -> Value:
    item = storable(frame, positional_arguments(frame, node, 1)[0])
    element = change_container(frame, items, item.type)
    frame.flow.share(item.slots)
    return changing(items, primitive(Op.APPEND, t.NONE, items, convert(frame, item, element)))


def extend_list(frame: Frame, items: Value, node: ast.Call) -> Value:
    return extended(frame, items, positional_arguments(frame, node, 1)[0])


def extended(frame: Frame, items: Value, more: Value) -> Value:
    more = as_list(frame, more)
    element = change_container(frame, items, element_of(more))
    if more.items and len(more.items) == 1:
        return changing(items, primitive(Op.APPEND, t.NONE, items, convert(frame, more.items[0], element)))
    converted = Value(convert(frame, more, t.List(element)))
    if more.items is not None:
        return changing(items, primitive(Op.EXTEND_BY_ITEMS, t.NONE, items, converted))
    is_itself = bool(set(more.slots) & set(items.slots))
    return changing(
        items, primitive(Op.EXTEND, t.NONE, items, named(frame, converted, "more", always=is_itself))
    )


def insert_into_list(frame: Frame, items: Value, node: ast.Call) -> Value:
    place, item = positional_arguments(frame, node, 2)
    item = storable(frame, item)
    converted = convert(frame, item, change_container(frame, items, item.type))
    frame.flow.share(item.slots)
    if place.constant == 0:
        return changing(items, primitive(Op.PREPEND, t.NONE, items, converted))
    return changing(items, primitive(Op.INSERT, t.NONE, items, whole_number(frame, place), converted))


def pop_from_list(frame: Frame, items: Value, node: ast.Call) -> Value:
    element = known(change_container(frame, items, t.UNKNOWN))
    places = [whole_number(frame, place) for place in positional_arguments(frame, node, 0, 1)]
    return primitive(Op.POP, element, items, *places).doing([ir.Effect.STORES])


def reverse_list(frame: Frame, items: Value, node: ast.Call) -> Value:
    positional_arguments(frame, node, 0)
    change_container(frame, items, t.UNKNOWN)
    return changing(items, primitive(Op.REVERSE, t.NONE, items))


def clear_container(frame: Frame, items: Value, node: ast.Call) -> Value:
    positional_arguments(frame, node, 0)
    change_container(frame, items, t.UNKNOWN)
    return changing(items, primitive(Op.CLEAR, t.NONE, items))


def search_list(frame: Frame, items: Value, node: ast.Call) -> Value:
    """`index`, `count` and `remove`."""
    (item,), word, element = plain_arguments(frame, node, 1), last_word(node.func), known(element_of(items))
    item = unwrapped(item, element) if item.has(t.Dynamic) else item
    is_alike = t.storage(join(element, item.type) or t.NONE) == t.storage(element)
    if not isinstance(element, t.Number | t.Str) or not is_alike:
        raise Unsupported("`{}` is not translated for {:a} and {:a}", word, items.type, item.type)
    op = Op.COUNT_OF if word == "count" else Op.PLACE_OF
    found = primitive(op, t.INT, named(frame, items, "items"), item).but(is_nonnegative=True)
    if word != "remove":
        return found
    change_container(frame, items, t.UNKNOWN)
    frame.do(primitive(Op.POP, element, items, found).doing([ir.Effect.STORES]))
    return NO_VALUE


def copy_container(frame: Frame, items: Value, node: ast.Call) -> Value:
    positional_arguments(frame, node, 0)
    return items.but(slots=())


def shape_numel(frame: Frame, sizes: Value, node: ast.Call) -> Value:
    positional_arguments(frame, node, 0)
    return primitive(Op.PRODUCT_OF_INTS, t.INT, sizes)


def contains(frame: Frame, container: Value, item: Value) -> Value:
    if container.has(t.Dynamic) and item.has(t.Str):
        return primitive(Op.HAS_DYNAMIC_TEXT, t.BOOL, container, item)
    if container.has(t.Tensor | t.Array) and item.has(t.Number | t.Tensor | t.Array):
        return frame.evaluate("bool((whole == item).any())", whole=container, item=item)
    if item.type == t.INT_ARRAY:
        item = primitive(Op.TENSOR_ITEM, t.INT, item)
    if container.has(t.Dict | t.ModuleDict) and item.type == t.key_of(container.type):
        return primitive(Op.HAS_KEY, t.BOOL, container, item)
    if container.type == item.type == t.STR:
        return primitive(Op.HAS_TEXT, t.BOOL, container, item)
    listed = container if container.has(t.Set) else as_list(frame, container)
    element = element_of(listed)
    is_alike = item.has(t.Number) == isinstance(element, t.Number) or isinstance(element, t.Unknown)
    is_place = item.type.parts == (t.INT,) and listed.has(t.Set)
    if not (is_place or item.has(t.Number | t.Str)) or not is_alike:
        raise Unsupported("`in` is not translated for {:a} in {:a}", item.type, listed.type)
    if isinstance(element, t.Unknown):
        # What is looked for in an empty list is what will be put into it.
        for slot in listed.slots:
            frame.table.widen(slot, (t.Set if listed.has(t.Set) else t.List)(item.type))
        raise Pending
    if listed.has(t.Set) and join(element, item.type) == element:
        return primitive(Op.HAS_MEMBER, t.BOOL, listed, item)
    return primitive(Op.HAS_ITEM, t.BOOL, named(frame, listed, "items"), item)
