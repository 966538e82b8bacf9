"""Other weights, other floats as inputs, the other mode, and gradients."""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch

from torchxref.run.reports import Json
from torchxref.verify.recorder.calls import Call, Subject
from torchxref.verify.recorder.state import modules_of, owner_of
from torchxref.verify.recorder.store import Store
from torchxref.verify.recorder.trees import map_tensors, tensors_in
from torchxref.verify.recorder.variations.variation import Variation
from torchxref.verify.recording import SMALL_VALUES

# Its square is near the usual epsilons, so a wrong one changes the result by percents.
_SMALL = 3e-3
# Such small values lose digits in any formula that adds one, such as exp(x) - 1.
_SMALL_LEEWAY = 3e-4
_LARGE = 8
_OTHER_NUMBER = 0.8371
_NEGLIGIBLE = 1e-3
_MATRIX_LAYERS = (
    *(torch.nn.Linear, torch.nn.Bilinear, torch.nn.modules.conv._ConvNd),
    *(torch.nn.MultiheadAttention, torch.nn.RNNBase, torch.nn.RNNCellBase),
)


TRAINING_VARIATIONS = ("gradients", "training mode")
_OTHER_INPUTS = "other inputs"


class ValueVariator:
    def __init__(self, store: Store, subject: Subject, inference: bool) -> None:
        self.subject, self.basis = subject, subject.calls
        self.has_other_inputs = False
        self._store, self._inference = store, inference
        self._random = torch.Generator().manual_seed(0)

    def build_on(self, variation: Variation, calls: list[Call]) -> None:
        self.basis = calls
        self.has_other_inputs |= variation.name == _OTHER_INPUTS

    def variations(self) -> Iterator[Variation]:
        has_weights = any("float" in tensor["dtype"] for tensor in self.basis[0].state.values())
        has_inputs = any(map(_floats_in, self.basis))
        if has_weights:
            attempts = [functools.partial(self._with_weights, c) for c in (self._shifted, self._rescaled)]
            yield Variation("other weights", attempts, is_basis=True)
        as_given = self.basis
        if has_inputs:
            yield Variation(_OTHER_INPUTS, [lambda: self._with_inputs(self._in_range)], is_basis=True)
            attempts = [functools.partial(self._with_inputs, c) for c in (self._large, self._stretched)]
            yield Variation("large inputs", attempts)
        if any(map(_with_other_numbers, self.basis)):
            yield Variation("other numbers", [lambda: [_with_other_numbers(c) or c for c in self.basis]])
        if has_weights or has_inputs:
            yield Variation(SMALL_VALUES, [self._with_small_values], _SMALL_LEEWAY)
        if not self._inference and (has_weights or has_inputs):
            yield Variation("gradients", [lambda: _with_gradients(self.basis)])
        if not self._inference and any(map(_has_labels, as_given)):
            # Other inputs take no branch such as `target == 1`.
            yield Variation("gradients", [lambda: _with_gradients(self._with_labels_kept(as_given))])
        if self.subject.module is not None:
            yield from self._other_mode()

    def _other_mode(self) -> Iterator[Variation]:
        self.subject.snapshot.restore()
        training = not modules_of(self.subject.module)[""].training
        calls = [replace(call, training=training, modes={}) for call in self.basis]
        if not self._inference:
            name = "training mode" if training else "eval mode"
            yield Variation(name, [lambda: _with_gradients(calls), lambda: calls])
        elif not training:
            yield Variation("eval mode", [lambda: calls])

    def _with_inputs(self, change: Callable[[Any], Any], calls: Sequence[Call] = ()) -> list[Call]:
        return [with_inputs(call, change) for call in calls or self.basis]

    def _with_labels_kept(self, calls: Sequence[Call]) -> list[Call]:
        return self._with_inputs(lambda t: t if _has_whole_numbers(t) else self._in_range(t), calls)

    def _with_weights(self, change: Callable[[str, Any], Any]) -> list[Call]:
        return with_weights(self._store, self.subject, self.basis, change)

    def _with_small_values(self) -> list[Call]:
        return self._with_inputs(lambda tensor: tensor * _SMALL, self._with_weights(self._shrunk))

    def _normal(self, like: Any) -> Any:
        return torch.empty_like(like).normal_(generator=self._random)

    def _shifted(self, name: str, tensor: Any) -> Any:
        spread = float(tensor.float().std()) if tensor.numel() > 1 else 0
        if not self._is_parameter(name) or not spread > _NEGLIGIBLE:
            return self._rescaled(name, tensor)
        return self._normal(tensor).mul_(0.6 * spread).add_(tensor, alpha=0.8)

    def _rescaled(self, name: str, tensor: Any) -> Any:
        """Keeps signs. A buffer that is not constant is a table or a mask, and stays."""
        low, high = float(tensor.min()), float(tensor.max())
        if not self._is_parameter(name) and low != high:
            return None
        if max(-low, high) > _NEGLIGIBLE:
            return self._normal(tensor).mul_(0.25).exp_().mul_(tensor)
        # Zeros, or a layer scale of 1e-6, would hide their whole term.
        values = self._normal(tensor).mul_(0.3 / math.sqrt(math.prod(tensor.shape[1:])))
        return values.abs_() if low > 0 else values

    def _shrunk(self, name: str, tensor: Any) -> Any:
        """All but the matrices, so that activations stay small from layer to layer."""
        if name.endswith(("running_mean", "running_var")):
            return tensor * (_SMALL**2 if name.endswith("var") else _SMALL)
        is_matrix = tensor.dim() > 1 and isinstance(owner_of(self.subject.module, name), _MATRIX_LAYERS)
        return tensor * _SMALL if self._is_parameter(name) and not is_matrix else None

    def _is_parameter(self, name: str) -> bool:
        slot = self.subject.instance.slots.get(name)
        return bool(slot and slot.kind == "parameter")

    def _in_range(self, tensor: Any) -> Any:
        return in_range(tensor, self._random)

    def _large(self, tensor: Any) -> Any:
        return self._normal(tensor) * _LARGE + tensor

    def _stretched(self, tensor: Any) -> Any:
        return tensor * _LARGE


def in_range(tensor: Any, random: Any) -> Any:
    """Other values between its lowest and its highest. Infinities are masks, and stay."""
    is_finite = tensor.isfinite()
    finite = tensor if is_finite.all() else tensor[is_finite]  # selecting is slow on a large image
    low, high = (float(finite.min()), float(finite.max())) if finite.numel() else (0, 0)
    if low == high:
        low, high = sorted((low / 2, low)) if low else (0, 1)
    shares = torch.empty_like(tensor).uniform_(generator=random)
    return torch.where(is_finite, shares * high + (1 - shares) * low, tensor)


def with_inputs(call: Call, change: Callable[[Any], Any]) -> Call:
    def changed(tensor: Any) -> Any:
        if not _is_float(tensor):
            return tensor
        # Infinities are masks.
        values = tensor.detach()
        return torch.where(values.isfinite(), change(values), values).requires_grad_(tensor.requires_grad)

    args, kwargs = map_tensors((call.args, call.kwargs), changed)
    return replace(call, args=args, kwargs=kwargs)


def with_weights(
    store: Store, subject: Subject, calls: Sequence[Call], change: Callable[[str, Any], Any]
) -> list[Call]:
    """`change` gives None to leave a tensor as it is."""
    done: dict[tuple[str, int, str], Json] = {}
    slots = subject.instance.slots

    def changed(name: str, described: Json) -> Json:
        stored = described["numbers"]
        if "float" not in described["dtype"] or described["layout"] != "strided" or not stored["count"]:
            return described
        # Tied weights stay equal. Others that are equal, as biases of zero are, must not.
        key = slots[name].first_name if name in slots else name, stored["offset"], str(described["shape"])
        if key not in done:
            values = change(name, store.load(described))
            done[key] = stored if values is None else store.values(values)["numbers"]
        return described | {"numbers": done[key]}

    return [replace(call, state={n: changed(n, d) for n, d in call.state.items()}) for call in calls]


def with_small_input(call: Call) -> Call | None:
    """None if its first argument is small already, or is no float tensor."""
    first = next(iter(call.args), None)
    if not (isinstance(first, torch.Tensor) and _is_float(first)):
        return None
    spread = float(first.detach().float().std())
    if not 10 * _SMALL < spread < math.inf:
        return None
    return replace(call, args=(first.detach() * (_SMALL / spread), *call.args[1:]))


def _with_other_numbers(call: Call) -> Call | None:
    """A float argument of 1.0 or 2.0 hides a port that ignores or truncates it. None if there is no such."""

    def changed(value: Any) -> Any:
        return value * _OTHER_NUMBER if type(value) is float else value

    if not any(type(value) is float and value for value in (*call.args, *call.kwargs.values())):
        return None
    kwargs = {name: changed(value) for name, value in call.kwargs.items()}
    return replace(call, args=tuple(map(changed, call.args)), kwargs=kwargs)


def _with_gradients(calls: Sequence[Call]) -> list[Call]:
    return [replace(call, gradients=True, grad_enabled=True) for call in calls]


def _is_float(tensor: Any) -> bool:
    return bool(tensor.is_floating_point() and tensor.layout == torch.strided and tensor.numel())


def _floats_in(call: Call) -> list[Any]:
    return [tensor for _, tensor in tensors_in("", (call.args, call.kwargs)) if _is_float(tensor)]


def _has_whole_numbers(tensor: Any) -> bool:
    return bool((tensor.frac() == 0).any())


def _has_labels(call: Call) -> bool:
    """Floats that serve as labels or a mask, beside others. A lone `torch.ones` is only a lazy example."""
    return {_has_whole_numbers(tensor) for tensor in _floats_in(call)} == {True, False}
