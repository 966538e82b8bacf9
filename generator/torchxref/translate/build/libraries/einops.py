"""einops' functions with a pattern that is written out, as calls on the tensor."""

import ast
import re
from string import ascii_letters

from torchxref.translate.build.basics.sequences import list_of
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.calls.arguments import arguments_of, positional_arguments
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import NO_VALUE, Value
from torchxref.translate.ir import types as t

_DOTS = "..."
_PARAMETERS = ("tensor", "pattern", "reduction")
_REDUCTIONS = {"sum": "sum", "mean": "mean", "max": "amax", "min": "amin"}
_GROUP = re.compile(r"\(([^()]*)\)|([^\s()]+)")

Side = list[list[str]]
"""For each dimension of the tensor, the names of the axes in it."""


def einops_call(frame: Frame, node: ast.Call) -> Value:
    name, arguments = frame.callee_name(node), arguments_of(frame, node)
    by_keyword = [arguments.keywords.pop(word) for word in _PARAMETERS if word in arguments.keywords]
    match [*arguments.positional, *by_keyword]:
        case [data, Value(constant=str(pattern)), *rest] if pattern.count("->") == 1 and _kind_of(data):
            reduction = _REDUCTIONS.get(str(rest[0].constant), "") if rest else ""
        case _:
            raise Unsupported(
                "`{}` is translated for a tensor and a pattern that is written out", name, see=name
            )
    is_array = _kind_of(data) is t.Array
    if data.has(t.List | t.Tuple):
        data = frame.evaluate(f"{'np' if is_array else 'torch'}.stack(items)", items=data)
    tensor = data.typed(t.TENSOR) if is_array else data
    sizes = {axis: named(frame, size, axis) for axis, size in arguments.keywords.items()}
    left, right = (_side(text, side) for side, text in enumerate(pattern.split("->")))
    gone = [axis for group in left for axis in group if not any(axis in other for other in right)]
    new = [axis for group in right for axis in group if not any(axis in other for other in left)]
    is_valid = (
        bool(reduction) == name.endswith("reduce") and (reduction or not gone) and _DOTS not in (*gone, *new)
    )
    is_valid = is_valid and (not new or name.endswith("repeat")) and all(_size(axis, sizes) for axis in new)
    if not is_valid or any(sum(not _size(axis, sizes) for axis in group) > 1 for group in left):
        raise Unsupported("the pattern `{}` is not translated", pattern, see=name)
    axes = [axis for group in left for axis in group]
    calls = _split(left, sizes)
    calls += [f"{reduction}({_places(axes, gone)})"] * bool(gone)
    flat = {at for at, (inner, _) in enumerate(_GROUP.findall(pattern.split("->")[1])) if _DOTS in inner}
    calls += _joined([axis for axis in axes if axis not in gone], right, sizes, flat)
    calls += ["contiguous()"] * bool(gone)
    given = {f"size_{axis}": size for axis, size in sizes.items()}
    result = frame.evaluate(".".join(["whole", *calls]), whole=tensor, **given)
    return frame.cite(result.typed(t.ARRAY) if is_array else result, name, "einops")


def _kind_of(data: Value) -> type[t.Type] | None:
    """Tensor or Array, also of the items of a list."""
    parts = data.type.parts if data.has(t.List | t.Tuple) else (data.type,)
    return next((kind for kind in (t.Tensor, t.Array) if all(isinstance(one, kind) for one in parts)), None)


def einsum_call(frame: Frame, node: ast.Call) -> Value:
    """torch's takes the pattern first, and one letter for each axis."""
    *tensors, last = positional_arguments(frame, node) or [NO_VALUE]
    if not (isinstance(last.constant, str) and all(tensor.has(t.Tensor) for tensor in tensors)):
        raise Unsupported("`{}` is translated for a tensor and a pattern that is written out", node.func)
    axes = list(dict.fromkeys(re.findall(r"\w+", last.constant)))
    pattern = re.sub(r"\w+", lambda axis: ascii_letters[axes.index(axis[0])], last.constant).replace(" ", "")
    result = frame.evaluate(f"torch.einsum({pattern!r}, tensors)", tensors=list_of(frame, tensors))
    return frame.cite(result, "einops.einsum", "einops-einsum")


def _side(text: str, side: int) -> Side:
    """An axis that is a number gets a name of its own, and a 1 is no axis."""
    return [
        [
            f"{word}#{side}{at}{place}" if word.isdigit() else word
            for place, word in enumerate((inner or single).split())
            if word != "1"
        ]
        for at, (inner, single) in enumerate(_GROUP.findall(text))
    ]


def _size(axis: str, sizes: dict[str, Value]) -> str:
    """As Python. Empty if only the tensor tells it."""
    return f"size_{axis}" if axis in sizes else axis.partition("#")[0] * ("#" in axis)


def _place(axes: list[str], at: int) -> int:
    """After the dots, only a count from the end is known."""
    return at - len(axes) if _DOTS in axes[:at] else at


def _places(axes: list[str], wanted: list[str]) -> list[int]:
    return [_place(axes, axes.index(axis)) for axis in wanted]


def _split(left: Side, sizes: dict[str, Value]) -> list[str]:
    """Gives each axis a dimension of its own, the last first, so that the others keep their places."""
    calls, axes = [], [group[0] if len(group) == 1 else "" for group in left]
    for at, group in reversed(list(enumerate(left))):
        if len(group) > 1:
            calls.append(
                f"unflatten({_place(axes, at)}, ({', '.join(_size(one, sizes) or '-1' for one in group)}))"
            )
        elif not group:
            calls.append(f"squeeze({_place(axes, at)})")
        axes[at : at + 1] = group
    return calls


def _joined(axes: list[str], right: Side, sizes: dict[str, Value], flat: set[int]) -> list[str]:
    """`flat` has the place of `(...)`, which joins the dimensions that bare dots would keep."""
    wanted = [axis for group in right for axis in group]
    kept, calls = [axis for axis in wanted if axis in axes], []
    if kept != axes and _DOTS in axes:
        moved = [axis for axis in axes if axis != _DOTS]
        calls.append(f"movedim({_places(axes, moved)}, {_places(kept, moved)})")
    elif kept != axes:
        calls.append(f"permute({_places(axes, kept)})")
    for at, axis in enumerate(wanted):
        if axis not in axes:
            kept.insert(at, axis)
            calls.append(
                f"unsqueeze({_place(kept, at)}).repeat_interleave({_size(axis, sizes)}, {_place(kept, at)})"
            )
    for at, group in enumerate(right):
        end = at + len(group) - 1
        if not group:
            kept.insert(at, "")
            calls.append(f"unsqueeze({_place(kept, at)})")
        elif len(group) > 1 or at in flat:
            last = end - len(kept) if _DOTS in kept[: end + 1] else end
            calls.append(f"flatten({_place(kept, at)}, {last})")
            kept[at : end + 1] = [""]
    return calls
