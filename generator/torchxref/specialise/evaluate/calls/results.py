"""How a function's result gets to its caller. Only the dynamic parts travel; the caller knows the rest."""

import ast
import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

from torchxref.specialise.evaluate.data.lifting import lift
from torchxref.specialise.evaluate.data.sequences import as_dynamic, is_tensor, packed
from torchxref.specialise.evaluate.state import heap
from torchxref.specialise.evaluate.state.kinds import TENSOR, kind_of
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Closure, Dynamic, Examples, Method, plain
from torchxref.specialise.residual.code import Statement, Variable, attribute, call, read
from torchxref.specialise.unsupported import Unsupported


class CannotReturn(Unsupported):
    pass


@dataclass(frozen=True)
class Result:
    code: ast.expr | None
    """What the function returns. None if the caller knows it all."""
    kind: str
    received: Callable[[Variable], Any]
    """Makes the value again in the caller, from the variable that holds what was returned."""
    hint: str = ""


@dataclass
class Returning:
    run: Run
    title: str
    """Names the struct for a dict whose values differ in type."""
    callers: dict[Examples, Dynamic]
    """Arguments that need not be returned, as the caller has them."""
    is_for_reader: bool = False
    """The caller is the reader's own code, so what is settled is returned too."""

    def result(self, value: Any) -> Result:
        run = self.run
        value = as_dynamic(run, value) if isinstance(value, torch.Tensor) else value
        if isinstance(value, Dynamic):
            return (
                self._settled(self.callers[value.examples])
                if value.examples in self.callers
                else self._one(value)
            )
        if not any(isinstance(own, Dynamic | torch.Tensor) for own in heap.reachable(run, value)):
            return self._settled(plain(value))
        if dataclasses.is_dataclass(value) and not isinstance(value, Closure | Method):
            fields = {own.name: getattr(value, own.name) for own in dataclasses.fields(value)}
            return self._record(type(value).__name__, fields, lambda new: self._remade(value, new))
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            fields = dict(zip(value._fields, value, strict=True))
            return self._record(type(value).__name__, fields, lambda new: type(value)(**new))
        if isinstance(value, dict) and all(isinstance(key, str) for key in value):
            return self._dict(value)
        if type(value) in (tuple, list):
            return self._sequence(value)
        raise CannotReturn(f"it returns a `{type(value).__name__}` that holds tensors")

    def _settled(self, value: Any) -> Result:
        if self.is_for_reader:
            return Result(lift(self.run, value), kind_of(self.run.program, value), lambda _: value)
        return Result(None, "None", lambda _: value)

    def _one(self, value: Dynamic) -> Result:
        kind = value.variable.kind if self.run.may_be_none(value) else value.kind
        value.examples.may_be_none = self.run.may_be_none(value)
        return Result(
            lift(self.run, value), kind, lambda own: Dynamic(own, value.examples), value.variable.hint
        )

    def _sequence(self, items: Any) -> Result:
        run = self.run
        is_new = not any(isinstance(item, Dynamic) and item.examples in self.callers for item in items)
        if all(is_tensor(run, item) for item in items) and is_new and (len(items) > 1 or type(items) is list):
            return self._one(packed(run, list(items), type(items)))
        parts = [self.result(item) for item in items]
        sent = [part for part in parts if part.code]
        is_single = len(sent) == 1 and not self.is_for_reader

        def received(whole: Variable) -> Any:
            variables = [whole] if len(sent) < 2 else [Variable(part.kind, part.hint) for part in sent]
            if len(sent) > 1:
                run.emit(Statement("unpack", read(whole), variables))
            remaining = iter(variables)
            return type(items)(part.received(next(remaining) if part.code else whole) for part in parts)

        if not sent or is_single:
            return dataclasses.replace(sent[0] if sent else parts[0], received=received)
        code = ast.Tuple([part.code for part in sent if part.code], ast.Load())
        return Result(code, f"tuple[{', '.join(part.kind for part in sent)}]", received)

    def _dict(self, value: dict[str, Any]) -> Result:
        run = self.run
        if not all(is_tensor(run, item) for item in value.values()):
            return self._record(self._title_for(value), value, type(value))
        parts = {key: Returning(run, self.title, {}).result(item) for key, item in value.items()}

        def received(whole: Variable) -> Any:
            places = {key: ast.Subscript(read(whole), ast.Constant(key), ast.Load()) for key in parts}
            return type(value)({key: self._part(parts[key], place, key) for key, place in places.items()})

        code = ast.Dict(
            [ast.Constant(key) for key in parts], [part.code for part in parts.values() if part.code]
        )
        return Result(code, f"dict[str, {TENSOR}]", received, "outputs")

    def _title_for(self, value: dict[str, Any]) -> str:
        """A dict that is handed up from a submodule keeps its struct."""
        earlier = (
            name for name, fields in self.run.program.records if [key for key, _ in fields] == list(value)
        )
        return next(earlier, self.title)

    def _record(self, name: str, fields: dict[str, Any], remake: Callable[[dict[str, Any]], Any]) -> Result:
        inner = dataclasses.replace(self, callers={})
        parts = {key: inner.result(item) for key, item in fields.items() if item is not None}
        sent = {key: part for key, part in parts.items() if part.code}
        name = self.run.program.record_name(name.lstrip("_"), {key: part.kind for key, part in sent.items()})

        def received(whole: Variable) -> Any:
            found = {key: self._part(part, attribute(read(whole), key), key) for key, part in parts.items()}
            return remake(dict.fromkeys(fields) | found)

        return Result(
            call(name, **{key: own.code for key, own in sent.items() if own.code}), name, received, "outputs"
        )

    def _part(self, part: Result, place: ast.expr, hint: str) -> Any:
        return part.received(self.run.let(place, part.kind, hint, is_alias=True))

    def _remade(self, record: Any, fields: dict[str, Any]) -> Any:
        twin = type(record)(**fields)
        return self.run.objects.setdefault(id(twin), twin)
