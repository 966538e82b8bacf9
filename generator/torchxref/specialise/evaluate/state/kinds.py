"""The annotation of a value, from its examples."""

from collections.abc import Iterable
from typing import Any

import torch

from torchxref.specialise.program import Program
from torchxref.specialise.unsupported import Unsupported

TENSOR, TENSORS, SIZES = "Tensor", "list[Tensor]", "tuple[int, ...]"
DTYPE, DEVICE = "torch.dtype", "torch.device"
NUMBERS = ("bool", "int", "float")
_LIST_OF_NONE = f"list[{TENSOR} | None]"
"""A list that holds only None is taken for one of tensors, until another example says more."""
_SIMPLE: list[tuple[Any, str]] = [
    (torch.Tensor, TENSOR),
    (bool, "bool"),
    (int, "int"),
    (float, "float"),
    (torch.dtype, DTYPE),
    (torch.device, DEVICE),
    (torch.finfo, "torch.finfo"),
    (torch.iinfo, "torch.iinfo"),
    (range, "range"),
    (type(None), "None"),
]


def kind_of(program: Program, example: Any) -> str:
    for example_type, kind in _SIMPLE:
        if isinstance(example, example_type):
            return kind
    if type(example) in program.structs:
        return program.structs[type(example)].name
    if is_numbered_dict(example):
        example = list(example.values())
    if isinstance(example, torch.Size):
        return SIZES
    if isinstance(example, tuple) and any(own is None or isinstance(own, tuple) for own in example):
        return f"tuple[{', '.join(kind_of(program, own) for own in example)}]"
    if isinstance(example, tuple | list):
        item = common_kind(kind_of(program, own) for own in example) if example else TENSOR
        item = f"{TENSOR} | None" if item == "None" else item
        return f"tuple[{item}, ...]" if isinstance(example, tuple) and item in NUMBERS else f"list[{item}]"
    raise Unsupported(
        f"a `{type(example).__name__}` that depends on the input cannot be written in plain PyTorch"
    )


def is_numbered_dict(value: Any) -> bool:
    """Its keys are 0, 1, 2 and so on, so it is written as a list."""
    return type(value) is dict and bool(value) and list(value) == list(range(len(value)))


def common_kind(kinds: Iterable[str]) -> str:
    kinds = set(kinds)
    found = {kind.removesuffix(" | None") for kind in kinds} - {"None"}
    is_optional = any(kind.endswith("None") for kind in kinds)
    if _LIST_OF_NONE in found and len(found) > 1 and all(kind.startswith("list[") for kind in found):
        items = (kind.removeprefix("list[").removesuffix("]") for kind in found - {_LIST_OF_NONE})
        found = {f"list[{common_kind([*items, 'None'])}]"}
    if found == {"int", "float"}:
        found = {"float"}
    if len(found) > 1:
        raise Unsupported(f"a value is a {' in one call and a '.join(sorted(found))} in another")
    return f"{found.pop()}{' | None' * is_optional}" if found else "None"


def is_sequence(kind: str) -> bool:
    return kind.startswith(("list[", "tuple["))


def is_regular(examples: Iterable[Any]) -> bool:
    """All have one rank and one dtype."""
    return len({_form(example) for example in examples if example is not None}) <= 1


def _form(example: Any) -> object:
    if isinstance(example, torch.Tensor):
        return example.dim(), example.dtype
    if isinstance(example, torch.Size):
        return len(example)
    return example if isinstance(example, torch.dtype) else None
