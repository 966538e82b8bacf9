"""The operators of a graph in plain PyTorch. The evaluator follows these functions like a library's."""

import operator
import sys
from typing import Any

import torch
from torch.nn import functional

from torchxref.specialise.unsupported import Unsupported

_NAMESPACES = {"linalg_": torch.linalg, "fft_": torch.fft, "special_": torch.special}
_IDLE_OPTIONS = ("pin_memory", "layout", "device", "cudnn_enable", "cudnn_enabled", "implicit")
_ARITHMETIC = {name: name for name in ("add", "sub", "mul", "pow", "neg", "matmul", "eq", "ne", "lt", "le")}
_ARITHMETIC |= {name: name for name in ("gt", "ge", "__and__", "__or__", "__xor__")}
_ARITHMETIC |= {"div": "truediv", "floor_divide": "floordiv", "remainder": "mod", "bitwise_not": "invert"}
_PADDINGS = ("zeros", "border", "reflection")


def spelled(target: Any, args: list[Any], kwargs: dict[str, Any]) -> tuple[Any, list[Any], dict[str, Any]]:
    """The function, or the name of a method of the first argument, with the arguments that it needs."""
    if not isinstance(target, torch._ops.OpOverload):
        return _OF_NUMBERS.get(target, target), args, kwargs
    if target.namespace != "aten":
        raise Unsupported(f"it calls `torch.ops.{target}`, which is no part of torch")
    name, declared = target.overloadpacket.__name__, target._schema.arguments
    given = dict(zip((own.name for own in declared), args, strict=False)) | kwargs
    given = {key: own for key, own in given.items() if key not in _IDLE_OPTIONS}
    if name.startswith(("upsample_", "_upsample_")):
        return _interpolate, [name, given], {}
    if name == "to":
        return _to, [given["self"], given.get("dtype"), given.get("copy", False)], {}
    if name == "slice":  # the bounds that Python leaves out
        usual = {"start": 0, "end": sys.maxsize, "step": 1}
        given = {
            key: None if type(own) is int and own == usual.get(key) else own for key, own in given.items()
        }
    positional = [given[own.name] for own in declared[: len(args)] if own.name in given]
    options = {key: own for key, own in kwargs.items() if key in given and own is not None}
    if name in ("view", "reshape", "permute", "expand", "repeat") and isinstance(args[1], list) and args[1]:
        return name, [args[0], *args[1]], {}
    if name in _ARITHMETIC and not options and len(positional) == len(declared) - declared[-1].kwarg_only:
        return getattr(operator, _ARITHMETIC[name]), positional, {}
    return _SPECIAL.get(name) or _plain_function(name, declared[0].name == "self"), positional, options


def is_idle(target: Any) -> bool:
    return isinstance(target, torch._ops.OpOverload) and _SPECIAL.get(target.overloadpacket.__name__) is _same


def _plain_function(name: str, takes_self: bool) -> Any:
    if takes_self and hasattr(torch.Tensor, name) and name != "where":
        return name
    for prefix, home in _NAMESPACES.items():
        if name.startswith(prefix):
            return getattr(home, name.removeprefix(prefix))
    if hasattr(torch, name):
        return getattr(torch, name)
    if hasattr(functional, name):
        return getattr(functional, name)
    raise Unsupported(f"`aten::{name}` has no plain spelling")


def _same(value: Any, *_: Any, **__: Any) -> Any:
    return value


def _at(dim: int, index: Any) -> Any:
    if dim == 0:
        return index
    return (*[slice(None)] * dim, index) if dim >= 0 else (..., index, *[slice(None)] * (-1 - dim))


def _slice(whole: Any, dim: int = 0, start: Any = None, end: Any = None, step: Any = None) -> Any:
    return (
        whole if start is None and end is None and step is None else whole[_at(dim, slice(start, end, step))]
    )


def _index(whole: Any, indices: list[Any]) -> Any:
    return whole[tuple([slice(None) if own is None else own for own in indices])]


def _index_put(whole: Any, indices: list[Any], values: Any, accumulate: bool = False) -> Any:
    if accumulate:
        return whole.index_put_(tuple(indices), values, accumulate=True)
    whole[tuple([slice(None) if own is None else own for own in indices])] = values
    return whole


def _to(value: Any, dtype: Any, is_copy: bool) -> Any:
    value = value if dtype is None else value.to(dtype)
    return value.clone() if is_copy else value


def _interpolate(name: str, given: dict[str, Any]) -> Any:
    mode = name.rpartition("upsample_")[2].removesuffix("_aa")[:-2].replace("_", "-")
    options = {"size": given["output_size"], "scale_factor": given["scale_factors"], "mode": mode}
    options |= {"align_corners": given.get("align_corners"), "antialias": name.endswith("_aa") or None}
    return functional.interpolate(given["input"], **{k: own for k, own in options.items() if own is not None})


def _grid_sample(image: Any, grid: Any, mode: int, padding: int, align_corners: bool) -> Any:
    modes = ("bilinear", "nearest", "bicubic")
    return functional.grid_sample(image, grid, modes[mode], _PADDINGS[padding], align_corners)


def _dropout(value: Any, p: float, train: bool) -> Any:
    return functional.dropout(value, p) if train and p else value


def _batch_norm(value: Any, weight: Any, bias: Any, mean: Any, variance: Any, *options: Any) -> Any:
    return functional.batch_norm(value, mean, variance, weight, bias, *options)


_SPECIAL: dict[str, Any] = {
    **dict.fromkeys(("alias", "detach", "detach_", "_assert_tensor_metadata"), _same),
    "lift_fresh_copy": "clone",
    "slice": _slice,
    "select": lambda whole, dim, index: whole[_at(dim, index)],
    "index": _index,
    "index_put_": _index_put,
    "sym_size": lambda whole, dim: whole.shape[dim],
    "sym_numel": "numel",
    "numpy_T": lambda matrix: matrix.T,
    "mT": lambda matrices: matrices.mT,
    "rsub": lambda right, left: left - right,
    "dropout": _dropout,
    "batch_norm": _batch_norm,
    "embedding": lambda weight, indices, *_: functional.embedding(indices, weight),
    "grid_sampler": _grid_sample,
    "layer_norm": functional.layer_norm,
    "group_norm": functional.group_norm,
    "log_sigmoid": functional.logsigmoid,
    "im2col": functional.unfold,
    "col2im": functional.fold,
}
_OF_NUMBERS = {torch.sym_max: max, torch.sym_min: min, torch.sym_not: operator.not_}
