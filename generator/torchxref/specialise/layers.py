"""Reads the options of a layer of torch back from the live layer."""

import inspect
from typing import Any

import torch
from torch import nn
from torch.nn.utils import parametrize

TABLES_OF_A_MODULE = frozenset(vars(nn.Module()))
"""The attributes that torch itself gives every module."""
_NOT_LAYERS = (nn.Sequential, nn.ModuleList, nn.ModuleDict, nn.ParameterList, nn.ParameterDict)
_SETTINGS = (bool, int, float, str, tuple, list, type(None))
_RECURRENT = {"input_size": inspect.Parameter.empty, "hidden_size": inspect.Parameter.empty, "num_layers": 1}
_RECURRENT |= {"bias": True, "batch_first": False, "dropout": 0.0, "bidirectional": False}


def option_defaults(layer_type: type) -> dict[str, Any]:
    if issubclass(layer_type, nn.RNNBase):  # their signatures are `*args, **kwargs`
        return _RECURRENT
    parameters = inspect.signature(layer_type).parameters.values()
    named = (own for own in parameters if own.kind not in (own.VAR_POSITIONAL, own.VAR_KEYWORD))
    return {own.name: own.default for own in named if own.name != "device" and own.name[0] != "_"}


def layer_options(module: Any) -> dict[str, Any] | None:
    """None unless it is a layer of torch, and these options make one that is the same."""
    kind = type(module)
    if getattr(nn, kind.__name__, None) is not kind or kind is nn.Module or isinstance(module, _NOT_LAYERS):
        return None
    if "forward" in vars(module) or (module._modules and kind is not nn.MultiheadAttention):
        return None
    options = {name: _option(module, name, default) for name, default in option_defaults(kind).items()}
    try:
        with torch.device("meta"):
            twin = kind(**options)
    except Exception:
        return None
    return options if _is_like(module, twin) else None


def _option(module: Any, name: str, default: Any) -> Any:
    if name == "dtype":
        dtypes = [own.dtype for own in module.state_dict().values() if own.is_floating_point()]
        return dtypes[0] if dtypes and dtypes[0] != torch.float32 else None
    if isinstance(module, nn.MultiheadAttention) and name in ("bias", "add_bias_kv"):
        return (module.in_proj_bias if name == "bias" else module.bias_k) is not None
    if name == "bias" and name in module._parameters:
        return module.bias is not None or not getattr(module, "affine", True)
    value = getattr(module, name, default)
    return tuple(value) if isinstance(value, list) else value


def _is_like(module: Any, twin: Any) -> bool:
    def tensors(own: Any) -> object:
        return {name: (t.shape, t.dtype) for name, t in (*own.named_parameters(), *own.named_buffers())}

    def setting(own: Any, name: str) -> object:
        value = vars(own).get(name)
        return tuple(value) if isinstance(value, list) else value

    names = [
        n
        for n, value in vars(twin).items()
        if isinstance(value, _SETTINGS) and n[0] != "_" and n != "training"
    ]
    return tensors(module) == tensors(twin) and all(setting(module, n) == setting(twin, n) for n in names)


def family_of(module: Any) -> object:
    """Its class, except that torch makes a new subclass for each module that has a parametrization."""
    return parametrize.type_before_parametrizations(module), parametrize.is_parametrized(module)
