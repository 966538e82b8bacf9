"""Finds out what a call calls: a library name, the reader's function or class, a method, or a value."""

import ast
import re

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.dynamic import unwrapped
from torchxref.translate.build.calls.arguments import arguments_of
from torchxref.translate.build.calls.closures import call_function_value
from torchxref.translate.build.calls.invoking import call_function, call_inner_function
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.calls.rules import rule_attribute
from torchxref.translate.build.containers.dynamic_items import share_dict
from torchxref.translate.build.libraries.arrays import call_with_arrays, holds_arrays, with_dtype_by_keyword
from torchxref.translate.build.libraries.opencv import call_opencv
from torchxref.translate.build.libraries.torchscript import run_package, run_script_module
from torchxref.translate.build.libraries.torchvision import applied, is_transform, transform_value
from torchxref.translate.build.nn.constructing import call_name, construct, construct_through
from torchxref.translate.build.nn.members import attribute
from torchxref.translate.build.nn.methods import call_method, call_on_class
from torchxref.translate.build.nn.overriding import check_super, overrides_train
from torchxref.translate.build.nn.registering import new_parameter
from torchxref.translate.build.nn.running import call_base, run
from torchxref.translate.build.python.attributes import refuse_if_guessed
from torchxref.translate.build.python.conditions import condition
from torchxref.translate.build.state.flow import InnerFunction
from torchxref.translate.build.state.frame import Frame, library_name
from torchxref.translate.build.state.slots import NAMED_ELSEWHERE
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import NO_VALUE, Arguments, Value, primitive
from torchxref.translate.frontend.files import Class, Constant, Function
from torchxref.translate.frontend.project import MODULE, SEQUENTIAL
from torchxref.translate.frontend.syntax import is_super, last_word, path_of, placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.knowledge import Form

# They return the tensor itself where there is nothing to convert.
_MAY_KEEP = ("to", "float", "cpu", "cuda", "type", "type_as")
_BUILTIN_DTYPES = {
    "builtins.float": "torch.double",
    "builtins.int": "torch.long",
    "builtins.bool": "torch.bool",
}
# NumPy's short names count bytes, as in "<i2".
_DTYPE_CODE, _DTYPE_KINDS = re.compile(r"[<=|]?([iuf])([1248])"), {"i": "int", "u": "uint", "f": "float"}


def call(frame: Frame, node: ast.Call) -> Value:
    value = _any_call(frame, node)
    if value.is_none and not value.is_plain:
        # None has no C++ value that could carry the call.
        frame.do(value)
        return NO_VALUE
    return value


def _any_call(frame: Frame, node: ast.Call) -> Value:
    if is_transform(frame, frame.callee_name(node.func)) and len(node.args) == 1 and not node.keywords:
        return frame.value(applied(frame, node.func, node.args[0]))
    meaning = frame.resolve(node.func)
    if isinstance(meaning, str) and not _is_property(frame, meaning.rpartition(".")[0]):
        return _call_dotted(frame, meaning, node)
    if isinstance(meaning, Function):
        arguments = arguments_of(frame, node)
        return call_function(
            frame, meaning, Arguments(list(map(_borrowed, arguments.positional)), arguments.keywords)
        )
    if isinstance(meaning, Class):
        return construct(frame, meaning, arguments_of(frame, node))
    if isinstance(node.func, ast.Attribute) and not isinstance(meaning, Constant):
        return _call_attribute(frame, node.func, node)
    holder = frame.holder_of(node.func.id) if isinstance(node.func, ast.Name) else None
    inner = holder.flow.names.get(path_of(node.func)) if holder else None
    if isinstance(inner, InnerFunction):
        return call_inner_function(frame, inner, arguments_of(frame, node))
    return _call_value(frame, frame.value(node.func), node)


def _borrowed(value: Value) -> Value:
    """A function stands before the class that calls it, and so knows `self` only as some module."""
    return (
        primitive(Op.BORROW_MODULE, t.SOME_MODULE, value) if value.is_self and value.has(t.Module) else value
    )


def _is_property(frame: Frame, name: str) -> bool:
    """As `torch.__version__`, whose methods are those of its value."""
    return any(overload.form == Form.ATTRIBUTE for overload in frame.knowledge.overloads(name))


def _library_arguments(frame: Frame, node: ast.Call) -> Arguments:
    """`dtype=float` names a dtype, and no function. So may a text, for NumPy."""
    if last_word(node.func) == "astype" and len(node.args) == 1:
        node = placed(ast.Call(node.func, [], [ast.keyword("dtype", node.args[0]), *node.keywords]), node)
    dtype = next(
        (_named_dtype(frame, keyword.value) for keyword in node.keywords if keyword.arg == "dtype"), None
    )
    if dtype is None:
        return arguments_of(frame, node)
    others = [keyword for keyword in node.keywords if keyword.arg != "dtype"]
    arguments = arguments_of(frame, placed(ast.Call(node.func, node.args, others), node))
    return Arguments(arguments.positional, arguments.keywords | {"dtype": dtype})


def _named_dtype(frame: Frame, node: ast.expr) -> Value | None:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        code = _DTYPE_CODE.fullmatch(node.value)
        return rule_attribute(
            frame, f"numpy.{_DTYPE_KINDS[code[1]]}{8 * int(code[2])}" if code else f"numpy.{node.value}"
        )
    if isinstance(node, ast.IfExp):
        first, second = (_named_dtype(frame, arm) for arm in (node.body, node.orelse))
        if first and second:
            return frame.evaluate("a if test else b", a=first, b=second, test=condition(frame, node.test))
    name = _BUILTIN_DTYPES.get(str(frame.resolve(node)))
    return Value(ir.LibraryConstant(t.DTYPE, name)) if name else None


def _call_dotted(frame: Frame, name: str, node: ast.Call) -> Value:
    handler = frame.session.handlers.functions.get(name)
    if (
        name.startswith("numpy.")
        and frame.knowledge.knows(name)
        and (not handler or _is_for_arrays(frame, node))
    ):
        return call_with_arrays(
            frame, name, _library_arguments(frame, with_dtype_by_keyword(frame, name, node))
        )
    if name.startswith("cv2.") and frame.knowledge.knows(name):
        return call_opencv(frame, name, node)
    if handler:
        return handler(frame, node)
    if is_transform(frame, name):
        return transform_value(frame, node)
    if name.startswith("torch.Tensor.") and node.args:
        method = ast.Attribute(node.args[0], name.rpartition(".")[2], ast.Load())
        return frame.value(placed(ast.Call(method, node.args[1:], node.keywords), node))
    if name == "torch.jit.annotate" and len(node.args) == 2:
        # Its first argument is a type, and no value.
        node = placed(ast.Call(node.func, [ast.Constant(None), node.args[1]], []), node)
    if not frame.knowledge.knows(name):
        raise Unsupported("`{}` is not translated", name.removeprefix("builtins."), see=name)
    return call_name(frame, name, _library_arguments(frame, node))


def _is_for_arrays(frame: Frame, node: ast.Call) -> bool:
    """The handlers of NumPy's names take plain numbers, and neither a keyword nor a count of digits."""
    if node.keywords or (last_word(node.func) == "round" and node.args[1:]):
        return True
    with frame.nested():
        return any(holds_arrays(value.type) for value in arguments_of(frame, node).values)


def _call_value(frame: Frame, callee: Value, node: ast.Call) -> Value:
    callee = required(callee)
    match callee.type:
        case t.Runnable():
            return run(frame, callee, arguments_of(frame, node))
        case t.SCRIPT_MODULE:
            return run_script_module(frame, callee, node)
        case t.PACKAGE:
            return run_package(frame, callee, node)
        case t.Function():
            return call_function_value(frame, callee, arguments_of(frame, node))
        case t.Class():
            return construct_through(frame, callee, arguments_of(frame, node))
        case t.Instance() | t.Record() if method := frame.session.method_of(callee.type, "__call__"):
            return call_method(frame, callee, method, arguments_of(frame, node))
        case t.Nothing():
            frame.table.hint(callee, t.ANY_MODULE)
    raise Unsupported("`{}` is {:a}, which cannot be called", node.func, callee.type)


def _call_attribute(frame: Frame, callee: ast.Attribute, node: ast.Call) -> Value:
    name, session = callee.attr, frame.session
    if is_super(callee.value):
        check_super(frame, callee.value)
        return call_base(frame, name, arguments_of(frame, node))
    if isinstance(named_class := frame.resolve(callee.value), Class):
        return call_on_class(frame, named_class, name, node)
    whole = required(frame.value(callee.value))
    if whole.has(t.Dynamic) and hasattr(str, name):
        whole = unwrapped(whole, t.STR)
    if name == "update" and whole.has(t.Keywords | t.Record):
        share_dict(frame, whole)
    cls, method = session.class_of(whole.type), session.method_of(whole.type, name)
    if cls and whole.has(t.Class):
        return call_on_class(frame, cls, name, node)
    if method and not method.is_property and not overrides_train(session, method):
        return call_method(frame, whole, method, arguments_of(frame, node))
    if (
        name == "eval"
        and (train := session.method_of(whole.type, "train"))
        and not overrides_train(session, train)
    ):
        raise Unsupported("`eval` would run your own `train` in Python, and LibTorch's in C++")
    kinds: list[t.Type | type[t.Type]] = [t.Sequential] if session.layer_of(whole.type) == SEQUENTIAL else []
    for kind in [*kinds, whole.type, *type(whole.type).__mro__]:
        if handler := session.handlers.methods.get((kind, name)):
            return handler(frame, whole, node)
    if name == "forward" and whole.has(t.Runnable):
        return run(frame, whole, arguments_of(frame, node))
    holders = [session.layer_of(whole.type) or library_name(whole.type), *[MODULE] * whole.has(t.Module)]
    if found := next(
        (f"{holder}.{name}" for holder in holders if frame.knowledge.knows(f"{holder}.{name}")), None
    ):
        return _call_library_method(frame, found, whole, _library_arguments(frame, node))
    if whole.type == t.SCRIPT_MODULE and (
        name == "forward" or name not in frame.knowledge.attributes[MODULE]
    ):
        return run_script_module(frame, whole, node, name)
    if whole.has(t.Defined) or (whole.has(t.Layer | t.ModuleDict) and attribute(frame, whole, name)):
        return _call_value(frame, frame.value(callee), node)
    _reconsider_receiver(frame, whole, name)
    refuse_if_guessed(frame, whole, callee)
    raise Unsupported(
        "`{}` of {:a} is not translated", name, whole.type, see=f"{library_name(whole.type)}.{name}"
    )


def _reconsider_receiver(frame: Frame, whole: Value, method: str) -> None:
    if method in ("append", "extend", "insert", "pop"):
        frame.table.reconsider(whole, t.List(whole.type))
    if method in ("lower", "format"):
        frame.table.reconsider(whole, t.STR)
    for type_ in (t.TENSOR, t.ARRAY, t.STR, t.IMAGE):
        if whole.has(t.Number | t.Tensor) and frame.knowledge.knows(f"{library_name(type_)}.{method}"):
            frame.table.reconsider(whole, type_)


def _call_library_method(frame: Frame, name: str, whole: Value, arguments: Arguments) -> Value:
    word = name.removeprefix("torch.Tensor.")
    is_idle = word in ("float", "cpu") or (
        word == "to" and all(value.type != t.DTYPE for value in arguments.values)
    )
    if is_idle and new_parameter(whole):
        frame.assume("`{}` changes nothing of this new parameter, so that it stays one", word)
        return whole
    if whole.has(t.Array):
        return call_with_arrays(frame, name, arguments, whole)
    value = call_library(frame, name, arguments, whole)
    return (
        value.but(origins=value.origins or NAMED_ELSEWHERE) if word in _MAY_KEEP and whole.origins else value
    )
