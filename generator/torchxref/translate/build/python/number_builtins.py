"""Python's built-in functions on numbers."""

import ast
from functools import reduce

from torchxref.translate.build.basics.conversions import as_float, convert, element_of
from torchxref.translate.build.basics.dynamic import as_operand, unwrapped
from torchxref.translate.build.basics.sequences import as_list, list_type, tuple_of
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.basics.truth import truth
from torchxref.translate.build.calls.arguments import plain_arguments, positional_arguments
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.containers.sets import in_rising_order
from torchxref.translate.build.libraries.arrays import array_function, call_with_arrays
from torchxref.translate.build.libraries.math import as_numbers, number_arguments
from torchxref.translate.build.python.arithmetic import combine
from torchxref.translate.build.python.names import checked_constant
from torchxref.translate.build.python.sorting import extreme_by_key, extreme_of
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Pending, Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Arguments, Value, constant, primitive
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import join_all


def pow_call(frame: Frame, node: ast.Call) -> Value:
    base, exponent = plain_arguments(frame, node, 2)
    return combine(frame, base, "**", exponent)


def divmod_call(frame: Frame, node: ast.Call) -> Value:
    values = plain_arguments(frame, node, 2)
    values = values if any(value.has(t.Array) for value in values) else as_numbers(frame, node, values)
    a, b = (named(frame, value, "number") for value in values)
    return tuple_of(frame, [combine(frame, a, "//", b), combine(frame, a, "%", b)])


def bool_call(frame: Frame, node: ast.Call) -> Value:
    return truth(frame, [*positional_arguments(frame, node, 0, 1), NO_VALUE][0])


def cast_call(frame: Frame, node: ast.Call) -> Value:
    word = frame.callee_name(node).removeprefix("builtins.")
    (value,) = plain_arguments(frame, node, 1)
    type_ = t.INT if word == "int" else t.FLOAT
    if isinstance(value.constant, str):
        try:
            return checked_constant((int if word == "int" else float)(value.constant))
        except ValueError:
            raise Unsupported("{} is no {}", value, word) from None
    if value.has(t.Dynamic):
        value = unwrapped(value, t.FLOAT)
    if value.has(t.Tensor | t.Array):
        return primitive(Op.TENSOR_ITEM, type_, value)
    if value.has(t.Str):
        return call_library(frame, f"builtins.{word}", Arguments([value]))
    if not value.has(t.Number):
        frame.table.hint(value, type_)
        raise Unsupported("`{}` is not translated for {:a}", word, value.type)
    if value.has(type(type_)):
        return value.typed(type_).but(slots=(), origins=frozenset())
    return as_float(value) if word == "float" else primitive(Op.TO_INT, t.INT, value)


def round_call(frame: Frame, node: ast.Call) -> Value:
    values = number_arguments(frame, node, 1, 2)
    return primitive(Op.ROUND, values[0].type if values[1:] else t.INT, *values)


def abs_call(frame: Frame, node: ast.Call) -> Value:
    (value,) = plain_arguments(frame, node, 1)
    if value.has(t.Tensor | t.Array):
        return array_function(frame, "abs", value)
    (number,) = as_numbers(frame, node, [value])
    type_ = t.INT if number.type == t.BOOL else number.type
    return primitive(Op.MATH, type_, constant("abs"), number).but(is_nonnegative=True, origins=number.origins)


def extreme_call(frame: Frame, node: ast.Call) -> Value:
    if node.keywords and frame.callee_name(node).startswith("builtins"):
        return extreme_by_key(frame, node)
    name, values = (
        frame.callee_name(node),
        [as_operand(frame, value) for value in plain_arguments(frame, node)],
    )
    word = name.rpartition(".")[2][:3]
    if len(values) == 1 and name.startswith("builtins") and _holds_no_numbers(frame, values[0]):
        return extreme_of(frame, word, values[0])
    if len(values) == 1 and values[0].items is None:
        listed = number_list(frame, values[0], word)
        return primitive(Op.LEAST_ITEM if word == "min" else Op.GREATEST_ITEM, element_of(listed), listed)
    values = list(values[0].items or ()) if len(values) == 1 else values
    if any([frame.table.demand(value, t.INT) for value in values if value.has(t.Tensor)]):  # noqa: C419
        raise Pending
    if any(value.has(t.Array) for value in values):
        return reduce(lambda a, b: call_with_arrays(frame, f"numpy.{word}imum", Arguments([a, b])), values)
    type_ = join_all(value.type for value in values)
    if isinstance(type_, t.Tensor) and len(values) == 2 and name.startswith("builtins"):
        # Python keeps the first unless the second beats it, and so picks one of the two objects.
        a, b = (named(frame, value, "value") for value in values)
        return frame.evaluate(f"b if b {'>' if word == 'max' else '<'} a else a", a=a, b=b)
    if not isinstance(type_, t.Number) or type_.nullable:
        raise Unsupported("`{}` is translated for plain numbers only", word, see=f"torch.{word}imum")
    converted = [convert(frame, value, type_) for value in values]
    origins = frozenset().union(*(value.origins for value in values))
    return primitive(Op.LEAST if word == "min" else Op.GREATEST, type_, *converted).but(origins=origins)


def _holds_no_numbers(frame: Frame, value: Value) -> bool:
    if value.has(t.Tensor):
        frame.table.reconsider(value, t.INTS)
    if value.has(t.List) and value.items is not None:
        return element_of(value) == t.STR
    return value.has(t.Tensor | t.Array) or (
        value.has(t.List) and not isinstance(known(element_of(value)), t.Number)
    )


def number_list(frame: Frame, value: Value, word: str) -> Value:
    if value.has(t.Number):
        frame.table.reconsider(value, t.INTS)
    listed = named(frame, as_list(frame, in_rising_order(frame, value)), "items")
    if not isinstance(known(element_of(listed)), t.Number):
        raise Unsupported("`{}` is not translated for {:a}", word, listed.type)
    return listed


def total_call(frame: Frame, node: ast.Call) -> Value:
    name, (value, *start) = frame.callee_name(node), plain_arguments(frame, node, 1, 2)
    if start and name == "builtins.sum":
        text = (
            "first + [each for row in rows for each in row]"
            if start[0].has(t.List)
            else "sum([first, *rows])"
        )
        return frame.evaluate(text, first=start[0], rows=value)
    if start:
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    if value.has(t.Number) and name.startswith("numpy"):
        return value
    listed = as_list(frame, value)
    element = known(element_of(listed))
    if isinstance(element, t.Tensor) and name == "builtins.sum":
        is_tensor = list_type(listed).length and not element.may_be_number
        return primitive(Op.SUM, t.TENSOR if is_tensor else t.NUMBER_OR_TENSOR, listed)
    if isinstance(element, t.Array) and name == "builtins.sum":
        return primitive(Op.SUM, t.ARRAY, listed)
    if not isinstance(element, t.Number) or element.nullable:
        raise Unsupported("`{}` is not translated for {:a}", node.func, listed.type)
    if not name.endswith("prod"):
        return primitive(Op.SUM, t.INT if element == t.BOOL else element, listed)
    if element == t.INT:
        return primitive(Op.PRODUCT_OF_INTS, t.INT, listed)
    return primitive(Op.PRODUCT, t.FLOAT, number_list(frame, listed, "prod"))
