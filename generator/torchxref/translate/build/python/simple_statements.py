"""`return`, `assert`, `raise` and the other statements of one line."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.blocks import docstring_comments
from torchxref.translate.build.basics.returning import return_value
from torchxref.translate.build.basics.temporaries import mark_written
from torchxref.translate.build.calls.arguments import positional_arguments
from torchxref.translate.build.calls.fitting import whole_number
from torchxref.translate.build.containers.formatting import message
from torchxref.translate.build.containers.items import delete_item
from torchxref.translate.build.nn.autograd import as_tensor_list
from torchxref.translate.build.nn.overriding import overrides_train
from torchxref.translate.build.python.conditions import condition, shown_by
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import NO_VALUE, Value, constant, primitive
from torchxref.translate.frontend.syntax import parents_in
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t


def do_nothing(frame: Frame, statement: ast.stmt) -> None:
    pass


def expression_statement(frame: Frame, statement: ast.Expr) -> None:
    if isinstance(statement.value, ast.Constant):
        frame.out += docstring_comments(statement, statement.lineno)
        return
    value = frame.value(statement.value)
    if value.type == t.GUARD:
        raise Unsupported("this guard is translated in a `with` statement or as a decorator only")
    for part in (value.items or ()) if value.has(t.Keywords) else [value]:
        if not part.is_plain:
            frame.do(part)


def return_statement(frame: Frame, statement: ast.Return) -> None:
    if frame.variant is None:
        raise Unsupported("`return` stands outside a function")
    function = frame.variant.function
    value = frame.value(statement.value) if statement.value else NO_VALUE
    if overrides_train(frame.session, function) and (value.is_self or value.is_none):
        value = NO_VALUE
    elif value.is_self or overrides_train(frame.session, function):
        raise Unsupported("a method that returns its own module is not translated")
    if frame.project.is_autograd_method(function):
        value = as_tensor_list(frame, value, function.name == "backward")
    return_value(frame, value, must_leave=True)


def assert_statement(frame: Frame, statement: ast.Assert) -> None:
    test = condition(frame, statement.test)
    if test.constant is not True:
        text = [message(frame, statement.msg).expr] if statement.msg else []
        frame.out.append(ir.Check((test.expr, *text), line=frame.line))
    frame.flow.known |= shown_by(statement.test, True)


def raise_statement(frame: Frame, statement: ast.Raise) -> None:
    error = statement.exc
    if error is None:
        raise Unsupported("a bare `raise` is not translated")
    name = ast.unparse(error.func if isinstance(error, ast.Call) else error)
    text = message(frame, error.args[0]) if isinstance(error, ast.Call) and error.args else constant(name)
    frame.out.append(ir.Raise((text.expr,), name, line=frame.line))
    frame.flow.is_dead = True


def exit_call(frame: Frame, node: ast.Call) -> Value:
    """A text is printed, and the status is then 1."""
    status = [*positional_arguments(frame, node, 0, 1), constant(0)][0]
    if status.has(t.Str):
        frame.do(primitive(Op.PRINT_ERROR, t.NONE, status, constant("\n")))
    frame.do(primitive(Op.EXIT, t.NONE, constant(1) if status.has(t.Str) else whole_number(frame, status)))
    frame.flow.is_dead |= isinstance(parents_in(frame.node).get(node), ast.Expr)
    return NO_VALUE


def delete_statement(frame: Frame, statement: ast.Delete) -> None:
    for target in statement.targets:
        if isinstance(target, ast.Subscript) and not isinstance(target.slice, ast.Slice):
            delete_item(frame, required(frame.value(target.value)), frame.value(target.slice))
            continue
        if not isinstance(target, ast.Name):
            raise Unsupported("`del` is translated for variables, and for the items of lists and dicts")
        value = frame.value(ast.copy_location(ast.Name(target.id, ast.Load()), target))
        if value.has(t.Tensor):
            mark_written(value)
            frame.do(primitive(Op.RELEASE_TENSOR, t.NONE, value))
