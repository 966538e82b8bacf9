"""Calls that go into the residual code as they are: torch's functions, and the methods of tensors."""

import inspect
from functools import cache
from typing import Any

import torch

from torchxref.specialise.evaluate.data.computing import compute_call, settled
from torchxref.specialise.evaluate.data.lifting import lift
from torchxref.specialise.evaluate.data.sequences import change_list, is_number, item_of
from torchxref.specialise.evaluate.state.kinds import TENSOR
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Dynamic, Method
from torchxref.specialise.evaluate.syntax.attributes import following_form, get_attribute, rank_of
from torchxref.specialise.residual.code import attribute, parsed
from torchxref.specialise.unsupported import Unsupported

_LIST_CHANGES = ("append", "extend", "insert", "pop", "reverse", "clear")


@cache
def _names() -> dict[int, str]:
    homes = {
        "torch": torch,
        "torch.linalg": torch.linalg,
        "torch.fft": torch.fft,
        "torch.special": torch.special,
    }
    names: dict[int, str] = {}
    for prefix, home in (homes | {"F": torch.nn.functional}).items():
        for name, function in vars(home).items():
            is_torchs = str(getattr(function, "__module__", "")).startswith("torch")
            is_helper = name[0] == "_" and inspect.isfunction(function)  # its source is followed
            is_wanted = is_torchs and callable(function) and not isinstance(function, type) and not is_helper
            if is_wanted and (id(function) not in names or (prefix == "F" and name[0] != "_")):
                names[id(function)] = f"{prefix}.{name}"
    return names


def torch_name(function: Any) -> str | None:
    if isinstance(function, torch._ops.OpOverloadPacket | torch._ops.OpOverload):
        if not str(function).startswith("aten."):
            raise Unsupported(f"it calls `torch.ops.{function}`, which is no part of torch")
        return f"torch.ops.{function}"
    return _names().get(id(function))


def call_torch(run: Run, name: str, function: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
    kwargs = {key: own for key, own in kwargs.items() if key != "_stacklevel"}  # it only places a warning
    if name == "torch.div" and args and is_number(args[0]):
        # Python's binding makes a tensor of it, and C++ does not.
        args = [run.call(torch.tensor, args[:1], {}), *args[1:]]
    result = compute_call(run, parsed(name), function, args, kwargs, name.rpartition(".")[2])
    return _with_doubt_after_squeeze(result, name == "torch.squeeze" and len(args) + len(kwargs) == 1)


def call_method(run: Run, method: Method, args: list[Any], kwargs: dict[str, Any]) -> Any:
    receiver, name = method.receiver, method.name
    if receiver.kind.startswith("list[") and name in _LIST_CHANGES:
        return change_list(run, receiver, name, args)
    if receiver.kind.startswith("list[") and name == "get":  # a dict with the keys 0, 1, 2 and so on
        return item_of(run, receiver, args[0])
    if receiver.kind == TENSOR and name in ("dim", "ndimension"):
        return rank_of(run, receiver)
    if receiver.kind == TENSOR and name in ("is_floating_point", "is_complex"):
        return run.call(getattr(torch, name), [receiver], {})
    if receiver.kind == TENSOR and name == "type" and not (args or kwargs):
        run.program.fixed.add("device")
        return torch.empty(0, dtype=settled(run, get_attribute(run, receiver, "dtype"))).type()
    if name == "type" and args and isinstance(args[0], str | type(torch.FloatTensor)):
        run.program.fixed.add("device")
        name, args = "to", [torch.empty(0).type(args[0]).dtype]
    if name in ("numpy", "data_ptr", "register_hook", "backward"):
        raise Unsupported(f"it calls `.{name}()` on a tensor")
    callee = attribute(lift(run, receiver), name)

    def function(this: Any, *args: Any, **kwargs: Any) -> Any:
        return getattr(this, name)(*args, **kwargs)

    hint = name if name in ("size", "numel", "item") else receiver.variable.hint or name
    result = compute_call(run, callee, function, args, kwargs, hint, receiver)
    if name == "size" and result.kind != "int":
        return following_form(result, receiver)
    return _with_doubt_after_squeeze(result, name == "squeeze" and not args and not kwargs)


def _with_doubt_after_squeeze(result: Any, depends_on_sizes: bool) -> Any:
    if depends_on_sizes and isinstance(result, Dynamic):
        result.examples.is_regular = False
    return result
