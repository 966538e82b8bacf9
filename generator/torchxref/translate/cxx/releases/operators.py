"""Finds, among a release's own overloads, the one that does what a call of today's operator does.

x.sum(dim=1)     today: sum(ints? dim, bool keepdim = false, dtype? dtype = nullopt)
                   1.0: sum(ints dim, bool keepdim = false)
"""

import ast
import re
from dataclasses import replace

from torchxref.translate import ir
from torchxref.translate.cxx.releases.templated import is_none, templated
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.knowledge import Overload, Parameter
from torchxref.translate.target import Target

Passed = dict[str, tuple[ir.Argument, ir.Expr]]

_OPTIONS = ("dtype", "device", "layout", "pin_memory", "requires_grad")
_ABSENT = (None, "std::nullopt", "{}")
_WIDENINGS = {
    ("float", "Scalar"),
    ("int", "ints"),
    ("int", "Scalar"),
    ("vector", "ints"),
    ("Indices", "Tensors"),
}
_LITERAL_TYPES: dict[type, t.Type] = {bool: t.BOOL, int: t.INT, float: t.FLOAT, str: t.STR}


def passed_by_name(call: ir.LibraryCall) -> Passed:
    pairs = zip(call.arguments, call.operands, strict=True)
    return {argument.parameter.name: (argument, operand) for argument, operand in pairs}


def with_passed(call: ir.LibraryCall, passed: Passed) -> ir.LibraryCall:
    return call.but(
        arguments=tuple(argument for argument, _ in passed.values()),
        operands=tuple(operand for _, operand in passed.values()),
    )


def literal_of(text: str | None) -> ir.Literal | None:
    """A default, in Python or C++, if it is a plain number, text or truth value."""
    try:
        value = ast.literal_eval({"true": "True", "false": "False"}.get(text or "", text or ""))
    except (ValueError, SyntaxError):
        return None
    return ir.Literal(_LITERAL_TYPES[type(value)], value) if type(value) in _LITERAL_TYPES else None


def is_default(operand: ir.Expr, default: str | None) -> bool:
    written = operand.operands[0] if isinstance(operand, ir.Widen) else operand
    literal = literal_of(default)
    return isinstance(written, ir.Literal) and literal is not None and written.value == literal.value


def declared_result(today: Overload) -> str:
    """As a header has it, which says nothing of a tensor's elements."""
    return re.sub(r"\b(Bool|Long|Float)Tensor", "Tensor", today.returns)


def operator_on(target: Target, call: ir.LibraryCall) -> ir.LibraryCall | None:
    today = call.overload
    kinds = {(parameter.name, parameter.kind) for parameter in today.parameters}
    candidates = [
        _with_todays_names(overload, today)
        for overload in target.signatures(today.row["cpp"])
        if overload.returns == declared_result(today)
    ]
    candidates.sort(key=lambda overload: len(kinds ^ {(its.name, its.kind) for its in overload.parameters}))
    for overload in candidates:
        if (passed := _passed_to(overload, call)) is not None:
            if target.is_before("1.12"):
                passed = {
                    name: (argument, _listed(argument, operand))
                    for name, (argument, operand) in passed.items()
                }
            pointing = target.is_before("1.6")
            return with_passed(call, passed).but(overload=_with_pointer(overload) if pointing else overload)
    return None


def _listed(argument: ir.Argument, operand: ir.Expr) -> ir.Expr:
    """An optional list that was made of one bare int pointed at a temporary that was gone."""
    is_bare = argument.parameter.kind == "ints?" and operand.type == t.INT
    return templated("torch::IntArrayRef{$dim}", t.INTS, dim=operand) if is_bare else operand


def _with_pointer(overload: Overload) -> Overload:
    """A generator was a pointer."""
    parameters = [
        replace(its, default="nullptr") if its.kind == "Generator?" else its for its in overload.parameters
    ]
    return replace(overload, parameters=tuple(parameters))


def _with_todays_names(overload: Overload, today: Overload) -> Overload:
    """A parameter was renamed if it has the place and the kind of one that this overload lacks."""
    names, todays_names = ({parameter.name for parameter in one.parameters} for one in (overload, today))
    parameters = list(overload.parameters)
    for at, (old, new) in enumerate(zip(parameters, today.parameters, strict=False)):
        is_alike = old.kind.rstrip("?") == new.kind.rstrip("?") and old.kind != "bool"
        if is_alike and old.name not in todays_names and new.name not in names:
            parameters[at] = replace(old, name=new.name)
    return replace(overload, parameters=tuple(parameters))


def _passed_to(overload: Overload, call: ir.LibraryCall) -> Passed | None:
    todays = {parameter.name: parameter for parameter in call.overload.parameters}
    theirs = {parameter.name: parameter for parameter in overload.parameters}
    passed: Passed = {}
    for name, (argument, operand) in passed_by_name(call).items():
        if name not in todays:
            is_taken = "options" in theirs if name in _OPTIONS else name != "out" or overload.row["out"]
            if not is_taken:
                return None
            passed[name] = argument, operand
        elif name in theirs and (fitted := fitted_to(theirs[name].kind, todays[name].kind, operand)):
            passed[name] = replace(argument, parameter=theirs[name]), fitted
        elif not (is_default(operand, todays[name].default) or _is_left_out(operand, todays[name])):
            return None
    for name, parameter in theirs.items():
        if name in passed or _has_todays_default(parameter, todays.get(name), passed):
            continue
        if (default := _default_for(parameter, todays.get(name))) is None:
            return None
        passed[name] = ir.Argument(parameter, by_keyword=True), default
    return passed


def _is_left_out(operand: ir.Expr, parameter: Parameter) -> bool:
    return is_none(operand) and parameter.default in _ABSENT


def fitted_to(kind: str, todays_kind: str, operand: ir.Expr) -> ir.Expr | None:
    """The operand for a parameter of another kind than today's, if it fits there."""
    bare, todays_bare = kind.rstrip("?"), todays_kind.rstrip("?")
    is_passed_on = isinstance(operand, ir.Primitive) and operand.op == Op.PASS_IF_PRESENT
    may_be_none = is_passed_on or operand.type.is_boxed or is_none(operand)
    if may_be_none and todays_kind.endswith("?") and not kind.endswith("?") and bare != "Tensor":
        return None
    if bare == todays_bare or (todays_bare, bare) in _WIDENINGS:
        return operand
    match todays_bare, bare, operand:
        case ("ints", "int", ir.Expr(t.INT)) | ("Scalar", "float", ir.Expr(t.Number(nullable=False))):
            return operand
        case "ints", "int", ir.Display(operands=(only,)):
            return only
        case "padding", "array", _ if not isinstance(operand.type, t.Str):
            return operand
    return None


def _has_todays_default(parameter: Parameter, today: Parameter | None, passed: Passed) -> bool:
    if parameter.kind == "options":
        return today is not None and ("dtype" in passed or parameter.default == today.default)
    if today is None:
        return parameter.default is not None  # what is no longer an option stayed as its default was
    if today.default in _ABSENT and today.kind.endswith("?"):
        return parameter.default in _ABSENT and (parameter.kind.endswith("?") or parameter.default == "{}")
    literal = literal_of(parameter.default)
    return parameter.default == today.default or (literal is not None and is_default(literal, today.default))


def _default_for(parameter: Parameter, today: Parameter | None) -> ir.Expr | None:
    if today is None:
        return None
    if today.kind == "Tensor?":
        return ir.Literal(t.NONE, None)
    literal = literal_of(today.default)
    return literal and fitted_to(parameter.kind, today.kind, literal)
