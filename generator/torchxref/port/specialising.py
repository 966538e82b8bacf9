"""Runs in the recording process, where the script's model is still alive, and specialises it."""

import contextlib
import functools
import site
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from torchxref.specialise.examples.call import Call
from torchxref.specialise.restoring import left_as_it_was
from torchxref.specialise.specialising import specialise
from torchxref.specialise.unsupported import cause_of
from torchxref.verify.recorder.history import History
from torchxref.verify.recording import FORWARD

_INSTALLED = (sysconfig.get_path("purelib"), *site.getsitepackages(), site.getusersitepackages())


def is_installed(histories: list[History]) -> bool:
    """NAME is a class of an installed package, and not of the reader's own files."""
    home = sys.modules.get(type(histories[0].module).__module__)
    return str(getattr(home, "__file__", "")).startswith(_INSTALLED)


def specialised(
    histories: list[History], method: str, inference: bool, avoided: dict[str, str]
) -> dict[str, Any]:
    """The fields of a `Specialised`, or else `unsupported` with the cause."""
    history, model = histories[0], histories[0].module
    kind: Any = type(model)
    outer = [event.outer for event in history.events]
    # A method such as `generate` is left to the reader: the port has the calls that it makes.
    innermost = [event for event in history.recorded if not any(event is own for own in outer)]
    wanted = [event for event in history.recorded if event.call.method == method]
    events = wanted if method != FORWARD else [*wanted, *(e for e in innermost if e.call.method != method)]
    with _unwatched(kind), left_as_it_was(model):
        if history.is_stateful and events[0].snapshot:
            events[0].snapshot.restore()  # the port begins as the model did, without what calls left on it
        model.train(events[0].before.modes[""])  # a variation may have left it in the other mode
        calls = [Call.of(model, event.call.method, event.call.args, event.call.kwargs) for event in events]
        args, kwargs = history.arguments or ((), {})
        build = functools.partial(kind, *args, **kwargs) if history.arguments else None
        try:
            return asdict(specialise(model, calls, build, inference=inference, avoided=avoided))
        except Exception as error:  # the library's own code runs here, and may raise anything
            return {"unsupported": cause_of(error)}


@contextlib.contextmanager
def _unwatched(kind: type) -> Iterator[None]:
    """The recorder has wrapped the class's methods, and its wrappers are no part of the model."""
    wrappers = {name: own for name, own in vars(kind).items() if hasattr(own, "__prepare_scriptable__")}
    for name, wrapper in wrappers.items():
        setattr(kind, name, wrapper.__prepare_scriptable__())
    try:
        yield
    finally:
        for name, wrapper in wrappers.items():
            setattr(kind, name, wrapper)
