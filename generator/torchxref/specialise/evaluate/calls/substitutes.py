"""Plain spellings of functions that have no Python source, or none worth following. They are evaluated in
the place of the originals, and may round in another way."""

import math
from typing import Any

import numpy
import torch
import torch.utils.checkpoint


def is_all_true(values: Any) -> Any:
    return values.all()


def checkpoint(
    function: Any, *args: Any, use_reentrant: Any = None, preserve_rng_state: Any = None, **kwargs: Any
) -> Any:
    return function(*args, **kwargs)


def detached(tensor: Any, requires_grad: bool = False, volatile: bool = False) -> Any:
    return tensor.detach().requires_grad_() if requires_grad else tensor.detach()


def ceil(number: Any) -> Any:
    return float(math.ceil(number))


def floor(number: Any) -> Any:
    return float(math.floor(number))


def prod(numbers: Any) -> Any:
    product = 1
    for number in numbers:
        product = product * number
    return product


SUBSTITUTES: dict[int, Any] = {
    id(torch.autograd.Variable): detached,
    id(torch._is_all_true): is_all_true,
    id(torch.utils.checkpoint.checkpoint): checkpoint,
    id(numpy.ceil): ceil,
    id(numpy.floor): floor,
    id(numpy.prod): prod,
    id(math.prod): prod,
    **{id(getattr(numpy, name)): getattr(math, name) for name in ("sqrt", "log", "log2", "exp")},
}
