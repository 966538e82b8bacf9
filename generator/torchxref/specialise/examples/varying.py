"""Makes calls like the script's: with other sizes, with padded masks, and going on from a cache.

It knows nothing of the model, so it tries each change on the original, and keeps those that it accepts.
"""

import dataclasses
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch

from torchxref.specialise.examples.call import Call, Example
from torchxref.specialise.trees import leaves_of, mapped

_SMALL = 16
"""A size up to this is a batch or a length, which may be odd. A varied one may have to divide by 32."""
_MANY_VALUES = 1_000_000
_CONTINUING = "more tokens with the cache"
Axis = tuple[int, int]
"""A dimension and its size. All tensors that have it change together."""


@dataclass
class Variations:
    guiding: list[Example]
    """Few, as the evaluation computes everything for each."""
    further: list[Example]
    """For the test alone."""


def variations(model: Any, example: Example) -> Variations:
    found = Variations([], [])

    def attempt(call: Call, description: str, into: list[Example]) -> Example | None:
        try:
            into.append(Example(call, call.on(model), description))
        except Exception:
            return None
        return into[-1]

    is_costly = sum(own.numel() for own in _tensors(example.call)) > _MANY_VALUES
    varied, steps = example, list[Example]()
    for axis in _axes(example.call):
        for size in _other_sizes(axis[1], is_costly):
            if accepted := attempt(_resized(varied.call, {axis: size}), "other sizes", steps):
                varied = accepted
                break
    found.further += steps[:-1]
    if not attempt(
        _padded(varied.call, is_left=False),
        "a padded mask" if _has_mask(example.call) else "other sizes",
        found.guiding,
    ):
        found.guiding += steps[-1:]
    if _has_mask(example.call):
        found.further += steps[-1:]
        attempt(_padded(varied.call, is_left=True), "a mask padded on the left", found.further)
    batches = [axis for axis in _axes(example.call) if axis[0] == 0 and axis[1] > 1]
    if batches:
        attempt(_resized(example.call, dict.fromkeys(batches, 1)), "a batch of 1", found.guiding)
    lengths = [axis for axis in _axes(example.call, _is_sequence) if axis[0] == 1]
    single = _resized(example.call, dict.fromkeys(lengths, 1))
    if lengths:
        attempt(single, "a length of 1", found.further)
    for earlier in (example, *found.guiding):
        for length, into in ((1, found.guiding), (2, found.further)):
            calls = list(_continued(model, earlier, length))
            if not [call for call in calls if attempt(call, _CONTINUING, into)] and calls:
                attempt(_only_tokens(calls[0]), _CONTINUING, into)
    return found


def _other_sizes(size: int, is_costly: bool) -> list[int]:
    """In the order in which they are tried. A costly call shrinks if it can."""
    if size <= _SMALL:
        return [size - 1] * (is_costly and size > 2) + [size + 2, size * 2]
    return [size - 32] * (is_costly and size >= 64) + [size + 32, size * 2]


def _tensors(call: Call) -> list[Any]:
    return [own for own in leaves_of(call.arguments) if isinstance(own, torch.Tensor)]


def _changed(call: Call, change: Callable[[Any], Any]) -> Call:
    arguments = mapped(call.arguments, lambda own: change(own) if isinstance(own, torch.Tensor) else own)
    return replace(call, arguments=arguments)


def _axes(call: Call, is_wanted: Callable[[Any], bool] = lambda _: True) -> list[Axis]:
    return sorted(
        {axis for own in _tensors(call) if is_wanted(own) for axis in enumerate(own.shape) if axis[1]}
    )


def _resized(call: Call, sizes: dict[Axis, int]) -> Call:
    def resized(tensor: Any) -> Any:
        for dim, size in enumerate(tensor.shape):
            if (dim, size) in sizes:
                tensor = tensor.index_select(dim, torch.arange(sizes[dim, size]) % size)
                if tensor.is_floating_point():  # so that no two items of a batch are the same
                    tensor = tensor * (1 - torch.rand_like(tensor) / 4)
        return tensor

    return _changed(call, resized)


def _is_sequence(tensor: Any) -> bool:
    return bool(tensor.dim() == 2 and not tensor.is_floating_point())


def _is_mask(tensor: Any) -> bool:
    return _is_sequence(tensor) and bool(((tensor == 0) | (tensor == 1)).all() and tensor.any())


def _has_mask(call: Call) -> bool:
    return any(map(_is_mask, _tensors(call)))


def _padded(call: Call, is_left: bool) -> Call:
    def padded(tensor: Any) -> Any:
        if not _is_mask(tensor):
            return tensor
        rows, length = tensor.shape
        kept = (length - 1 - torch.arange(rows) % 3).clamp(min=1)
        mask = (torch.arange(length) < kept[:, None]).to(tensor.dtype)
        return mask.flip(1) if is_left else mask

    return _changed(call, padded)


def _only_tokens(call: Call) -> Call:
    """An image that went with the first tokens is in the cache."""
    is_dropped = {
        name: torch.is_tensor(own) and own.is_floating_point() for name, own in call.arguments.items()
    }
    return replace(
        call, arguments={name: None if is_dropped[name] else own for name, own in call.arguments.items()}
    )


def _continued(model: Any, earlier: Example, length: int) -> Iterator[Call]:
    """An object in the result that has the name of a parameter is a cache, and may be given back."""
    call, result = earlier.call, earlier.result
    parameters = inspect.signature(getattr(model, call.method)).parameters
    fields = vars(result) if dataclasses.is_dataclass(result) else result if isinstance(result, dict) else {}
    caches = {
        name: value
        for name, value in fields.items()
        if name in parameters and hasattr(value, "__dict__") and not isinstance(value, torch.Tensor)
    }
    if not caches:
        return

    def following(tensor: Any) -> Any:
        if _is_mask(tensor):
            return torch.cat([tensor, torch.ones_like(tensor[:, :1]).repeat(1, length)], 1)
        return tensor[:, -1:].repeat(1, length) if _is_sequence(tensor) else tensor

    tensors = {name: own for name, own in call.arguments.items() if isinstance(own, torch.Tensor)}
    tokens = [name for name, own in tensors.items() if _is_sequence(own) and not _is_mask(own)]
    yield replace(call, arguments=_changed(call, following).arguments | caches)
    if len(tokens) > 1:  # the first sequence and the mask may belong to an encoder, and then stay
        yield replace(call, arguments=call.arguments | {tokens[-1]: following(tensors[tokens[-1]])} | caches)
