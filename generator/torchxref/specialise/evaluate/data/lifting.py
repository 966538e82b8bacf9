"""A value as an expression of the residual code, and as the real thing in one lane."""

import ast
from collections.abc import Iterator
from typing import Any

import torch

from torchxref.specialise.evaluate.state.run import Run, StartAgain
from torchxref.specialise.evaluate.state.values import Dynamic, Known, Lane, plain
from torchxref.specialise.literals import literal
from torchxref.specialise.residual.code import attribute, child, read
from torchxref.specialise.unsupported import Unsupported


def lift(run: Run, value: Any) -> ast.expr:
    if isinstance(value, Dynamic) and value.variable.is_out_of_scope:
        if value.variable.function and value.variable.function not in run.lessons.inlined:
            run.lessons.inlined.add(value.variable.function)
            raise StartAgain
        raise Unsupported("a tensor leaves a function by another way than its result")
    run.require_unspent(value)
    if isinstance(value, Dynamic | Known) and not value.variable.is_out_of_scope:
        return read(value.variable)
    match plain(value):
        case tuple() as items:
            return ast.Tuple([lift(run, item) for item in items], ast.Load())
        case list() as items:
            return ast.List([lift(run, item) for item in items], ast.Load())
        case slice() as span:
            parts = [None if own is None else lift(run, own) for own in (span.start, span.stop, span.step)]
            return ast.Slice(*parts)
        case torch.Tensor():
            return _tensor(run, value)
        case other:
            return literal(other)


def is_reachable(run: Run, module: Any) -> bool:
    return id(module) in run.owner.routes


def module_path(run: Run, module: Any, *, is_only_called: bool = False) -> ast.expr:
    if not is_reachable(run, module):
        raise Unsupported(f"it uses a `{type(module).__name__}` that is not among its submodules")
    route = run.owner.routes[id(module)]
    if not route:
        return ast.Name("self", ast.Load())
    if not is_only_called:
        run.program.instances[id(module)].is_looked_into = True
    holder, key = route[-1]
    return run.picked.get(id(module)) or child(module_path(run, holder.module), holder, key)


def _tensor(run: Run, tensor: Any) -> ast.expr:
    """A tensor of the live model, as `parameters()` gives it; or a constant."""
    for module in run.owner.module.modules():
        for name, own in (*module._parameters.items(), *module._buffers.items()):
            if own is tensor:
                run.program.instances[id(module)].tensors_read.add(name)
                return attribute(module_path(run, module), name)
    if isinstance(tensor, torch.nn.Parameter) or tensor.grad_fn:
        raise Unsupported("it uses a weight that it does not hold")
    return literal(tensor)


def example_of(value: Any, lane: Lane) -> Any:
    if isinstance(value, Dynamic):
        return value.examples.at(lane)
    value = plain(value)
    if type(value) in (tuple, list):
        return type(value)(example_of(item, lane) for item in value)
    if type(value) is dict:
        return {key: example_of(item, lane) for key, item in value.items()}
    if type(value) is slice:
        return slice(*(example_of(own, lane) for own in (value.start, value.stop, value.step)))
    return value


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, tuple | list) and not isinstance(value, Known):
        for item in value:
            yield from leaves(item)
    elif isinstance(value, dict):
        yield from leaves(list(dict.values(value)))
    elif isinstance(value, slice):
        yield from leaves((value.start, value.stop, value.step))
    else:
        yield value


def is_dynamic(value: Any) -> bool:
    """It is, or holds, something that the residual code must compute."""
    return any(isinstance(leaf, Dynamic | torch.Tensor) for leaf in leaves(value))
