"""`math`, and NumPy's functions of the same names."""

import ast
import math

from torchxref.translate.build.basics.dynamic import as_operand
from torchxref.translate.build.calls.arguments import plain_arguments
from torchxref.translate.build.calls.fitting import whole_number
from torchxref.translate.build.libraries.arrays import array_function, as_array
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, binary, constant, primitive
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_OF_TWO = ("atan2", "hypot", "fmod", "pow")
_OF_ONE = "sqrt exp expm1 log2 log10 log1p sin cos tan sinh cosh tanh asin acos atan erf erfc lgamma fabs"
REAL_FUNCTIONS = {
    **{f"{library}.{word}": word for library in ("math", "numpy") for word in (*_OF_ONE.split(), *_OF_TWO)},
    **{f"numpy.arc{word}": f"a{word}" for word in ("sin", "cos", "tan", "tan2")},
    **{f"numpy.{word}": word for word in ("log", "floor", "ceil")},
    "numpy.round": "nearbyint",
    "math.gamma": "tgamma",
}
"""With C's name for each."""
NUMBER_CONSTANTS = {"pi": math.pi, "e": math.e, "inf": math.inf, "nan": math.nan, "tau": math.tau}


def as_numbers(frame: Frame, node: ast.Call, values: list[Value]) -> list[Value]:
    numbers = []
    for value in (as_operand(frame, value) for value in values):
        if value.has(t.Tensor):
            frame.table.reconsider(value, t.FLOAT)
        if value.has(t.Tensor | t.Array) and not frame.callee_name(node).startswith("numpy"):
            value = primitive(Op.TENSOR_ITEM, t.FLOAT, value)
        elif not value.has(t.Number):
            frame.table.hint(value, t.FLOAT)
            raise Unsupported("`{}` is not translated for {:a}", node.func, value.type)
        numbers.append(value)
    return numbers


def number_arguments(frame: Frame, node: ast.Call, *counts: int) -> list[Value]:
    return as_numbers(frame, node, plain_arguments(frame, node, *counts))


def _of_c(word: str, type_: t.Type, *values: Value) -> Value:
    return primitive(Op.MATH, type_, constant(word), *values)


def real_function(frame: Frame, node: ast.Call) -> Value:
    name = frame.callee_name(node)
    word = REAL_FUNCTIONS[name]
    values = plain_arguments(frame, node, 2 if word in _OF_TWO else 1)
    is_whole_tensor = values[0].has(t.Array) or (
        values[0].has(t.Tensor) and not frame.table.doubtful(values[0])
    )
    if len(values) == 1 and name.startswith("numpy") and (is_whole_tensor or values[0].has(t.List)):
        return array_function(frame, word, as_array(frame, values[0]))
    return _of_c(word, t.FLOAT, *as_numbers(frame, node, values))


def logarithm(frame: Frame, node: ast.Call) -> Value:
    logarithms = [_of_c("log", t.FLOAT, value) for value in number_arguments(frame, node, 1, 2)]
    return binary(logarithms[0], "/", logarithms[1], t.FLOAT) if logarithms[1:] else logarithms[0]


def to_whole(frame: Frame, node: ast.Call) -> Value:
    (value,) = number_arguments(frame, node, 1)
    word = frame.callee_name(node).removeprefix("math.")
    return value if value.type == t.INT else primitive(Op.TO_INT, t.INT, _of_c(word, t.FLOAT, value))


def classify(frame: Frame, node: ast.Call) -> Value:
    return _of_c(frame.callee_name(node).removeprefix("math."), t.BOOL, *number_arguments(frame, node, 1))


def greatest_divisor(frame: Frame, node: ast.Call) -> Value:
    return primitive(
        Op.GCD, t.INT, *(whole_number(frame, value) for value in plain_arguments(frame, node, 2))
    )
