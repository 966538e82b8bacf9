"""Python's `bool(value)` for each type, and `not`, `and` and `or` on the result."""

from collections.abc import Sequence
from functools import reduce

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import is_present, present
from torchxref.translate.build.basics.temporaries import deferred, named
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, binary, constant, primitive
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t


def truth(frame: Frame, value: Value) -> Value:
    if value.is_none or (value.constant is not None and value.is_plain):
        return constant(bool(value.constant))
    if value.type == t.PARAMETER:
        # A layer's bias may be None.
        value = value.typed(t.optional(t.TENSOR))
    if value.type.nullable:
        value = named(frame, value, "value")
        with frame.nested() as early:
            inner = truth(frame, present(value))
        return joined([is_present(value), deferred(frame, early, inner)], needs_all=True)
    match value.type:
        case t.Bool():
            return value
        case t.Number():
            return binary(value, "!=", constant(0))
        case t.Tensor():
            frame.table.reconsider(value, t.BOOL)
            return primitive(Op.TENSOR_ITEM, t.BOOL, value)
        case t.Str() | t.Container() | t.Sequential():
            return negated(primitive(Op.IS_EMPTY, t.BOOL, value))
        case t.Keywords() if any(item.keyword_slot for item in value.items or ()):
            raise Unsupported("C++ cannot tell which keywords a call gave")
        case t.Keywords():
            return constant(bool(value.items))
        case t.Dynamic():
            return primitive(Op.DYNAMIC_TRUTH, t.BOOL, value)
        case t.Array():
            return primitive(Op.TENSOR_ITEM, t.BOOL, value)
        case t.IntOrTuple():
            raise Unsupported("`{}` is an int in one call and a tuple in another", value)
        case t.Complex():
            raise Unsupported("`{}` is not translated for {:a}", "bool", value.type)
    for method in ("__bool__", "__len__"):
        if frame.has_method(value, method):
            return truth(frame, frame.evaluate(f"whole.{method}()", whole=value))
    return constant(True)


def negated(condition: Value) -> Value:
    if condition.constant is not None:
        return constant(not condition.constant)
    return Value(ir.negation(condition.expr))


def joined(parts: Sequence[Value], needs_all: bool) -> Value:
    if any(part.constant is (not needs_all) for part in parts):
        return constant(not needs_all)
    unsettled = [part for part in parts if part.constant is None]
    symbol = "and" if needs_all else "or"
    return reduce(lambda a, b: binary(a, symbol, b), unsettled) if unsettled else constant(needs_all)
