"""Calls of modules. A layer of torch is one operation; any other module gets a `forward` of its own."""

import inspect
from collections.abc import Sequence
from typing import Any

from torchxref.specialise.evaluate.calls.entering import enter
from torchxref.specialise.evaluate.calls.outlining import Outlining, parameter_names
from torchxref.specialise.evaluate.calls.patterns import einops_call
from torchxref.specialise.evaluate.calls.replaying import replayed
from torchxref.specialise.evaluate.calls.stubbing import stubbed
from torchxref.specialise.evaluate.data.computing import compute_call
from torchxref.specialise.evaluate.data.lifting import is_reachable, module_path
from torchxref.specialise.evaluate.state.kinds import is_sequence
from torchxref.specialise.evaluate.state.run import Run, StartAgain
from torchxref.specialise.evaluate.state.values import Dynamic
from torchxref.specialise.program import Instance
from torchxref.specialise.unsupported import Unsupported, cause_of
from torchxref.specialise.ways import Way


def call_with_hooks(run: Run, module: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
    hooks_before = module._forward_pre_hooks
    is_inside = _gets_a_class(run, module) and all(map(_computes_a_weight, hooks_before.values()))
    for key, hook in () if is_inside else hooks_before.items():
        if key in module._forward_pre_hooks_with_kwargs:
            given, kwargs = run.call(hook, [module, tuple(args), kwargs], {}) or (args, kwargs)
        else:
            given = run.call(hook, [module, tuple(args)], {})
        args = args if given is None else list(given) if isinstance(given, tuple | list) else [given]
    result = call_forward(run, module, args, kwargs, list(hooks_before.values()) if is_inside else ())
    for key, hook in module._forward_hooks.items():
        given = [tuple(args), kwargs] if key in module._forward_hooks_with_kwargs else [tuple(args)]
        changed = run.call(hook, [module, *given, result], {})
        result = result if changed is None else changed
    return result


def _computes_a_weight(hook: Any) -> bool:
    """As those of `weight_norm`, `spectral_norm` and pruning do, which touch nothing but their module."""
    return type(hook).__module__.startswith("torch.nn.utils.")


def _is_submodule(run: Run, module: Any) -> bool:
    return is_reachable(run, module) and module is not run.owner.module


def _gets_a_class(run: Run, module: Any) -> bool:
    return _is_submodule(run, module) and run.program.instances[id(module)].options is None


def call_forward(
    run: Run, module: Any, args: list[Any], kwargs: dict[str, Any], first: Sequence[Any] = ()
) -> Any:
    """The written `forward` begins with the hooks in `first`."""
    if not _is_submodule(run, module):
        return _follow(run, module, "forward", args, kwargs)
    instance = run.program.instances[id(module)]
    if instance.options is not None:
        return _call_layer(run, instance, args, kwargs)

    def body(args: list[Any], kwargs: dict[str, Any]) -> Any:
        for hook in first:
            run.call(hook, [module, tuple(args)], {})
        return write_method(run, "forward", args, kwargs)

    return Outlining(run, "forward", instance, parameter_names(type(module).forward)[1:]).call(
        body, args, kwargs
    )


def write_method(run: Run, name: str, args: list[Any], kwargs: dict[str, Any]) -> Any:
    """The body of a method of the module at hand, by the first way that has not failed for that module."""
    module, ways, lanes = run.owner.module, run.program.ways, run.lanes
    run.tables = {key: table for key, table in run.tables.items() if key[0] != id(module)}
    if (way := ways.of(module)) is Way.STUB:
        return stubbed(run, name, (args, kwargs), call_forward, ways.cause(module))
    try:
        if way is Way.SOURCE:
            value = _follow(run, module, name, args, kwargs)
        else:
            value = replayed(run, name, (args, kwargs), call_forward, is_general=way is Way.GRAPH)
        if lost := [lane for lane in lanes if lane.is_scripts and lane not in run.lanes]:
            raise lost[0].failure or Unsupported("a call of the script does not pass its checks")
    except Exception as error:
        is_checks_own = getattr(error, "is_raised_by_library", False) and run.open_forks
        if is_checks_own or not any(lane.is_scripts for lane in lanes):
            raise
        ways.give_up(module, cause_of(error), run.program.fellows_of(module))
        raise StartAgain from error
    return value


def _follow(run: Run, module: Any, name: str, args: list[Any], kwargs: dict[str, Any]) -> Any:
    method = getattr(module, name)
    if not (inspect.ismethod(method) and inspect.isfunction(method.__func__)):
        return run.call(method, args, kwargs)
    return enter_decorated(run, method.__func__, [method.__self__, *args], kwargs)


def enter_decorated(run: Run, function: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
    """What its decorators wrap is part of the same function."""
    if (result := einops_call(run, function, args, kwargs)) is not None:
        return result
    count, inner = len(run.wrapped), function
    while inner := getattr(inner, "__wrapped__", None):
        run.wrapped.append(inner)
    try:
        return enter(run, function, args, kwargs)
    finally:
        del run.wrapped[count:]


def _call_layer(run: Run, instance: Instance, args: list[Any], kwargs: dict[str, Any]) -> Any:
    module = instance.module
    path = module_path(run, module, is_only_called=True)
    result = compute_call(
        run, path, module.forward, args, kwargs, instance.path.rpartition(".")[2].lstrip("0123456789")
    )
    run.block[-1].has_effect |= module.training and bool(module._buffers)
    result.examples.has_fixed_length = is_sequence(result.kind)
    kinds = tuple(own.kind if isinstance(own, Dynamic) else "Tensor" for own in (*args, *kwargs.values()))
    instance.layer_calls.add(("forward", (kinds, result.kind)))
    return result
