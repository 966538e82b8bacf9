"""Subscripts, read and assigned."""

import ast

from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.containers.items import item, set_item, sliced
from torchxref.translate.build.libraries.array_indexing import (
    MADE_BY_INDEXING,
    array_indices,
    array_subscript,
    made_by_indexing,
    put_into_array,
)
from torchxref.translate.build.libraries.torchscript import result_item
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value
from torchxref.translate.build.tensors.indexing import (
    put,
    tensor_indices,
    tensor_subscript,
)
from torchxref.translate.ir import types as t


def read_subscript(frame: Frame, node: ast.Subscript) -> Value:
    if (name := frame.resolve(node.value)) in MADE_BY_INDEXING:
        return made_by_indexing(frame, str(name), node.slice)
    whole = required(frame.value(node.value))
    if whole.has(t.Tensor):
        return tensor_subscript(frame, whole, node.slice)
    if whole.has(t.Array):
        return array_subscript(frame, whole, node.slice)
    if whole.type == t.SCRIPT_RESULT:
        return result_item(frame, whole, node)
    if whole.has(t.Number):
        frame.table.reconsider(whole, t.INTS)
    if not isinstance(node.slice, ast.Slice):
        return item(frame, whole, frame.value(node.slice))
    if frame.has_method(whole, "__getitem__"):
        raise Unsupported("a slice is not passed to the `__getitem__` of {:a} in C++", whole.type)
    return sliced(frame, whole, node.slice)


def assign_subscript(frame: Frame, target: ast.Subscript, value: Value) -> None:
    whole = required(frame.value(target.value))
    if whole.has(t.Tensor) and not value.has(t.Array):
        put(frame, whole, tensor_indices(frame, target.slice), value)
    elif whole.has(t.Array):
        put_into_array(frame, whole, array_indices(frame, target.slice), value)
    elif frame.has_method(whole, "__setitem__"):
        frame.evaluate(
            "whole.__setitem__(index, new)", whole=whole, index=frame.value(target.slice), new=value
        )
    elif not isinstance(target.slice, ast.Slice):
        set_item(frame, whole, frame.value(target.slice), value)
    else:
        raise Unsupported("this assignment into {:a} is not translated", whole.type)
