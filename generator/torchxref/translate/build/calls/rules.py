"""Applies an entry's rule: its C++ template, or the Python that stands for it."""

import re

from torchxref.translate import ir
from torchxref.translate.build.basics.annotations import annotated
from torchxref.translate.build.basics.sequences import spliced
from torchxref.translate.build.basics.temporaries import mark_written, named
from torchxref.translate.build.calls.fitting import Fit, fit
from torchxref.translate.build.calls.matching import Match
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Pending, Unsupported
from torchxref.translate.build.state.values import Value, keywords
from torchxref.translate.frontend.syntax import expression
from torchxref.translate.ir import types as t
from torchxref.translate.knowledge import Form, Overload, Parameter

_PLACEHOLDER = re.compile(r"\$(\w+)")
_CHANGED_PLACEHOLDER = re.compile(r"_\(\$(\w+)")
_PYTHON_WORD = re.compile(r"\b\w+\b(?!=[^=])")


def result_type(frame: Frame, overload: Overload) -> t.Type:
    if overload.returns == "Tensor":
        return t.TENSOR
    if overload.returns.startswith("torch.nn."):
        return t.Layer(overload.returns)
    type_ = annotated(frame.session, frame.project.supplied_file("", ""), expression(overload.returns))
    if isinstance(type_, t.Tuple) and (fields_ := overload.row.get("fields")):
        pairs = zip(fields_, type_.items, strict=True)
        return t.Tuple(
            tuple(t.INT_TENSOR if name == "indices" else type_ for name, type_ in pairs), tuple(fields_)
        )
    return type_ or t.Object(overload.returns)


def own_effects(overload: Overload) -> ir.Effects:
    return frozenset([ir.Effect[overload.row["effect"].upper()]]) if "effect" in overload.row else ir.PURE


def rule_attribute(frame: Frame, name: str, receiver: Value | None = None) -> Value | None:
    """A constant, or a property of `receiver`."""
    rule = next(
        (overload for overload in frame.knowledge.overloads(name) if overload.form == Form.ATTRIBUTE), None
    )
    if rule is None:
        return None
    value = expand(frame, name, Match(rule, {"self": receiver} if receiver else {}))
    return value.but(origins=receiver.origins) if receiver and value.has(t.Tensor) else value


def rule_assignment(frame: Frame, name: str, value: Value, receiver: Value | None = None) -> bool:
    """Sets a property or a global flag. Says whether a rule was found."""
    for rule in (
        overload for overload in frame.knowledge.overloads(name) if overload.form == Form.ASSIGNMENT
    ):
        if fitted := fit(frame, value, rule.parameters[0].kind):
            values = {"value": value} | ({"self": receiver} if receiver else {})
            frame.do(expand(frame, name, Match(rule, values, {"value": fitted.expr})))
            return True
    return False


def _gap(name: str, why: str, release: str, first_able: str) -> Unsupported:
    if not release:
        return Unsupported("`{}`: {}", name, why, see=name)
    if not first_able:
        return Unsupported("`{}`: on LibTorch {} {}", name, release, why, see=name)
    return Unsupported(
        "`{}`: on LibTorch {} {}; the first release that can is {}", name, release, why, first_able, see=name
    )


def expand(frame: Frame, name: str, found: Match) -> Value:
    rule, row = found.overload, found.overload.row
    frame.apply_rule(rule)
    if "gap" in row:
        raise _gap(name, row["gap"], row.get("gap_on", ""), row.get("first_able", ""))
    file = frame.project.supplied_file(name * ("definition" in row), row.get("definition", ""))
    inner = Frame(frame.session, file, expression("None"), frame.scope)
    inner.owner, inner.out, inner.line = frame.owner, frame.out, frame.line
    inner.expanding = frame.expanding | {row["python"]}
    used = _PLACEHOLDER.findall(row["cpp"]) if "cpp" in row else _PYTHON_WORD.findall(row["same_as"])
    values = _values(inner, found, used)
    if "cpp" in row:
        value = _template_call(inner, name, found, {word: values[word] for word in used})
    else:
        inner.flow.names.update(values)
        value = inner.value(inner.tree_of(row["same_as"], values.values()))
        value = value.typed(t.ARRAY) if rule.returns == "ndarray" else value
    if name.endswith("_") and not name.endswith("__") and values:
        value = value.doing(frame.writing(next(iter(values.values()))))
    return frame.cite(value, name, frame.knowledge.entry_for(name) or row["entry"])


def _values(frame: Frame, found: Match, used: list[str]) -> dict[str, Value]:
    """For each parameter. One that the rule uses twice is evaluated once."""
    values = dict(found.values)
    for parameter in found.overload.parameters:
        word = parameter.name.lstrip("*")
        if parameter.name.startswith("**"):
            values[word] = keywords(found.rest.keywords)
        elif parameter.name.startswith("*"):
            rest = found.rest.positional
            is_packed = len(rest) == 1 and rest[0].has(t.List | t.Tuple) and not rest[0].is_starred
            values[word] = (
                rest[0] if is_packed and parameter.kind != "any" else spliced(frame, rest, t.Flavour.TUPLE)
            )
        elif word not in values:
            values[word] = frame.value(expression(parameter.default or "None"))
    for word, value in values.items():
        if used.count(word) > 1 and value.items is None and not value.is_plain:
            values[word] = named(frame, value, "input" if word == "self" else word)
            found.fitted.pop(word, None)
    return values


def _template_call(frame: Frame, name: str, found: Match, values: dict[str, Value]) -> Value:
    rule, effects = found.overload, own_effects(found.overload)
    if any(value.type in (t.TEXT_FILE, t.WAVE_FILE) for value in values.values()):
        effects |= {ir.Effect.USES_FILES}
    for word in _CHANGED_PLACEHOLDER.findall(rule.row["cpp"]):
        # A function that works in place takes a handle that is not const.
        values[word] = named(frame, values[word], word)
        found.fitted.pop(word, None)
        mark_written(values[word])
        effects |= frame.writing(values[word])
    kinds = {parameter.name.lstrip("*"): parameter.kind for parameter in rule.parameters}
    arguments, passed = [], []
    for word, value in values.items():
        kind = kinds.get(word, "any")
        fitted = Fit(0, found.fitted[word]) if word in found.fitted else fit(frame, value, kind)
        if fitted is None and frame.table.doubtful(value):
            raise Pending
        if fitted is None or fitted.expr.type == t.KEYWORDS:
            raise Unsupported("`{}` cannot take this `{}` in C++", name, word, see=name)
        arguments.append(ir.Argument(Parameter(word, kind)))
        passed.append(fitted.expr)
    return Value(
        ir.LibraryCall(result_type(frame, rule), tuple(passed), name, rule, tuple(arguments), effects=effects)
    )
