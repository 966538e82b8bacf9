"""Reading and writing through an array's indices, where NumPy differs from a tensor."""

import ast

from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.ordering import operands
from torchxref.translate.build.basics.sequences import list_of
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.containers.items import slice_bounds
from torchxref.translate.build.libraries.arrays import apart_from, as_array
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import NO_VALUE, Arguments, Value, constant, primitive
from torchxref.translate.build.tensors.indexing import are_basic, indexed, put, tensor_indices
from torchxref.translate.frontend.syntax import is_literal, last_word, placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

MADE_BY_INDEXING = ("numpy.c_", "numpy.r_", "numpy.mgrid", "numpy.ogrid")


def array_subscript(frame: Frame, array: Value, node: ast.expr) -> Value:
    parts = _parts(node)
    if any(map(_is_reversal, parts)):
        return _with_reversals(frame, array, node, parts)
    indices = array_indices(frame, node)
    part = indexed(array, indices, array.type)
    may_be_element = all(index.type == t.INT or index.has(t.Tensor) for index in indices)
    # NumPy gives a single element as a number of its own, which no later write changes.
    return primitive(Op.ARRAY_ITEM, part.type, part).but(origins=part.origins) if may_be_element else part


def _parts(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple) else [node]


def _is_reversal(part: ast.expr) -> bool:
    match part:
        case ast.Slice(step=ast.UnaryOp(ast.USub(), ast.Constant())):
            return True
    return False


def _with_reversals(frame: Frame, array: Value, node: ast.expr, parts: list[ast.expr]) -> Value:
    """A tensor has no negative strides, so each such slice becomes a copy before the other indices."""
    taking = [part for part in parts if not is_literal(part, None) and last_word(part) != "newaxis"]
    dots = next((at for at, part in enumerate(taking) if is_literal(part, Ellipsis)), len(taking))
    flipped, axes = array, []
    for at, part in enumerate(taking):
        axis = constant(at if at < dots else at - len(taking))
        if ast.unparse(part) == "::-1":
            axes.append(axis)
        elif isinstance(part, ast.Slice) and _is_reversal(part):
            bounds = slice_bounds(frame, [part.lower, part.upper, part.step])
            flipped = call_library(frame, "numpy.flip.sliced", Arguments([flipped, axis, *bounds]))
    if axes:
        flipped = call_library(frame, "numpy.flip", Arguments([flipped, list_of(frame, axes)]))
    others = [placed(ast.Slice(), node) if _is_reversal(part) else part for part in parts]
    if all(is_literal(part, Ellipsis) or ast.unparse(part) == ":" for part in others):
        return flipped
    indices = array_indices(frame, placed(ast.Tuple(others, ast.Load()), node))
    if not are_basic(indices):
        raise Unsupported("`::-1` is translated beside integers and slices only")
    return indexed(flipped, indices, array.type)


def array_indices(frame: Frame, node: ast.expr) -> list[Value]:
    if any(map(_is_reversal, _parts(node))):
        raise Unsupported("a slice with a negative step is a copy in C++, so nothing is written through it")
    indices = tensor_indices(frame, node)
    places = [at for at, index in enumerate(indices) if index.type not in (t.SLICE, t.INDEX)]
    has_both = not are_basic(indices) and any(index.type == t.INT for index in indices)
    if has_both and places != list(range(places[0], places[-1] + 1)):
        raise Unsupported(
            "NumPy orders the dimensions otherwise where a slice parts an integer from an array"
        )
    return indices


def put_into_array(frame: Frame, array: Value, indices: list[Value], value: Value) -> None:
    """Writing through a tensor's masks and index arrays converts no dtype by itself."""
    value = required(value)
    value = value if value.has(t.Number) else apart_from(frame, array, as_array(frame, value))
    if value.has(t.Array | t.Tensor) and not are_basic(indices):
        array = named(frame, array, "target")
        value = primitive(Op.IN_DTYPE_OF, t.TENSOR, value, array)
    put(frame, array, indices, value)


def made_by_indexing(frame: Frame, name: str, node: ast.expr) -> Value:
    """`np.c_[a, b]`, `np.mgrid[:h, :w]` and their kin."""
    parts = _parts(node)
    slices = [part for part in parts if isinstance(part, ast.Slice) and part.upper]
    if not name.endswith("grid") and not any(isinstance(part, ast.Slice) for part in parts):
        return call_library(frame, f"{name}.__getitem__", Arguments(_joinable(frame, parts)))
    if not name.endswith("grid") or len(slices) < max(len(parts), 2):
        raise Unsupported("`{}` is not translated with these arguments", name, see=name)
    ranges = []
    for part in slices:
        start, stop, step = [*slice_bounds(frame, [part.lower, part.upper, part.step]), NO_VALUE][:3]
        bounds = [constant(0) if start.is_none else start, stop, *[step] * (not step.is_none)]
        ranges.append(call_library(frame, "numpy.arange", Arguments(bounds)))
    return call_library(frame, f"{name}.__getitem__", Arguments([list_of(frame, ranges)]))


def _joinable(frame: Frame, parts: list[ast.expr]) -> list[Value]:
    """A number stays one, so that it takes the arrays' dtype."""
    return [part if part.has(t.Number) else as_array(frame, part) for part in operands(frame, parts)]
