"""Wraps NAME, and records what the script does with it."""

import collections
import functools
import inspect
import os
import re
import sys
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from types import FunctionType
from typing import Any

import torch

from torchxref.verify.recorder import state
from torchxref.verify.recorder.allowance import Allowance
from torchxref.verify.recorder.calls import Call, witness
from torchxref.verify.recorder.history import Condition, Construction, Event, History
from torchxref.verify.recorder.store import Outline, Store, signature_of
from torchxref.verify.recorder.tracer import Tracer
from torchxref.verify.recorder.trees import detached_copy, map_tensors, tensors_in
from torchxref.verify.recording import FORWARD, Instance, RecordingLimits, described_leaves

_CONSTRUCTOR = "__init__"
_FILE_METHOD = re.compile(r"(^|_)(save|load|export|dump|write)(_|$)")


class Watcher:
    def __init__(
        self,
        store: Store,
        tracer: Tracer,
        limits: RecordingLimits,
        before_unrecorded_call: Callable[[int], None],
    ) -> None:
        self._before_unrecorded_call = before_unrecorded_call
        self.left_out: collections.Counter[str] = collections.Counter()
        self.found = ""
        """What NAME turned out to be: a module, a function, or something else."""
        self._store, self._tracer, self._limits = store, tracer, limits
        self._constructions: dict[str, Construction] = {}
        self._watched: dict[int, tuple[History, Allowance]] = {}
        self._wrapped: list[Any] = []
        self._recorded_calls = 0
        self._running: list[tuple[Any, str, Event | None]] = []
        """The calls that have begun and not ended: each one's module, method and event."""
        self._busy, self._process = threading.RLock(), os.getpid()

    @property
    def histories(self) -> list[History]:
        return [history for history, _ in self._watched.values() if history.recorded]

    def stop(self) -> None:
        self._process = 0

    def wrap(self, target: Any) -> Any:
        """What to put in its place."""
        if any(target is known for known in self._wrapped):
            return target
        if inspect.isclass(target) and issubclass(target, torch.nn.Module):
            self.found = "module"
            self._wrap_class(target)
        elif callable(target) and not isinstance(target, type | torch.nn.Module):
            self.found, function = "function", target
            target = self._around(function, FORWARD, lambda *given: self._call(None, function, given))
        else:
            self.found = self.found or f"a {'class' if inspect.isclass(target) else type(target).__name__}"
            return target
        self._wrapped.append(target)
        return target

    def _wrap_class(self, owner: Any) -> None:
        def wrap(attribute: str, name: str, record: Callable[[Any, Any, Any], Any]) -> None:
            method = getattr(owner, attribute)

            def on_instance(args: Any, kwargs: Any) -> Any:
                return record(args[0], method.__get__(args[0]), (args[1:], kwargs))

            wrapper = self._around(method, name, on_instance, lambda args: args and type(args[0]) is owner)
            setattr(owner, attribute, wrapper)

        wrap(_CONSTRUCTOR, _CONSTRUCTOR, self._construct)
        wrap("__call__", FORWARD, self._call)
        for name in dir(owner):
            is_public = not name.startswith("_") and not hasattr(torch.nn.Module, name)
            is_wanted = is_public or name in (FORWARD, self._tracer.method)
            if is_wanted and inspect.isfunction(inspect.getattr_static(owner, name, None)):  # no static one
                wrap(name, name, functools.partial(self._call, method=name, skips_hooks=True))

    def _around(self, function: Any, name: str, record: Any, applies: Any = lambda _: True) -> Any:
        def dispatch(args: Any, kwargs: Any) -> Any:
            if applies(args) and os.getpid() == self._process and self._busy.acquire(blocking=False):
                try:
                    if self._is_of_interest(name):
                        return record(args, kwargs)
                finally:
                    self._busy.release()
            return function(*args, **kwargs)

        return _in_the_guise_of(function, dispatch)

    def _is_of_interest(self, name: str) -> bool:
        """What a constructor or `forward` calls is part of it, unless it is the method that NAME asks for."""
        running = {method for _, method, _ in self._running}
        if name in running or _CONSTRUCTOR in running:
            return False
        if name == self._tracer.method:
            return True
        if FORWARD in running:
            return False
        return name in (FORWARD, _CONSTRUCTOR) or self._tracer.is_called_by_script(sys._getframe())

    @contextmanager
    def _within(self, module: Any, method: str, event: Event | None = None) -> Iterator[None]:
        self._running.append((module, method, event))
        try:
            yield
        finally:
            self._running.pop()

    def _construct(self, module: Any, construct: Any, given: Any) -> None:
        with self._within(module, _CONSTRUCTOR):
            if len(self.histories) >= self._limits.instances or self._is_full or not _binds(construct, given):
                construct(*given[0], **given[1])
                return
            instance = self._instance(self._store.arguments(construct, *given))
            arguments = map_tensors(given, detached_copy)
            with self._tracer.following() as lines:
                construct(*given[0], **given[1])
        self._tracer.credit(lines)
        slots, initial_values = state.slots_of(module), state.initial_values_of(module)
        instance = replace(instance, constructed_slots=slots, initial_values=initial_values)
        token = vars(module)[state.TOKEN] = uuid.uuid4().hex
        self._constructions[token] = Construction(instance, arguments, Condition.of(module))

    def _instance(self, arguments: Any) -> Instance:
        dtype = str(torch.get_default_dtype()).removeprefix("torch.")
        return Instance(arguments, {}, self._store.values(torch.get_rng_state()), dtype)

    @property
    def _is_full(self) -> bool:
        return self._store.size > self._limits.bytes and bool(self.histories)

    def _call(
        self, module: Any, run: Any, given: Any, method: str = FORWARD, skips_hooks: bool = False
    ) -> Any:
        outer = next((event for own, _, event in reversed(self._running) if own is module and event), None)
        reason = self._reason_to_leave_out(
            module, run if module is None else state.method_of(module, method), given
        )
        if not reason and method not in (FORWARD, self._tracer.method):
            reason = _reason_not_to_replay(method, given)
        if reason:
            self._before_unrecorded_call(self._recorded_calls)
            self._leave_out(reason, outer)
            with self._within(module, method):
                return run(*given[0], **given[1])
        history, allowance = self._watched.get(id(module)) or self._watch(module, run)
        if not allowance.admits(method, given):
            self._before_unrecorded_call(self._recorded_calls)
            self._leave_out(f"past the limit of {self._limits.calls} calls", outer)
            with self._within(module, method):
                return allowance.run_unrecorded(run, given)
        args, kwargs = map_tensors(given, detached_copy)
        call = Call(
            args,
            kwargs,
            source=self._tracer.caller(sys._getframe()),
            random_state=torch.get_rng_state(),
            grad_enabled=torch.is_grad_enabled(),
            default_dtype=torch.get_default_dtype(),
            method=method,
            skips_hooks=skips_hooks,
        )
        return self._record(history, history.begin(call, outer), run, given)

    def _record(self, history: History, event: Event, run: Any, given: Any) -> Any:
        module, method = history.module, event.call.method
        if event.snapshot and (method == self._tracer.method or not history.recorded):
            slots, classes = state.slots_of(module), state.classes_of(module)
            history.instance = replace(history.instance, slots=slots, submodules=classes)
        try:
            with self._within(module, method, event), self._tracer.following() as lines:
                step, output = witness(self._store, module, event.call, run, given)
        except Exception:
            self._leave_out("Python raised an exception", event.outer)
            raise
        results = described_leaves("", step.variables["output"]).values()
        if method not in (FORWARD, self._tracer.method) and any(leaf["type"] == "opaque" for leaf in results):
            self._leave_out(f"the result of {method} cannot be compared", event.outer)
            return output
        self._tracer.credit(lines)
        history.end(event, step)
        self._recorded_calls += 1
        return output

    def _leave_out(self, reason: str, outer: Event | None) -> None:
        if not outer:  # else it is compared as a part of that call
            self.left_out[reason] += 1

    def _reason_to_leave_out(self, module: Any, function: Any, given: Any) -> str:
        if id(module) not in self._watched and len(self.histories) >= self._limits.instances:
            return f"past the limit of {self._limits.instances} instances"
        if self._is_full:
            return f"past the limit of {self._limits.bytes / 1024**3:g} GB"
        if not _binds(function, given):
            return "Python raised an exception"
        if state.is_lazy(module):
            return "its lazy layers had no weights yet; call it once more"
        if torch.is_autocast_enabled("cpu"):
            return "autocast was on"
        tensors = [*(tensor for _, tensor in tensors_in("", given)), *state.state_of(module).values()]
        is_traced = torch.jit.is_tracing() or torch.compiler.is_compiling()
        if is_traced or any(t.is_meta or torch._C._functorch.is_functorch_wrapped_tensor(t) for t in tensors):
            return "it was being traced or transformed, with no real tensors"
        return "its weights are quantized" if any(t.is_quantized for t in tensors) else ""

    def _watch(self, module: Any, run: Any) -> tuple[History, Allowance]:
        construction = self._constructions.get(getattr(module, state.TOKEN, ""))
        if not construction:
            construction = Construction(
                self._instance([] if module is None else None), None, Condition.of(module)
            )
        history = History(self._store, module, run, construction)
        self._watched[id(module)] = history, Allowance(history, self._limits)
        return self._watched[id(module)]


def _reason_not_to_replay(method: str, given: Any) -> str:
    """A replay with other weights must not overwrite the reader's checkpoint."""
    leaves = described_leaves("", Outline().describe(given)).values()
    texts = [
        leaf["text"] for leaf in leaves if leaf["type"] == "text" and leaf.get("stands_for", "Path") == "Path"
    ]
    if _FILE_METHOD.search(method) or any(re.fullmatch(r"\S*(/\S+|\.\w{1,11})", text) for text in texts):
        return f"{method} seems to work on files"
    return f"an argument of {method} cannot be recorded" if any(x["type"] == "opaque" for x in leaves) else ""


def _in_the_guise_of(function: Any, dispatch: Callable[[Any, Any], Any]) -> Any:
    """With its globals too, among which TorchScript looks up the names in its source."""

    def wrapper(*args: Any, **kwargs: Any) -> Any:
        return dispatch(args, kwargs)

    names = getattr(function, "__globals__", {})
    twin: Any = functools.wraps(function)(FunctionType(wrapper.__code__, names, closure=wrapper.__closure__))
    twin.__prepare_scriptable__ = lambda: function
    return twin


def _binds(function: Any, given: Any) -> bool:
    """If not, the script should get Python's own error."""
    try:
        signature_of(function).bind(*given[0], **given[1])
    except TypeError:
        return False
    return True
