"""Intercepts the calls that a module's method makes of its submodules."""

import contextlib
import copy
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch

from torchxref.specialise.trees import mapped

Arguments = tuple[list[Any], dict[str, Any]]


@dataclass(eq=False)
class Cut:
    """One call of a submodule."""

    module: Any
    arguments: Arguments
    result: Any


@contextlib.contextmanager
def intercepted(module: Any, call: Callable[[Any, Any, Arguments], Any]) -> Iterator[None]:
    """`call` gets each submodule that is called, its real `forward`, and the arguments."""

    def standing_in(child: Any, forward: Any) -> Any:
        return functools.wraps(forward)(lambda *args, **kwargs: call(child, forward, (list(args), kwargs)))

    children = [own for own in module.modules() if own is not module]
    earlier = [vars(child).get("forward") for child in children]
    for child in children:
        vars(child)["forward"] = standing_in(child, child.forward)
    try:
        yield
    finally:
        for child, forward in zip(children, earlier, strict=True):
            del vars(child)["forward"]
            vars(child).update({"forward": forward} if forward else {})


def run_with_cuts(
    module: Any, method: str, arguments: Arguments, structs: tuple[type, ...]
) -> tuple[Any, list[Cut]]:
    """Really runs the method. Each cut has copies of its values, which later code may change in place."""
    cuts: list[Cut] = []
    is_inside = False

    def copied(leaf: Any) -> Any:
        return copy.deepcopy(leaf) if isinstance(leaf, structs) else _cloned(leaf)

    def call(child: Any, forward: Any, given: Arguments) -> Any:
        nonlocal is_inside
        if is_inside:
            return forward(*given[0], **given[1])
        before, is_inside = mapped(given, copied), True
        try:
            result = forward(*given[0], **given[1])
        finally:
            is_inside = False
        cuts.append(Cut(child, before, mapped(result, copied)))
        return result

    with intercepted(module, call):
        return getattr(module, method)(*arguments[0], **arguments[1]), cuts


def _cloned(leaf: Any) -> Any:
    return leaf.detach().clone() if isinstance(leaf, torch.Tensor) else leaf
