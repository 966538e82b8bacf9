"""Exports a method with symbolic sizes, and without the submodules that it calls.

The method first really runs. In the export, what each submodule gave is then a further input, and what it
was given is a further output. So a submodule is never exported, and can be written from its own source.
"""

import contextlib
import copy
import io
import itertools
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import fx, nn

from torchxref.specialise.graphs.cutting import Arguments, Cut, intercepted, run_with_cuts
from torchxref.specialise.graphs.naming import Stack, present_stack, stack_of
from torchxref.specialise.graphs.quieting import Quieting
from torchxref.specialise.graphs.spelling import is_idle
from torchxref.specialise.layers import TABLES_OF_A_MODULE
from torchxref.specialise.restoring import left_as_it_was
from torchxref.specialise.trees import leaves_of, mapped
from torchxref.specialise.unsupported import Unsupported

_MOST_COMPARED = 16


class Slot:
    """Stands for a tensor, an integer or a struct that goes into the graph or comes out of it."""

    def __init__(self, example: Any) -> None:
        self.example = example
        self.others: list[Any] = []
        """Its values in further calls."""
        self.node: Any = None
        """None for a struct, which the method may only hand on."""
        self.sizes: list[str | int] = []
        """Of an input: the symbol of each size, or the size if it is fixed. An integer has one,
        and a tensor that is only handed on has none."""
        self.shaped_like: Slot | None = None
        """What a submodule was given earlier, whose shape this result must have."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        raise Unsupported(f"it uses `.{name}` of a `{type(self.example).__name__}`")


@dataclass
class Graph:
    """In the result and the cuts, a slot stands for each value that is not constant."""

    steps: list[tuple[fx.Node | Cut, Stack]]
    result: Any
    members: dict[fx.Node, Any]
    """The path of each tensor that the module holds, and the value of each other constant."""
    guards: list[str]
    """The conditions under which the graph holds, in Python, on the symbols of the sizes."""
    equal_to: dict[str, str]
    """What export has simplified each symbol to."""


def captured(
    module: Any, method: str, arguments: Arguments, others: list[Arguments], structs: tuple[type, ...]
) -> Graph:
    """The arguments hold slots, which get their nodes and sizes. `others` are the real arguments of further
    calls: a size that is the same in all, such as a number of channels, is fixed."""

    def as_slot(leaf: Any) -> Any:
        return Slot(leaf) if isinstance(leaf, (torch.Tensor, *structs)) or type(leaf) is int else leaf

    def copied(leaf: Any) -> Any:
        return copy.deepcopy(leaf) if isinstance(leaf, (torch.Tensor, *structs)) else leaf

    def values_of(given: Arguments) -> tuple[list[Any], list[Cut]]:
        with left_as_it_was(module), _without_state(module):
            _, cuts = run_with_cuts(module, method, mapped(given, copied), structs)
        return leaves_of([given, [cut.result for cut in cuts]]), cuts

    _, cuts = values_of(mapped(arguments, lambda own: own.example if isinstance(own, Slot) else own))
    for cut in cuts:
        cut.result = mapped(cut.result, as_slot)
    slots = leaves_of([arguments, [cut.result for cut in cuts]])
    alike = [values for values, _ in map(values_of, others) if len(values) == len(slots)]
    for slot, *values in zip(slots, *alike, strict=True):
        if isinstance(slot, Slot):
            slot.others = values
    return _graph(module, _Export(method, arguments, cuts))


@contextlib.contextmanager
def _without_state(module: Any) -> Iterator[None]:
    """A graph would take what one call has left on the module for a constant."""

    def attributes() -> dict[str, Any]:
        kept = {name: own for name, own in vars(module).items() if name not in TABLES_OF_A_MODULE}
        return {name: leaves_of(own) for name, own in (kept | module._buffers).items()}

    before = attributes()
    yield
    for name, leaves in attributes().items():
        if name not in before or list(map(id, leaves)) != list(map(id, before[name])):
            raise Unsupported(f"it keeps `{name}` from call to call")


class _Export:
    """What is noted while export runs the method."""

    def __init__(self, method: str, arguments: Arguments, cuts: list[Cut]) -> None:
        self.method, self.arguments, self.cuts = method, arguments, cuts
        slots = [own for own in leaves_of([arguments, [cut.result for cut in cuts]]) if isinstance(own, Slot)]
        self.inputs = [own for own in slots if isinstance(own.example, torch.Tensor | int)]
        self.outputs: list[Slot] = []
        self.marks: list[tuple[Slot, Stack]] = []
        """For each cut, an empty tensor that shows its place among the nodes."""
        self.result: Any = None
        self.guards: list[str] = []
        self.equal_to: dict[str, str] = {}
        self.measured: set[Slot] = set()
        self._values: dict[Slot, Any] = {}
        self._shapes: Any = None
        self._given: list[dict[Slot, list[str | int]]] = []
        """At each cut: the sizes of what the last few submodules were given."""

    def run(self, module: Any, values: tuple[Any, ...]) -> list[Any]:
        self._values = dict(zip(self.inputs, values, strict=True))
        for slot, value in self._values.items():
            slot.sizes = _sizes(value)
        self._shapes = shapes = torch._guards.detect_fake_mode().shape_env
        earlier = len(shapes.guards)
        args, kwargs = self._filled(self.arguments)
        with Quieting(shapes) as quieting:
            result = getattr(module, self.method)(*args, **kwargs)
        self.result = mapped(result, self._output)
        self.guards = list(
            dict.fromkeys(
                _source(guard.expr) for guard in shapes.guards[earlier:] if quieting.matters(guard.expr)
            )
        )
        self.measured = {slot for slot, own in self._values.items() if id(own) in quieting.measured}
        self.equal_to = {str(symbol): str(shapes.replace(symbol)) for symbol in shapes.var_to_range}
        return [slot.example for slot in self.outputs]

    def compare_whole_shapes(self) -> None:
        """`x + layer(x)` gives a guard for each size. One on the two shapes says the same, in any layer."""
        for cut, given in zip(self.cuts, self._given, strict=True):
            results = (own for own in leaves_of(cut.result) if isinstance(own, Slot) and len(own.sizes) > 1)
            for result, (other, sizes) in itertools.product(results, given.items()):
                pairs = [(a, b) for a, b in zip(result.sizes, sizes, strict=False) if a != b]
                guards = [{f"{a} == {b}", f"{b} == {a}"}.intersection(self.guards) for a, b in pairs]
                is_checked = other.node.args[0] not in {own.node for own in self.inputs if not own.sizes}
                if len(sizes) == len(result.sizes) and all(guards) and is_checked and not result.shaped_like:
                    result.shaped_like = other
                    self.guards = [own for own in self.guards if not any(own in said for said in guards)]

    def _filled(self, value: Any) -> Any:
        return mapped(value, lambda own: self._values.get(own, own) if isinstance(own, Slot) else own)

    def call(self, child: Any, _: Any, arguments: Arguments) -> Any:
        cut = self.cuts[len(self.marks)]
        if cut.module is not child:
            raise Unsupported("it calls other submodules when it is exported")
        cut.arguments = mapped(arguments, self._output)
        given = [own for own in reversed(self.outputs) if isinstance(own.example, torch.Tensor)]
        self._given.append({own: _sizes(own.example) for own in given[:_MOST_COMPARED]})
        self.marks.append((self._output(torch.empty(0)), present_stack()))
        return self._filled(cut.result)

    def _output(self, leaf: Any) -> Any:
        if not isinstance(leaf, torch.Tensor | torch.SymInt | torch.SymFloat | torch.SymBool):
            return leaf
        # The tensor itself would stand for the last node that changes it in place.
        with self._shapes.suppress_guards():
            self.outputs.append(Slot(torch.ops.aten.alias(leaf) if isinstance(leaf, torch.Tensor) else leaf))
        return self.outputs[-1]


class _Method(nn.Module):  # type: ignore[misc]
    """Export takes a module, and finds the weights through it."""

    def __init__(self, module: Any, run: Callable[[Any, tuple[Any, ...]], list[Any]]) -> None:
        super().__init__()
        self.module, self._run = module, run

    def forward(self, values: tuple[Any, ...]) -> list[Any]:
        return self._run(self.module, values)


def _graph(module: Any, export: _Export) -> Graph:
    examples = tuple(copy.deepcopy(slot.example) for slot in export.inputs)
    sizes = tuple(map(_open_sizes, export.inputs))
    with _export_settings(), intercepted(module, export.call):
        program = torch.export.export(
            _Method(module, export.run), (examples,), dynamic_shapes=(sizes,), strict=False
        )
    members = _place_slots(program, export)
    export.compare_whole_shapes()
    cuts = {mark.node: (cut, stack) for cut, (mark, stack) in zip(export.cuts, export.marks, strict=True)}
    of_marks = {mark.args[0] for mark in cuts}
    steps = [
        cuts.get(node) or (node, stack_of(node))
        for node in program.graph.nodes
        if node.op == "call_function" and not (node in of_marks or is_size_of_input(node))
    ]
    return Graph(steps, export.result, members, export.guards, export.equal_to)


def _place_slots(program: Any, export: _Export) -> dict[fx.Node, Any]:
    """Gives each slot its node. The inputs that are left are the graph's members."""
    *nodes, output = program.graph.nodes
    members, inputs = {}, iter(export.inputs)
    for node, spec in zip(nodes, program.graph_signature.input_specs, strict=False):
        if spec.target is None:
            next(inputs).node = node
        elif spec.target.startswith("module.") and "lifted_tensor" not in spec.target:
            members[node] = spec.target.removeprefix("module.")
        else:
            members[node] = program.constants[spec.target]
    for slot, node in zip(export.outputs, output.args[0], strict=True):
        slot.node = node
    for slot in export.inputs:
        is_handed_on = all(is_idle(user.target) and list(user.users) == [output] for user in slot.node.users)
        if is_handed_on and torch.is_tensor(slot.example) and slot not in export.measured:
            slot.sizes = []
    return members


def _sizes(value: Any) -> list[str | int]:
    sizes = value.shape if isinstance(value, torch.Tensor) else [value]
    return [own if isinstance(own, int) else _source(own.node.expr) for own in sizes]


def _source(expression: Any) -> str:
    from torch.utils._sympy.printers import PythonPrinter  # slow to import, like all of export

    printer: Any = PythonPrinter
    return str(printer().doprint(expression))


def is_size_of_input(node: fx.Node) -> bool:
    """Export puts these first, though the input may be the result of a later cut."""
    return node.target is torch.ops.aten.sym_size.int and node.all_input_nodes[0].op == "placeholder"


def _open_sizes(slot: Slot) -> Any:
    """A size of 1 stays fixed, as it may broadcast."""
    if isinstance(slot.example, int):
        return torch.export.Dim.AUTO
    shapes = [own.shape for own in slot.others if torch.is_tensor(own) and own.dim() == slot.example.dim()]
    return {
        at: torch.export.Dim.AUTO
        for at, size in enumerate(slot.example.shape)
        if size > 1 and {shape[at] for shape in shapes} != {size}
    }


@contextlib.contextmanager
def _export_settings() -> Iterator[None]:
    import torch._dynamo.config
    import torch.fx.experimental._config

    silenced = logging.root.manager.disable
    logging.disable()
    try:
        with (
            # Otherwise export takes every open size for at least 2, and no guard says so.
            torch.fx.experimental._config.patch(backed_size_oblivious=True),
            # The pass that adds them would read sizes from any input, even from that of a later cut.
            torch._dynamo.config.patch(do_not_emit_runtime_asserts=True),
            contextlib.redirect_stderr(io.StringIO()),  # a failed export logs, and prints its partial graph
        ):
            yield
    finally:
        logging.disable(silenced)
