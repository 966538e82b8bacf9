"""The LibTorch release that a translation is written for, and what it is known to have.

`torchxref.knowledge.releases` makes the tables. They are read only when a translation names a release.
"""

import json
import re
from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any

from torchxref.translate.knowledge import Form, Knowledge, Overload, Parameter

DECLARED_FILE = "api/declared.json"
OLDER_FILE = "api/older.json"
RUN_RELEASES = ("1.0", "1.4", "1.7", "1.13", "2.16")
"""Beside the reference: those on which the tests run the translations of the entries' pairs."""

Tables = Mapping[str, Mapping[str, Any]]


class UnknownRelease(ValueError):
    pass


class Target:
    def __init__(self, release: str, reference: Knowledge, tables: Tables) -> None:
        self.release, self._reference, self._tables = release, reference, tables
        self.signatures = cache(self._signatures)

    def is_before(self, release: str) -> bool:
        return _number(self.release) < _number(release)

    def is_in(self, ranges: str) -> bool:
        """As the evidence writes them: `1.0-1.4 2.6`."""
        ends = [part.split("-") for part in ranges.split()]
        return any(_number(pair[0]) <= _number(self.release) <= _number(pair[-1]) for pair in ends)

    def sibling(self, release: str) -> "Target":
        return _target(self._reference, release)

    @property
    def reference(self) -> "Target":
        return self.sibling(self._tables["releases"]["reference"])

    @property
    def later(self) -> list["Target"]:
        releases = self._tables["releases"]["read"]
        return list(map(self.sibling, releases[releases.index(self.release) + 1 :]))

    def _signatures(self, name: str) -> list[Overload]:
        """The overloads of an operator, by its C++ name; `.name` is a tensor's method."""
        variants = self._tables["signatures"].get(name, {})
        return [_overload(name, text) for text, ranges in variants.items() if self.is_in(ranges)]

    def wrapper(self, name: str) -> Mapping[str, Any] | None:
        """The row of a function of `F`, an optimizer, a layer or its `forward`, by Python's name."""
        variants = self._tables["wrappers"].get(name, {})
        return next((row for ranges, row in variants.items() if self.is_in(ranges)), None)

    def has_name(self, name: str) -> bool:
        """A qualified C++ name or a macro; `.name/2` for a method that is called with two arguments; or
        `.name` for one in torchxref.hpp."""
        return self.is_in(self._tables["names"].get(name, "")) or name in self._enumerators

    @cached_property
    def _enumerators(self) -> set[str]:
        rows = filter(None, map(self.wrapper, self._tables["wrappers"]))
        return {f"torch::{word}" for row in rows for word in row.get("enumerators", "").split()}

    @cached_property
    def older_rules(self) -> dict[str, list[Mapping[str, str]]]:
        rules = {
            name: [row for row in rows if self.is_in(row["releases"])]
            for name, rows in self._tables["rules"].items()
        }
        return {name: rows for name, rows in rules.items() if rows}

    @cached_property
    def knowledge(self) -> Knowledge:
        """Today's, with this release's rules in front. A rule that defines a layer takes its place."""
        tables = self._reference.tables
        older = {name: list(map(self._dated, rows)) for name, rows in self.older_rules.items()}
        rules = {
            **tables["rules"],
            **{name: [*older[name], *tables["rules"].get(name, [])] for name in older},
        }
        defined = {name for name, rows in older.items() if any("definition" in row for row in rows)}
        layers = {name: row for name, row in tables["layers"].items() if name not in defined}
        knowledge = Knowledge(tables, {"rules": rules, "layers": layers})
        knowledge.helpers |= {
            name: text
            for name, variants in self._tables["helpers"].items()
            for ranges, text in variants.items()
            if self.is_in(ranges)
        }
        return knowledge

    def _dated(self, row: Mapping[str, str]) -> Mapping[str, str]:
        """A gap gets this release, and the first later one that it spares."""
        if "gap" not in row:
            return row
        first = next((target.release for target in self.later if not target.is_in(row["releases"])), None)
        return {**row, "gap_on": self.release, "first_able": first or ""}


def find_target(knowledge: Knowledge, release: str | None, will_be_proved: bool = False) -> Target | None:
    """None for the reference release, for which the translator writes anyway.

    The tables cover every release, but only a run shows what they miss. So the others need a proof.
    """
    if release is None:
        return None
    known = _tables(knowledge)["releases"]
    minor = re.sub(r"^(\d+\.\d+)\.\d+$", r"\1", release)
    allowed = known["read"] if will_be_proved else sorted([*RUN_RELEASES, known["reference"]], key=_number)
    if minor not in allowed:
        advice = f", or use `port --release {minor}`, which proves its result" * (minor in known["read"])
        raise UnknownRelease(
            f"the translator does not write for `{release}`; give one of {', '.join(allowed)}{advice}"
        )
    return None if minor == known["reference"] else _target(knowledge, minor)


@cache
def _target(knowledge: Knowledge, release: str) -> Target:
    return Target(release, knowledge, _tables(knowledge))


@cache
def _tables(knowledge: Knowledge) -> Tables:
    if knowledge.evidence is None:
        raise UnknownRelease("these tables have no other releases; get them from `read_knowledge`")
    texts = [
        (knowledge.evidence / name).read_text(encoding="utf-8-sig") for name in (DECLARED_FILE, OLDER_FILE)
    ]
    return {title: table for text in texts for title, table in json.loads(text).items()}


@cache
def _number(release: str) -> tuple[int, ...]:
    return tuple(map(int, release.split(".")))


def _overload(name: str, text: str) -> Overload:
    """From `self: Tensor; dim: int = -1 -> Tensor`. A final ` out` says that a twin fills a tensor."""
    listed, _, returns = text.rpartition(" -> ")
    parameters = []
    for piece in filter(None, listed.split("; ")):
        declared, _, default = piece.partition(" = ")
        word, _, kind = declared.partition(": ")
        parameters.append(Parameter(word, kind, default or None))
    row = {"cpp": name, "out": returns.endswith(" out")}
    return Overload(Form.OPERATOR, tuple(parameters), returns.removesuffix(" out"), row)
