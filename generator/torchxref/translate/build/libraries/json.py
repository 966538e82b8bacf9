"""`json`. What is read stays a dynamic value, and what is written becomes one."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.basics.dynamic import seen_at, wrapped
from torchxref.translate.build.calls.arguments import arguments_of, plain_arguments, positional_arguments
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.containers.dynamic_items import as_json
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Arguments, Value
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t


def load_call(frame: Frame, node: ast.Call) -> Value:
    """And `loads`."""
    (source,) = plain_arguments(frame, node, 1)
    text = frame.evaluate("file.read()", file=source) if frame.callee_name(node) == "json.load" else source
    value, seen = call_library(frame, "json.loads", Arguments([text])), seen_at(frame, node)
    if seen:
        frame.assume("each value of this JSON has the kind that it had in the script; the C++ throws if not")
    else:
        frame.assume("each value of this JSON has the kind that its use implies; the C++ throws if not")
    return as_json(frame, value, seen)


def dump_call(frame: Frame, node: ast.Call) -> Value:
    """And `dumps`."""
    arguments, writes = arguments_of(frame, node), frame.callee_name(node) == "json.dump"
    if len(arguments.positional) != 1 + writes:
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    data = _as_json(frame, arguments.positional[0])
    text = call_library(frame, "json.dumps", Arguments([data], arguments.keywords))
    return frame.evaluate("file.write(text)", file=arguments.positional[1], text=text) if writes else text


def default_call(frame: Frame, node: ast.Call) -> Value:
    """`json.default` is no function of Python's. With it the translator converts each item of a list."""
    return wrapped(frame, positional_arguments(frame, node, 1)[0])


def _as_json(frame: Frame, value: Value) -> Value:
    converted = wrapped(frame, value)
    for node in ir.walk([converted.expr]):
        if isinstance(node, ir.Primitive) and node.op == Op.TO_DYNAMIC and _is_mixed(node.operands[0].type):
            raise Unsupported("`{}` may be an int or a float, which Python formats differently", value)
    return converted


def _is_mixed(type_: t.Type) -> bool:
    return type_.present == t.INT_OR_FLOAT or any(map(_is_mixed, type_.parts))
