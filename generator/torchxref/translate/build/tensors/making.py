"""Tensors made of Python's numbers, where the dtype is implied and C++ would imply another."""

import ast
import math

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import as_float, convert, element_of
from torchxref.translate.build.basics.mixed_numbers import guard_promotion, may_be_bool
from torchxref.translate.build.basics.sequences import list_type
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.basics.truth import truth
from torchxref.translate.build.calls.arguments import named_arguments
from torchxref.translate.build.calls.fitting import fit
from torchxref.translate.build.calls.library import call_library, elements_of
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Arguments, Value, primitive
from torchxref.translate.build.tensors.elements import NUMBER_OF_ELEMENTS
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_NAME = "torch.tensor"
_FLOAT32_MAX = 3.4028234663852886e38


def tensor_call(frame: Frame, node: ast.Call) -> Value:
    name = frame.callee_name(node)
    given = named_arguments(frame, node, "data", "dtype", "device", "requires_grad", "copy", needed=1)
    dtype, device = (_placement(frame, given.get(word, NO_VALUE), word) for word in ("dtype", "device"))
    options = (
        [] if dtype.is_none and device.is_none else [primitive(Op.TENSOR_OPTIONS, t.OPTIONS, dtype, device)]
    )
    data, copy = required(given["data"]), given.get("copy", NO_VALUE)
    if not copy.is_none and copy.constant is not True:
        raise Unsupported("`copy` is translated where it is `True` or `None`", see=name)
    if data.type == t.NUMBER_OR_TENSOR and dtype.is_none:
        data = primitive(Op.HELD_NUMBER_IN_DEFAULT_DTYPE, t.TENSOR, named(frame, data, "data"))
    if data.has(t.List) and isinstance(element_of(data), t.Array):
        data = call_library(frame, "numpy.stack", Arguments([data]))
    if data.has(t.Dynamic):
        value = primitive(Op.DYNAMIC_TENSOR, t.TENSOR, data, *options)
    elif data.has(t.Tensor | t.Array):
        origins = frozenset() if name == _NAME else data.origins
        data = primitive(Op.DETACH, t.TENSOR, data) if name == _NAME else data
        data = primitive(Op.CLONE, t.TENSOR, data) if name == _NAME or copy.constant else data
        value = _moved(data, options).typed(t.TENSOR).but(origins=origins, slots=())
    else:
        value = _from_numbers(frame, data, options, has_dtype=not dtype.is_none)
    value = frame.cite(value if dtype.is_none else value.typed(t.Tensor(elements_of(dtype.expr))), name)
    flag = given.get("requires_grad")
    if flag and flag.constant is not False:
        return primitive(Op.REQUIRES_GRAD, value.type, value, truth(frame, flag)).but(origins=value.origins)
    return value


def _placement(frame: Frame, value: Value, word: str) -> Value:
    fitted = fit(frame, value, f"{word}?")
    if fitted is None:
        frame.table.reconsider(value, t.Object(word))
        raise Unsupported("`{}` cannot be {:a}", word, value.type, see=_NAME)
    return Value(fitted.expr)


def _moved(tensor: Value, options: list[Value]) -> Value:
    return primitive(Op.MOVE, t.TENSOR, tensor, *options) if options else tensor


def _leaves(value: Value) -> list[Value]:
    return [value] if value.items is None else [leaf for part in value.items for leaf in _leaves(part)]


def _from_numbers(frame: Frame, data: Value, options: list[Value], has_dtype: bool) -> Value:
    leaves = _leaves(data)
    has_lists = any(leaf.has(t.List) for leaf in leaves)
    if has_lists and data.has(t.List) and isinstance(element_of(data), t.List):
        return _stacked(frame, data, options, has_dtype)
    types = [known(element_of(leaf)) if leaf.has(t.List) else leaf.type for leaf in leaves]
    numbers = [
        NUMBER_OF_ELEMENTS.get(type_.elements, type_) if isinstance(type_, t.Tensor) else type_
        for type_ in types
    ]
    are_tensors = bool(types) and all(
        isinstance(type_, t.Tensor) and not type_.may_be_number for type_ in types
    )
    is_flat = data.items is None or (data.has(t.List) and list(data.items) == leaves)
    if (
        are_tensors
        and is_flat
        and (data.items is None or any(isinstance(type_, t.Tensor) for type_ in numbers))
    ):
        return _moved(primitive(Op.TENSOR_OF_TENSORS, t.TENSOR, data), options)
    is_plain = all(isinstance(type_, t.Number | t.Complex) and not type_.nullable for type_ in numbers)
    if not is_plain or data.has(t.Dict | t.Keywords | t.Set) or (data.items is not None and has_lists):
        raise Unsupported("a tensor is not made of this {} in C++", data.type, see=_NAME)
    if not has_dtype:
        guard_promotion(frame, [leaf.typed(type_) for leaf, type_ in zip(leaves, numbers, strict=True)])
        if leaves and all(may_be_bool(frame, leaf) for leaf in leaves):
            raise Unsupported("`{}` may be a bool or a number, which give different dtypes here", data)
    kinds = set(map(t.storage, numbers))
    if t.COMPLEX in kinds:
        return _of_complex_numbers(data, leaves, options)
    kind = next((type_ for type_ in (t.FLOAT, t.INT, t.BOOL) if type_ in kinds), t.FLOAT)
    type_ = t.Tensor(next(elements for elements, type_ in NUMBER_OF_ELEMENTS.items() if type_ == kind))
    if data.items is None and data.has(t.List):
        if kind == t.BOOL:
            # C++ makes no tensor of a std::vector<bool>.
            numbers_ = Value(convert(frame, data, t.INTS))
            return _moved(
                frame.evaluate("torch.tensor(each, dtype=torch.bool)", each=numbers_), options
            ).typed(type_)
        may_be_empty = kind == t.INT and not has_dtype and not list_type(data).length
        return primitive(Op.TENSOR_OF_MAYBE_NO_INTS if may_be_empty else Op.TENSOR, type_, data, *options)
    if len(kinds) > 1 and kind == t.INT:
        raise Unsupported("a tensor of bools and ints together is not translated", see=_NAME)
    floats = [abs(leaf.constant) for leaf in leaves if isinstance(leaf.constant, float)]
    if not options and any(_FLOAT32_MAX < number < math.inf for number in floats):
        raise Unsupported("C++ throws on a number that is too large for float32; write `math.inf`", see=_NAME)
    if not leaves and data.items:
        raise Unsupported("a tensor is not made of this {} in C++", data.type, see=_NAME)
    return primitive(Op.TENSOR, type_, _nested(data, kind), *options)


def _nested(value: Value, kind: t.Type) -> ir.Expr:
    """The first item decides the dtype in C++, so in a list with any float all are floats."""
    if value.items is not None:
        return ir.Display(t.List(kind), tuple(_nested(part, kind) for part in value.items))
    if value.has(t.Tensor):
        return primitive(Op.TENSOR_ITEM, kind, value).expr
    return (as_float(value) if kind == t.FLOAT else value).expr


def _of_complex_numbers(data: Value, leaves: list[Value], options: list[Value]) -> Value:
    if data.items is not None and list(data.items) != leaves:
        raise Unsupported("C++ makes only flat tensors of complex numbers", see=_NAME)
    numbers = [
        leaf if leaf.has(t.Complex | t.List) else primitive(Op.TO_COMPLEX, t.COMPLEX, leaf) for leaf in leaves
    ]
    given = (
        ir.Display(t.List(t.COMPLEX), tuple(value.expr for value in numbers)) if data.items else numbers[0]
    )
    return primitive(
        Op.TENSOR, t.TENSOR, given, *(options or [Value(ir.LibraryConstant(t.DTYPE, "torch.complex64"))])
    )


def _stacked(frame: Frame, rows: Value, options: list[Value], has_dtype: bool) -> Value:
    """A list of lists that is not written out."""
    if not options:
        return frame.evaluate("torch.stack([torch.tensor(row) for row in rows])", rows=rows)
    innermost = rows.type
    while isinstance(innermost, t.List):
        innermost = known(innermost.element)
    if not (isinstance(innermost, t.Number) and has_dtype):
        raise Unsupported("such a list of lists becomes a tensor only with a `dtype`", see=_NAME)
    widest = "double" if isinstance(innermost, t.Float) else "long"
    stacked = frame.evaluate(
        f"torch.stack([torch.tensor(row, dtype=torch.{widest}) for row in rows])", rows=rows
    )
    return _moved(stacked, options)
