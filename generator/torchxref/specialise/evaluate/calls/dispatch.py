"""Decides what a call is: an operation to write down, Python to follow, or something to simply run."""

import contextlib
import dataclasses
import functools
import inspect
import logging
import sys
import types
import warnings
from collections.abc import Iterator
from typing import Any

import torch
from torch import nn

from torchxref.specialise.evaluate.calls.builtins import HANDLERS
from torchxref.specialise.evaluate.calls.entering import enter
from torchxref.specialise.evaluate.calls.modules import call_forward, call_with_hooks, enter_decorated
from torchxref.specialise.evaluate.calls.operations import call_method, call_torch, torch_name
from torchxref.specialise.evaluate.calls.outlining import Outlining, parameter_names
from torchxref.specialise.evaluate.calls.patterns import einops_call
from torchxref.specialise.evaluate.calls.substitutes import SUBSTITUTES
from torchxref.specialise.evaluate.data import structs
from torchxref.specialise.evaluate.data.computing import settled
from torchxref.specialise.evaluate.data.lifting import example_of, is_dynamic, is_reachable
from torchxref.specialise.evaluate.data.sequences import items_of
from torchxref.specialise.evaluate.state import heap
from torchxref.specialise.evaluate.state.kinds import TENSOR
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.source import unscripted
from torchxref.specialise.evaluate.state.values import Closure, Dynamic, Message, Method, message
from torchxref.specialise.unsupported import Unsupported

_NEEDS_TENSORS = object()
_OF_ANY_MODULE = ("torch.nn.modules.module", "torch.nn.modules.container")


def call(run: Run, function: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
    if id(function) in SUBSTITUTES and not _is_settled(run, args, kwargs):
        run.program.rounds_alike = False
        substitute = SUBSTITUTES[id(function)]
        return (enter if inspect.isfunction(substitute) else call)(run, substitute, args, kwargs)
    if handler := HANDLERS.get(id(function)):
        return handler(run, *args, **kwargs)
    match function:
        case Closure():
            return enter(run, function, args, kwargs)
        case Method():
            return call_method(run, function, args, kwargs)
        case nn.Module():
            return call(run, types.MethodType(type(function).__call__, function), args, kwargs)
        case torch.jit.ScriptFunction():
            run.program.rounds_alike = False
            return call(run, unscripted(function), args, kwargs)
        case functools.partial():
            return call(run, function.func, [*function.args, *args], function.keywords | kwargs)
        case types.MethodType():
            return _bound_method(run, function.__func__, function.__self__, args, kwargs)
    if function in (print, warnings.warn):
        return None
    name = torch_name(function)
    if not (isinstance(function, type) and function in run.program.structs) and _is_settled(
        run, function, args, kwargs
    ):
        result = _without_tensors(function, args, kwargs)
        if result is not _NEEDS_TENSORS and type(result) not in run.program.structs:
            return result
    if name:
        return call_torch(run, name, function, args, kwargs)
    if isinstance(function, type):
        return _instantiate(run, function, args, kwargs)
    if inspect.isfunction(function) and not _is_plumbing(function):
        return _python_function(run, function, args, kwargs)
    if inspect.isfunction(type(function).__call__) and not _is_plumbing(type(function).__call__):
        return enter_decorated(run, type(function).__call__, [function, *args], kwargs)
    if hasattr(function, "cache_info") and hasattr(function, "__wrapped__"):
        return call(run, function.__wrapped__, args, kwargs)
    return _natively(run, function, args, kwargs)


def _bound_method(run: Run, function: Any, this: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
    if isinstance(this, logging.Logger | logging.LoggerAdapter):
        return None
    if isinstance(this, nn.Module) and function is nn.Module.__call__:
        return call_with_hooks(run, this, args, kwargs)
    if isinstance(this, nn.Module) and function is type(this).forward and this is not run.owner.module:
        return call_forward(run, this, args, kwargs)
    if torch.autograd.Function in getattr(this, "__mro__", ()) and function.__name__ == "apply":
        run.program.fixed.add("gradients")
        takes_context = this.setup_context is torch.autograd.Function.setup_context
        context = [torch.autograd.function.FunctionCtx()] if takes_context else []
        run.objects |= {id(own): own for own in context}
        return call(run, this.forward, [*context, *args], kwargs)
    return call(run, function, [this, *args], kwargs)


def _is_settled(run: Run, *arguments: Any) -> bool:
    needy = Dynamic | torch.Tensor | nn.Module | Closure | Message | Iterator
    return not any(isinstance(own, needy) for own in heap.reachable(run, arguments))


def _is_plumbing(function: Any) -> bool:
    """It only holds and hands on what it is given, so it can run as it is."""
    home = str(function.__globals__.get("__name__"))
    is_of_modules = home in _OF_ANY_MODULE and function.__name__ != "forward"
    is_standard = home.partition(".")[0] in sys.stdlib_module_names
    return is_of_modules or is_standard or function.__code__.co_filename.startswith("<")


class _TensorSeen(BaseException):
    pass


class _StopAtTensors(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        if is_dynamic([args, kwargs]) or is_dynamic(result := function(*args, **(kwargs or {}))):
            raise _TensorSeen
        return result


def _without_tensors(function: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
    """Configs, registries and version checks simply run. What touches a tensor must be followed instead."""
    with contextlib.suppress(_TensorSeen), _StopAtTensors():
        return function(*args, **kwargs)
    return _NEEDS_TENSORS


def _python_function(run: Run, function: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
    if (result := einops_call(run, function, args, kwargs)) is not None:
        return result
    name, names, this = function.__name__, parameter_names(function), args[0] if args else None
    receiver: Any = None
    if names[:1] in (["self"], ["cls"]) and args:
        if isinstance(this, nn.Module) and is_reachable(run, this):
            receiver = run.program.instances[id(this)]
        elif structs.struct_class(run, this):
            receiver = this
    is_of_other_object = names[:1] == ["self"] and receiver is None
    is_part_of_caller = any(function is own for own in run.wrapped) or name == "forward"
    is_overridden = any(own is receiver and own_name == name for own, own_name in run.writing[-1:])
    is_of_layer = getattr(receiver, "options", None) is not None
    if is_of_other_object or is_part_of_caller or is_overridden or is_of_layer or not name.isidentifier():
        return enter_decorated(run, function, args, kwargs)
    first = [] if receiver is None else [this]

    def body(args: list[Any], kwargs: dict[str, Any]) -> Any:
        return enter_decorated(run, function, [*first, *args], kwargs)

    return Outlining(run, name, receiver, names[len(first) :]).call(body, args[len(first) :], kwargs)


def _instantiate(run: Run, kind: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
    if kind in run.program.structs:
        return structs.construct(run, kind, args, kwargs)
    is_followed = inspect.isfunction(kind.__init__) and not _is_plumbing(kind.__init__)
    if not is_followed or issubclass(kind, BaseException | nn.Module):
        made = _natively(run, kind, args, kwargs)
        return run.objects.setdefault(id(made), made) if dataclasses.is_dataclass(made) else made
    made = kind.__new__(kind)
    run.objects[id(made)] = made
    enter_decorated(run, kind.__init__, [made, *args], kwargs)
    return made


def _natively(run: Run, function: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
    this, name = getattr(function, "__self__", None), getattr(function, "__name__", "")
    if isinstance(this, str) and name in ("format", "join"):
        return message([this if name == "format" else "..."])
    if name == "extend" and isinstance(args[0], Dynamic):
        args = [items_of(run, args[0])]
    if getattr(function, "__objclass__", None) in torch.Tensor.__mro__[:-1]:
        return call(run, call(run, getattr, [args[0], name], {}), args[1:], kwargs)
    if str(getattr(function, "__module__", "")).startswith("torch._C") and name.lstrip("_").startswith("is_"):
        return function(*example_of(args, run.lanes[0]))  # whether a tensor is fake, wrapped or the like
    try:
        return function(*args, **kwargs)
    except (Unsupported, TypeError, AttributeError):
        given = [own for own in (*args, *kwargs.values()) if isinstance(own, Dynamic)]
        if any(own.kind == TENSOR for own in given):
            raise Unsupported(f"it gives a tensor to `{name}`, which has no Python source") from None
        if not given:
            raise
    return function(
        *(settled(run, own) for own in args), **{key: settled(run, own) for key, own in kwargs.items()}
    )
