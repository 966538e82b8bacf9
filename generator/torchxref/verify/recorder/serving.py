"""Runs the script, writes the recording, and then answers requests in JSON."""

import ctypes
import functools
import json
import os
import pkgutil
import signal
import sys
import warnings
from multiprocessing.connection import Client, Connection
from pathlib import Path
from typing import Any

from safetensors import SafetensorError

from torchxref.problems import Unusable
from torchxref.run.reports import NUMBERS_FILE, Json
from torchxref.system import is_linux
from torchxref.verify.recorder.launch import Launch, ScriptExited
from torchxref.verify.recorder.store import Store
from torchxref.verify.recorder.tracer import Tracer
from torchxref.verify.recorder.trials import Trials
from torchxref.verify.recorder.watcher import Watcher
from torchxref.verify.recorder.weights import final_weights, save_tensors
from torchxref.verify.recorder_process import CONNECTION_VARIABLE
from torchxref.verify.recording import (
    RECORDING_FILE,
    VARIATIONS_FILE,
    Recording,
    RecordingLimits,
    Variations,
    described_leaves,
    plain_data,
    write_json,
)
from torchxref.verify.script import Script

_PR_SET_PDEATHSIG = 1
_LISTED_NAMES = 20


def _why_nothing_was_recorded(script: str, name: str, watcher: Watcher, tracer: Tracer) -> str:
    if watcher.left_out:
        return f"no call of {name} in {script} could be recorded: {'; '.join(watcher.left_out)}"
    if watcher.found not in ("", "module", "function"):
        problem = f"{name} is {watcher.found}, and verify takes an nn.Module class or a function"
    else:
        problem = f"{script} never calls {name}"
    names = list(tracer.called)
    listed = ", ".join(names[:_LISTED_NAMES]) + ", ..." * (len(names) > _LISTED_NAMES)
    return f"{problem}; it calls {listed or 'no module or function of its own'}"


def _require_comparable(recording: Recording) -> None:
    for _, step in recording.calls:
        for place, leaf in described_leaves("output", step.variables["output"]).items():
            if leaf["type"] == "opaque":
                raise Unusable(
                    f"the {place} of {recording.name} cannot be compared: it is {leaf['name']}; "
                    "verify a function that returns tensors, numbers, strings or containers of them"
                )


def _serve(task: Json, parent: Connection) -> None:
    def reply(answer: Any = None) -> None:
        store.flush()
        parent.send_bytes(json.dumps({"answer": answer}, default=plain_data).encode())

    folder, name, process = Path(task["folder"]), task["name"], os.getpid()
    observers = {spec: pkgutil.resolve_name(spec)() for spec in task["observers"]}
    store, tracer = Store(folder / NUMBERS_FILE), Tracer(name, list(observers.values()))
    launch = Launch(Script(Path(task["script"]), task["module"]), task["arguments"], task["patience"])
    watcher = Watcher(store, tracer, RecordingLimits(**task["limits"]), launch.before_unrecorded_call)
    tracer.start(watcher.wrap)
    try:
        launch.run()
    finally:
        tracer.stop()
        watcher.stop()
        if os.getpid() != process:  # a child that the script forked
            os._exit(0)
    if not (histories := [history for history in watcher.histories if history.has(tracer.method)]):
        raise launch.failure(name, _why_nothing_was_recorded(task["script"], name, watcher, tracer))
    weights = [final_weights(store, history.module) for history in histories if task["keeps_weights"]]
    warnings.simplefilter("ignore")
    trials = Trials(store, tracer, histories, task["inference"])
    recording = Recording(
        folder,
        tracer.name,
        is_module=histories[0].module is not None,
        instances=[history.instance for history in histories],
        trials=trials.recorded,
        left_out=dict(watcher.left_out),
        method=tracer.method,
        opencv=getattr(sys.modules.get("cv2"), "__version__", ""),
        calls=[(number, step) for number, history in enumerate(histories) for step in history.examples()],
        stateful=[number for number, history in enumerate(histories) if history.is_stateful],
    )
    _require_comparable(recording)
    write_json(folder / RECORDING_FILE, recording)
    reply({"unfinished": launch.unfinished(), "weights": weights})

    trials.vary([tracer.method])
    found = {spec: observer.result() for spec, observer in observers.items()}
    write_json(folder / VARIATIONS_FILE, Variations(tracer.reached(), found))
    tracer.dismiss_observers()
    reply()
    own: dict[str, Any] = {
        "save_tensors": functools.partial(save_tensors, store),
        "consult": lambda function, *arguments: pkgutil.resolve_name(function)(histories, *arguments),
    }
    while True:
        question, *arguments = json.loads(parent.recv_bytes())
        reply((own.get(question) or getattr(trials, question))(*arguments))


def main() -> None:
    if is_linux():  # Elsewhere, a process whose parent was killed ends with its script.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    address, key = json.loads(os.environ.pop(CONNECTION_VARIABLE))
    with Client(address, authkey=key.encode()) as parent:
        try:
            _serve(json.loads(parent.recv_bytes()), parent)
        except (Unusable, OSError, SafetensorError) as error:
            sys.stdout.flush()
            sys.stderr.flush()
            failure = {"unusable": str(error), "see_output": isinstance(error, ScriptExited)}
            parent.send_bytes(json.dumps(failure).encode())
            parent.recv_bytes()  # The parent ends this process, once it has read that.
