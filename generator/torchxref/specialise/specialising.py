"""Specialises a model: makes the examples, evaluates, writes the file, and tests it."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import metadata
from types import MappingProxyType
from typing import Any

from torchxref.specialise.evaluate.entry import evaluate_model
from torchxref.specialise.examples.call import Call, Example
from torchxref.specialise.examples.holding import Disagrees, hold
from torchxref.specialise.examples.varying import variations
from torchxref.specialise.program import Program
from torchxref.specialise.published import published_weights
from torchxref.specialise.report import Specialised
from torchxref.specialise.restoring import forget_calls, left_as_it_was, replaced_buffers_put_back
from torchxref.specialise.unsupported import Unsupported, cause_of
from torchxref.specialise.ways import Way, Ways
from torchxref.specialise.write.constants import Constants
from torchxref.specialise.write.file import File, write_file

_MOST_GUIDING_CALLS = 3
_MOST_FAILED_TESTS = 6
_STACK = 20_000


def specialise(
    model: Any,
    calls: Sequence[Call],
    build: Callable[[], Any] | None = None,
    *,
    inference: bool = True,
    avoided: Mapping[str, str] = MappingProxyType({}),
) -> Specialised:
    """`build` makes such a model again. Raises Unsupported, and leaves the model as it was.

    Unless it is for `inference`, the result holds in both modes if it can. `avoided` has the paths of
    modules that are not to be written from their source, each with the cause.
    """
    if len({own.training for own in model.modules()}) > 1:
        raise Unsupported("some of its modules are in training mode, and some are not")
    with _deep_stack(), left_as_it_was(model):
        with replaced_buffers_put_back(model):
            guiding, further = _examples(model, calls)
        specialising = _Specialising(model, guiding, further, Constants(model, build), avoided)
        if not inference:
            with contextlib.suppress(Unsupported):
                return specialising.for_both_modes(calls)
        return specialising.result(set(), has_both_modes=False)


@contextlib.contextmanager
def _deep_stack() -> Iterator[None]:
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(before, _STACK))
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


def _examples(model: Any, calls: Sequence[Call]) -> tuple[list[Example], list[Example]]:
    """Those that guide the evaluation, and further ones for the test."""
    recorded = [Example(call, call.on(model), "the script's calls", is_scripts=True) for call in calls]
    guiding, further = [], list(recorded)
    for method in dict.fromkeys(call.method for call in calls):
        own = [example for example in recorded if example.call.method == method]
        guiding += _most_unlike(own)
        firsts: dict[tuple[str, ...], Example] = {}
        for example in own:
            firsts.setdefault(example.call.tensor_names, example)
        for varied in (variations(model, example) for example in firsts.values()):
            guiding += varied.guiding
            further += [*varied.guiding, *varied.further]
    return guiding, further


@dataclass
class _Specialising:
    model: Any
    guiding: list[Example]
    tested: list[Example]
    constants: Constants
    avoided: Mapping[str, str]

    def for_both_modes(self, calls: Sequence[Call]) -> Specialised:
        model, mode = self.model, self.model.training
        with left_as_it_was(model):
            model.train(not mode)
            try:
                other = [
                    Example(own, own.on(model), "the other mode", True, model.training) for own in calls[:1]
                ]
            except Exception:  # as a batch norm does, in training on a batch of 1
                other = []
        both = replace(self, tested=[*self.tested, *other])
        found = both.result(_trained_otherwise(model, self.constants), has_both_modes=True)
        if found.is_for_one_mode or found.unported:
            raise Unsupported("it holds for one mode only")
        return found

    def result(self, spelled_out: set[int], has_both_modes: bool) -> Specialised:
        """A module whose written form fails the test is given up like one that cannot be written."""
        ways = Ways()
        for path, cause in self.avoided.items():
            ways.give_up(self.model.get_submodule(path), cause, fellows=[self.model.get_submodule(path)])
        failures = 0
        while True:
            program, file = self._written(spelled_out, has_both_modes, ways)
            try:
                return _reported(self.model, program, file, self._tested(program, file))
            except Disagrees as error:
                if has_both_modes or (failures := failures + 1) > _MOST_FAILED_TESTS:
                    raise
                module = self.model.get_submodule(error.path)
                ways.give_up(module, str(error), program.fellows_of(module))

    def _written(self, spelled_out: set[int], has_both_modes: bool, ways: Ways) -> tuple[Program, File]:
        try:
            with left_as_it_was(self.model):
                forget_calls(self.model, self.constants.as_constructed)
                program = evaluate_model(self.model, self.guiding, spelled_out, has_both_modes, ways)
                return program, write_file(program, self.constants)
        except Unsupported:
            raise
        except Exception as error:
            raise Unsupported(f"its source could not be followed: {cause_of(error)}") from error

    def _tested(self, program: Program, file: File) -> list[str]:
        """The kinds of call on which it agrees. A file with a stub cannot run."""
        if _causes(program, file, Way.STUB):
            return []
        structs = {kind: struct.name for kind, struct in program.structs.items()}
        with left_as_it_was(self.model):
            return hold(file.code, file.name, self.model, self.tested, structs, program.rounds_alike)


def _most_unlike(examples: list[Example]) -> list[Example]:
    """The first few, and each that gives other arguments than all before it."""
    kinds = [{name: type(value) for name, value in own.call.arguments.items()} for own in examples]
    return [own for at, own in enumerate(examples) if at < _MOST_GUIDING_CALLS or kinds[at] not in kinds[:at]]


def _trained_otherwise(model: Any, constants: Constants) -> set[int]:
    """By id: layers of which torch's constructor cannot say that a weight is frozen, or that a bias which
    it leaves at zero starts elsewhere."""

    def has_own_start(layer: Any) -> bool:
        bias = constants.as_constructed(layer)._parameters.get("bias")
        return "Norm" in type(layer).__name__ and bias is not None and bool(bias.any())

    return {
        id(own)
        for own in model.modules()
        if has_own_start(own) or any(not weight.requires_grad for weight in own.parameters(recurse=False))
    }


def _causes(program: Program, file: File, *wanted: Way) -> dict[str, str]:
    """For each class that went one of these ways, why its source was given up."""
    modules = (
        (written.name, own.module) for written in file.classes for own in written.instances if own.is_used
    )
    return {name: program.ways.cause(own) for name, own in modules if program.ways.of(own) in wanted}


def _reported(model: Any, program: Program, file: File, agrees_on: list[str]) -> Specialised:
    # A limit whose check was dropped, with the code that needed it, no longer holds anyone back.
    limits = [limit for limit in program.limits if repr(limit)[1:-1] in file.code]
    buffers = {
        n
        for own in program.instances.values()
        for n in own.tensors_read & own.module._non_persistent_buffers_set
    }
    return Specialised(
        file.name,
        file.code,
        _libraries(program),
        limits,
        {written.name: [own.path for own in written.instances] for written in file.classes},
        _causes(program, file, Way.GRAPH, Way.FIXED_GRAPH),
        _causes(program, file, Way.STUB),
        sorted(buffers),
        agrees_on,
        sorted(program.fixed),
        *published_weights(model),
    )


def _libraries(program: Program) -> list[str]:
    homes = {type(own.module).__module__.partition(".")[0]: None for own in program.instances.values()}
    packages = [name for name in homes | program.packages if name not in ("torch", "torchxref")]
    return [f"{name} {version}" for name in packages if (version := _version(name))]


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return str(getattr(sys.modules.get(package), "__version__", ""))
