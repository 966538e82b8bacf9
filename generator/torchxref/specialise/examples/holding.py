"""Runs the written file, and holds it against the original on the example calls."""

import contextlib
import dataclasses
import functools
import sys
import traceback
import types
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch

from torchxref.specialise.examples.call import Call, Example
from torchxref.specialise.trees import leaves_of
from torchxref.specialise.unsupported import REFUSAL, Unsupported, cause_of

_ROUNDING = 1e-4
"""A share of the largest value."""
_MODULE_NAME = "torchxref_specialised"


class Disagrees(Unsupported):
    def __init__(self, reason: str, path: str) -> None:
        super().__init__(reason)
        self.path = path
        """Of the module that is to blame."""


def hold(
    source: str, name: str, model: Any, examples: Sequence[Example], structs: dict[type, str], is_exact: bool
) -> list[str]:
    """Gives the descriptions of the calls that agree. One that the file refuses by a check is left out."""
    file = sys.modules[_MODULE_NAME] = types.ModuleType(_MODULE_NAME)
    try:
        exec(compile(source, f"{name}.py", "exec"), vars(file))
        written = _with_weights_of(getattr(file, name)(), model)
    except Unsupported:
        raise
    except Exception as error:
        raise Unsupported(f"the written model cannot be built: {type(error).__name__}: {error}") from error
    finally:
        del sys.modules[_MODULE_NAME]
    agreeing = []
    for example in examples:
        arguments = {key: _converted(own, file, structs) for key, own in example.call.arguments.items()}
        written.train(model.training if example.training is None else example.training)
        call = replace(example.call, arguments=arguments)
        try:
            result = call.on(written)
        except Exception as error:
            if example.is_scripts or not str(error).startswith(REFUSAL):
                reason = f"on {example.description}, the written model raises {cause_of(error)}"
                raise Disagrees(reason, _module_that_raised(written, error)) from error
            continue
        if place := next(_differences("output", result, example.result, 0 if is_exact else _ROUNDING), None):
            reason = f"on {example.description}, the written model differs in its {place}"
            raise Disagrees(
                reason, _first_that_differs(_outputs(written, call), _outputs(model, example.call))
            )
        agreeing.append(example.description)
    return list(dict.fromkeys(agreeing))


def _module_that_raised(written: Any, error: Exception) -> str:
    paths = {id(own): path for path, own in written.named_modules() if type(own).__module__ == _MODULE_NAME}
    running = (id(frame.f_locals.get("self")) for frame, _ in traceback.walk_tb(error.__traceback__))
    return ["", *(paths[own] for own in running if own in paths)][-1]


def _outputs(model: Any, call: Call) -> dict[str, Any]:
    """The first tensor that each module gives, by its path, in the order in which they finish."""
    found: dict[str, Any] = {}

    def note(path: str, _: Any, __: Any, result: Any) -> None:
        for tensor in [own for own in leaves_of(result) if isinstance(own, torch.Tensor)][:1]:
            found.setdefault(path, tensor.clone())

    with contextlib.ExitStack() as hooks:
        for path, module in model.named_modules():
            if not type(module).__module__.startswith("torch.nn."):
                hooks.enter_context(module.register_forward_hook(functools.partial(note, path)))
        call.on(model)
    return found


def _first_that_differs(written: dict[str, Any], original: dict[str, Any]) -> str:
    shared = (path for path in written if path in original)
    return next(
        (path for path in shared if not _is_same_tensor(written[path], original[path], _ROUNDING)), ""
    )


def _with_weights_of(written: Any, model: Any) -> Any:
    """It shares them, to save memory."""
    state = torch.nn.Module.state_dict(model)
    wrong = written.load_state_dict(state, strict=False, assign=True)
    if names := wrong.missing_keys + wrong.unexpected_keys:
        raise Unsupported(f"the written model and the original do not both have `{names[0]}`")
    return written


def _converted(value: Any, file: Any, structs: dict[type, str]) -> Any:
    """The library's caches as the written file's."""
    if type(value) in structs:
        kind = getattr(file, structs[type(value)])
        fields = [own.name for own in dataclasses.fields(kind)]
        return kind(**{name: _converted(vars(value).get(name), file, structs) for name in fields})
    if type(value) is dict and list(value) == list(range(len(value))):
        value = list(value.values())
    return (
        type(value)(_converted(item, file, structs) for item in value)
        if type(value) in (list, tuple)
        else value
    )


def _differences(place: str, written: Any, original: Any, share: float) -> Iterator[str]:
    if dataclasses.is_dataclass(written):
        for name, value in vars(written).items():
            counterpart = original.get(name) if type(original) is dict else getattr(original, name, None)
            yield from _differences(f"{place}.{name}", value, counterpart, share)
    elif isinstance(written, dict) and isinstance(original, dict) and list(written) == list(original):
        for key, value in written.items():
            yield from _differences(f"{place}[{key!r}]", value, original[key], share)
    elif (
        isinstance(written, list | tuple)
        and isinstance(original, list | tuple | dict)
        and len(written) == len(original)
    ):
        for at, value in enumerate(written):
            yield from _differences(f"{place}[{at}]", value, original[at], share)
    elif isinstance(written, torch.Tensor) or isinstance(original, torch.Tensor):
        yield from [] if _is_same_tensor(written, original, share) else [place]
    elif written != original:
        yield place


def _is_same_tensor(written: Any, original: Any, share: float) -> bool:
    if not (isinstance(written, torch.Tensor) and isinstance(original, torch.Tensor)):
        return False
    is_alike = (written.shape, written.dtype) == (original.shape, original.dtype)
    slack = (
        share * float(original.abs().max())
        if original.is_floating_point() and original.numel() and share
        else 0
    )
    return is_alike and torch.allclose(written, original, rtol=0, atol=slack, equal_nan=True)
