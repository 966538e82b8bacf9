"""Comparisons, `is` and `in`. One that the types decide becomes a constant."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import is_present, required
from torchxref.translate.build.basics.dynamic import as_operand
from torchxref.translate.build.basics.int_or_tuple import as_int, holds_int
from torchxref.translate.build.basics.ordering import check_dropped, operands
from torchxref.translate.build.basics.temporaries import deferred, named
from torchxref.translate.build.basics.truth import joined, negated, truth
from torchxref.translate.build.containers.lists import contains
from torchxref.translate.build.libraries.arrays import array_operation
from torchxref.translate.build.python.inspecting import compared_type
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, binary, constant, primitive
from torchxref.translate.frontend.syntax import placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_SYMBOLS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}


def comparison(frame: Frame, node: ast.Compare) -> Value:
    if same := compared_type(frame, node):
        return negated(same) if isinstance(node.ops[0], ast.IsNot | ast.NotEq | ast.NotIn) else same
    left, right = operands(frame, [node.left, node.comparators[0]])
    if len(node.ops) == 1:
        return _compare(frame, left, node.ops[0], right)
    right = right if right.constant is not None else named(frame, right, "middle")
    first = truth(frame, _compare(frame, left, node.ops[0], right))
    # The rest of a chain runs only if its start holds.
    middle = f"<middle {len(node.ops)} {node.col_offset}>"
    frame.flow.names[middle] = right
    rest = placed(ast.Compare(ast.Name(middle, ast.Load()), node.ops[1:], node.comparators[1:]), node)
    with frame.nested() as early:
        second = truth(frame, frame.value(rest))
    del frame.flow.names[middle]
    return joined([first, deferred(frame, early, second)], needs_all=True)


def _compare(frame: Frame, left: Value, op: ast.cmpop, right: Value) -> Value:
    if isinstance(op, ast.NotIn | ast.IsNot):
        return negated(_compare(frame, left, ast.In() if isinstance(op, ast.NotIn) else ast.Is(), right))
    if isinstance(op, ast.In):
        return _membership(frame, left, right)
    symbol = _SYMBOLS.get(type(op), "is")
    if (left.is_none or right.is_none) and symbol in ("is", "==", "!="):
        is_none = _is_none(right if left.is_none else left)
        return negated(is_none) if symbol == "!=" else is_none
    if symbol == "is":
        return _identity(frame, left, right)
    is_equality = symbol in ("==", "!=")
    left, right = as_operand(frame, left, right.type), as_operand(frame, right, left.type)
    if (
        isinstance(left.type, t.List)
        and is_equality
        and right.type == t.List(t.UNKNOWN, 0, left.type.flavour)
    ):
        right = Value(ir.Display(left.type.present, ()))
    if left.has(t.Array) or right.has(t.Array):
        return array_operation(frame, required(left), symbol, required(right))
    if not is_equality or left.has(t.Tensor) or right.has(t.Tensor):
        left, right = required(left), required(right)
    if left.has(t.IntOrTuple) and not left.type.nullable and right.type == t.INT and is_equality:
        # A tuple equals no int.
        left = named(frame, left, "size")
        same = joined([holds_int(frame, left), binary(as_int(frame, left), "==", right)], needs_all=True)
        return same if symbol == "==" else negated(same)
    if _are_comparable(left.type.present, right.type.present, is_equality):
        return binary(
            left, symbol, right, t.BOOL_TENSOR if left.has(t.Tensor) or right.has(t.Tensor) else t.BOOL
        )
    for side, other in ((left, right), (right, left)):
        if other.constant is not None:
            frame.table.reconsider(side, other.type)
    kinds = {t.Number if side.has(t.Number) else type(side.type) for side in (left, right)}
    if is_equality and len(kinds) == 2 and kinds <= {t.Number, t.Str, t.List}:
        return constant(symbol == "!=")
    if is_equality and kinds == {t.Class}:
        return constant((left.type == right.type) == (symbol == "=="))
    raise Unsupported("`{}` is not translated for {:a} and {:a}", symbol, left.type, right.type)


def _are_comparable(a: t.Type, b: t.Type, is_equality: bool) -> bool:
    match a, b:
        case (t.Number() | t.Tensor(), t.Number() | t.Tensor()) | (t.Str(), t.Str()):
            return True
        case t.List(t.Number() | t.Str()), t.List():
            # A list never equals a tuple.
            return (
                is_equality
                and a.element == b.element
                and {a.flavour, b.flavour} != {t.Flavour.LIST, t.Flavour.TUPLE}
            )
        case (t.Object(), t.Object()) | (t.Set(), t.Set()):
            return is_equality and a == b
    return False


def _is_none(value: Value) -> Value:
    # A layer's missing bias is an undefined tensor, though its type does not say so.
    if value.type.nullable or value.has(t.Tensor | t.Dynamic):
        return negated(is_present(value))
    check_dropped(value)
    return constant(value.is_none)


def _identity(frame: Frame, left: Value, right: Value) -> Value:
    if left.has(t.Tensor) and right.has(t.Tensor):
        return primitive(Op.IS_SAME_TENSOR, t.BOOL, left, right)
    if isinstance(right.constant, bool) and not left.has(t.Bool):
        frame.table.reconsider(left, t.BOOL)
        if left.has(t.Number):
            raise Unsupported("`{}` is a number here, which is never `{}` itself", left, right)
        return constant(False)
    if right.has(type(left.type)) and left.has(t.Bool | t.Int | t.Str | t.Object | t.Class):
        return _compare(frame, left, ast.Eq(), right)
    raise Unsupported("`{}` is not translated for {:a} and {:a}", "is", left.type, right.type)


def _membership(frame: Frame, item_: Value, container: Value) -> Value:
    if container.items is None or item_.has(t.Tensor):
        return contains(frame, required(container), required(item_))
    if container.has(t.Keywords) and any(value.keyword_slot for value in container.items):
        raise Unsupported("C++ cannot tell which keywords a call gave")
    if (
        container.keys
        and item_.constant is not None
        and all(key.constant is not None for key in container.keys)
    ):
        return constant(item_.constant in container.entries)
    item_ = named(frame, item_, "item")
    tests = [
        truth(frame, _compare(frame, item_, ast.Eq(), choice)) for choice in container.keys or container.items
    ]
    return joined(tests, needs_all=False)
