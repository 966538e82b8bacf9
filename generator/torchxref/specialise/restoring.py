"""Puts back what running a model changes on it."""

import contextlib
import copy
import warnings
from collections import OrderedDict
from collections.abc import Callable, Iterator
from typing import Any

import torch

from torchxref.specialise.layers import TABLES_OF_A_MODULE
from torchxref.specialise.trees import leaves_of


@contextlib.contextmanager
def left_as_it_was(model: Any) -> Iterator[None]:
    tables = [own for module in model.modules() for own in (vars(module), *vars(module).values())]
    attributes = [(own, own.copy()) for own in tables if type(own) in (dict, OrderedDict)]
    buffers = [(buffer, buffer.clone()) for buffer in model.buffers()]
    try:
        with torch.no_grad(), torch.random.fork_rng(devices=[]), warnings.catch_warnings(action="ignore"):
            yield
    finally:
        for live, saved in attributes:
            live.clear()
            live.update(saved)
        for buffer, values in buffers:
            buffer.data.copy_(values)


@contextlib.contextmanager
def replaced_buffers_put_back(model: Any) -> Iterator[None]:
    """Each with its module's numbers, such as a table's length. Hooks that a first call installs stay."""
    saved = [(own, own._buffers.copy(), vars(own).copy()) for own in model.modules()]
    yield
    for module, buffers, attributes in saved:
        if any(module._buffers.get(name) is not own for name, own in buffers.items()):
            module._buffers.update(buffers)
            vars(module).update(
                {name: own for name, own in attributes.items() if isinstance(own, int | float)}
            )


def forget_calls(model: Any, as_constructed: Callable[[Any], Any]) -> None:
    """Takes back the tensors that calls have left on the modules. They may stem from the weights."""
    for module in model.modules():
        attributes, first = vars(module), vars(as_constructed(module))
        left = [
            name
            for name, own in attributes.items()
            if name not in TABLES_OF_A_MODULE and _shapes(own) not in ([], _shapes(first.get(name)))
        ]
        for name in left:
            del attributes[name]
            attributes.update({name: copy.copy(first[name])} if name in first else {})


def _shapes(value: Any) -> list[Any]:
    return [own.shape for own in leaves_of(value) if isinstance(own, torch.Tensor)]
