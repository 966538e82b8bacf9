"""A call of the model, and what the original made of it."""

import copy
import inspect
from dataclasses import dataclass
from typing import Any

import torch

_SEED = 0


@dataclass(frozen=True)
class Call:
    method: str
    arguments: dict[str, Any]
    """By the name of the parameter. The items of `*args` are `args_0`, `args_1` and so on."""
    positional: int
    """How many of them were given by position."""

    @classmethod
    def of(cls, model: Any, method: str, args: Any, kwargs: dict[str, Any]) -> "Call":
        names: list[str] = []
        for own in inspect.signature(getattr(model, method)).parameters.values():
            names += (
                [f"{own.name}_{at}" for at in range(len(args))]
                if own.kind is own.VAR_POSITIONAL
                else [own.name]
            )
        return cls(method, dict(zip(names, args, strict=False)) | kwargs, len(args))

    @property
    def tensor_names(self) -> tuple[str, ...]:
        return tuple(name for name, value in self.arguments.items() if isinstance(value, torch.Tensor))

    def spread(self) -> tuple[list[Any], dict[str, Any]]:
        items = list(self.arguments.items())
        return [value for _, value in items[: self.positional]], dict(items[self.positional :])

    def on(self, model: Any) -> Any:
        """With copies of the arguments, and always the same random numbers."""
        args, kwargs = copy.deepcopy(self.spread())
        torch.manual_seed(_SEED)
        return (model if self.method == "forward" else getattr(model, self.method))(*args, **kwargs)


@dataclass(frozen=True)
class Example:
    call: Call
    result: Any
    description: str
    is_scripts: bool = False
    """The written model must not refuse it."""
    training: bool | None = None
    """The mode, if it is not the one that the script left."""
