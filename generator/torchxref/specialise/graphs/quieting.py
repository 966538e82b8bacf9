"""Keeps out of an export what a reader has no use for: guards on strides, and graphs within the graph."""

from typing import Any

import torch

from torchxref.specialise.trees import leaves_of
from torchxref.specialise.unsupported import Unsupported

_RESHAPING = {"view", "reshape", "expand", "repeat", "unflatten", "view_as", "reshape_as"}
_WITHOUT_BROADCASTING = {"permute", "transpose", "flatten", "unsqueeze", "contiguous", "clone", "to", "float"}
_WITHOUT_BROADCASTING |= {"type_as", "cat", "stack", "softmax", "sum", "mean", "linear", "layer_norm", "bmm"}
_MODES = ("_set_grad_enabled", "_enter_autocast", "_exit_autocast")


class Quieting(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """The functions named above need no guards: if they succeed, their result has the shape that export
    works out. Export would still guard each step by which it finds the result's strides."""

    def __init__(self, shapes: Any) -> None:
        super().__init__()
        self._shapes, self._counts_elements = shapes, False
        self.measured: set[int] = set()
        """By id: the tensors whose sizes were asked for."""

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        name, kwargs = function.__name__, kwargs or {}
        if name == "_enter_autocast" and args[2]:
            raise Unsupported("it turns on autocast")
        if name in _MODES:
            return None
        self._counts_elements |= name in ("numel", "nelement")
        self.measured |= (
            {id(args[0])} if name in ("__get__", "size", "numel", "nelement", "__len__") else set()
        )
        # Where an option takes no symbol, a guard is all that says that its value was fixed.
        takes_symbols = any(isinstance(own, torch.SymInt) for own in leaves_of([args, kwargs]))
        if name in _RESHAPING or (name in _WITHOUT_BROADCASTING and not takes_symbols):
            with self._shapes.suppress_guards():
                return function(*args, **kwargs)
        return function(*args, **kwargs)

    def matters(self, guard: Any) -> bool:
        """Other operations ask if a product of sizes is 0 or 1, and again only for the strides."""
        is_on_product = getattr(guard, "rel_op", "") == "!=" and guard.lhs.is_Mul and guard.rhs in (0, 1)
        return self._counts_elements or not is_on_product
