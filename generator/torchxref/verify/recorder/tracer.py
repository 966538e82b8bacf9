"""Follows the script: finds NAME as soon as it is defined, and notes which of the reader's lines ran."""

import inspect
import os
import site
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, Protocol

import torch

from torchxref.verify.recording import FORWARD

Lines = dict[CodeType, set[int]]

_OWN_PACKAGE = f"{Path(__file__).parents[2]}{os.sep}"
_LIBRARIES = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
# An environment may borrow the packages of another, through PYTHONPATH or a .pth file.
_LIBRARIES += tuple(path for path in sys.path if path.endswith(("site-packages", "dist-packages")))
_NOT_PORTED = ("extra_repr", "__repr__", "__str__")
# Torch calls these whenever it lists the submodules or weights, as the recorder itself has it do.
_IDENTITY = ("__hash__", "__eq__")


class ScriptObserver(Protocol):
    """Made in the recording process, with no arguments."""

    def trace(self, frame: FrameType, event: str, argument: Any) -> None:
        """Gets the events of `sys.settrace` in the reader's files, for the script and the variations."""

    def result(self) -> Any:
        """What it found, as data that JSON can hold."""


class Tracer:
    def __init__(self, name: str, observers: Sequence[ScriptObserver]) -> None:
        self.name, self.method = name, FORWARD
        """NAME without its method, and that method, once the script has defined what NAME means."""
        # `a.b.c` is `c` in the module `a.b`, or the method `c` of the class `b` in the module `a`.
        self._homes = {_home_of(name): (name, "")}
        if "." in name:
            owner, _, method = name.rpartition(".")
            self._homes[_home_of(owner)] = owner, method
        self._package = name.partition(".")[0] if "." in name else "__main__"
        self._observers = observers
        self._wrap: Callable[[Any], Any] | None = None
        self._is_readers: dict[str, bool] = {}
        self._lines: Lines | None = None
        self._reached: Lines = {}
        self.called: dict[str, None] = {}
        """The modules and functions that ran before NAME did, as NAME would spell them."""

    def start(self, wrap: Callable[[Any], Any]) -> None:
        self._wrap = wrap
        for home in self._homes.keys() & sys.modules.keys() - {"__main__"}:
            self._wrap_in(vars(sys.modules[home]))
        sys.settrace(self._on_call)

    def stop(self) -> None:
        sys.settrace(None)

    def dismiss_observers(self) -> None:
        self._observers = ()

    @contextmanager
    def following(self) -> Iterator[Lines]:
        """Collects lines, which count as reached once they are credited."""
        earlier, outer, self._lines = sys.gettrace(), self._lines, {}
        sys.settrace(self._on_call)  # this may be another thread
        try:
            yield self._lines
        finally:
            self._lines = outer
            sys.settrace(earlier)

    def credit(self, lines: Lines) -> None:
        for code, numbers in lines.items():
            self._reached.setdefault(code, set()).update(numbers)

    def caller(self, frame: FrameType) -> str:
        file, line = self.line_of(frame)
        return f"{shown_path(file)}:{line}" if file else ""

    def line_of(self, frame: FrameType | None) -> tuple[str, int]:
        """The reader's innermost line that is running."""
        while frame and not self._belongs_to_reader(frame):
            frame = frame.f_back
        return (frame.f_code.co_filename, frame.f_lineno) if frame else ("", 0)

    def is_called_by_script(self, frame: FrameType | None) -> bool:
        """Whether the nearest caller outside torchxref is the reader's own code, and not a library."""
        if any(outer.f_code.co_name in _IDENTITY for outer, _ in traceback.walk_stack(frame)):
            return False
        while frame and frame.f_code.co_filename.startswith(_OWN_PACKAGE):
            frame = frame.f_back
        return frame is not None and not frame.f_code.co_filename.startswith(_LIBRARIES)

    def reached(self) -> dict[str, list[int]]:
        return _by_file(self._reached.items())

    def unreached(self, modules: Iterable[Any]) -> dict[str, list[int]]:
        """In the functions that ran, and in the methods of the modules' classes.

        Of a library's model, only the file of its class counts: the rest is the library's machinery.
        """
        modules = list(modules)
        classes = {base for module in modules for base in type(module).__mro__}
        methods = [inspect.unwrap(m) for c in classes for m in vars(c).values() if inspect.isfunction(m)]
        codes = {m.__code__ for m in methods if hasattr(m, "__code__") and m.__name__ not in _NOT_PORTED}
        codes = {code for code in codes if self._is_readers.get(code.co_filename)} | set(self._reached)
        if modules:
            home = getattr(sys.modules.get(type(modules[0]).__module__), "__file__", None)
            codes = {c for c in codes if c.co_filename == home or not c.co_filename.startswith(_LIBRARIES)}
        reached = {file: set(lines) for file, lines in self.reached().items()}
        return _by_file((code, _lines_of(code) - reached.get(code.co_filename, set())) for code in codes)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        is_readers = self._belongs_to_reader(frame)
        if not self._reached and (is_readers or code.co_name == "forward"):
            self._note_call(frame, is_readers)
        if code.co_name == "<module>" and frame.f_globals.get("__name__") in self._homes:
            return self._on_top_level(frame, event, argument)
        if is_readers and (self._lines is not None or self._observers):
            return self._on_line(frame, event, argument)
        return None

    def _on_top_level(self, frame: FrameType, event: str, argument: Any) -> Any:
        self._wrap_in(frame.f_globals)
        # A dataclass runs its generated methods as a module with the script's own globals.
        for observer in self._observers if self._belongs_to_reader(frame) else ():
            observer.trace(frame, event, argument)
        return self._on_top_level

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        if self._lines is not None and frame.f_code.co_name != "<module>":
            self._lines.setdefault(frame.f_code, set()).add(frame.f_lineno)
        for observer in self._observers:
            observer.trace(frame, event, argument)
        return self._on_line

    def _wrap_in(self, names: dict[str, Any]) -> None:
        name, method = self._homes.get(names.get("__name__", ""), ("", ""))
        if not self._wrap or (short := name.rpartition(".")[2]) not in names:
            return
        if method:
            if not (inspect.isclass(names[short]) and hasattr(names[short], method)):
                return
            self.name, self.method = name, method
        names[short] = self._wrap(names[short])

    def _belongs_to_reader(self, frame: FrameType) -> bool:
        """An installed package counts if NAME is from it."""
        file = frame.f_code.co_filename
        if file not in self._is_readers:
            package = str(frame.f_globals.get("__name__")).partition(".")[0]
            is_home = package == self._package and package != "torch"
            is_wanted = is_home or not file.startswith(_LIBRARIES)
            # Code that a library runs from text, as cv2 does, has a name that is no full path.
            is_file = Path(file).is_absolute()
            self._is_readers[file] = is_wanted and is_file and not file.startswith(_OWN_PACKAGE)
        return self._is_readers[file]

    def _note_call(self, frame: FrameType, is_readers: bool) -> None:
        code, name = frame.f_code, ""
        if code.co_name == "forward" and isinstance(module := frame.f_locals.get("self"), torch.nn.Module):
            name = f"{type(module).__module__}.{type(module).__name__}"
        elif is_readers and code.co_qualname.isidentifier() and code.co_flags & inspect.CO_NEWLOCALS:
            name = f"{frame.f_globals.get('__name__')}.{code.co_name}"
        if name and not name.startswith("torch."):
            self.called[name.removeprefix("__main__.")] = None


def _home_of(name: str) -> str:
    return name.rpartition(".")[0] or "__main__"


def shown_path(file: str) -> str:
    return os.path.relpath(file) if Path(file).is_relative_to(Path.cwd()) else file


def _lines_of(code: CodeType) -> set[int]:
    own = {line for _, _, line in code.co_lines() if line}
    # From Python 3.14, annotations are a function of their own, which no call runs.
    inner = (one for one in code.co_consts if isinstance(one, CodeType) and one.co_name != "__annotate__")
    return own.union(*map(_lines_of, inner))


def _by_file(lines: Iterable[tuple[CodeType, set[int]]]) -> dict[str, list[int]]:
    files: dict[str, set[int]] = {}
    for code, numbers in lines:
        files.setdefault(code.co_filename, set()).update(filter(None, numbers))
    return {file: sorted(numbers) for file, numbers in sorted(files.items()) if numbers}
