"""Runs in the recording process, and notes what exported models, `json` and `torch.load` return."""

import functools
import inspect
import json
import sys
from collections.abc import Callable, Mapping
from types import FrameType
from typing import Any

import torch

_MOST_FIELDS = 200
_PASSED_THROUGH = ("torch.nn.modules.module", "json")
"""Their frames stand between the reader's call and the function that is watched."""


class ResultObserver:
    def __init__(self) -> None:
        self._files: set[str] = set()
        self._seen: dict[tuple[str, int, int], set[str]] = {}
        json.loads, torch.load = self._watched(json.loads), self._watched(torch.load)
        method: Any = torch._C.ScriptMethod
        method.__call__ = self._watched(method.__call__)

    def trace(self, frame: FrameType, event: str, argument: Any) -> None:
        self._files.add(frame.f_code.co_filename)

    def result(self) -> Any:
        """The module, line and column where each call ends that gave only one type, and that type."""
        return [
            [*place, *types] for place, types in self._seen.items() if len(types) == 1 and "" not in types
        ]

    def _watched(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def watched(*args: Any, **kwargs: Any) -> Any:
            result = function(*args, **kwargs)
            frame = sys._getframe(1)
            while frame.f_back and frame.f_globals.get("__name__") in _PASSED_THROUGH:
                frame = frame.f_back
            if frame.f_code.co_filename in self._files:
                self._note(frame, result)
            return result

        return watched

    def _note(self, frame: FrameType, result: object) -> None:
        if end := inspect.getframeinfo(frame, context=0).positions:
            place = str(frame.f_globals.get("__name__")), end.end_lineno or 0, end.end_col_offset or 0
            self._seen.setdefault(place, set()).add(annotation_of(result))


def annotation_of(value: object) -> str:
    """A dict of unlike values is written out. Empty where the value shows no type."""
    if isinstance(value, torch.Tensor):
        is_whole = not (value.is_floating_point() or value.is_complex())
        return "BoolTensor" if value.dtype == torch.bool else "LongTensor" if is_whole else "Tensor"
    if type(value) is dict:
        return _of_dict({key: annotation_of(item) for key, item in value.items()})
    if not isinstance(value, list | tuple):
        return type(value).__name__ if isinstance(value, int | float | str) else ""
    items = list(map(annotation_of, value))
    kinds = " | ".join(sorted(set(items)))
    if not items or not all(items) or hasattr(value, "_fields"):
        return ""
    if isinstance(value, list) and (len(set(items)) == 1 or kinds == "float | int"):
        return f"list[{kinds}]"
    return f"tuple[{', '.join(items)},]" if len(items) <= _MOST_FIELDS else ""


def _of_dict(fields: Mapping[object, str]) -> str:
    kinds = set(fields.values())
    if not all(isinstance(key, str) for key in fields):
        return ""
    if len(kinds) == 1 and all(kinds):
        return f"dict[str, {kinds.pop()}]"
    typed = [f"{key!r}: {kind}" for key, kind in fields.items() if kind]
    return f"{{{', '.join(typed[:_MOST_FIELDS])}}}"
