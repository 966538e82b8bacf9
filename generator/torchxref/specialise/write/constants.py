"""Tensors that no checkpoint holds, such as a table of positions. The written file must make them itself.

The library's constructor runs again, and each operation on tensors that come from plain numbers alone is
noted. So the file can say how a constant is made, and not only what is in it.
"""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch
from torch.utils.weak import WeakIdKeyDictionary

from torchxref.specialise.evaluate.calls.operations import torch_name
from torchxref.specialise.evaluate.data.lifting import leaves
from torchxref.specialise.literals import literal
from torchxref.specialise.residual.code import Block, Function, Statement, Variable, attribute, call, read
from torchxref.specialise.residual.finishing import finished, reduced
from torchxref.specialise.residual.printing import function_lines
from torchxref.specialise.unsupported import Unsupported

_SIGNS: dict[str, type[ast.operator]] = {"add": ast.Add, "sub": ast.Sub, "mul": ast.Mult, "div": ast.Div}
_SIGNS |= {
    "truediv": ast.Div,
    "pow": ast.Pow,
    "floordiv": ast.FloorDiv,
    "mod": ast.Mod,
    "matmul": ast.MatMult,
}
_SIGNS |= {"and": ast.BitAnd, "or": ast.BitOr}
_IDLE = ("detach", "requires_grad_", "data")


@dataclass(eq=False)
class _Made:
    """Stands for a tensor, which may be long gone."""

    base: "_Made | None"
    """The tensor whose memory it shares."""

    @property
    def memory(self) -> "_Made":
        return self.base or self


@dataclass
class _Step:
    function: Any
    name: str
    args: Any
    kwargs: dict[str, Any]
    results: list[_Made]
    gives_several: bool

    @property
    def writes(self) -> bool:
        is_operator = self.name in ("__setitem__", *(f"__i{sign}__" for sign in _SIGNS))
        return is_operator or (self.name.endswith("_") and not self.name.endswith("__"))


class _Watching(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._steps: list[_Step] = []
        self._made = WeakIdKeyDictionary()
        self.from_weights = WeakIdKeyDictionary()

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = function(*args, **(kwargs or {}))
        given = [own for own in leaves([args, kwargs]) if isinstance(own, torch.Tensor)]
        if any(isinstance(own, torch.nn.Parameter) or own in self.from_weights for own in given):
            takes_only_the_form = function.__name__.startswith("new_") or function.__name__.endswith("_like")
            made = (
                []
                if takes_only_the_form
                else [own for own in leaves(result) if isinstance(own, torch.Tensor)]
            )
            self.from_weights.update((own, True) for own in made)
        elif all(own in self._made for own in given):
            name = function.__self__.__name__ if function.__name__ == "__get__" else function.__name__
            standing = self._standing_for(args), self._standing_for(kwargs or {})
            results = [self._note(own, given) for own in leaves(result) if isinstance(own, torch.Tensor)]
            self._steps.append(_Step(function, name, *standing, results, isinstance(result, tuple | list)))
        return result

    def _note(self, tensor: Any, given: list[Any]) -> _Made:
        shared = (own for own in given if own is tensor or torch._C._is_alias_of(own, tensor))
        self._made[tensor] = made = _Made(next((self._made[own].memory for own in shared), None))
        return made

    def _standing_for(self, value: Any) -> Any:
        if isinstance(value, tuple | list):
            return (list if isinstance(value, list) else tuple)(map(self._standing_for, value))
        if isinstance(value, dict):
            return {key: self._standing_for(item) for key, item in value.items()}
        return self._made[value] if isinstance(value, torch.Tensor) else value

    def recipe(self, tensor: Any) -> Block:
        wanted = self._made[tensor]
        needed, steps = {wanted}, []
        for step in reversed(self._steps):
            target = step.args[0] if step.writes and step.args else None
            is_written = isinstance(target, _Made) and any(own.memory is target.memory for own in needed)
            if is_written or needed.intersection(step.results):
                steps.append(step)
                needed.update(own for own in leaves([step.args, step.kwargs]) if isinstance(own, _Made))
        variables: dict[_Made, Variable] = {}
        block = [statement for step in reversed(steps) for statement in _statements(step, variables)]
        return [*block, Statement("return", read(variables[wanted]))]


class Constants:
    def __init__(self, model: Any, build: Callable[[], Any] | None) -> None:
        self._model, self._build, self._watching = model, build, _Watching()

    @cached_property
    def _twin_modules(self) -> dict[int, Any]:
        """By the id of each module: the same one of a new model, which was built under watch."""
        if not self._build:
            return {}
        with self._watching:
            twins = dict(self._build().train(self._model.training).named_modules())
        return {id(own): twins[path] for path, own in self._model.named_modules() if path in twins}

    @cached_property
    def _twins(self) -> dict[int, Any]:
        """By the id of each tensor."""
        return {
            id(value): getattr(self._twin_modules.get(id(module)), name, None)
            for module in self._model.modules()
            for name, value in (vars(module) | module._buffers).items()
            if isinstance(value, torch.Tensor)
        }

    def as_constructed(self, module: Any) -> Any:
        """The same module of a new model, or else the module itself."""
        return self._twin_modules.get(id(module), module)

    def require_constant(self, tensor: Any, name: str) -> None:
        twin = self._twins.get(id(tensor))
        if isinstance(twin, torch.Tensor) and twin in self._watching.from_weights:
            raise Unsupported(
                f"`{name}` is computed from the weights ahead of a call, and no checkpoint holds it"
            )

    def maker(self, tensor: Any, name: str) -> Function | None:
        """A function without parameters that gives exactly this tensor. It is tried before it is trusted."""
        names = {"torch": torch, "F": torch.nn.functional, "Tensor": torch.Tensor}
        try:
            body = finished(reduced(self._watching.recipe(self._twins[id(tensor)])), [])
            function = Function(name, [], body, "Tensor")
            exec("\n".join(function_lines(function, is_method=False)), names)
            made = names[name]()
        except Exception:
            return None
        return function if made.dtype == tensor.dtype and torch.equal(made, tensor) else None


def _statements(step: _Step, variables: dict[_Made, Variable]) -> Iterator[Statement]:
    args = [_code(own, variables) for own in step.args]
    kwargs = {
        key: _code(own, variables) for key, own in step.kwargs.items() if key != "device" and own is not None
    }
    if step.name in _IDLE or step.writes:
        variables |= dict.fromkeys(step.results, variables[step.args[0]])
    if step.name == "__setitem__":
        place = ast.Subscript(args[0], args[1], ast.Load())
        yield Statement("store", ast.Tuple([args[2], place], ast.Load()), has_effect=True)
    elif step.writes and step.name not in _IDLE:
        name = f"{step.name[3:-2].replace('truediv', 'div')}_" if step.name.startswith("__i") else step.name
        yield Statement("let", call(attribute(args[0], name), *args[1:], **kwargs), has_effect=True)
    elif step.name not in _IDLE:
        variables |= {
            own: Variable("Tensor", "part" if step.gives_several else "table") for own in step.results
        }
        targets = [variables[own] for own in step.results]
        yield Statement("unpack" if step.gives_several else "let", _operation(step, args, kwargs), targets)


def _operation(step: _Step, args: list[ast.expr], kwargs: dict[str, ast.expr]) -> ast.expr:
    bare = step.name.strip("_")
    if name := torch_name(step.function):
        return call(name, *args, **kwargs)
    if len(args) == 2 and not kwargs and (bare in _SIGNS or (bare[0] == "r" and bare[1:] in _SIGNS)):
        left, right = args if bare in _SIGNS else args[::-1]
        return ast.BinOp(left, _SIGNS.get(bare, _SIGNS.get(bare[1:], ast.Add))(), right)
    if bare == "getitem":
        return ast.Subscript(args[0], args[1], ast.Load())
    if step.name.startswith("__") and bare not in ("eq", "ne", "lt", "le", "gt", "ge", "neg"):
        raise Unsupported(f"`{step.name}` has no plain spelling")
    member = attribute(args[0], bare)
    return member if step.function.__name__ == "__get__" else call(member, *args[1:], **kwargs)


def _code(value: Any, variables: dict[_Made, Variable]) -> ast.expr:
    if isinstance(value, _Made):
        return read(variables[value])
    if isinstance(value, tuple | list):
        return (ast.List if isinstance(value, list) else ast.Tuple)(
            [_code(own, variables) for own in value], ast.Load()
        )
    if isinstance(value, slice):
        return ast.Slice(*(None if own is None else _code(own, variables) for own in leaves(value)))
    return literal(value)
