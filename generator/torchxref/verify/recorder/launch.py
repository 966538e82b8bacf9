"""Runs the reader's script as Python would, stops one that trains on, and explains how it ended."""

import builtins
import importlib
import importlib.util
import linecache
import multiprocessing.process
import re
import sys
import time
import traceback
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from torchxref.problems import Unusable
from torchxref.project_files import read_python
from torchxref.verify.script import Script

# Taken now, as the script may change the working folder.
_START = Path.cwd()
_NO_GPU = re.compile(
    r"not compiled with CUDA|No CUDA GPUs|no NVIDIA driver|NVIDIA driver on your system|on a CUDA device"
    r"|no GPUs found|NCCL built in|_cuda_setDevice|not linked with support for|'CUDA' backend"
)
_GPU_ADVICE = (
    "It insists on a GPU, and scripts are recorded on the CPU. Let it choose, with "
    '`device = "cuda" if torch.cuda.is_available() else "cpu"`, `.to(device)` in place of `.cuda()`, '
    "and `map_location=device` in `torch.load`."
)
_INPUT_ADVICE = "It waits for input. Give the answers on standard input, as in: echo ANSWER | torchxref ..."
_PROCESS_ADVICE = (
    "It started other processes, and calls there are not recorded. Call {name} in the first process too: "
    "in place of `mp.spawn(work, ...)`, call `work(0, ...)`."
)


class ScriptExited(Unusable):
    """What it printed last tells why."""


class _Stop(BaseException):
    """No `Exception`, so that the script's own handlers let it pass."""


class Launch:
    def __init__(self, script: Script, arguments: list[str], patience: float) -> None:
        self._script, self._arguments, self._patience = script, arguments, patience
        self._ending: BaseException | None = None
        self._started_processes = False
        self._recorded_size, self._recorded_since = 0, 0.0
        self._is_stopped = False

    def run(self) -> None:
        """A failure is only noted, as calls before it still count."""
        process: Any = multiprocessing.process.BaseProcess
        start = process.start
        process.start = self._noting(start)
        try:
            _run_as_main(self._script, self._arguments)
        except SystemExit as stop:
            self._ending = None if stop.code in (None, 0) else stop
        except BaseException as error:
            self._ending = error
        finally:
            process.start = start

    def before_unrecorded_call(self, recorded_size: int) -> None:
        """Stops the script once the recording has stood still for long enough.

        Only here, at the start of a call: anywhere else, it might be halfway through saving a checkpoint.
        """
        now = time.monotonic()
        if recorded_size != self._recorded_size:
            self._recorded_size, self._recorded_since = recorded_size, now
        if recorded_size and now - self._recorded_since >= self._patience:
            self._is_stopped = True
            raise _Stop

    def unfinished(self) -> str:
        """Why the script did not run to its end, for the report; empty if it did."""
        if self._is_stopped:
            return (
                f"the script still ran {self._patience:g} s after its last recorded call, and was stopped; "
                "--wait gives it longer"
            )
        if isinstance(self._ending, SystemExit):
            return f"the script exited with {_exit_status(self._ending)}"
        if not self._ending:
            return ""
        lines = [f.lineno for f in _trace_of(self._ending).stack if f.filename == _file_of(self._script)]
        place = f" at {self._script.path}:{lines[-1]}" if lines else ""
        message = "".join(f": {line[:200]}" for line in str(self._ending).splitlines()[:1])
        return f"the script ended{place} in {type(self._ending).__name__}{message}"

    def failure(self, name: str, why_nothing_was_recorded: str) -> Unusable:
        """For a script of which no call was recorded."""
        ending, path = self._ending, self._script.path
        if isinstance(ending, SystemExit):
            return ScriptExited(f"{path} exited with {_exit_status(ending)}")
        text = "".join(_trace_of(ending).format(chain=False)).rstrip() if ending else ""
        advice = [
            *[_GPU_ADVICE] * bool(_NO_GPU.search(text)),
            *[_INPUT_ADVICE] * (isinstance(ending, EOFError) and "reading a line" in text),
            *[_PROCESS_ADVICE.format(name=name)] * self._started_processes,
        ]
        return Unusable(
            "\n".join([f"{path} failed:\n{text}" if ending else why_nothing_was_recorded, *advice])
        )

    def _noting(self, start: Callable[[Any], None]) -> Callable[[Any], None]:
        def noted_start(process: Any) -> None:
            # A DataLoader's workers are daemons.
            self._started_processes |= not process.daemon
            start(process)

        return noted_start


def _file_of(script: Script) -> str:
    return str(_START / script.path)


def _run_as_main(script: Script, arguments: list[str]) -> None:
    file, source = _file_of(script), read_python(script.path)
    module = types.ModuleType("__main__")
    module.__file__ = file
    sys.modules["__main__"], sys.argv = module, [str(script.path), *arguments]
    sys.path[:0] = dict.fromkeys(map(str, [script.import_root, *[_START] * bool(script.module)]))
    sys.dont_write_bytecode = True
    if script.module:
        module.__spec__ = importlib.util.spec_from_file_location(script.module, file)
        module.__package__ = script.module.rpartition(".")[0]
        if module.__package__:
            importlib.import_module(module.__package__)
    if script.path.suffix == ".ipynb":
        # For tracebacks and `inspect`, which would read the JSON.
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        vars(builtins).setdefault("display", lambda *values, **options: None)
    exec(compile(source, file, "exec", dont_inherit=True), vars(module))


def _exit_status(stop: SystemExit) -> str:
    return f"status {stop.code}" if isinstance(stop.code, int) else f"`{stop.code}`"


def _trace_of(error: BaseException) -> traceback.TracebackException:
    """Without the recorder's own frames."""
    trace, home = traceback.TracebackException.from_exception(error), Path(__file__).parent
    trace.stack[:] = [frame for frame in trace.stack if not Path(frame.filename).is_relative_to(home)]
    return trace
