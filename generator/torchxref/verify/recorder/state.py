"""A module's parameters, buffers and plain attributes: reading them, and putting them back."""

import collections
import contextlib
import enum
import inspect
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from torchxref.verify.recorder.store import checksum
from torchxref.verify.recorder.trees import is_plain_object, is_record, map_tensors, members_of
from torchxref.verify.recording import FORWARD, Slot

# An attribute, so that a deep copy of the module still knows how it was constructed.
TOKEN = "_torchxref_construction"

_NO_SETTINGS = frozenset([*vars(torch.nn.Module()), TOKEN])
# A change in a longer container, or further inside an attribute, goes unnoticed.
_LONGEST, _DEEPEST = 1000, 5


def modules_of(module: Any) -> dict[str, Any]:
    """`module` is None for a function, here and below."""
    return {} if module is None else dict(module.named_modules())


def method_of(module: Any, name: str = FORWARD) -> Any:
    """Some modules define `__call__` in place of `forward`."""
    if name != FORWARD:
        return getattr(module, name)
    is_missing = getattr(module.forward, "__name__", "") == torch.nn.Module.forward.__name__
    return module.__call__ if is_missing else module.forward


def parameters_of(module: Any) -> dict[str, Any]:
    return {} if module is None else dict(module.named_parameters(remove_duplicate=False))


def state_of(module: Any) -> dict[str, Any]:
    return (
        {} if module is None else parameters_of(module) | dict(module.named_buffers(remove_duplicate=False))
    )


def owner_of(module: Any, name: str) -> Any:
    return module.get_submodule(name.rpartition(".")[0])


def is_persistent(module: Any, name: str) -> bool:
    return name.rpartition(".")[2] not in owner_of(module, name)._non_persistent_buffers_set


def is_lazy(module: Any) -> bool:
    return any(map(torch.nn.parameter.is_lazy, state_of(module).values()))


def slots_of(module: Any) -> dict[str, Slot]:
    parameters, first_names = parameters_of(module), dict[int, str]()
    return {
        name: Slot(
            kind="parameter" if name in parameters else "buffer",
            dtype=str(tensor.dtype).removeprefix("torch."),
            shape=list(tensor.shape),
            requires_grad=tensor.requires_grad,
            is_persistent=is_persistent(module, name),
            first_name=first_names.setdefault(id(tensor), name),
        )
        for name, tensor in state_of(module).items()
        if not torch.nn.parameter.is_lazy(tensor)
    }


def classes_of(module: Any) -> dict[str, str]:
    return {path: type(child).__name__ for path, child in modules_of(module).items() if path}


def initial_values_of(module: Any) -> dict[str, list[float]]:
    """The mean and the standard deviation of each float tensor that a checkpoint holds."""
    found = {}
    for name, tensor in state_of(module).items():
        if torch.nn.parameter.is_lazy(tensor) or tensor.is_meta or tensor.layout != torch.strided:
            continue
        if tensor.is_floating_point() and tensor.numel() and is_persistent(module, name):
            values = tensor.detach().float()
            found[name] = [float(values.mean()), float(values.std(correction=0))]
    return found


def attributes_of(module: Any) -> dict[str, Any]:
    """All but parameters, buffers and submodules, by path."""
    return {
        f"{path}.{name}".lstrip("."): value
        for path, child in modules_of(module).items()
        for name, value in vars(child).items()
        # A recurrent layer keeps a second list of its parameters.
        if name not in _NO_SETTINGS and not name.startswith("_flat_weight")
    }


def set_attribute(module: Any, path: str, value: Any) -> None:
    vars(owner_of(module, path))[path.rpartition(".")[2]] = value


def fingerprints_of(module: Any) -> dict[str, object]:
    """By path: something that changes when the attribute does, and that is equal in a copy of the module."""
    done: dict[int, object] = {}

    def fingerprint(value: Any, depth: int) -> object:
        if isinstance(value, int | float | str | None):
            return repr(value)
        if id(value) not in done:
            done[id(value)] = "itself"
            done[id(value)] = of_contents(value, depth + 1)
        return done[id(value)]

    def of_contents(value: Any, depth: int) -> object:
        if isinstance(value, torch.Tensor):
            # A tensor that a trace or a transform left behind has no numbers to read.
            with contextlib.suppress(RuntimeError, TypeError):
                return "parameter" if isinstance(value, torch.nn.Parameter) else checksum(value)
            return "tensor"
        if isinstance(value, np.ndarray | np.generic):
            return value.shape, hash(value.tobytes())
        if depth < _DEEPEST and (is_record(value) or is_plain_object(value)):
            return of_contents(members_of(value), depth)
        if isinstance(value, dict | list | tuple | set | collections.deque):
            items = value.values() if isinstance(value, dict) else value
            is_read = len(value) <= _LONGEST and depth < _DEEPEST
            return [fingerprint(item, depth) for item in items] if is_read else len(value)
        if isinstance(value, torch.dtype | torch.device | enum.Enum):
            return str(value)
        return value.__qualname__ if inspect.isroutine(value) else type(value)

    return {name: fingerprint(value, 0) for name, value in attributes_of(module).items()}


class Snapshot:
    """All but the values of parameters and persistent buffers, which each call loads anew.

    It restores in place, as a copy of the module would leave its lambdas bound to the original.
    """

    def __init__(self, module: Any) -> None:
        self._modules = list(modules_of(module).values())
        self._loaded = {id(t) for name, t in state_of(module).items() if is_persistent(module, name)}
        self._attributes = self._copied([vars(child) for child in self._modules], torch.clone)
        self._untracked = [t for t in state_of(module).values() if not (t.requires_grad or t._is_view())]

    def restore(self, convert: Callable[[Any], Any] = lambda tensor: tensor) -> None:
        # A buffer that a call writes a tracked result into stays part of that call's graph.
        for tensor in self._untracked:
            if tensor.grad_fn:
                tensor.detach_()
        copies = self._copied(self._attributes, lambda tensor: convert(tensor.clone()))
        for child, attributes in zip(self._modules, copies, strict=True):
            vars(child).clear()
            vars(child).update(attributes)

    def _copied(self, attributes: Any, copy: Callable[[Any], Any]) -> Any:
        return map_tensors(attributes, lambda t: t if id(t) in self._loaded or t.requires_grad else copy(t))
