"""Executes statements."""

import ast
import contextlib
import importlib
from dataclasses import replace
from functools import cache, partial
from typing import Any

import torch

from torchxref.specialise.evaluate.data import collecting
from torchxref.specialise.evaluate.data.computing import settled
from torchxref.specialise.evaluate.data.sequences import growing_list, is_tensor
from torchxref.specialise.evaluate.state.run import Paths, Run
from torchxref.specialise.evaluate.state.source import comments_of, contains, names_read_after, place_of
from torchxref.specialise.evaluate.state.values import Dynamic
from torchxref.specialise.evaluate.syntax import operators
from torchxref.specialise.evaluate.syntax.attributes import get_attribute, set_attribute
from torchxref.specialise.evaluate.syntax.branching import (
    Step,
    alive,
    follow,
    fork,
    in_turn,
    rejoined,
    suspend,
)
from torchxref.specialise.evaluate.syntax.expressions import closure, condition, evaluate
from torchxref.specialise.evaluate.syntax.loops import one_pass, run_loop
from torchxref.specialise.evaluate.syntax.settling import kept_test
from torchxref.specialise.evaluate.syntax.variables import assign
from torchxref.specialise.residual.code import Block, Comment, Statement
from torchxref.specialise.unsupported import Unsupported

_GRADIENT_MODES = (torch.no_grad, torch.enable_grad, torch.set_grad_enabled, torch.inference_mode)


def execute(run: Run, statements: list[ast.stmt]) -> Paths:
    return in_turn(run, [partial(_located, run, statement) for statement in statements])


def _located(run: Run, statement: ast.stmt) -> Paths:
    outer, frame = run.comment, run.frame
    if not frame.is_wrapper and (lines := comments_of(frame.file, statement)):
        run.comment = Comment(tuple(lines))
    try:
        return _statement(run, _with_choice_outside(statement))
    except Unsupported as error:
        error.place = error.place or place_of(frame.file, statement)
        raise
    finally:
        run.comment = outer


@cache
def _with_choice_outside(statement: ast.stmt) -> ast.stmt:
    """`return a if self.flag else b` as an `if` statement, which instances that differ in it can share."""
    if not (
        isinstance(statement, ast.Return | ast.Assign) and isinstance(choice := statement.value, ast.IfExp)
    ):
        return statement
    if not any(isinstance(node, ast.Name) and node.id == "self" for node in ast.walk(choice.test)):
        return statement
    sides: list[list[ast.stmt]] = []
    for value in (choice.body, choice.orelse):
        side = (
            ast.Return(value) if isinstance(statement, ast.Return) else ast.Assign(statement.targets, value)
        )
        sides.append([ast.copy_location(side, statement)])
    return ast.copy_location(ast.If(choice.test, sides[0], sides[1]), statement)


def _statement(run: Run, statement: ast.stmt) -> Paths:
    match statement:
        case ast.Expr(value):
            evaluate(run, value)
        case ast.Assign() | ast.AugAssign() if collecting.has_appended(run, statement):
            pass
        case ast.Assign(targets, value):
            _assignment(run, targets, value)
        case ast.AnnAssign():
            if statement.value:
                _assignment(run, [statement.target], statement.value)
        case ast.AugAssign():
            _augmented(run, statement)
        case ast.Return(value):
            return [suspend(run, "return", value and evaluate(run, value))]
        case ast.If(test, body, otherwise):
            return _branch(
                run, statement, test, partial(execute, run, body), partial(execute, run, otherwise)
            )
        case ast.For() | ast.While():
            return _loop(run, statement)
        case ast.Break() | ast.Continue():
            return [suspend(run, type(statement).__name__.lower())]
        case ast.Raise(error):
            raise _marked(_exception(run, error) if error else run.frame.names[".handled"])
        case ast.Assert(test, words):
            return _branch(run, statement, test, lambda: None, partial(_fail_assertion, run, test, words))
        case ast.Try():
            return _try(run, statement)
        case ast.With(items, body):
            return _with(run, items, body)
        case ast.FunctionDef(name):
            function: Any = closure(run, statement)
            for decorator in reversed(statement.decorator_list):
                function = run.call(evaluate(run, decorator), [function], {})
            run.frame.names[name] = function
        case ast.Import() | ast.ImportFrom():
            _import(run, statement)
        case ast.Delete(targets):
            for target in targets:
                _delete(run, target)
        case ast.Nonlocal(names):
            run.frame.nonlocals.update(names)
        case ast.Pass() | ast.Global():
            pass
        case _:
            raise Unsupported(f"a `{type(statement).__name__.lower()}` statement is not followed")
    return None


def _assignment(run: Run, targets: list[ast.expr], node: ast.expr) -> None:
    value = evaluate(run, node)
    if isinstance(targets[0], ast.Name):
        value = _able_to_grow(run, node, value)
    elif isinstance(node, ast.Tuple) and isinstance(value, tuple) and len(value) == len(node.elts):
        value = tuple(map(partial(_able_to_grow, run), node.elts, value))
    for target in targets:
        assign(run, target, value)


def _able_to_grow(run: Run, node: ast.expr, value: Any) -> Any:
    """A new list in a function that has a loop is taken for one of tensors, until it shows otherwise."""
    is_new = isinstance(node, ast.List) and isinstance(value, list) and node not in run.lessons.static_lists
    may_grow = is_new and not run.frame.is_wrapper and contains(run.frame.node, ast.For, ast.comprehension)
    return growing_list(run, node, value) if may_grow and all(is_tensor(run, own) for own in value) else value


def _augmented(run: Run, statement: ast.AugAssign) -> None:
    def changed(old: Any) -> Any:
        return operators.augmented(run, statement.op, old, evaluate(run, statement.value))

    match statement.target:
        case ast.Name() as target:
            if (new := changed(old := evaluate(run, target))) is not old:
                assign(run, target, new)
        case ast.Attribute(node, name):
            holder = evaluate(run, node)
            if (new := changed(old := get_attribute(run, holder, name))) is not old:
                set_attribute(run, holder, name, new)
        case ast.Subscript(node, index_node):
            whole, index = evaluate(run, node), evaluate(run, index_node)
            operators.set_item(run, whole, index, changed(operators.subscript(run, whole, index)))


def _needed_after(run: Run, statement: ast.stmt) -> frozenset[str]:
    return names_read_after(run.frame.node, statement.end_lineno or statement.lineno)


def _branch(run: Run, statement: ast.stmt, test: ast.expr, if_true: Step, if_false: Step) -> Paths:
    outcome = condition(run, test)
    block, lanes, comment = run.block, run.lanes, run.comment
    if isinstance(outcome, Dynamic):
        return rejoined(
            run, fork(run, outcome, [if_true, if_false]), block, lanes, _needed_after(run, statement)
        )
    # A comment on a branch that is gone would puzzle.
    run.comment, side = None, if_true if outcome else if_false
    if (code := kept_test(run, test, outcome)) is None:
        return side()
    blocks: list[Block] = [[], []]
    block.append(Statement("if", code, blocks=blocks, taken=outcome, comment=comment))
    run.block = blocks[not outcome]
    try:
        return side()
    finally:
        run.block = block


def _exception(run: Run, node: ast.expr) -> Any:
    """If its message cannot be worked out, the first words of it will do."""
    try:
        return evaluate(run, node)
    except Exception:
        texts = (
            own.value
            for own in ast.walk(node)
            if isinstance(own, ast.Constant) and isinstance(own.value, str)
        )
        return ValueError(f"{next(texts, '')}...")


def _marked(error: Any) -> Any:
    error = error() if isinstance(error, type) else error
    error.is_raised_by_library = not isinstance(error, Unsupported)
    return error


def _fail_assertion(run: Run, test: ast.expr, words: ast.expr | None) -> Paths:
    raise _marked(AssertionError(evaluate(run, words) if words else f"expected {ast.unparse(test)}"))


def _loop(run: Run, loop: ast.For | ast.While) -> Paths:
    block, lanes, body = run.block, run.lanes, partial(execute, run, loop.body)

    def rest_of_while(test: ast.expr) -> Paths:
        while settled(run, condition(run, test)):
            if (paths := one_pass(run, body)) is not None:
                return in_turn(run, [lambda: paths, partial(rest_of_while, test)])
        return None

    def passes() -> Paths:
        if isinstance(loop, ast.While):
            return rest_of_while(loop.test)
        return run_loop(run, loop.target, evaluate(run, loop.iter), body, loop.body)

    paths = in_turn(run, [passes, partial(execute, run, loop.orelse)] if loop.orelse else [passes])
    going_on = paths and [replace(path, exit="") if path.exit == "break" else path for path in paths]
    return rejoined(run, going_on, block, lanes, _needed_after(run, loop))


def _try(run: Run, statement: ast.Try) -> Paths:
    """Only what is raised while evaluating is handled: a tensor operation that fails later is not."""
    try:
        paths = _try_and_handle(run, statement)
    except BaseException:
        with contextlib.suppress(Exception):
            execute(run, statement.finalbody)
        raise
    if paths is None or paths[0].heap is None or not statement.finalbody:
        return execute(run, statement.finalbody) or paths
    finals = [(path, follow(run, path, partial(execute, run, statement.finalbody))) for path in paths]
    return alive(
        [own if own.exit else replace(own, exit=p.exit, value=p.value) for p, ends in finals for own in ends]
    )


def _try_and_handle(run: Run, statement: ast.Try) -> Paths:
    block = run.block
    try:
        paths = execute(run, statement.body)
    except Unsupported:
        raise
    except Exception as error:
        handlers = (
            h for h in statement.handlers if h.type is None or isinstance(error, evaluate(run, h.type))
        )
        if (handler := next(handlers, None)) is None:
            raise
        run.block = block
        run.frame.names |= {".handled": error, handler.name or ".handled": error}
        return execute(run, handler.body)
    return (
        in_turn(run, [lambda: paths, partial(execute, run, statement.orelse)]) if statement.orelse else paths
    )


def _with(run: Run, items: list[ast.withitem], body: list[ast.stmt]) -> Paths:
    with contextlib.ExitStack() as stack:
        for item in items:
            manager = evaluate(run, item.context_expr)
            if isinstance(manager, torch.autocast) and manager._enabled:
                raise Unsupported("it turns on autocast")
            if isinstance(manager, _GRADIENT_MODES):
                run.program.fixed.add("gradients")
                torch.set_grad_enabled(False)  # making `set_grad_enabled(True)` has turned them on
            elif item.optional_vars:
                assign(run, item.optional_vars, stack.enter_context(manager))
            else:
                stack.enter_context(manager)
        return execute(run, body)


def _import(run: Run, statement: ast.Import | ast.ImportFrom) -> None:
    for alias in statement.names:
        if isinstance(statement, ast.Import):
            name = alias.asname or alias.name.partition(".")[0]
            module = importlib.import_module(alias.name)
            run.frame.names[name] = module if alias.asname else importlib.import_module(name)
        else:
            home = __import__(statement.module or "", run.frame.globals, None, [alias.name], statement.level)
            run.frame.names[alias.asname or alias.name] = getattr(home, alias.name)


def _delete(run: Run, target: ast.expr) -> None:
    match target:
        case ast.Name(name):
            run.frame.names.pop(name, None)
        case ast.Attribute(holder, name):
            delattr(evaluate(run, holder), name)
        case ast.Subscript(whole, index):
            del evaluate(run, whole)[evaluate(run, index)]
        case ast.Tuple(targets):
            for own in targets:
                _delete(run, own)
