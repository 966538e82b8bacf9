"""Computing with NumPy's arrays, which C++ holds as tensors. The two differ in the dtypes of results."""

import ast
from collections import defaultdict
from collections.abc import Callable

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import items_of
from torchxref.translate.build.basics.mixed_numbers import guard_promotion
from torchxref.translate.build.basics.sequences import list_of
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Arguments, Value, binary, constant, primitive
from torchxref.translate.build.tensors.indexing import indexed
from torchxref.translate.frontend.syntax import placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_KEEP_INTEGERS = {"floor": "floor", "ceil": "ceil", "nearbyint": "round", "abs": "abs"}
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def as_array(frame: Frame, value: Value) -> Value:
    """A list, a tuple, a number or an image, as `np.asarray` would make it. Anything else stays as it is."""
    if value.has(t.Number):
        return indexed(as_array(frame, list_of(frame, [value])), [constant(0)], t.ARRAY)
    if not value.has(t.List | t.Tuple) and value.type != t.IMAGE:
        return value
    items = items_of(frame, value) if value.has(t.Tuple) or value.items is not None else None
    if items == []:
        return call_library(frame, "numpy.zeros", Arguments([constant(0)]))
    value = list_of(frame, items) if items else value
    match value.type:
        case t.IMAGE | t.List(t.Number()):
            pass
        case t.List(t.List(t.Int() | t.Float())) if items:
            pass
        case _:
            value = as_arrays(frame, value)
    return call_library(frame, "numpy.array", Arguments([value]))


def as_arrays(frame: Frame, value: Value) -> Value:
    """A list with an array for each item or row."""
    if value.has(t.Array):
        return primitive(Op.ROWS, t.List(value.type), value)
    match value.type:
        case t.List(t.Array() | t.Unknown()):
            return value
        case t.List() if value.items is None:
            return frame.evaluate("[np.array(row) for row in rows]", rows=value)
    items = items_of(frame, value)
    if not items:
        return value
    return list_of(
        frame, [one.typed(t.ARRAY) if one.has(t.Tensor) else as_array(frame, one) for one in items]
    )


def holds_arrays(type_: t.Type) -> bool:
    return isinstance(type_, t.Array) or any(map(holds_arrays, type_.parts))


def _operand(frame: Frame, value: Value) -> Value:
    return value if value.has(t.Number) else as_array(frame, value)


def array_operation(frame: Frame, left: Value, symbol: str, right: Value) -> Value:
    """Arithmetic or a comparison."""
    if left.has(t.Tensor) and symbol in ("+", "-", "*", "/") and not frame.table.doubtful(left):
        # The tensor leaves it to NumPy, and wraps the result.
        return array_operation(frame, left.typed(t.ARRAY), symbol, right).typed(t.TENSOR)
    left, right = _operand(frame, left), _operand(frame, right)
    others = [side for side in (left, right) if not side.has(t.Array)]
    if any(not value.has(t.Number) for value in others) or (others and symbol == "@"):
        raise Unsupported("`{}` is not translated for {:a} and {:a}", symbol, left.type, right.type)
    if symbol == "@":
        return call_library(frame, "numpy.matmul", Arguments([left, right]))
    if symbol != "/" and symbol not in COMPARISONS:
        left, right = _with_settled_numbers(frame, left, right)
    if not others:
        left = left if right.is_plain else named(frame, left, "array")
        right = named(frame, right, "array")
        left = primitive(Op.PROMOTE_ARRAY, left.type, left, right)
    if symbol in COMPARISONS and others:
        left, right = (
            _comparable(frame, left, right) if left.has(t.Array) else _comparable(frame, right, left)[::-1]
        )
    if symbol == "/" or any(value.has(t.Float) for value in others):
        left, right = (_floats(left), right) if left.has(t.Array) else (left, _floats(right))
    is_whole = all(side.type in (t.INT, t.INT_ARRAY) for side in (left, right))
    type_ = t.BOOL_ARRAY if symbol in COMPARISONS else t.INT_ARRAY if is_whole else t.ARRAY
    return binary(left, symbol, right, type_)


def _comparable(frame: Frame, array: Value, number: Value) -> tuple[Value, Value]:
    """In `image > 256`, a tensor would first wrap the number round to fit its dtype."""
    if not number.has(t.Int) or number.constant in range(128) or array.type == t.FLOAT_ARRAY:
        return array, number
    number = named(frame, number, "bound")
    return call_library(frame, "numpy.ndarray.astype.holding", Arguments([array, number])), number


def _with_settled_numbers(frame: Frame, *sides: Value) -> list[Value]:
    """A number that may be an int or a float decides the dtype beside integers, as it does for a tensor."""
    if not any(side.type == t.INT_OR_FLOAT for side in sides):
        return list(sides)
    guarded = guard_promotion(frame, [side.typed(t.TENSOR) if side.has(t.Array) else side for side in sides])
    return [new.typed(old.type) for old, new in zip(sides, guarded, strict=True)]


def _floats(array: Value) -> Value:
    return array if array.type == t.FLOAT_ARRAY else primitive(Op.ARRAY_OF_FLOATS, t.FLOAT_ARRAY, array)


def array_function(frame: Frame, word: str, array: Value) -> Value:
    """`word` is C's name of a function of one number. NumPy gives a tensor for a tensor."""
    type_ = t.ARRAY if array.has(t.Array) else t.TENSOR
    if word in _KEEP_INTEGERS:
        return primitive(Op.ELEMENTWISE, type_, array, constant(_KEEP_INTEGERS[word]))
    if array.type != t.FLOAT_ARRAY:
        frame.assume(
            "an array of integers has 32 bits or more; NumPy gives narrower floats for narrower ones"
        )
    return primitive(Op.ELEMENTWISE, type_, _floats(array), constant("abs" if word == "fabs" else word))


def updated_array(frame: Frame, target: Value, symbol: str, other: Value) -> Value:
    """`target += other`, which keeps the target's dtype."""
    other = _operand(frame, required(other))
    if symbol == "@" or not other.has(t.Number | t.Array):
        raise Unsupported("`{}` is not translated for {:a} and {:a}", f"{symbol}=", target.type, other.type)
    other = apart_from(frame, target, other)
    return primitive(Op.IN_PLACE, target.type, constant(symbol), target, other).doing(frame.writing(target))


def updated_variable(frame: Frame, old: Value, symbol: str, other: Value) -> Value:
    """`name += other`. A single element is no array, so it gets a new value, whose dtype may be wider."""
    other = named(frame, _operand(frame, required(other)), "operand")
    if other.has(t.Number | t.Array):
        keeps_kind = old.type == t.FLOAT_ARRAY or (symbol != "/" and other.type in (t.INT, t.INT_ARRAY))
        arguments = Arguments([old, other, constant(symbol == "/")])
        target = call_library(frame, "numpy.ndarray.astype.updatable", arguments)
        old = target.typed(old.type if keeps_kind else t.ARRAY).but(origins=old.origins)
    return updated_array(frame, old, symbol, other)


def number_as_dtype(frame: Frame, number: Value, node: ast.Call) -> Value:
    """`np.round(width / 32).astype(int)`, where C++ holds NumPy's scalar as a plain number."""
    frame.table.reconsider(number, t.ARRAY)
    if len(node.args) != 1 or node.keywords:
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    return frame.evaluate(f"number.astype({ast.unparse(node.args[0])})", number=as_array(frame, number))


def apart_from(frame: Frame, target: Value, value: Value) -> Value:
    """In `a[1:] = a[:-1]`, NumPy reads all before it writes. A tensor does not, so it gets a copy."""
    mine, other = (set(frame.table.sources(one.origins, frame.scope)) for one in (target, value))
    is_view = value.has(t.Array) and not isinstance(value.expr, ir.Binary)
    return frame.evaluate("part.copy()", part=value) if is_view and mine & other else value


def call_with_arrays(frame: Frame, name: str, arguments: Arguments, receiver: Value | None = None) -> Value:
    """NumPy takes a list or a number wherever it takes an array, and an array where it takes a list."""
    if (target := arguments.keywords.get("out")) and target.has(t.Array):
        others = {word: value for word, value in arguments.keywords.items() if word != "out"}
        result = call_with_arrays(frame, name, Arguments(arguments.positional, others), receiver)
        return call_library(frame, "numpy.copyto.out", Arguments([target, result])).doing(
            frame.writing(target)
        )
    arguments = _converted(frame, name, arguments, receiver, _list_for_array)
    if name == "numpy.array" and arguments.positional and _has_unwritten_rows(arguments.positional[0]):
        rows, *rest = arguments.positional
        arguments = Arguments([as_arrays(frame, rows), *rest], arguments.keywords)
    # A number stays one for as long as it can, since an array of it would widen the result.
    for widen in [_array_for_list, *[_array_for_number] * name.startswith("numpy.")]:
        try:
            with frame.nested() as early:
                value = call_library(frame, name, arguments, receiver)
        except Unsupported:
            arguments = _converted(frame, name, arguments, receiver, widen)
            continue
        frame.out += early
        return value
    return call_library(frame, name, arguments, receiver)


def _has_unwritten_rows(value: Value) -> bool:
    """There may be none, which only a list of arrays allows for."""
    return isinstance(value.type, t.List) and value.items is None and bool(value.type.element.parts)


def _converted(
    frame: Frame,
    name: str,
    arguments: Arguments,
    receiver: Value | None,
    convert: Callable[[Frame, Value, set[str]], Value],
) -> Arguments:
    """`convert` is told each kind that a rule takes in the argument's place."""
    kinds: defaultdict[int | str, set[str]] = defaultdict(set)
    for overload in frame.knowledge.overloads(name):
        for at, parameter in enumerate(overload.parameters, -bool(receiver)):
            kinds[parameter.name].add(kind := parameter.kind.removesuffix("?"))
            if not parameter.keyword_only:
                kinds[at].add(kind)
    return Arguments(
        [convert(frame, value, kinds[at]) for at, value in enumerate(arguments.positional)],
        {word: convert(frame, value, kinds[word]) for word, value in arguments.keywords.items()},
    )


def _list_for_array(frame: Frame, value: Value, kinds: set[str]) -> Value:
    """As the point in `cv2.circle(image, tuple(centre), ...)`."""
    if not kinds & {"ints", "vector", "floats"} or "ndarray" in kinds:
        return value
    word = "float" if "floats" in kinds else "int"
    match value.type:
        case t.Array():
            return frame.evaluate(f"numbers.astype({word}, copy=False).ravel().tolist()", numbers=value)
        case t.List(t.Array()) if value.items is None:
            return frame.evaluate(f"[{word}(each) for each in numbers]", numbers=value)
    return value


def _array_for_list(frame: Frame, value: Value, kinds: set[str]) -> Value:
    if "ndarray" in kinds:
        return value if value.has(t.Number) else as_array(frame, value)
    return as_arrays(frame, value) if "list[ndarray]" in kinds else value


def _array_for_number(frame: Frame, value: Value, kinds: set[str]) -> Value:
    return as_array(frame, value) if "ndarray" in kinds else value


def with_dtype_by_keyword(frame: Frame, name: str, node: ast.Call) -> ast.Call:
    """`np.zeros(shape, bool)`, where only the place says that `bool` names a dtype."""
    last = len(node.args) - 1
    parameters = [own for rule in frame.knowledge.overloads(name) for own in rule.parameters[last : last + 1]]
    is_dtype = any(own.name == "dtype" and not own.keyword_only for own in parameters)
    if not is_dtype or any(isinstance(one, ast.Starred) for one in node.args):
        return node
    keywords = [ast.keyword("dtype", node.args[last]), *node.keywords]
    return placed(ast.Call(node.func, node.args[:last], keywords), node)
