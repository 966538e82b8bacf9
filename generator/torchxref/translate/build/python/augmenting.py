"""Augmented assignments, which write in place to a tensor, an array or a list."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.ordering import operands
from torchxref.translate.build.basics.temporaries import mark_written, named
from torchxref.translate.build.containers.lists import extended
from torchxref.translate.build.libraries.array_indexing import array_indices
from torchxref.translate.build.libraries.arrays import updated_array, updated_variable
from torchxref.translate.build.nn.containers import extended_modules
from torchxref.translate.build.python.arithmetic import SYMBOLS, combine
from torchxref.translate.build.python.assignments import assign
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value
from torchxref.translate.build.tensors.indexing import are_basic, indexed, put, tensor_indices
from torchxref.translate.build.tensors.operators import cite_operator, in_place, updated_number_or_tensor
from torchxref.translate.ir import types as t


def augmented_assignment(frame: Frame, statement: ast.AugAssign) -> None:
    target, symbol = statement.target, SYMBOLS[type(statement.op)]
    if isinstance(target, ast.Subscript):
        with frame.nested() as early:
            whole = required(frame.value(target.value))
        if whole.has(t.Tensor | t.Array):
            frame.out += early
            _augment_elements(frame, named(frame, whole, "target"), target, symbol, statement.value)
            return
    old, other = operands(frame, [target, statement.value])
    old = required(old)
    if old.type == t.NUMBER_OR_TENSOR and symbol != "@":
        assign(frame, target, updated_number_or_tensor(frame, old, symbol, required(other)))
    elif old.has(t.Tensor) and symbol != "@":
        mark_written(old)
        frame.do(cite_operator(frame, in_place(frame, old, symbol, other), symbol))
        if isinstance(target, ast.Name):
            frame.table.widen(frame.slot_at(target), old.type, old.origins)
    elif old.has(t.ModuleList) and symbol == "+":
        frame.do(extended_modules(frame, old, other))
    elif isinstance(old.type, t.List) and old.type.flavour != t.Flavour.TUPLE and symbol == "+":
        frame.do(extended(frame, old, other))
    elif old.has(t.Array):
        updated = updated_variable(frame, old, symbol, other)
        assign(frame, target, updated.but(origins=old.origins))
    elif (
        isinstance(old.type, t.List)
        and old.type.flavour == t.Flavour.LIST
        and frame.flow.shared.intersection(old.slots)
    ):
        raise Unsupported("`{}` has a second name, which in C++ would not see the change", old)
    elif old.expr.effects & {ir.Effect.DRAWS, *ir.CHANGING}:
        raise Unsupported("`{}` changes something, and C++ would evaluate it twice", target)
    else:
        assign(frame, target, combine(frame, old, symbol, other))


def _augment_elements(frame: Frame, whole: Value, target: ast.Subscript, symbol: str, node: ast.expr) -> None:
    indices = (array_indices if whole.has(t.Array) else tensor_indices)(frame, target.slice)
    is_view = symbol != "@" and are_basic(indices)
    if not is_view:
        indices = [
            named(frame, value, "index") if value.has(t.Tensor) or value.expr.effects else value
            for value in indices
        ]
    other = frame.value(node)
    if whole.has(t.Array):
        new = updated_array(frame, indexed(whole, indices, whole.type), symbol, other)
    else:
        old = frame.cite(indexed(whole, indices, t.TENSOR), "torch.Tensor.__iadd__", "slice-add-assign")
        new = (
            combine(frame, old, symbol, other)
            if symbol == "@"
            else cite_operator(frame, in_place(frame, old, symbol, other), symbol)
        )
    if is_view:
        frame.do(new)
    else:
        put(frame, whole, indices, new)
