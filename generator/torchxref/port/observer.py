"""Runs in the recording process, and notes which lines of the reader's files ran."""

from types import FrameType
from typing import Any

LINE_OBSERVER = "torchxref.port.observer:LineObserver"
RESULT_OBSERVER = "torchxref.port.result_observer:ResultObserver"


class LineObserver:
    def __init__(self) -> None:
        self._files: dict[str, tuple[str, set[int]]] = {}

    def trace(self, frame: FrameType, event: str, argument: Any) -> None:
        path = frame.f_code.co_filename
        if path not in self._files:
            self._files[path] = str(frame.f_globals.get("__name__")), set()
        self._files[path][1].add(frame.f_lineno)

    def result(self) -> Any:
        """By path: the module's name, and the lines."""
        return {path: [module, sorted(lines)] for path, (module, lines) in self._files.items()}
