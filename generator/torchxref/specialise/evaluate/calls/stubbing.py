"""Leaves a method to the reader: it only raises. The real module gives the examples, so that its callers
and its submodules can still be written."""

import ast
import contextlib
from typing import Any

import torch

from torchxref.specialise.evaluate.calls.replaying import CallChild
from torchxref.specialise.evaluate.data.computing import dynamic, on_lanes, raising
from torchxref.specialise.evaluate.data.lifting import example_of, lift
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Dynamic, Lane
from torchxref.specialise.graphs.cutting import Arguments, Cut, run_with_cuts
from torchxref.specialise.residual.code import Statement
from torchxref.specialise.restoring import left_as_it_was
from torchxref.specialise.trees import is_record, leaves_of, mapped, parts_of, rebuilt


def stubbed(run: Run, method: str, arguments: Arguments, call_child: CallChild, cause: str) -> Any:
    module, structs = run.owner.module, tuple(run.program.structs)

    def really(lane: Lane) -> tuple[Any, list[Cut]]:
        with left_as_it_was(module):
            return run_with_cuts(
                module, method, mapped(arguments, lambda own: example_of(own, lane)), structs
            )

    outcomes = on_lanes(run, really)
    _write_submodules(run, {lane: cuts for lane, (_, cuts) in outcomes.items()}, call_child)
    # It reads every argument, so that they all stay parameters.
    given = [lift(run, own) for own in leaves_of(arguments) if isinstance(own, Dynamic)]
    throw = raising(run, "NotImplementedError", f"{type(module).__name__} is not ported: {cause}")
    run.emit(stub := Statement("stub", ast.Tuple([throw.code, *given], ast.Load()), has_effect=True))
    result = _adopted(run, {lane: result for lane, (result, _) in outcomes.items()}, "output")
    stub.targets += [own.variable for own in leaves_of(result) if isinstance(own, Dynamic)]
    return result


def _write_submodules(run: Run, cuts: dict[Lane, list[Cut]], call_child: CallChild) -> None:
    """Each as it was first called, for the reader's body to call."""
    block, lanes, facts = run.block, run.lanes, run.facts
    firsts: dict[int, dict[Lane, Cut]] = {}
    for lane, calls in cuts.items():
        for cut in calls:
            firsts.setdefault(id(cut.module), {}).setdefault(lane, cut)
    for by_lane in firsts.values():
        run.block, run.lanes, run.facts = [], list(by_lane), facts
        with contextlib.suppress(Exception):  # the reader then writes this one too
            args, kwargs = _adopted(run, {lane: cut.arguments for lane, cut in by_lane.items()}, "input")
            call_child(run, next(iter(by_lane.values())).module, args, kwargs)
    run.block, run.lanes, run.facts = block, lanes, facts


def _adopted(run: Run, examples: dict[Lane, Any], hint: str) -> Any:
    """Real values as one value of the evaluator."""
    first = next((own for own in examples.values() if own is not None), None)
    parts = {lane: parts_of(own) for lane, own in examples.items()}
    if not any(isinstance(leaf, (torch.Tensor, *run.program.structs)) for leaf in leaves_of(first)):
        is_constant = all(own is first or own == first for own in examples.values())
        return first if is_constant else dynamic(run, examples, hint)
    keys = list(parts_of(first) or ())
    if not keys or any(list(own or ()) != keys for own in parts.values()):
        return dynamic(run, examples, hint)
    columns = {key: {lane: (own or {})[key] for lane, own in parts.items()} for key in keys}
    made = rebuilt(
        first, {k: _adopted(run, own, k if isinstance(k, str) else hint) for k, own in columns.items()}
    )
    return run.objects.setdefault(id(made), made) if is_record(made) else made
