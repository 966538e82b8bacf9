"""The primitives whose C++ depends on their operands. `primitive_templates.py` has the others."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any

from torchxref.translate import ir
from torchxref.translate.cxx import tree as cx
from torchxref.translate.cxx.arguments import is_true, requiring_gradient, spell_argument, tensor_options
from torchxref.translate.cxx.literals import number_literal
from torchxref.translate.cxx.operators import IN_PLACE_METHODS
from torchxref.translate.cxx.primitive_templates import TEMPLATES
from torchxref.translate.cxx.writer import Writer, pairwise
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_MIXED = {"+": "add", "-": "sub", "*": "mul", "/": "truediv", "//": "floordiv", "%": "mod", "**": "pow"}
_IVALUE_READERS: dict[type[t.Type], str] = {
    t.Int: "toInt",
    t.Float: "toDouble",
    t.Bool: "toBool",
    t.Str: "toStringRef",
    t.Tensor: "toTensor",
    t.List: "toIntVector",
}
_RECURRENT = {
    "RNN": "rnn",
    "GRU": "rnn",
    "LSTM": "lstm",
    "RNNCell": "cell",
    "GRUCell": "cell",
    "LSTMCell": "lstm_cell",
}
PROGRAM_ARGUMENTS = "program_arguments"
"""The global that `main` fills."""
_DEVICES: dict[object, str] = {"cpu": "torch::kCPU", "cuda": "torch::kCUDA"}


def spell_primitive(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.fill(TEMPLATES[expr.op], expr) if expr.op in TEMPLATES else SPELLERS[expr.op](w, expr)


def _written(expr: ir.Expr) -> Any:
    return expr.value if isinstance(expr, ir.Literal) else None


def _is_present(w: Writer, expr: ir.Primitive) -> cx.Expr:
    type_ = expr.operands[0].type
    if isinstance(type_, t.Dynamic) and not type_.nullable:
        return w.fill("!$0.isNone()", expr)
    if type_.is_boxed or isinstance(type_, t.Tensor | t.Array):
        return w.fill("$0.has_value()" if type_.is_boxed else "$0.defined()", expr)
    is_pointer = isinstance(type_, t.Function | t.SomeModule | t.Instance) or getattr(
        type_, "is_pointer", False
    )
    return w.fill("$0 != nullptr" if is_pointer else "!$0.is_empty()", expr)


def _dict_item(w: Writer, expr: ir.Primitive) -> cx.Expr:
    """OrderedDict takes any other integer than its key's for a position."""
    key = expr.operands[1]
    is_exact = key.type != t.INT or isinstance(key, ir.Local | ir.Member)
    return w.fill("$table0[$1]" if is_exact else "$table0[int64_t{$1}]", expr)


def _program_arguments(w: Writer, expr: ir.Primitive) -> cx.Expr:
    w.reads_arguments = True
    return cx.Name(PROGRAM_ARGUMENTS)


def _to_float(w: Writer, expr: ir.Primitive) -> cx.Expr:
    number = _written(expr.operands[0])
    return w.fill("static_cast<double>($0)", expr) if number is None else number_literal(float(number))


def _to_device(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.fill(_DEVICES.get(_written(expr.operands[0]), "torch::Device($0)"), expr)


def _extreme(w: Writer, expr: ir.Primitive) -> cx.Expr:
    function = f"std::{'min' if expr.op == Op.LEAST else 'max'}<{w.type(expr.type)}>"
    if len(expr.operands) == 2:
        return w.call(function, *map(w.expr, expr.operands))
    return w.call(function, cx.Braces(tuple(map(w.item, expr.operands))))


def _size(w: Writer, container: ir.Expr) -> tuple[cx.Expr, bool]:
    """Also says whether it is signed."""
    if isinstance(container, ir.Primitive) and container.op == Op.MODULE_LIST_ITEMS:
        container = container.operands[0]
    if isinstance(container.type, t.Module):
        return cx.call(w.member(w.expr(container), "size", arrow=True)), isinstance(
            container.type, t.ModuleList
        )
    return cx.method(w.view(container), "size"), False


def _length(w: Writer, expr: ir.Primitive) -> cx.Expr:
    """`std::ssize` would be shorter, but releases before 2.13 are built as C++17."""
    size, is_signed = _size(w, expr.operands[0])
    return size if is_signed else w.cast(t.INT, size)


def _least_count(w: Writer, expr: ir.Primitive) -> cx.Expr:
    if len(expr.operands) > 2:
        # Braces convert nothing, so they need the casts.
        return w.call("std::min<int64_t>", cx.Braces(tuple(map(w.expr, expr.operands))))
    counts = [
        _size(w, own.operands[0])[0] if isinstance(own, ir.Primitive) and own.op == Op.LENGTH else w.expr(own)
        for own in expr.operands
    ]
    return w.call("std::min<int64_t>", *counts)


def _is_empty(w: Writer, expr: ir.Primitive) -> cx.Expr:
    type_ = expr.operands[0].type
    return w.fill(
        "$0->size() == 0"
        if isinstance(type_, t.Module)
        else "$0.is_empty()"
        if isinstance(type_, t.Dict)
        else "$0.empty()",
        expr,
    )


def _bounds(w: Writer, bounds: Sequence[ir.Expr], absent: Callable[[], cx.Expr]) -> list[cx.Expr]:
    return [absent() if own.type == t.NONE else spell_argument(w, own, "int?") for own in bounds]


def _slice_list(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.call("torchxref::slice", w.view(expr.operands[0]), *_bounds(w, expr.operands[1:], cx.Braces))


def _slice(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.call("Slice", *_bounds(w, expr.operands, lambda: w.name("None")))


def _concatenate(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.call(
        f"torchxref::concat<{w.type(expr.type.parts[0])}>", cx.Braces(tuple(map(w.untyped, expr.operands)))
    )


def _append(w: Writer, expr: ir.Primitive) -> cx.Expr:
    match expr.operands:
        case items, ir.Primitive(op=Op.ERASE_MODULE, operands=(module,)):
            return cx.method(w.expr(items), "emplace_back", w.expr(module))
    return w.fill("$0.push_back($1)", expr)


def text_pieces(w: Writer, pieces: Iterable[ir.Expr]) -> list[cx.Expr]:
    """For whatever streams them one after another. Written texts that meet become one."""
    merged: list[ir.Expr] = []
    for piece in pieces:
        for own in (
            piece.operands if isinstance(piece, ir.Primitive) and piece.op == Op.JOIN_TEXT else [piece]
        ):
            if merged and isinstance(_written(own), str) and isinstance(_written(merged[-1]), str):
                own = ir.Literal(t.STR, _written(merged.pop()) + _written(own))
            merged.append(own)
    return list(map(w.expr, merged))


def _join_text(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.call(
        "std::to_string" if [own.type for own in expr.operands] == [t.INT] else "c10::str",
        *text_pieces(w, [expr]),
    )


def _print(w: Writer, expr: ir.Primitive) -> cx.Expr:
    stream: cx.Expr = w.name("std::cout" if expr.op == Op.PRINT else "std::cerr")
    return reduce(lambda left, right: cx.binary(left, "<<", right), text_pieces(w, expr.operands), stream)


def _index_tensor(w: Writer, expr: ir.Primitive) -> cx.Expr:
    (listed,) = expr.operands
    is_written = isinstance(listed, ir.Display) and listed.operands
    return w.fill("torch::tensor($untyped0)" if is_written else "torch::tensor($0, torch::kLong)", expr)


def _in_place(w: Writer, expr: ir.Primitive) -> cx.Expr:
    """As a method, which C++ allows on any handle."""
    symbol, target, other = expr.operands
    return cx.method(w.expr(target), IN_PLACE_METHODS[_written(symbol)], w.expr(other))


def _mixed(w: Writer, expr: ir.Primitive) -> cx.Expr:
    word = "i" * (expr.op == Op.MIXED_IN_PLACE) + _MIXED[_written(expr.operands[0])]
    return w.fill(f"torchxref::{word}($1, $2)", expr)


def _leaves(data: ir.Expr) -> list[ir.Expr]:
    return (
        [leaf for own in data.operands for leaf in _leaves(own)] if isinstance(data, ir.Display) else [data]
    )


def _tensor(w: Writer, expr: ir.Primitive) -> cx.Expr:
    # LibTorch throws on an `int` beside an `int64_t`, as in {0, width}.
    mixes_ints = any(own.type == t.INT and _written(own) is None for own in _leaves(expr.operands[0]))

    def data(own: ir.Expr) -> cx.Expr:
        if isinstance(own, ir.Display):
            return cx.Braces(tuple(map(data, own.operands)))
        if (
            mixes_ints
            and own.type == t.INT
            and (_written(own) is not None or isinstance(own, ir.Conditional))
        ):
            return cx.Braces((w.expr(own),), "int64_t")
        # INFINITY and NAN are floats, which would give the tensor another dtype.
        is_float = isinstance(_written(own), float) and not math.isfinite(_written(own))
        return cx.Braces((w.expr(own),), "double") if is_float else w.expr(own)

    return w.call("torch::tensor", *map(data, expr.operands))


def _tensor_options(w: Writer, expr: ir.Primitive) -> cx.Expr:
    pairs = zip(("dtype", "device"), expr.operands, strict=True)
    given = {word: spell_argument(w, own, f"{word}?") for word, own in pairs if own.type != t.NONE}
    return tensor_options(w, given, not expr.operands[0].type.nullable)


def _requires_grad(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return requiring_gradient(w, w.expr(expr.operands[0]), expr.operands[1])


def _new_parameter(w: Writer, expr: ir.Primitive) -> cx.Expr:
    data, flag = expr.operands
    is_detached = isinstance(data, ir.Primitive) and data.op == Op.DETACH
    return requiring_gradient(w, w.fill("$0" if is_detached else "$0.detach()", expr), flag)


def _register_parameter(w: Writer, expr: ir.Primitive) -> cx.Expr:
    flag = "" if is_true(expr.operands[3]) else ", /*requires_grad=*/$3"
    return w.fill(f"$pointer0->register_parameter($1, $2{flag})", expr)


def _sequential(w: Writer, expr: ir.Primitive) -> cx.Expr:
    """Braces construct the layers in order; parentheses may not."""
    if len(expr.operands) > 1:
        return w.fill("$type{$rest0}", expr)
    is_nested = any(isinstance(own.type, t.Sequential) for own in expr.operands)
    return w.fill("$type(torch::nn::AnyModule($0))" if is_nested else "$type($rest0)", expr)


def _sequential_of_named(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.call(w.type(expr.type), cx.Braces(pairwise([w.expr(own) for own in expr.operands])))


def with_callee(construction: cx.Expr, callee: cx.Expr) -> cx.Call:
    assert isinstance(construction, cx.Call)
    return cx.call(callee, *construction.arguments)


def _through_factory(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return with_callee(w.expr(expr.operands[1]), w.expr(expr.operands[0]))


def _linear_of_maybe_no_inputs(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return with_callee(w.expr(expr.operands[0]), w.name("torchxref::make_linear"))


def _wrap_layer(w: Writer, expr: ir.Primitive) -> cx.Expr:
    layer, *settings = map(w.expr, expr.operands)
    return w.call(w.type(expr.type), layer, *map(cx.labelled, ("dim", "steps", "eps"), settings))


def _as_some_module(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.fill(
        "$0->shared_from_this()" if getattr(expr.operands[0].type, "is_pointer", False) else "$0.ptr()", expr
    )


def _weight_of(w: Writer, expr: ir.Primitive) -> cx.Expr:
    assert expr.subject
    return w.call(
        f"torchxref::weight_of<{', '.join(map(w.type, expr.subject.parts))}>", w.reference(expr.operands[0])
    )


def _run_without_batch_too(w: Writer, expr: ir.Primitive) -> cx.Expr:
    (run,) = expr.operands
    tree, layer = w.expr(run), run.operands[0]
    assert isinstance(tree, cx.Call)
    return w.call(f"torchxref::run_{_RECURRENT[t.describe(layer.type)]}", w.expr(layer), *tree.arguments)


def _saved_value(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.fill(f"$0->saved_data[$1].{_IVALUE_READERS[type(expr.type)]}()", expr)


def _optimizer_of_groups(w: Writer, expr: ir.Primitive) -> cx.Expr:
    options = expr.operands[1]
    assert isinstance(options, ir.Options)
    return w.fill(f"std::make_shared<{options.overload.row['cpp']}>($0, $1)", expr)


def _set_group_options(w: Writer, expr: ir.Primitive) -> cx.Expr:
    options = expr.operands[2]
    assert isinstance(options, ir.Options)
    return w.fill(
        f"$0->param_groups()[$1].set_options(std::make_unique<{options.overload.row['options']}>($2))", expr
    )


def _pickled_dict(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.call("torchxref::pickled_dict", cx.Braces(pairwise([w.expr(own) for own in expr.operands])))


def _to_dynamic(w: Writer, expr: ir.Primitive) -> cx.Expr:
    """An IValue takes a number or a text by itself, but a variable's type must be named."""
    (value,) = expr.operands
    if value.type == t.NONE:
        return w.call("c10::IValue")
    is_simple = isinstance(value.type, t.Number | t.Str) and not value.type.nullable
    return w.fill("c10::IValue($exact0)" if is_simple else "torchxref::to_ivalue($exact0)", expr)


def _dynamic_dict(w: Writer, expr: ir.Primitive) -> cx.Expr:
    return w.call(
        "torchxref::dict_of", cx.Braces(pairwise([_dynamic_argument(w, own) for own in expr.operands]))
    )


def _dynamic_argument(w: Writer, value: ir.Expr) -> cx.Expr:
    match value:
        case ir.Primitive(op=Op.TO_DYNAMIC, operands=(ir.Expr(t.INT | t.FLOAT | t.BOOL | t.STR) as simple,)):
            return w.item(simple)
    return w.expr(value)


def _run_script_with_keywords(w: Writer, expr: ir.Primitive) -> cx.Expr:
    module, name, inputs, *keywords = expr.operands
    method = cx.method(w.expr(module), "get_method", w.expr(name))
    return cx.call(method, w.untyped(inputs), cx.Braces(pairwise([w.expr(own) for own in keywords])))


SPELLERS: dict[Op, Callable[[Writer, ir.Primitive], cx.Expr]] = {
    Op.APPEND: _append,
    Op.AS_SOME_MODULE: _as_some_module,
    Op.CONCATENATE: _concatenate,
    Op.DYNAMIC_DICT: _dynamic_dict,
    Op.RUN_SCRIPT_WITH_KEYWORDS: _run_script_with_keywords,
    Op.TO_DYNAMIC: _to_dynamic,
    Op.GREATEST: _extreme,
    Op.INDEX_TENSOR: _index_tensor,
    Op.IN_PLACE: _in_place,
    Op.IS_EMPTY: _is_empty,
    Op.DICT_ITEM: _dict_item,
    Op.PROGRAM_ARGUMENTS: _program_arguments,
    Op.IS_PRESENT: _is_present,
    Op.JOIN_TEXT: _join_text,
    Op.LEAST: _extreme,
    Op.LEAST_COUNT: _least_count,
    Op.LENGTH: _length,
    Op.LINEAR_OF_MAYBE_NO_INPUTS: _linear_of_maybe_no_inputs,
    Op.MIXED_ARITHMETIC: _mixed,
    Op.MIXED_IN_PLACE: _mixed,
    Op.NEW_PARAMETER: _new_parameter,
    Op.OPTIMIZER_OF_GROUPS: _optimizer_of_groups,
    Op.PICKLED_DICT: _pickled_dict,
    Op.PRINT: _print,
    Op.PRINT_ERROR: _print,
    Op.REGISTER_PARAMETER: _register_parameter,
    Op.REQUIRES_GRAD: _requires_grad,
    Op.RUN_WITHOUT_BATCH_TOO: _run_without_batch_too,
    Op.SAVED_VALUE: _saved_value,
    Op.SEQUENTIAL: _sequential,
    Op.SEQUENTIAL_OF_NAMED: _sequential_of_named,
    Op.SET_GROUP_OPTIONS: _set_group_options,
    Op.SLICE: _slice,
    Op.SLICE_LIST: _slice_list,
    Op.TENSOR: _tensor,
    Op.TENSOR_OPTIONS: _tensor_options,
    Op.THROUGH_FACTORY: _through_factory,
    Op.TO_DEVICE: _to_device,
    Op.TO_FLOAT: _to_float,
    Op.WEIGHT_OF_MAYBE_WRAPPED: _weight_of,
    Op.WRAP_LAYER: _wrap_layer,
}
