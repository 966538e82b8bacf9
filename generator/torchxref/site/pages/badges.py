"""The badges of an example. Each speaks of one result, or of one input that was written to."""

import ast
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from torchxref.entry.fields import last_part
from torchxref.entry.spellings import root_name
from torchxref.entry.tensors import Given
from torchxref.evidence import Record
from torchxref.evidence.values import Recorded
from torchxref.site.api_names import FACTORY, ApiName
from torchxref.site.catalog import CheckedEntry, CheckedExample
from torchxref.site.python_names import name_of, parsed


@dataclass(frozen=True)
class Badge:
    effect: str
    """view, copy, view_when_possible or in_place."""
    results: tuple[str, ...]
    """Empty where the code is one statement, and this holds for all that it gives."""


def grouped(effects: Mapping[str, str], is_all: bool) -> list[Badge]:
    """One badge for the results that share an effect. `is_all` says that the code has no other result."""
    kinds = dict.fromkeys(effects.values())
    is_named = not is_all or len(kinds) > 1
    return [
        Badge(kind, tuple(name for name, own in effects.items() if own == kind and is_named))
        for kind in kinds
    ]


class Badges:
    def __init__(self, names: Mapping[str, ApiName]) -> None:
        self._names = names

    def of(self, item: CheckedEntry, checked: CheckedExample) -> list[Badge]:
        effects, record = self.effects(item, checked), checked.main.record
        is_all = bool(record) and len(_statements(checked)) == 1
        return grouped(effects, is_all and record is not None and effects.keys() >= record.results.keys())

    def effects(self, item: CheckedEntry, checked: CheckedExample) -> dict[str, str]:
        """By result: what was observed, or view_when_possible where another input would give the other."""
        effects = observed_effects(checked)
        for result, effect in effects.items():
            value = _assigned_to(result, checked)
            if effect != "in_place" and value and self._sharing(value, item, checked) == "view_when_possible":
                effects[result] = "view_when_possible"
        return effects

    def _sharing(self, node: ast.expr, item: CheckedEntry, checked: CheckedExample) -> str | None:
        """Of a chain of calls on an input, such as `x.t().contiguous()`, by what their own pages say."""
        if isinstance(node, ast.Name):
            return "view" if node.id in checked.example.given else None
        callee = node.func if isinstance(node, ast.Call) else node
        name = name_of(callee)
        if not name or not isinstance(callee, ast.Attribute) or _asks_for_a_copy(node):
            return None
        subjects = [callee.value] if name.startswith("torch.Tensor.") else getattr(node, "args", [])[:1]
        before = self._sharing(subjects[0], item, checked) if subjects else None
        own = set(self._names[name].sharing.values()) if name in self._names else set()
        if item.entry.view_when_possible and name in item.entry.python_api and own != {"view"}:
            own = {"view_when_possible"}
        if not before or own not in ({"view"}, {"view_when_possible"}):
            return None
        return before if own == {"view"} else "view_when_possible"


def observed_effects(checked: CheckedExample) -> dict[str, str]:
    """By result or input, what this one run showed and is worth saying."""
    record, example = checked.main.record, checked.example
    if not record or record.verdict not in ("verified", "ran_in_cpp"):
        return {}
    claims = {path: claim for path, claim in example.expect.items() if claim.view_of or claim.copy_of}
    effects = {path: "view" if claim.view_of else "copy" for path, claim in claims.items()}
    unclaimed = record.results.keys() - example.given.keys() - set(map(root_name, claims))
    for result in (result for result in record.results if result in unclaimed):
        shared = set(_shares(record.results[result]))
        # Any longer computation gives new memory, which is not worth saying. And what it made on its way
        # was not watched, so the result may be a view of that.
        if shared == {True} or (shared == {False} and _is_one_operation_on_inputs(checked)):
            effects[result] = "view" if shared == {True} else "copy"
    if "in_place" in record.effects:
        effects |= dict.fromkeys(_written(record, example.given), "in_place")
    return effects


def _shares(value: Recorded) -> Iterator[bool]:
    """For each tensor whose memory was seen, whether an input has that memory too."""
    if value["type"] == "tensor" and not value.get("sparse") and 0 not in value["shape"]:
        yield "view_of" in value
    elif value["type"] == "sequence":
        for item in value["items"]:
            yield from _shares(item)


def _written(record: Record, inputs: Mapping[str, Given]) -> list[str]:
    """The record lists the inputs that changed, among them those that only got a gradient or a claim."""

    def has_other_values(name: str) -> bool:
        now, given = record.results[name], inputs[name]
        if now["type"] != "tensor" or now["shape"] != given.sizes:
            return True
        pairs = zip(now.get("values", []), given.numbers, strict=False)
        return any(isinstance(a, str) or not math.isclose(a, b, rel_tol=1e-2) for a, b in pairs)

    listed = [name for name in inputs if name in record.results]
    return listed if len(listed) == 1 else list(filter(has_other_values, listed))


def _statements(checked: CheckedExample) -> list[ast.stmt]:
    return parsed(checked.example.python or "").body


def _assigned_to(result: str, checked: CheckedExample) -> ast.expr | None:
    values = [
        statement.value
        for statement in _statements(checked)
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == result
    ]
    return values[0] if len(values) == 1 else None


def _is_one_operation_on_inputs(checked: CheckedExample) -> bool:
    statements = _statements(checked)
    if len(statements) != 1 or not isinstance(statements[0], ast.Assign):
        return False
    value = statements[0].value
    if sum(isinstance(node, ast.Call) for node in ast.walk(value)) > isinstance(value, ast.Call):
        return False
    name = name_of(value.func) if isinstance(value, ast.Call) else ""
    return name is not None and not FACTORY.match(last_part(name)) and _reads_an_input(value, checked)


def _reads_an_input(value: ast.expr, checked: CheckedExample) -> bool:
    """Its values, and not only its shape, dtype or device."""
    variables = {node.id for node in ast.walk(value) if isinstance(node, ast.Name)}
    asks_for_a_fact = any(word in ast.unparse(value) for word in (".shape", ".dtype", ".device"))
    return bool(variables & checked.example.given.keys()) and not asks_for_a_fact


def _asks_for_a_copy(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and any(keyword.arg == "copy" for keyword in node.keywords)
