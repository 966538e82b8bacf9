"""Reading and assigning attributes: of tensors, modules, structs and any other object."""

import ast
import inspect
import types
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

import torch
from torch import nn

from torchxref.specialise.evaluate.data import structs
from torchxref.specialise.evaluate.data.computing import assigned, compute, dynamic, on_lanes, settled
from torchxref.specialise.evaluate.data.lifting import (
    example_of,
    is_dynamic,
    is_reachable,
    leaves,
    lift,
    module_path,
)
from torchxref.specialise.evaluate.data.sequences import as_dynamic
from torchxref.specialise.evaluate.state import heap
from torchxref.specialise.evaluate.state.kinds import DEVICE, DTYPE, TENSOR, common_kind, kind_of
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Dynamic, Method, can_be_known, known, plain
from torchxref.specialise.layers import TABLES_OF_A_MODULE, family_of
from torchxref.specialise.residual.code import attribute, call
from torchxref.specialise.unsupported import Unsupported

_NOT_FOUND = object()
_OF_THE_DEVICE = {"is_cuda", "is_cpu", "is_mps", "is_xpu"}
_OF_ANY_DENSE_TENSOR = {
    "is_meta",
    "is_nested",
    "is_sparse",
    "is_quantized",
    "is_mkldnn",
    "layout",
    "volatile",
    "__class__",
}


@dataclass(frozen=True, eq=False)
class Super:
    after: type
    receiver: Any


def class_of(run: Run, value: Any) -> type:
    if not isinstance(value, Dynamic):
        return type(plain(value))
    return structs.struct_class(run, value) or type(next(iter(run.samples(value)), None))


def get_attribute(run: Run, value: Any, name: str) -> Any:
    if isinstance(value, Super):
        return _inherited(run, value, name)
    if isinstance(value, torch.Tensor):
        value = as_dynamic(run, value)
    if isinstance(value, Dynamic):
        return _of_dynamic(run, value, name)
    if isinstance(value, nn.Module):
        return _of_module(run, value, name)
    if id(value) in run.objects and name not in getattr(value, "__dict__", ()):
        found = inspect.getattr_static(type(value), name, _NOT_FOUND)
        if _is_computed(found):
            return _bound(run, found, value, type(value))
    return getattr(value, name)


def _is_computed(descriptor: Any) -> bool:
    return isinstance(descriptor, property) or inspect.isfunction(getattr(type(descriptor), "__get__", None))


def _bound(run: Run, found: Any, receiver: Any, kind: type) -> Any:
    if inspect.isfunction(getattr(type(found), "__get__", None)):
        return run.call(type(found).__get__, [found, receiver, kind], {})
    if isinstance(found, property):
        return run.call(types.MethodType(found.fget, receiver), [], {}) if found.fget else None
    return found.__get__(receiver, kind) if hasattr(found, "__get__") else found


def _inherited(run: Run, parent: Super, name: str) -> Any:
    kind = parent.receiver if isinstance(parent.receiver, type) else class_of(run, parent.receiver)
    if kind is parent.receiver:
        return getattr(super(parent.after, kind), name)
    for base in kind.__mro__[kind.__mro__.index(parent.after) + 1 :]:
        if name in vars(base):
            return _bound(run, vars(base)[name], parent.receiver, kind)
    raise AttributeError(name)


def _of_dynamic(run: Run, value: Dynamic, name: str) -> Any:
    if kind := structs.struct_class(run, value):
        if structs.has_field(run, value, name):
            return structs.read_field(run, value, name)
        return kind if name == "__class__" else _bound(run, inspect.getattr_static(kind, name), value, kind)
    if value.kind in (DTYPE, DEVICE):
        return getattr(settled(run, value), name)
    sample = next(iter(run.samples(value)), None)
    if callable(getattr(sample, name)) and name != "__class__":
        return Method(value, name)
    if value.kind == TENSOR and name == "ndim":
        return rank_of(run, value)
    if value.kind == TENSOR and name in _OF_THE_DEVICE | _OF_ANY_DENSE_TENSOR:
        run.program.fixed |= {"device"} if name in _OF_THE_DEVICE else set()
        return getattr(sample, name)
    result = compute(run, attribute(lift(run, value), name), lambda own: getattr(own, name), [value], name)
    return following_form(result, value) if name in ("shape", "dtype") else result


def following_form(result: Any, tensor: Dynamic) -> Any:
    """A shape's length and a dtype are only as certain as the tensor's."""
    result.examples.is_regular &= tensor.examples.is_regular
    result.examples.has_fixed_length &= tensor.examples.is_regular
    return result


def rank_of(run: Run, tensor: Dynamic) -> Any:
    if tensor.examples.is_regular:
        return run.samples(tensor)[0].dim()
    return compute(run, call(attribute(lift(run, tensor), "dim")), torch.Tensor.dim, [tensor], "rank")


def _of_module(run: Run, module: Any, name: str) -> Any:
    found = inspect.getattr_static(type(module), name, _NOT_FOUND)
    if isinstance(found, property):
        try:
            return _bound(run, found, module, type(module))
        except AttributeError:
            return module.__getattr__(name)
    if not is_reachable(run, module):
        return getattr(module, name)
    if (family_of(module), name) in run.lessons.changing:
        return _changing_member(run, module, name)
    value, instance = getattr(module, name), run.program.instances[id(module)]
    if name == "training" and run.program.has_both_modes:
        mode = dynamic(run, dict.fromkeys(run.lanes, value), name)
        return assigned(run, mode, attribute(ast.Name("self", ast.Load()), name), is_alias=True)
    if name == "training":
        run.program.fixed.add("mode")
    if isinstance(value, torch.Tensor):
        instance.tensors_read.add(name)
        if name not in module._parameters and name not in module._buffers:
            instance.attributes[name] = value
        member = dynamic(run, dict.fromkeys(run.lanes, value), name)
        return assigned(run, member, attribute(module_path(run, module), name), is_alias=True)
    if (
        type(value) in (dict, OrderedDict)
        and (not value or is_dynamic(value))
        and name not in TABLES_OF_A_MODULE
    ):
        # A table of earlier results. Each call starts without them, as they may stem from other weights.
        return run.tables.setdefault(
            (id(module), name), {k: own for k, own in value.items() if not is_dynamic(own)}
        )
    if instance is run.owner and can_be_known(value):
        code = attribute(module_path(run, module), name)
        return known(value, run.let(code, kind_of(run.program, value), name, is_alias=True))
    return value


def _first_value(run: Run, module: Any, name: str) -> Any:
    """The script has called the model, so the class knows the first value better than the instance."""
    instance = run.program.instances[id(module)]
    instance.tensors_read.add(name)
    first = getattr(type(module), name, getattr(module, name, None))
    if module._forward_pre_hooks and torch.is_tensor(first) and name not in module._buffers:
        first = torch.zeros(0)  # a hook, such as that of `weight_norm`, makes it anew before each call
    instance.kinds[name] = run.lessons.changing[instance.family, name] | {kind_of(run.program, first)}
    return first if name in module._buffers else instance.attributes.setdefault(name, first)


def _changing_member(run: Run, module: Any, name: str) -> Dynamic:
    first = _first_value(run, module, name)
    results = {lane: lane.member((id(module), name), first) for lane in run.lanes}
    value = dynamic(run, results, name, common_kind(run.program.instances[id(module)].kinds[name]))
    value.examples.is_regular = value.examples.has_fixed_length = False
    return assigned(run, value, attribute(module_path(run, module), name))


def set_attribute(run: Run, target: Any, name: str, value: Any) -> None:
    if structs.struct_class(run, target):
        structs.write_field(run, target, name, value)
    elif isinstance(target, Dynamic) and name.startswith("_dynamo"):
        pass  # a hint to torch.compile
    elif isinstance(target, Dynamic | torch.Tensor):
        raise Unsupported(f"it assigns `.{name}` of a tensor")
    elif isinstance(target, nn.Module) and is_reachable(run, target) and _is_data(value):
        structs.note_assignment(run, (family_of(target), name), value)
        _first_value(run, target, name)
        on_lanes(run, lambda lane: lane.members.update({(id(target), name): example_of(value, lane)}))
        structs.store(run, attribute(module_path(run, target), name), value)
    else:
        _set_on_object(run, target, name, value)


def _is_data(value: Any) -> bool:
    return all(isinstance(leaf, Dynamic | torch.Tensor | int | float | None) for leaf in leaves(value))


def _set_on_object(run: Run, target: Any, name: str, value: Any) -> None:
    is_ours = id(target) in run.objects
    if not is_ours and run.open_forks:
        raise Unsupported(
            f"it assigns `.{name}` of a `{type(target).__name__}` in a branch that depends on the input"
        )
    if not is_ours and hasattr(target, "__dict__") and not isinstance(target, type):
        saved = vars(target).copy()
        run.undo.append(lambda: heap.fill(vars(target), saved))
        run.objects |= {} if isinstance(target, nn.Module) else {id(target): target}
    found = inspect.getattr_static(type(target), name, None)
    if isinstance(found, property) and inspect.isfunction(found.fset):
        run.call(found.fset, [target, value], {})
    else:
        setattr(target, name, value)


def is_own_member(run: Run, node: ast.expr) -> bool:
    """It is `self.name`, where `self` is the module that is being written."""
    if not (isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)):
        return False
    module = run.owner.module
    is_stored = any(
        node.attr in own for own in (vars(module), module._modules, module._parameters, module._buffers)
    )
    return run.frame.names.get(node.value.id) is module and is_stored and node.attr != "training"
