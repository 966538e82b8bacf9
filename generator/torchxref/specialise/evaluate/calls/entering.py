"""Runs the body of a Python function, in the residual code of its caller."""

import ast
from types import FunctionType
from typing import Any

from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.source import contains, definition_of
from torchxref.specialise.evaluate.state.values import Closure, Dynamic, Frame
from torchxref.specialise.evaluate.syntax.branching import in_turn, joined_value, suspend


def enter(
    run: Run,
    function: FunctionType | Closure,
    args: list[Any],
    kwargs: dict[str, Any],
    *,
    is_wrapper: bool = False,
) -> Any:
    frame = _frame(function, args, kwargs)
    frame.is_wrapper |= is_wrapper
    for name, value in frame.names.items():
        if isinstance(value, Dynamic) and not (
            value.variable.is_named or value.variable.is_alias or frame.is_wrapper
        ):
            value.variable.hint = name
    node, block, lanes, facts = frame.node, run.block, run.lanes, run.facts
    with run.inside(frame):
        if isinstance(node, ast.Lambda):
            return run.evaluate(node.body)
        body = node.body
        paths = in_turn(run, [lambda: run.execute(body), lambda: [suspend(run, "return")]]) or []
        result = joined_value(run, paths, block, lanes, needed=())
    run.facts = run.facts if len(paths) == 1 else facts
    return iter(frame.yields) if contains(node, ast.Yield, ast.YieldFrom) else result


def _frame(function: FunctionType | Closure, args: list[Any], kwargs: dict[str, Any]) -> Frame:
    if isinstance(function, Closure):
        frame = Frame(function.node, function.frame.file, function.frame.globals, parent=function.frame)
        defaults = function.defaults
    else:
        code = function.__code__
        cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
        frame = Frame(definition_of(code), code.co_filename, function.__globals__, cells=cells)
        frame.is_wrapper = hasattr(function, "__wrapped__")
        positional = code.co_varnames[: code.co_argcount]
        defaults = dict(zip(positional[::-1], (function.__defaults__ or ())[::-1], strict=False))
        defaults |= function.__kwdefaults__ or {}
    frame.arguments = args, kwargs
    frame.names = _bound(frame.node.args, defaults, args, dict(kwargs))
    return frame


def _bound(
    declared: ast.arguments, defaults: dict[str, Any], args: list[Any], kwargs: dict[str, Any]
) -> dict[str, Any]:
    positional = [own.arg for own in (*declared.posonlyargs, *declared.args)]
    names = dict(zip(positional, args, strict=False))
    for name in (*positional[len(args) :], *(own.arg for own in declared.kwonlyargs)):
        if name not in kwargs and name not in defaults:
            raise TypeError(f"the argument `{name}` is missing")
        names[name] = kwargs.pop(name) if name in kwargs else defaults[name]
    if (args[len(positional) :] and not declared.vararg) or (kwargs and not declared.kwarg):
        raise TypeError("there are too many arguments")
    if declared.vararg:
        names[declared.vararg.arg] = tuple(args[len(positional) :])
    if declared.kwarg:
        names[declared.kwarg.arg] = kwargs
    return names
