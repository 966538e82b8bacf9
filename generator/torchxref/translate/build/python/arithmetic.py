"""Arithmetic operators, on whatever they apply to."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import as_float
from torchxref.translate.build.basics.dynamic import as_operand
from torchxref.translate.build.basics.int_or_tuple import as_int
from torchxref.translate.build.basics.ordering import operands
from torchxref.translate.build.basics.sequences import concatenated, repeated
from torchxref.translate.build.basics.truth import negated, truth
from torchxref.translate.build.calls.fitting import whole_number
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.containers.formatting import percent_formatted
from torchxref.translate.build.libraries.arrays import array_operation
from torchxref.translate.build.python.names import checked_constant
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import A_BOOL_AT_TIMES
from torchxref.translate.build.state.stops import Pending, Unsupported
from torchxref.translate.build.state.values import Arguments, Value, binary, constant, primitive
from torchxref.translate.build.tensors.operators import (
    ARITHMETIC,
    cite_operator,
    negated_tensor,
    tensor_operation,
)
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

SYMBOLS: dict[type[ast.operator], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.MatMult: "@",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.LShift: "<<",
    ast.RShift: ">>",
}
_FOLDS: dict[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def binary_operation(frame: Frame, node: ast.BinOp) -> Value:
    left, right = operands(frame, [node.left, node.right])
    return combine(frame, left, SYMBOLS[type(node.op)], right)


def combine(frame: Frame, left: Value, symbol: str, right: Value) -> Value:
    left, right = required(left), required(right)
    if symbol == "/" and t.PATH in (left.type, right.type):
        return call_library(frame, "pathlib.Path", Arguments([left, right]))
    if not (left.has(t.Str) and symbol == "%"):
        left, right = as_operand(frame, left, right.type), as_operand(frame, right, left.type)
    if (left.has(t.Array) or right.has(t.Array)) and not left.has(t.Str):
        return array_operation(frame, left, symbol, right)
    if symbol not in ("+", "*"):
        left, right = (as_int(frame, side) if side.has(t.IntOrTuple) else side for side in (left, right))
    match left.type, symbol, right.type:
        case t.Number(), _, t.Number():
            value = _of_numbers(frame, left, symbol, right)
            return (
                value
                if symbol == "/"
                else value.but(origins=(left.origins | right.origins) - {A_BOOL_AT_TIMES})
            )
        case t.Number() | t.Complex(), "+" | "-" | "*" | "/", t.Number() | t.Complex():
            first, second = (side if side.has(t.Complex) else as_float(side) for side in (left, right))
            return binary(first, symbol, second, t.COMPLEX)
        case (t.Tensor(), _, t.Tensor() | t.Number() | t.Complex()) | (
            t.Number() | t.Complex(),
            _,
            t.Tensor(),
        ):
            return tensor_operation(frame, left, symbol, right)
        case t.Str(), "%", _:
            return percent_formatted(frame, left, right)
        case t.Str(), "+", t.Str():
            is_written = left.constant is not None and right.constant is not None
            return (
                constant(f"{left.constant}{right.constant}")
                if is_written
                else binary(left, "+", right, t.STR)
            )
        case t.Str(), "*", t.Int() if (
            isinstance(left.constant, str) and isinstance(right.constant, int) and right.constant < 1000
        ):
            return constant(left.constant * right.constant)
        case t.Str(), "*", t.Int():
            return frame.evaluate("''.join([text] * count)", text=left, count=right)
        case t.List() | t.Tuple(), "+", t.List() | t.Tuple():
            return concatenated(
                frame, [left, right], left.type.flavour if isinstance(left.type, t.List) else t.Flavour.TUPLE
            )
        case t.List() | t.Tuple(), "*", t.Int():
            return repeated(frame, left, right)
        case t.Int(), "*", t.List() | t.Tuple():
            return repeated(frame, right, left)
    for side, other in ((left, right), (right, left)):
        if side.is_none and other.has(t.Number):
            frame.table.hint(side, other.type)
        if other.has(t.List | t.Tuple):
            frame.table.reconsider(side, t.INT if symbol == "*" else other.type)
    raise Unsupported("`{}` is not translated for {:a} and {:a}", symbol, left.type, right.type)


def _of_numbers(frame: Frame, left: Value, symbol: str, right: Value) -> Value:
    floats = [side.type for side in (left, right) if side.has(t.Float)]
    type_: t.Type = t.FLOAT if t.FLOAT in floats or symbol == "/" else t.INT_OR_FLOAT if floats else t.INT
    if symbol == "**":
        return _power(frame, left, right, type_)
    if symbol not in ARITHMETIC and (floats or symbol == "@"):
        if symbol != "@" and any([frame.table.demand(side, t.INT) for side in (left, right)]):  # noqa: C419
            raise Pending
        raise Unsupported("`{}` does not apply to these numbers", symbol)
    if left.type == right.type == t.BOOL and symbol in ("&", "|", "^"):
        type_ = t.BOOL
    is_folded = symbol in _FOLDS and left.constant is not None and right.constant is not None
    folded = checked_constant(_FOLDS[symbol](left.constant, right.constant)).constant if is_folded else None
    are_nonnegative = left.is_nonnegative and right.is_nonnegative
    expr = ir.Binary(type_, (left.expr, right.expr), symbol, are_nonnegative)
    return Value(expr, folded, is_nonnegative=are_nonnegative and symbol != "-")


def _power(frame: Frame, base: Value, exponent: Value, type_: t.Type) -> Value:
    """A negative exponent makes a float of an integer."""
    if type_ == t.INT and isinstance(exponent.constant, int) and exponent.constant < 0:
        type_ = t.FLOAT
    elif type_ == t.INT and isinstance(exponent.expr, ir.Unary) and exponent.expr.symbol == "-":
        type_ = t.INT_OR_FLOAT
    elif type_ == t.INT and not exponent.is_nonnegative:
        frame.assume("the exponent `{}` is not negative; the C++ throws if it is", exponent)
    is_nonnegative = type_ == t.INT and (base.is_nonnegative or exponent.constant == 2)
    return binary(base, "**", exponent, type_).but(is_nonnegative=is_nonnegative)


def unary_operation(frame: Frame, node: ast.UnaryOp) -> Value:
    value = frame.value(node.operand)
    if isinstance(node.op, ast.Not):
        return negated(truth(frame, value))
    value = as_operand(frame, required(value))
    if value.has(t.Array) and not isinstance(node.op, ast.UAdd):
        return Value(ir.Unary(value.type, (value.expr,), "-" if isinstance(node.op, ast.USub) else "~"))
    if not value.has(t.Number | t.Tensor | t.Complex):
        raise Unsupported("{:a} has no sign", value.type)
    if value.type == t.BOOL:
        value = primitive(Op.TO_INT, t.INT, value)
    if isinstance(node.op, ast.UAdd):
        return value.but(slots=())
    if isinstance(node.op, ast.Invert):
        return _inverted(frame, value)
    if value.has(t.Tensor):
        return negated_tensor(frame, value)
    folded = -value.constant if isinstance(value.constant, int | float) else None
    if folded is not None and value.is_plain:
        return constant(folded)
    return Value(ir.Unary(value.type, (value.expr,), "-"), folded, origins=value.origins)


def _inverted(frame: Frame, value: Value) -> Value:
    if isinstance(value.type, t.Tensor):
        return cite_operator(frame, Value(ir.Unary(t.Tensor(value.type.elements), (value.expr,), "~")), "~")
    return Value(ir.Unary(t.INT, (whole_number(frame, value).expr,), "~"))
