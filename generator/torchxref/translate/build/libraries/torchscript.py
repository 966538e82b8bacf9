"""An exported model. Only the file tells what a call returns: `port` sees it, and else the use decides."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.basics.annotations import annotated
from torchxref.translate.build.basics.conversions import written_out
from torchxref.translate.build.basics.dynamic import as_seen, can_unwrap, seen_at, unwrapped
from torchxref.translate.build.basics.sequences import spliced
from torchxref.translate.build.basics.temporaries import mark_written, named
from torchxref.translate.build.calls.arguments import arguments_of, plain_arguments
from torchxref.translate.build.calls.fitting import fit
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.nn.constructing import call_name
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import NAMED_ELSEWHERE
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import NO_VALUE, Value, constant, primitive
from torchxref.translate.frontend.result_use import is_taken_apart
from torchxref.translate.frontend.syntax import last_word, parents_in, path_of, placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_NAME, _PACKAGE = "torch.jit.ScriptModule", "torch._inductor.aoti_load_package"
_LOAD_OPTIONS = {"map_location", "weights_only"}


def run_script_module(frame: Frame, module: Value, node: ast.Call, method: str = "forward") -> Value:
    table, plain_call = _keyword_table(frame, node)
    arguments = arguments_of(frame, plain_call)
    for value in arguments.values:
        if not all(isinstance(part, t.Tensor | t.Number | t.Str | t.Nothing) for part in _leaves(value.type)):
            raise Unsupported("a TorchScript module cannot take {:a} in C++", value.type, see=_NAME)
    inputs: Value | ir.Expr
    if arguments.are_counted:
        inputs = ir.Display(t.List(t.SCRIPT_RESULT), tuple(value.expr for value in arguments.positional))
    else:
        listed = named(frame, spliced(frame, arguments.positional, t.Flavour.LIST), "inputs")
        inputs = primitive(Op.CONVERTED_LIST, t.List(t.SCRIPT_RESULT), listed)
    if table:
        result = primitive(Op.RUN_SCRIPT_WITH_TABLE, t.SCRIPT_RESULT, module, constant(method), inputs, table)
    elif arguments.keywords:
        pairs = [part for word, value in arguments.keywords.items() for part in (constant(word), value)]
        result = primitive(
            Op.RUN_SCRIPT_WITH_KEYWORDS, t.SCRIPT_RESULT, module, constant(method), inputs, *pairs
        )
    elif method == "forward":
        result = primitive(Op.RUN_SCRIPT, t.SCRIPT_RESULT, module, inputs)
    else:
        result = primitive(Op.RUN_SCRIPT_METHOD, t.SCRIPT_RESULT, module, constant(method), inputs)
    return _as_used(frame, frame.cite(result.doing([ir.Effect.DRAWS]), _NAME, "jit-load"), node)


def _keyword_table(frame: Frame, node: ast.Call) -> tuple[Value | None, ast.Call]:
    """For `model(**inputs)`, where only the run shows the keys: that dict, and the call without it."""
    match node.keywords:
        case [ast.keyword(None, ast.Name() | ast.Attribute() as given)]:
            table = frame.value(given)
            if table.type.parts and isinstance(table.type.parts[0], t.Tensor) and table.items is None:
                return table, placed(ast.Call(node.func, node.args, []), node)
    return None, node


def run_package(frame: Frame, package: Value, node: ast.Call) -> Value:
    """Of AOTInductor, which C++ gives one flat list of tensors."""
    inputs = plain_arguments(frame, node)
    if not all(value.has(t.Tensor) for value in inputs):
        raise Unsupported("a package of AOTInductor is translated for tensors as its inputs", see=_PACKAGE)
    result = primitive(Op.RUN_PACKAGE, t.SCRIPT_RESULT, package, written_out(frame, inputs, t.TENSORS))
    return _as_used(frame, frame.cite(result.doing([ir.Effect.DRAWS]), _PACKAGE, "aoti-load"), node)


def load_call(frame: Frame, node: ast.Call) -> Value:
    """`torch.load` of plain data, whose type `port` saw. Anything else goes by the entries' rules."""
    arguments, user = arguments_of(frame, node), parents_in(frame.node).get(node)
    seen = None if last_word(getattr(user, "func", node)) == "load_state_dict" else seen_at(frame, node)
    type_ = annotated(frame.session, frame.project.supplied_file("", ""), seen)
    path = fit(frame, arguments.positional[0], "str") if len(arguments.positional) == 1 else None
    device = arguments.keywords.get("map_location", NO_VALUE)
    is_placed = device.is_none or device.constant == "cpu" or isinstance(type_, t.Tensor)
    if not (type_ and can_unwrap(type_) and path and is_placed) or set(arguments.keywords) - _LOAD_OPTIONS:
        return call_name(frame, "torch.load", arguments)
    frame.assume("`{}` gives {:a}, as in the script; the C++ throws if not", node, type_)
    loaded = primitive(Op.LOAD_PICKLE, t.Dynamic(), path.expr).doing([ir.Effect.USES_FILES])
    value = frame.cite(unwrapped(loaded, type_), "torch.load")
    return (
        frame.evaluate("loaded.to(device)", loaded=value, device=device)
        if value.has(t.Tensor) and not device.is_none
        else value
    )


def script_attribute(frame: Frame, module: Value, name: str) -> Value:
    frame.assume("`{}` has the kind that its use implies; the C++ throws if not", name)
    return primitive(Op.SCRIPT_ATTRIBUTE, t.Dynamic(), module, constant(name))


def _leaves(type_: t.Type) -> list[t.Type]:
    return [leaf for part in type_.parts for leaf in _leaves(part)] if type_.parts else [type_]


def _as_used(frame: Frame, result: Value, node: ast.Call) -> Value:
    seen = seen_at(frame, node)
    if seen and path_of(seen).endswith("Tensor"):
        return primitive(Op.SCRIPT_TENSOR, as_seen(frame, result, seen).type, result).but(
            origins=NAMED_ELSEWHERE
        )
    if seen and not (typed := as_seen(frame, result, seen)).has(t.Dynamic):
        return typed
    if is_taken_apart(frame.node, node):
        return result
    if seen:
        return typed
    frame.assume("`{}` is a tensor; the C++ throws if it is not", node)
    return primitive(Op.SCRIPT_TENSOR, t.TENSOR, result).but(origins=NAMED_ELSEWHERE)


def result_item(frame: Frame, result: Value, node: ast.Subscript) -> Value:
    """An integer picks from a tuple, a list or a tensor alike."""
    index = frame.value(node.slice)
    if is_taken_apart(frame.node, node):
        return primitive(Op.SCRIPT_RESULT_ITEM, t.SCRIPT_RESULT, result, index)
    frame.assume("`{}` is a tensor; the C++ throws if it is not", node)
    return primitive(Op.SCRIPT_TENSOR_ITEM, t.TENSOR, result, index).but(origins=NAMED_ELSEWHERE)


def change_script_module(frame: Frame, module: Value, node: ast.Call) -> Value:
    """`eval`, `to` and their like return the module in Python, and nothing in C++."""
    module = named(frame, module, "module")
    mark_written(module)
    frame.do(call_library(frame, f"{_NAME}.{last_word(node.func)}", arguments_of(frame, node), module))
    return module
