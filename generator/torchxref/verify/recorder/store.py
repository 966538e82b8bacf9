"""Describes Python values, keeps their numbers in the recording's file, and reads them back."""

import dataclasses
import enum
import functools
import hashlib
import inspect
import re
import sys
import zlib
from collections.abc import Callable, Collection, Mapping
from pathlib import Path, PurePath
from typing import Any

import numpy as np
import torch

from torchxref.run.reports import Json
from torchxref.run.worker.observe import Observer
from torchxref.verify.recorder.trees import DEEPEST_OBJECT, is_plain_object, is_record, members_of
from torchxref.verify.recording import Argument, described_leaves

# An object with more values than this, such as a tokenizer, is no config.
_MOST_VALUES = 2000

# From Python 3.14 an annotation may name what is imported only for type checkers.
_UNEVALUATED: dict[str, Any] = {}
if sys.version_info >= (3, 14):
    import annotationlib

    _UNEVALUATED["annotation_format"] = annotationlib.Format.FORWARDREF


class Store(Observer):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._places: dict[tuple[str, bytes], Json] = {}
        self._open_objects: list[int] = []
        super().__init__(path.open("ab"))

    @property
    def size(self) -> int:
        return self._numbers_file.tell()

    def flush(self) -> None:
        self._numbers_file.flush()

    def describe(self, value: Any) -> Json:
        """Never fails: what has no counterpart is described as opaque."""
        if isinstance(value, PurePath):
            return self.describe(str(value)) | {"stands_for": "Path"}
        if is_record(value):
            members = members_of(value)
            return self.describe(tuple(members.values())) | {"names": list(members)}
        if is_plain_object(value) and not isinstance(value, Mapping):
            return self._object(value)
        if _is_opaque(value):
            return _opaque(value)
        try:
            described = super().describe(list(value) if isinstance(value, range) else value)
        except (TypeError, ValueError):
            return _opaque(value)
        if isinstance(value, list | tuple | range):
            described["is_tuple"] = isinstance(value, tuple)
            if hasattr(value, "_fields"):
                described["names"] = list(value._fields)
        elif isinstance(value, Mapping):
            described["has_integer_keys"] = bool(value) and all(isinstance(key, int) for key in value)
            if dataclasses.is_dataclass(value):
                described["names"] = [member.name for member in dataclasses.fields(value)]
        elif isinstance(value, torch.dtype | torch.device):
            described["stands_for"] = type(value).__name__
        elif isinstance(value, np.ndarray | np.generic):
            described["is_array"] = True
        return described

    def _object(self, value: Any) -> Json:
        if id(value) in self._open_objects or len(self._open_objects) >= DEEPEST_OBJECT:
            return _opaque(value)
        self._open_objects.append(id(value))
        members = {name: self.describe(member) for name, member in members_of(value).items()}
        self._open_objects.pop()
        fields = {name: member for name, member in members.items() if is_whole(member)}
        described = {"type": "mapping", "fields": fields, "has_integer_keys": False}
        holds_module = any(isinstance(member, torch.nn.Module) for member in members_of(value).values())
        if holds_module or not fields or len(described_leaves("", described)) > _MOST_VALUES:
            return _opaque(value)
        left_out = [
            name for name, own in members_of(value).items() if name not in fields and not callable(own)
        ]
        return described | {
            "class": type(value).__name__,
            "printed": python_name(value),
            "left_out": left_out,
        }

    def argument(self, name: str, value: Any) -> Json:
        """It is opaque as a whole if a part is. A config may hold a class that the C++ needs no word of."""
        described = self.describe(value)
        if not is_whole(described) and is_record(value):
            described = self._object(value)
        if not is_whole(described):
            return _opaque(value) | {"has_state": _has_state(value)}
        for place, leaf in described_leaves(name, described).items():
            leaf["place"] = f"input {place}"
        return described

    def arguments(self, function: Callable[..., Any], args: Any, kwargs: Any) -> list[Argument]:
        found = []
        for position, (parameter, value) in enumerate(bind(function, args, kwargs)):
            is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
            is_skipped = not is_variadic and position >= len(args) and parameter.name not in kwargs
            found.append(
                Argument(parameter.name, self.argument(parameter.name, value), is_variadic, is_skipped)
            )
        return found

    def _store(self, numbers: Any) -> Json:
        key = numbers.dtype.name, hashlib.sha256(numbers.data).digest()
        if key not in self._places:
            self._places[key] = super()._store(numbers)
        return self._places[key]

    def numbers(self, described: Json) -> Any:
        self.flush()
        stored = described["numbers"]
        return np.fromfile(self._path, stored["dtype"], stored["count"], offset=stored["offset"])

    def load(self, described: Json) -> Any:
        dtype, flat = getattr(torch, described["dtype"]), torch.from_numpy(self.numbers(described))
        values = (torch.view_as_complex(flat.view(-1, 2)) if dtype.is_complex else flat).view(
            described["shape"]
        )
        if described["layout"] != "strided":
            return values.to(dtype).to_sparse()
        if 0 in described["strides"]:
            return values.to(dtype, copy=True)
        return torch.empty_strided(values.shape, described["strides"], dtype=dtype).copy_(values)

    def _tensor(self, tensor: Any) -> Json:
        described = self._tensor_fields(tensor) | {"identity": id(tensor), "is_leaf": tensor.is_leaf}
        if tensor.is_leaf and tensor.grad is not None:
            described["grad"] = self._tensor_fields(tensor.grad)
        if tensor.layout == torch.strided:
            described["storage_offset"] = tensor.storage_offset()
        if not tensor.is_inference():
            described["version"] = tensor._version
        return described

    def values(self, tensor: Any) -> Json:
        """Without its gradient."""
        return self._tensor_fields(tensor)


class Scratch(Store):
    """Keeps numbers in memory, for a run that is looked at once."""

    def __init__(self) -> None:
        self._copies, self._open_objects = [], []

    def numbers(self, described: Json) -> Any:
        return described["numbers"]["array"]

    def _store(self, numbers: Any) -> Json:
        return {"array": numbers}


class Outline(Scratch):
    """Keeps no numbers."""

    def _tensor(self, tensor: Any) -> Json:
        return {"type": "tensor", "dtype": str(tensor.dtype), "shape": list(tensor.shape)}


def is_whole(described: Json) -> bool:
    """Whether C++ can be given all of it. A complex number has two `numbers`."""
    leaves = described_leaves("", described).values()
    return not any(leaf["type"] == "opaque" or len(_numbers(leaf)) > 1 for leaf in leaves)


def _opaque(value: Any) -> Json:
    return {"type": "opaque", "name": python_name(value)}


def signature_of(function: Callable[..., Any]) -> inspect.Signature:
    try:
        return inspect.signature(function, **_UNEVALUATED)
    except ValueError:  # a built-in
        return inspect.signature(lambda *args, **kwargs: None)


def omitted_by(function: Callable[..., Any], bound: Collection[str]) -> list[str]:
    parameters = signature_of(function).parameters.values()
    return [own.name for own in parameters if own.default is None and own.name not in bound]


def bind(function: Callable[..., Any], args: Any, kwargs: Any) -> list[tuple[inspect.Parameter, Any]]:
    """In the function's order, up to the last that was given. Those between take Python's defaults."""
    signature = signature_of(function)
    bound = signature.bind(*args, **kwargs)
    given = set(bound.arguments)
    bound.apply_defaults()
    pairs = [(signature.parameters[name], value) for name, value in bound.arguments.items()]
    while pairs and (pairs[-1][0].name not in given or _is_own_default(*pairs[-1])):
        pairs.pop()
    return pairs


def _is_own_default(parameter: inspect.Parameter, value: Any) -> bool:
    """Passing the class that is the default anyway needs no C++ expression."""
    return value is parameter.default and callable(value)


def _has_state(value: Any) -> bool:
    """Whether a call could change it."""
    if isinstance(value, torch.nn.Module):
        return bool(value.state_dict())
    if isinstance(value, list | tuple):
        return isinstance(value, list) or any(map(_has_state, value))
    return not (callable(value) or isinstance(value, enum.Enum | int | float | complex | str | slice | None))


def _numbers(leaf: Json) -> list[Any]:
    return list(leaf["numbers"]) if leaf["type"] == "scalar" else []


def _is_opaque(value: Any) -> bool:
    if isinstance(value, torch.Tensor):
        is_plain = value.layout in (torch.strided, torch.sparse_coo) and not value.is_nested
        return not is_plain or value.is_quantized or value.device.type != "cpu"
    return isinstance(value, torch.nn.Module) or (
        isinstance(value, enum.Enum) and not isinstance(value, int | str)
    )


def python_name(value: Any) -> str:
    """One line that is the same in every run, by which `--arg` can know the value."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(python_name, value))}]"
    if isinstance(value, functools.partial):
        keywords = [f"{key}={python_name(item)}" for key, item in value.keywords.items()]
        return f"partial({', '.join([*map(python_name, (value.func, *value.args)), *keywords])})"
    if isinstance(value, torch.Tensor):
        return f"a tensor of {value.dtype}, {value.layout}, on {value.device}"
    if inspect.isclass(value) or inspect.isroutine(value):
        module = re.sub(r"^torch\.nn\.modules\..*", "torch.nn", getattr(value, "__module__", None) or "")
        return f"{module}.{value.__name__}".removeprefix("__main__.").removeprefix(".")
    return re.sub(r" at 0x\w+|__main__\.", "", " ".join(repr(value).split()))[:200]


def checksum(tensor: Any) -> tuple[object, ...]:
    dense = tensor.detach().to_dense().resolve_conj().contiguous().view(-1)
    raw = dense.as_strided(dense.shape, (1,)).view(torch.uint8).numpy()
    return zlib.crc32(raw), tensor.shape, tensor.dtype, tensor.requires_grad
