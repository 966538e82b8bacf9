"""Arranges a call of a layer, an optimizer or a function of `F` as a release's own Options take it.

Adam(w, betas=b)     today: AdamOptions().betas(b)       1.5: the same
Adam(w)              today: no options                   1.0: AdamOptions(0.001)
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from torchxref.translate import ir
from torchxref.translate.cxx.arguments import enumerator
from torchxref.translate.cxx.releases.operators import (
    Passed,
    declared_result,
    fitted_to,
    is_default,
    literal_of,
    passed_by_name,
    with_passed,
)
from torchxref.translate.cxx.releases.templated import is_none
from torchxref.translate.ir import types as t
from torchxref.translate.knowledge import Overload, Parameter
from torchxref.translate.target import Target


def wrapper_on(target: Target, call: ir.LibraryCall) -> ir.LibraryCall | None:
    receiver = call.operand(ir.RECEIVER.name)
    row = target.wrapper(_key(call))
    if row is None or row.get("returns") not in (None, call.overload.returns, declared_result(call.overload)):
        return None
    sizes = [size for node in ir.walk([call]) if isinstance(node, ir.Display) for size in node.operands]
    if target.is_before("1.5") and any(map(is_none, sizes)):
        return None  # as in an adaptive pool's `(None, 2)`
    overload = _overload_of(row, call.overload)
    passed, options = passed_by_name(call), call.operand(ir.OPTIONS.name)
    if options and not isinstance(options, ir.Options):
        # They are in a variable, and were arranged where it was set.
        plain = [[its for its in one.parameters if its.place.isdigit()] for one in (overload, call.overload)]
        return call if plain[0] == plain[1] else None
    passed.pop(ir.OPTIONS.name, None)
    passed.pop(ir.RECEIVER.name, None)
    is_options = isinstance(call, ir.Options)
    placed = _placed(
        overload,
        call.overload,
        passed | (passed_by_name(options) if isinstance(options, ir.Options) else {}),
        is_options,
    )
    if placed is None:
        return None
    plain_passed, options_passed = placed
    if is_options:
        return with_passed(call, options_passed).but(overload=overload)
    if receiver:
        plain_passed = {ir.RECEIVER.name: (ir.Argument(ir.RECEIVER), receiver), **plain_passed}
    if options_passed:
        empty = ir.Options(t.OPTIONS, (), call.name, overload, ())
        plain_passed[ir.OPTIONS.name] = ir.Argument(ir.OPTIONS), with_passed(empty, options_passed)
    return with_passed(call, plain_passed).but(overload=overload)


def option_on(target: Target, layer: str, parameter: Parameter) -> Parameter | None:
    """One of a layer's options, if the release keeps it in the same kind of value."""
    row = target.wrapper(layer)
    theirs = row and _parameter_of(row, parameter)
    if not (row and theirs) or theirs.kind != parameter.kind:
        return None
    # An argument of the constructor is read by its name, and before 1.4 those were others.
    return None if theirs.place.startswith("(") and target.is_before("1.4") else theirs


def _key(call: ir.LibraryCall) -> str:
    if (cpp := str(call.overload.row["cpp"])).endswith("_with_indices"):
        return cpp.replace("F::", "torch.nn.functional.")  # It is what `return_indices=True` calls.
    is_run = call.operand(ir.RECEIVER.name) is not None
    return f"{call.name.removesuffix('.forward')}.forward" if is_run else call.name


def _overload_of(row: Mapping[str, Any], today: Overload) -> Overload:
    changes = {"options": row.get("options", ""), "plain": row.get("plain", [])}
    return replace(
        today,
        parameters=tuple(_parameter_of(row, parameter) for parameter in today.parameters),
        row={**today.row, **changes, "enumerators": row.get("enumerators", "").split()},
    )


def _parameter_of(row: Mapping[str, Any], today: Parameter) -> Parameter:
    kind, place, *differs = row["parameters"].get(today.name, " ").split(" ")
    return replace(today, kind=kind, place=place, same_default=not differs)


def _placed(
    overload: Overload, today: Overload, given: Passed, is_options: bool
) -> tuple[Passed, Passed] | None:
    """The plain arguments and the options, each in their order."""
    placed: Passed = {}
    for theirs, todays in zip(overload.parameters, today.parameters, strict=True):
        if (is_options and theirs.place.isdigit()) or todays.kind.startswith("Literal["):
            continue
        argument, operand = given.get(theirs.name, (None, None))
        if argument and operand:
            fitted = fitted_to(theirs.kind, todays.kind, operand) if theirs.kind else None
            if fitted and _has_enumerator(overload, theirs, fitted):
                placed[theirs.name] = replace(argument, parameter=theirs), fitted
                continue
            if not is_default(operand, theirs.default):
                return None
        if theirs.kind and not theirs.same_default:
            if (default := literal_of(theirs.default)) is None or not _has_enumerator(
                overload, theirs, default
            ):
                return None
            placed[theirs.name] = ir.Argument(theirs, is_implied=True), default

    def those(mark: str) -> Passed:
        places = {name: argument.parameter.place for name, (argument, _) in placed.items()}
        names = [name for name, place in places.items() if place.rstrip("0123456789") == mark]
        return {name: placed[name] for name in sorted(names, key=lambda name: int(places[name].lstrip("(")))}

    plain = those("")
    if [argument.parameter.place for argument, _ in plain.values()] != list(map(str, range(len(plain)))):
        return None
    setters = {name: pair for name, pair in placed.items() if pair[0].parameter.place.startswith(".")}
    return plain, those("(") | setters


def _has_enumerator(overload: Overload, parameter: Parameter, operand: ir.Expr) -> bool:
    is_word = parameter.kind in ("enum", "padding") and isinstance(operand.type, t.Str)
    if not (is_word and isinstance(operand, ir.Literal) and overload.row["options"]):
        return True
    return f"k{enumerator(str(operand.value))}" in overload.row["enumerators"]
