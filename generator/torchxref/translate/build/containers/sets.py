"""Sets of numbers or texts. Their order is Python's own, so only `sorted` can list one."""

import ast

from torchxref.translate.build.basics.conversions import convert, element_of, written_out
from torchxref.translate.build.basics.ordering import operands
from torchxref.translate.build.basics.sequences import as_list, list_of, spliced
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.basics.variables import change_container, changing
from torchxref.translate.build.calls.arguments import plain_arguments
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, primitive
from torchxref.translate.frontend.syntax import last_word, placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t


def _check_element(element: t.Type) -> t.Type:
    is_place = isinstance(element, t.List) and element.element == t.INT
    if not (is_place or isinstance(element, t.Number | t.Str | t.Unknown)) or element.nullable:
        raise Unsupported("a set is translated for numbers and texts, and not for {:a}", element)
    return element


def set_display(frame: Frame, node: ast.Set) -> Value:
    return _set_of(frame, spliced(frame, operands(frame, node.elts, in_order=True), t.Flavour.LIST))


def set_call(frame: Frame, node: ast.Call) -> Value:
    given = plain_arguments(frame, node, 0, 1)
    if given and given[0].has(t.Set):
        return given[0].but(slots=())
    return _set_of(frame, given[0] if given else list_of(frame, []))


def set_comprehension(frame: Frame, node: ast.SetComp) -> Value:
    return _set_of(frame, frame.value(placed(ast.ListComp(node.elt, node.generators), node)))


def _set_of(frame: Frame, items: Value) -> Value:
    listed = as_list(frame, items)
    type_ = t.Set(_check_element(element_of(listed)))
    if listed.items is not None:
        return Value(written_out(frame, listed.items, type_), items=listed.items)
    return primitive(Op.CONVERTED_LIST, type_, named(frame, listed, "items"))


def add_to_set(frame: Frame, members: Value, node: ast.Call) -> Value:
    (item,) = plain_arguments(frame, node, 1)
    element = _check_element(change_container(frame, members, item.type))
    op = Op.ADD_MEMBER if last_word(node.func) == "add" else Op.DISCARD_MEMBER
    return changing(members, primitive(op, t.NONE, members, convert(frame, item, element)))


def in_rising_order(frame: Frame, value: Value) -> Value:
    """A set as a list, for a function to which the order makes no difference."""
    if not value.has(t.Set):
        return value
    return primitive(Op.CONVERTED_LIST, t.List(element_of(value)), named(frame, value, "members"))
