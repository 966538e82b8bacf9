"""The module as it is deployed: in eval mode without gradients, and converted to another dtype."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch

from torchxref.verify.recorder.calls import Call, Subject
from torchxref.verify.recorder.trees import map_tensors, tensors_in
from torchxref.verify.recorder.variations.integers import with_shorter_lengths
from torchxref.verify.recorder.variations.variation import Variation
from torchxref.verify.recording import DEPLOYED, OTHER_DTYPE, OTHER_DTYPE_VARIATION

_CONVERTED = ("float32", "float64")
# A processor without bfloat16 takes some 40 times as long in it, and one sample shows the dtypes as well.
_MANY_VALUES = 10_000


def deployed(subject: Subject, calls: Sequence[Call]) -> Iterator[Variation]:
    """With padding, if there is a mask, as that is where torch's transformer layers take another path."""
    subject.snapshot.restore()
    if subject.module.training or any(call.training or call.grad_enabled for call in calls):
        attempts = [_without_training(own) for own in (with_shorter_lengths(calls), calls) if own]
        yield Variation(DEPLOYED, [attempt.copy for attempt in attempts], compares="values")


def in_another_dtype(calls: Sequence[Call], single: Sequence[Call]) -> Iterator[Variation]:
    """It must be narrower than the script's: float64 would promote a stray float32 tensor, and hide it.

    `single` has the calls with a batch of 1, if there are such.
    """
    inputs = [tensor for call in calls for _, tensor in tensors_in("", (call.args, call.kwargs))]
    if single and sum(tensor.numel() for tensor in inputs) > _MANY_VALUES:
        calls = single
    dtypes = {tensor["dtype"] for call in calls for tensor in call.state.values()}
    dtypes |= {str(tensor.dtype).removeprefix("torch.") for tensor in inputs}
    floats = {dtype for dtype in dtypes if "float" in dtype}
    if floats and floats.issubset(_CONVERTED):
        yield Variation(OTHER_DTYPE_VARIATION, [lambda: list(map(_converted, calls))], compares="dtypes")


def _without_training(calls: Sequence[Call]) -> list[Call]:
    return [replace(call, training=False, modes={}, grad_enabled=False) for call in calls]


def _converted(call: Call) -> Call:
    dtype = getattr(torch, OTHER_DTYPE)
    args, kwargs, settings = map_tensors(
        (call.args, call.kwargs, call.settings),
        lambda t: t.detach().to(dtype) if t.is_floating_point() else t,
    )
    # The stored numbers stay, and each side rounds them as it loads them.
    state = {n: t | {"dtype": OTHER_DTYPE} if t["dtype"] in _CONVERTED else t for n, t in call.state.items()}
    return replace(call, args=args, kwargs=kwargs, settings=settings, state=state, converts_to=OTHER_DTYPE)
