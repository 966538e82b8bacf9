"""Fits a value to a parameter of LibTorch. Each kind of parameter accepts what Python does."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import present, required
from torchxref.translate.build.basics.annotations import annotated
from torchxref.translate.build.basics.conversions import as_device, convert, items_of, written_out
from torchxref.translate.build.basics.dynamic import unwrapped
from torchxref.translate.build.basics.sequences import as_list, tensor_with_shape
from torchxref.translate.build.basics.temporaries import deferred, named
from torchxref.translate.build.calls.closures import call_function_value
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Arguments, Value, binary, constant, placeholder, primitive
from torchxref.translate.frontend.syntax import expression
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.knowledge import ENUM_WORDS


@dataclass(frozen=True)
class Fit:
    cost: int
    """How far the value is from what the parameter is for."""
    expr: ir.Expr


FROM_TENSOR = 8
_TENSOR_AMONG_NUMBERS = 4
"""So that an overload for a list of tensors wins, where there is one."""
TYPE_OF_KIND: dict[str, t.Type] = {
    **dict.fromkeys(("int", "ints", "array", "padding"), t.INT),
    **dict.fromkeys(("float", "Scalar", "floats"), t.FLOAT),
    **dict.fromkeys(("str", "enum", "PathLike"), t.STR),
    **dict.fromkeys(("Tensors", "TensorVector"), t.TENSORS),
    "bool": t.BOOL,
    "Tensor": t.TENSOR,
    "vector": t.INTS,
    "Pair": t.Tuple((t.TENSOR, t.TENSOR)),
    "FloatPair": t.List(t.FLOAT, 2, t.Flavour.TUPLE),
    "ndarray": t.ARRAY,
    "Image": t.IMAGE,
    "dtype": t.DTYPE,
    "device": t.DEVICE,
}
"""What to take a value of unknown type for, when it is passed as this kind."""
_NUMBER_COSTS: dict[str, dict[type[t.Type], int]] = {
    "int": {t.Int: 0, t.Bool: 3},
    "float": {t.Float: 0, t.Int: 1, t.Bool: 3},
    "bool": {t.Bool: 0, t.Int: 4},
    "Scalar": {t.Float: 1, t.Int: 1, t.Bool: 2, t.Complex: 1},
}
_CLASS_OF_KIND: dict[str, type[t.Type]] = {
    "Tensor": t.Tensor,
    "Module": t.Module,
    "str": t.Str,
    "dict": t.Dict,
    "tuple": t.Tuple,
    "complex": t.Complex,
    "ndarray": t.Array,
    "int": t.Int,
    "float": t.Float,
    "bool": t.Bool,
}
_TYPE_OF_EXACT_KIND = {
    "Parameter": t.PARAMETER,
    "FloatTensor": t.FLOAT_TENSOR,
    "LongTensor": t.INT_TENSOR,
    "BoolTensor": t.BOOL_TENSOR,
}


def fit(frame: Frame, value: Value, kind: str) -> Fit | None:
    if kind == "any":
        return Fit(1, value.expr)
    if kind.startswith("Literal"):
        is_known = value.constant is not None or value.is_none
        return Fit(0, value.expr) if is_known and value.constant in _choices(kind) else None
    bare, is_optional = kind.removesuffix("?"), kind.endswith("?")
    if value.has(t.Dynamic):
        return _dynamic(required(value), bare)
    if value.is_none:
        return Fit(0, value.expr) if is_optional or bare == "None" else None
    if kind == "Tensor?" and value.has(t.Tensor):
        return Fit(0, value.expr)  # Its type still says whether it may be None.
    fitter = _FITTERS.get(bare.partition("[")[0], _object)
    if not (is_optional and value.type.is_boxed):
        return fitter(frame, required(value), bare)
    value = named(frame, value, "maybe")
    with frame.nested() as early:
        fitted = fitter(frame, present(value), bare)
    if fitted is None:
        return None
    inner = deferred(frame, early, Value(fitted.expr))
    return Fit(fitted.cost, primitive(Op.PASS_IF_PRESENT, t.optional(inner.type), value, inner).expr)


@cache
def _choices(kind: str) -> list[object]:
    choices: list[object] = ast.literal_eval(kind.removeprefix("Literal"))
    return choices


def whole_number(frame: Frame, value: Value, kind: str = "int") -> Value:
    if value.has(t.Float | t.Tensor):
        frame.table.reconsider(value, t.INT)
    if value.is_none:
        frame.table.hint(value, t.INT)
    fitted = fit(frame, value, kind)
    if fitted is None:
        raise Unsupported("`{}` is {:a} where an integer is needed", value, value.type)
    return value.but(expr=fitted.expr)


def _number(frame: Frame, value: Value, kind: str) -> Fit | None:
    if value.has(t.Tensor | t.Array):
        op = Op.TENSOR_SCALAR if kind == "Scalar" else Op.TENSOR_ITEM
        return Fit(FROM_TENSOR, primitive(op, TYPE_OF_KIND[kind], value).expr)
    cost = _NUMBER_COSTS[kind].get(type(value.type))
    if cost is None:
        return None
    is_count = kind == "bool" and value.has(t.Int)
    return Fit(cost, binary(value, "!=", constant(0)).expr if is_count else value.expr)


def _numbers(frame: Frame, value: Value, kind: str) -> Fit | None:
    single = "float" if kind == "floats" else "int"
    wanted = TYPE_OF_KIND[single]
    if value.has(t.IntOrTuple):
        return Fit(0, value.expr) if kind in ("ints", "array", "padding") else None
    if value.has(t.Str) and kind == "padding":
        return _enum(frame, value, kind)
    if not value.has(t.List | t.Tuple):
        one = _number(frame, value, single)
        return one and Fit(one.cost + 2, ir.Display(t.INTS, (one.expr,)) if kind == "vector" else one.expr)
    if value.items is None and isinstance(value.type, t.List):
        element = value.type.element
        if element.nullable or not isinstance(element, type(wanted) | t.Int | t.Unknown):
            return None
        return Fit(0, convert(frame, value, t.List(wanted)))
    items, cost = [], 0
    for item in items_of(frame, value) or []:
        one = Fit(0, item.expr) if kind == "array" and item.is_none else fit(frame, item, single)
        is_revised = (one is None or one.cost == FROM_TENSOR) and frame.table.demand(item, wanted)
        if one is None and not is_revised:
            return None
        if one and one.cost == FROM_TENSOR:
            cost = _TENSOR_AMONG_NUMBERS
        is_widened = single == "float" and item.has(t.Int)
        items.append(convert(frame, item, t.FLOAT) if is_widened else one.expr if one else item.expr)
    return Fit(cost, ir.Display(t.List(wanted), tuple(items)))


def _tensors(frame: Frame, value: Value, kind: str) -> Fit | None:
    if value.has(t.Tensor) and kind == "TensorVector":
        return Fit(2, ir.Display(t.TENSORS, (value.expr,)))
    if not value.has(t.List | t.Tuple) or not all(
        isinstance(type_, t.Tensor | t.Unknown) for type_ in value.type.parts
    ):
        return None
    if kind == "Pair" and value.has(t.Tuple) and value.items is None:
        return Fit(0, value.expr)
    listed = as_list(frame, value)
    if listed.items is not None:
        return Fit(0, written_out(frame, listed.items, t.TENSORS))
    return None if kind in ("Indices", "Pair") else Fit(0, listed.expr)


def _float_pair(frame: Frame, value: Value, kind: str) -> Fit | None:
    items = items_of(frame, value) or []
    is_pair = len(items) == 2 and all(item.has(t.Number) for item in items)
    return Fit(0, written_out(frame, items, TYPE_OF_KIND[kind])) if is_pair else None


def _list(frame: Frame, value: Value, kind: str) -> Fit | None:
    """`list`, or `list[KIND]` for one whose elements are of just that kind."""
    if not isinstance(value.type, t.List):
        return None
    element = kind.partition("[")[2].removesuffix("]")
    fitter = _list if element.startswith("list") else _object
    return (
        Fit(0, value.expr) if not element or fitter(frame, placeholder(value.type.element), element) else None
    )


def _data(frame: Frame, value: Value, kind: str) -> Fit | None:
    """A tuple of ints may be a `torch.Size`, which means something else."""
    match value.type:
        case t.List(t.Float() | t.List()) | t.List(flavour=t.Flavour.LIST):
            return Fit(0, value.expr)
    return None


def _size(frame: Frame, value: Value, kind: str) -> Fit | None:
    return Fit(0, value.expr) if tensor_with_shape(value) else None


def _enum(frame: Frame, value: Value, kind: str) -> Fit | None:
    is_named = value.constant is None or value.constant in ENUM_WORDS
    return Fit(0, value.expr) if value.has(t.Str) and is_named else None


def _device(frame: Frame, value: Value, kind: str) -> Fit | None:
    return Fit(0, as_device(value).expr) if value.has(t.Str) or value.type == t.DEVICE else None


def _callable(frame: Frame, value: Value, kind: str) -> Fit | None:
    """A rule's `Callable[[Tensor], Tensor]`: LibTorch or a helper will call the value in that way."""
    if not value.has(t.Function):
        return None
    signature: Any = expression(kind)
    given, returned = signature.slice.elts
    file = frame.project.supplied_file("", "")
    wanted, *taken = (annotated(frame.session, file, own) for own in (returned, *given.elts))
    result = call_function_value(frame, value, Arguments([placeholder(type_) for type_ in taken if type_]))
    is_fit = result.has(type(wanted)) or (result.has(t.Number) and isinstance(wanted, t.Number))
    return Fit(0, value.expr) if is_fit else None


def _pickled(frame: Frame, value: Value, kind: str) -> Fit | None:
    """A dict that `torch.save` would write."""
    if value.type == t.STATE_DICT:
        return Fit(0, primitive(Op.PICKLED_STATE, t.Object(kind), value).expr)
    parts: list[Value | ir.Expr] = []
    for key, item in zip(value.keys, value.items or (), strict=False):
        inner = Fit(0, item.expr) if item.has(t.Number | t.Tensor | t.Str) else _pickled(frame, item, kind)
        if inner is None:
            return None
        parts += [key, inner.expr]
    return Fit(0, primitive(Op.PICKLED_DICT, t.Object(kind), *parts).expr) if parts else None


def _dynamic(value: Value, kind: str) -> Fit | None:
    """JSON holds no tensors, so the call says which of the other kinds this is."""
    if kind in ("Scalar", "Json"):
        return Fit(1, primitive(Op.DYNAMIC_SCALAR, t.FLOAT, value).expr if kind == "Scalar" else value.expr)
    lists = {"ints": t.INTS, "vector": t.INTS, "array": t.INTS, "floats": t.List(t.FLOAT)}
    type_ = lists.get(kind) or TYPE_OF_KIND.get(kind)
    is_data = isinstance(type_, t.Number | t.Str) or kind in lists
    return Fit(2, unwrapped(value, type_).expr) if type_ and is_data else None


def _text(frame: Frame, value: Value, kind: str) -> Fit | None:
    """Where a library takes a file's name, it takes a path too. `PathLike` takes either as it is."""
    if value.type == t.PATH:
        return Fit(1, primitive(Op.PATH_TEXT, t.STR, value).expr if kind == "str" else value.expr)
    return Fit(0, value.expr) if value.has(t.Str) else None


def _object(frame: Frame, value: Value, kind: str) -> Fit | None:
    """A class of types, or the name of an object or of a layer."""
    if kind in _TYPE_OF_EXACT_KIND:
        is_match = value.type == _TYPE_OF_EXACT_KIND[kind]
    elif kind in _CLASS_OF_KIND:
        is_match = value.has(_CLASS_OF_KIND[kind])
    else:
        is_match = value.has(t.Object | t.KnownModule) and kind == t.describe(value.type)
    return Fit(0, value.expr) if is_match else None


_FITTERS: dict[str, Callable[[Frame, Value, str], Fit | None]] = {
    **dict.fromkeys(("int", "float", "bool", "Scalar"), _number),
    **dict.fromkeys(("ints", "vector", "floats", "array", "padding"), _numbers),
    **dict.fromkeys(("Tensors", "TensorVector", "Indices", "Pair"), _tensors),
    **dict.fromkeys(("str", "PathLike"), _text),
    "FloatPair": _float_pair,
    "list": _list,
    "List": _data,
    "Size": _size,
    "enum": _enum,
    "device": _device,
    "Callable": _callable,
    "PickledDict": _pickled,
}
