"""Writes one operation into the residual code, and does it on each lane's examples."""

import ast
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch

from torchxref.specialise.evaluate.data.lifting import example_of, leaves, lift
from torchxref.specialise.evaluate.state.kinds import (
    DEVICE,
    DTYPE,
    common_kind,
    is_regular,
    is_sequence,
    kind_of,
)
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Dynamic, Examples, Lane, Message
from torchxref.specialise.literals import literal
from torchxref.specialise.residual.code import Statement, Variable, call, negated
from torchxref.specialise.unsupported import REFUSAL, Unsupported


def on_lanes(run: Run, work: Callable[[Lane], Any]) -> dict[Lane, Any]:
    """A lane on which it fails is left behind, as Python would fail on that call."""
    results = {}
    for lane in run.lanes:
        try:
            results[lane] = work(lane)
        except Exception as error:
            lane.failure = failure = error
    if not results:
        raise failure
    run.lanes = list(results)
    return results


def dynamic(run: Run, results: dict[Lane, Any], hint: str = "", kind: str = "") -> Dynamic:
    """Its variable has yet to be assigned."""
    kind = kind or common_kind(kind_of(run.program, example) for example in results.values())
    examples = Examples(results, kind.endswith("None"), is_regular(results.values()), forks=run.open_forks)
    is_shape = all(isinstance(own, torch.Size) or hasattr(own, "n_fields") for own in results.values())
    examples.has_fixed_length = is_shape and examples.is_regular
    return Dynamic(Variable(kind, hint), examples)


def assigned(run: Run, value: Dynamic, code: ast.expr, *, is_alias: bool = False) -> Dynamic:
    value.variable.is_alias = is_alias
    run.emit(Statement("let", code, [value.variable]))
    return value


def compute(
    run: Run, code: ast.expr, function: Callable[..., Any], operands: list[Any], hint: str = ""
) -> Any:
    """`function` takes the examples of the operands. None if it gives no result."""
    tensors = [t for t in leaves(example_of(operands, run.lanes[0])) if isinstance(t, torch.Tensor)]
    versions, random_state = [tensor._version for tensor in tensors], torch.get_rng_state()
    results = on_lanes(run, lambda lane: function(*example_of(operands, lane)))
    has_effect = versions != [t._version for t in tensors] or not torch.equal(
        random_state, torch.get_rng_state()
    )
    run.program.packages[str(run.frame.globals.get("__name__")).partition(".")[0]] = None
    if all(result is None for result in results.values()):
        run.emit(Statement("let", code, has_effect=True))
        return None
    value = dynamic(run, results, hint)
    run.emit(Statement("let", code, [value.variable], has_effect=has_effect))
    return value


def compute_call(
    run: Run, callee: ast.expr, function: Any, args: list[Any], kwargs: dict[str, Any], hint: str, *this: Any
) -> Any:
    """`this` is a method's receiver, which the callee already spells."""
    code = call(callee, *lifted_items(run, args), **{name: lift(run, own) for name, own in kwargs.items()})
    return compute(
        run, code, lambda args, kwargs: function(*spread(args), **kwargs), [[*this, *args], kwargs], hint
    )


STAR = object()
"""Stands before an argument or an item that has a star, and is dynamic as a whole."""


def spread(items: list[Any]) -> list[Any]:
    marked = zip([None, *items], items, strict=False)
    return [own for mark, item in marked if item is not STAR for own in (item if mark is STAR else [item])]


def lifted_items(run: Run, items: list[Any]) -> list[ast.expr]:
    marked = [(mark, item) for mark, item in zip([None, *items], items, strict=False) if item is not STAR]
    return [
        ast.Starred(lift(run, item), ast.Load()) if mark is STAR else lift(run, item) for mark, item in marked
    ]


def raising(run: Run, kind: str, text: str) -> Statement:
    parts = text.parts if isinstance(text, Message) else [text]
    pieces: list[ast.expr] = [
        ast.FormattedValue(lift(run, part), -1, None)
        if isinstance(part, Dynamic) and part.variable.kind == "int" and not part.variable.is_out_of_scope
        else ast.Constant("..." if isinstance(part, Dynamic) else str.__str__(part))
        for part in parts
    ]
    is_plain = all(isinstance(piece, ast.Constant) for piece in pieces)
    words = ast.Constant("".join(text)) if is_plain else ast.JoinedStr(pieces)
    return Statement("raise", call(kind, words), has_effect=True)


def settled(run: Run, value: Any) -> Any:
    """A dynamic value as the one that the script's calls have. The residual code checks that it is."""
    if not isinstance(value, Dynamic):
        return value
    examples = {lane: value.examples.at(lane) for lane in run.lanes}
    if value.kind in (DTYPE, DEVICE) and value.examples.is_regular and run.samples(value):
        run.program.fixed.add("dtype" if value.kind == DTYPE else "device")
        return run.samples(value)[0]
    chosen = [example for lane, example in examples.items() if lane.is_scripts] or list(examples.values())
    is_plain = value.kind in ("bool", "int", "float", DTYPE) or (
        is_sequence(value.kind) and "Tensor" not in value.kind
    )
    if not is_plain or any(example != chosen[0] for example in chosen):
        raise Unsupported("the code needs a value of the input in Python, and it differs from call to call")
    code = ast.Compare(lift(run, value), [ast.Eq()], [literal(chosen[0])])
    test = compute(run, code, lambda own: own == chosen[0], [value])
    require(run, test, f"`{value.variable.hint or 'a value'}` in `{run.frame.name}` is {chosen[0]}")
    return chosen[0]


def require(run: Run, test: Any, limit: str) -> None:
    """The residual code refuses a call for which the test fails, and such lanes are left behind."""

    def passes(lane: Lane) -> None:
        if not example_of(test, lane):
            raise Unsupported(f"it can be written only where {limit}")

    on_lanes(run, passes)
    if isinstance(test, Dynamic):
        run.program.fixed.add("sizes")
        run.required.append(limit)
        throw = refusal(run, "NotImplementedError", limit)
        run.emit(Statement("if", negated(lift(run, test)), blocks=[[throw], []]))
        run.facts = replace(run.facts, is_none=run.facts.is_none | test.examples.implies.get(True, {}))


def refusal(run: Run, kind: str, limit: str) -> Statement:
    """Raises for a use beyond a limit, which the file will list."""
    run.program.limits[limit] = None
    return raising(run, kind, REFUSAL + limit)
