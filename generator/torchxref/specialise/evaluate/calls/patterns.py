"""The patterns of einops, as the few calls that one would write by hand. Its own source would give a
helper for each pattern, full of sizes."""

import re
import sys
from typing import Any

from torchxref.specialise.evaluate.data.sequences import as_dynamic, is_tensor
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Dynamic
from torchxref.specialise.evaluate.syntax.attributes import get_attribute
from torchxref.specialise.residual.code import Comment

_REDUCTIONS = {None: "", "sum": "sum", "mean": "mean", "max": "amax", "min": "amin"}
Groups = list[list[str]]
"""One side of a pattern: the axes in each dimension."""


def einops_call(run: Run, function: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
    """None unless it is a call of einops, or of its layers' `forward`, that is written here."""
    einops, layers = sys.modules.get("einops"), sys.modules.get("einops.layers.torch")
    if layers and any(function is own.forward for own in (layers.Rearrange, layers.Reduce)) and not kwargs:
        layer, tensor = args
        args, kwargs = [tensor, layer.pattern, getattr(layer, "reduction", None)], layer.axes_lengths
    elif not (einops and any(function is own for own in (einops.rearrange, einops.repeat, einops.reduce))):
        return None
    lengths = dict(kwargs)
    tensor, pattern, reduction, *_ = *args, lengths.pop("reduction", None), None, None
    if not (is_tensor(run, tensor) and isinstance(pattern, str) and reduction in _REDUCTIONS):
        return None
    tensor = tensor if isinstance(tensor, Dynamic) else as_dynamic(run, tensor)
    if not tensor.examples.is_regular:
        return None
    left, _, right = pattern.partition("->")
    unnamed = run.samples(tensor)[0].dim() - len(_groups(left, 0, "", {}))
    sides = _groups(left, unnamed, "in", lengths), _groups(right, unnamed, "out", lengths)
    outer, run.comment = run.comment, Comment((*(run.comment.lines if run.comment else ()), f"# {pattern}"))
    try:
        return _transformed(run, tensor, *sides, lengths, _REDUCTIONS[reduction])
    finally:
        run.comment = outer


def _groups(side: str, unnamed: int, prefix: str, lengths: dict[str, Any]) -> Groups:
    """`...` stands for `unnamed` axes. A number becomes an axis of its own in `lengths`."""
    side = side.replace("...", " ".join(f"_{at}" for at in range(unnamed)))
    groups = [(inner or single).split() for inner, single in re.findall(r"\(([^)]*)\)|([^\s()]+)", side)]
    for at, group in enumerate(groups):
        group[:] = [own for own in group if own != "1"]
        for place, axis in enumerate(group):
            if axis.isdigit():
                group[place] = f"{prefix} {at} {place}"
                lengths[group[place]] = int(axis)
    return groups


def _transformed(
    run: Run, tensor: Any, left: Groups, right: Groups, lengths: dict[str, Any], reduction: str
) -> Any:
    def apply(method: str, *args: Any) -> None:
        nonlocal tensor
        tensor = run.call(get_attribute(run, tensor, method), list(args), {})

    for dim, group in reversed(list(enumerate(left))):
        if not group:
            apply("squeeze", dim)
        elif len(group) > 1:
            apply("unflatten", dim, tuple(lengths.get(axis, -1) for axis in group))
    axes, wanted = ([axis for group in side for axis in group] for side in (left, right))
    if reduced := [dim for dim, axis in enumerate(axes) if axis not in wanted]:
        apply(reduction, tuple(reduced) if len(reduced) > 1 else reduced[0])
        axes = [axis for axis in axes if axis in wanted]
    order = [axes.index(axis) for axis in wanted if axis in axes]
    if order != sorted(order):
        apply("permute", *order)
    spread = [axis for group in right for axis in group or [""]]
    for dim in (dim for dim, axis in enumerate(spread) if axis not in axes):
        apply("unsqueeze", dim)
    if any(axis not in axes for axis in wanted):
        apply("expand", *(lengths[axis] if axis and axis not in axes else -1 for axis in spread))
    for dim, group in enumerate(right):
        if len(group) > 1:
            apply("flatten", dim, dim + len(group) - 1)
    return tensor
