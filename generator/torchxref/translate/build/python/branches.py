"""`if`, `with` and `try`."""

import ast
from dataclasses import replace

from torchxref.translate import ir
from torchxref.translate.build.basics.blocks import build_block, is_final
from torchxref.translate.build.basics.gaps import gap
from torchxref.translate.build.calls.arguments import arguments_of
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.calls.rules import rule_attribute
from torchxref.translate.build.python.assignments import assign
from torchxref.translate.build.python.conditions import condition, note_decided, shown_by
from torchxref.translate.build.python.inspecting import narrowed_module
from torchxref.translate.build.state.flow import Flow
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Pending, Unsupported
from torchxref.translate.build.state.values import Value, library_call_name, primitive
from torchxref.translate.frontend.syntax import all_nodes, placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t


def if_statement(frame: Frame, statement: ast.If) -> None:
    match statement.test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            frame.out += build_block(frame, statement.body)
            return
    unfilled = len(frame.session.output.unfilled)
    try:
        with frame.nested() as early:
            test = condition(frame, statement.test)
        frame.out += early
    except Pending:
        if len(frame.session.output.unfilled) > unfilled:
            # As in `if runs and runs[-1] == label`, where only a branch shows what the list holds.
            before = frame.flow
            for outcome in (True, False):
                _branch(frame, before, statement, outcome, {})
        raise
    except Unsupported as stop:
        if not is_final(frame, stop):
            raise Pending from None
        frame.out.append(gap(frame, stop, statement.lineno, statement.test.end_lineno or statement.lineno))
        test = primitive(Op.UNTRANSLATED_TEST, t.BOOL)
    if test.constant is not None:
        note_decided(frame, statement.test, test)
        frame.flow.known |= shown_by(statement.test, bool(test.constant))
        frame.out += build_block(frame, statement.body if test.constant else statement.orelse)
        frame.commented = max(frame.commented, statement.end_lineno or 0)
        return
    before, head = frame.flow, test.expr
    binds: tuple[ir.Variable, ...] = ()
    narrowing = narrowed_module(frame, statement)
    if narrowing and isinstance(statement.test, ast.Call):
        name, pointer = narrowing
        head, binds = (
            pointer.expr,
            (ir.Variable(t.describe(pointer.type).lower(), pointer.type, is_temporary=True),),
        )
        narrowing = name, Value(ir.Local(pointer.type, binds[0]))
    body, after_body = _branch(frame, before, statement, True, dict([narrowing] if narrowing else []))
    other, after_other = _branch(frame, before, statement, False, {})
    frame.flow = after_body.merged(after_other)
    if binds and binds[0] not in ir.variables_read(body):
        head, binds = test.expr, ()
    frame.out.append(ir.If((head,), (body, other), binds=binds, line=statement.lineno))


def _branch(
    frame: Frame, before: Flow, statement: ast.If, outcome: bool, shown: dict[str, Value]
) -> tuple[ir.Body, Flow]:
    frame.flow = before.copy()
    frame.flow.known |= shown_by(statement.test, outcome)
    frame.flow.names.update(shown)
    body = build_block(frame, statement.body if outcome else statement.orelse)
    frame.flow.names.update({name: before.names[name] for name in shown})
    return tuple(body), frame.flow


def with_statement(frame: Frame, statement: ast.With) -> None:
    files = []
    with frame.nested() as body:
        for node in statement.items:
            if node.optional_vars:
                files += _opened(frame, node.context_expr, node.optional_vars)
            else:
                enter_guard(frame, node.context_expr)
        frame.out += build_block(frame, statement.body)
        for file in reversed(files) if not frame.flow.is_dead else ():
            frame.evaluate("file.close()", file=file)
    has_guard = any(node.optional_vars is None for node in statement.items)
    frame.out += [ir.Scope((), (tuple(body),), line=statement.lineno)] if has_guard else body


def _opened(frame: Frame, node: ast.expr, target: ast.expr) -> list[Value]:
    """What must be closed. An image or a sound is read at once."""
    value = frame.value(node)
    if value.type not in (t.TEXT_FILE, t.IMAGE, t.WAVE_FILE) or not isinstance(target, ast.Name):
        raise Unsupported("`with ... as` is translated for text files, images and WAV files only")
    assign(frame, target, value)
    return [frame.value(placed(ast.Name(target.id, ast.Load()), target))] * (value.type == t.TEXT_FILE)


def enter_guard(frame: Frame, node: ast.expr) -> None:
    name = f"{frame.callee_name(node)}.__enter__"
    if isinstance(node, ast.Call) and frame.knowledge.knows(name):
        # Called by itself, such a name changes the setting for good.
        value = call_library(frame, name, arguments_of(frame, node))
    else:
        value = frame.value(node)
    if value.type != t.GUARD or not isinstance(value.expr, ir.LibraryCall):
        raise Unsupported("`{}` has no guard in C++", node)
    frame.out.append(ir.Guard((value.expr,), line=frame.line))


def try_statement(frame: Frame, statement: ast.Try) -> None:
    """An entry's rule names the C++ class for each of Python's errors."""
    if statement.orelse or statement.finalbody:
        raise Unsupported("`else` and `finally` after `try` are not translated")
    if _may_raise(frame, statement.body):
        raise Unsupported("`try` is translated for LibTorch's errors, and this code may `raise` its own")
    frame.assume("only LibTorch and `assert` fail inside this `try`")
    midway, body = frame.flow.copy(), list[ir.Statement]()
    for inner in statement.body:
        body += build_block(frame, [inner])
        midway = midway.merged(replace(frame.flow, is_dead=False))
    bodies, classes, errors, after = [tuple(body)], list[ir.Expr](), [], frame.flow
    for handler in statement.handlers:
        if classes and library_call_name(classes[-1]) in ("Exception", "RuntimeError", "AssertionError"):
            raise Unsupported("C++ would take every error for the class of the `except` before the last")
        frame.line, frame.flow = handler.lineno, midway.copy()
        classes.append(_error_class(frame, handler))
        errors.append(ir.Variable("error", t.ERROR, is_temporary=True) if handler.name else None)
        if handler.name and errors[-1]:
            frame.flow.names[handler.name] = Value(ir.Local(t.ERROR, errors[-1]))
        bodies.append(tuple(build_block(frame, handler.body)))
        frame.flow.names.pop(handler.name or "", None)
        after = after.merged(frame.flow)
    frame.flow = after
    frame.out.append(ir.Try(tuple(classes), tuple(bodies), tuple(errors), line=statement.lineno))


def _error_class(frame: Frame, handler: ast.ExceptHandler) -> ir.Expr:
    name = frame.resolve(handler.type) if handler.type else "builtins.Exception"
    caught = rule_attribute(frame, name) if isinstance(name, str) else None
    if caught is None or caught.type != t.ERROR:
        raise Unsupported("C++ has no class for `{}`", handler.type or handler)
    return caught.expr


def _may_raise(frame: Frame, body: list[ast.stmt]) -> bool:
    """Any `raise` in the project counts, once the body may run some of the project."""
    nodes = [node for statement in body for node in all_nodes(statement)]
    runs_project = any(isinstance(node, ast.Call) and not frame.callee_name(node) for node in nodes)
    searched = frame.project.nodes_in_files_with("raise") if runs_project else nodes
    return any(isinstance(node, ast.Raise) for node in searched)
