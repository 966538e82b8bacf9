"""Each Python name that has a page under api/, with its recorded calls and the entries that list it."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache

from torchxref.entry.fields import last_part
from torchxref.evidence import Cell, Record
from torchxref.evidence.call_counts import call_counts
from torchxref.evidence.calls import Call, NameCalls, read_calls
from torchxref.evidence.name_coverage import Status, names_with_a_page, statuses
from torchxref.reference import REFERENCE_RELEASE
from torchxref.site.catalog import Catalog, Checked, CheckedEntry

_NOT_RECORDED = NameCalls(release=REFERENCE_RELEASE)
# These take at most a shape or options from their input, so they copy nothing.
FACTORY = re.compile(r"(new_\w+|\w+_like|new)$")


@dataclass(frozen=True, eq=False)
class ApiName:
    name: str
    calls: NameCalls
    entries: list[CheckedEntry]
    """Those that list it."""
    status: Status | None
    """What the entries prove of it."""
    case_twins: list[str]
    """Names that differ from it only in case."""

    @property
    def page_url(self) -> str:
        return f"api/{self.name}/"

    @property
    def url(self) -> str:
        """For links. Twins share a folder on some file systems, so the page of each shows them all."""
        return f"{self.page_url}#{self.name}" if self.case_twins else self.page_url

    @property
    def label(self) -> str:
        """A key of strings.yaml. Only `verified` has C++ to offer."""
        label = self.calls.plain.label if self.calls.plain else "no_call"
        return "no_equivalent" if self.status == "no_equivalent" and label != "verified" else label

    @property
    def python(self) -> str:
        """The plain call, without its inputs. Empty where there is none."""
        plain = self.calls.plain
        return (plain.excerpt[0] if plain.excerpt else plain.python) if plain else ""

    @property
    def cpp(self) -> str:
        """The C++ of `python`. Empty unless the two agreed."""
        plain = self.calls.plain
        return (
            (plain.excerpt[1] if plain.excerpt else plain.cpp) if plain and self.label == "verified" else ""
        )

    @cached_property
    def plain(self) -> Checked | None:
        """As the example of an entry is shown. On the reference release its own run is its cell."""
        call = self.calls.plain
        if not call:
            return None
        own = {REFERENCE_RELEASE: Cell(status="same")} if call.label == "verified" else {}
        return self.checked(call, own | self.calls.cells(call))

    @cached_property
    def older(self) -> dict[Checked, Call]:
        measured = [(call, self.calls.cells(call)) for call in self.calls.older]
        return {Checked(call.spelling, None, cells): call for call, cells in measured if cells}

    def checked(self, call: Call, cells: dict[str, Cell] | None = None) -> Checked:
        observed = call.current
        if not observed or observed.disagreement:
            return Checked(call.spelling, None, {})
        record = Record.model_construct(
            verdict="verified",
            platform=self.calls.platform,
            release=REFERENCE_RELEASE,
            draws_random=observed.draws_random,
            results=observed.values,
            deprecations=observed.deprecations,
        )
        return Checked(call.spelling, record, cells or {})

    @cached_property
    def sharing(self) -> dict[str, str]:
        """For each result of the plain call: view, copy, view_when_possible, or in_place for an input."""
        plain, other = (_agreed(call) for call in (self.calls.plain, self.calls.other_sharing))
        if not (plain and plain.current):
            return {}
        observed, otherwise = plain.current.sharing, other.current.sharing if other and other.current else {}
        found: dict[str, str] = dict.fromkeys(plain.current.written, "in_place")
        for result, effect in observed.items():
            if otherwise.get(result, effect) != effect:
                found[result] = "view_when_possible"
            elif effect == "view" or self._copies_its_input(plain):
                found[result] = effect
        return found

    def _copies_its_input(self, call: Call) -> bool:
        """Sharing is observed against the inputs, so it says nothing of a call on something made of them."""
        is_direct = not re.search(rf"\b({'|'.join(call.given)})\.(?!{last_part(self.name)}\b)", call.python)
        return bool(call.given) and is_direct and not FACTORY.match(last_part(self.name))


def _agreed(call: Call | None) -> Call | None:
    return call if call and call.label == "verified" else None


@lru_cache(maxsize=2)
def api_names(catalog: Catalog) -> dict[str, ApiName]:
    """By full Python name, from A to Z."""
    items = catalog.entries.values()
    recorded, status = read_calls(catalog.layout.evidence), statuses((i.file, i.evidence) for i in items)
    names = names_with_a_page(catalog.scope, (item.file for item in items))
    listing: dict[str, list[CheckedEntry]] = defaultdict(list)
    for item in catalog.in_topic_order:
        for name in item.entry.python_api:
            listing[name].append(item)
    by_lower_case: dict[str, list[str]] = defaultdict(list)
    for name in names:
        by_lower_case[name.lower()].append(name)
    return {
        name: ApiName(
            name,
            recorded.get(name, _NOT_RECORDED),
            listing[name],
            status.get(name),
            [twin for twin in by_lower_case[name.lower()] if twin != name],
        )
        for name in names
    }


@lru_cache(maxsize=2)
def by_cpp_name(catalog: Catalog) -> dict[str, ApiName]:
    """For each C++ name that a verified plain call spells, the Python name that is its namesake if any is."""

    def unlikeness(own: ApiName) -> tuple[bool, bool, int, str]:
        python, cpp = (re.split(r"[._]|::", name) for name in (own.name, own.calls.cpp_name))
        return python != cpp, python[-1] != cpp[-1], -call_counts().get(own.name, 0), own.name

    spelled = [own for own in api_names(catalog).values() if own.calls.cpp_name and _spells_its_cpp_name(own)]
    return {own.calls.cpp_name: own for own in sorted(spelled, key=unlikeness, reverse=True)}


def _spells_its_cpp_name(own: ApiName) -> bool:
    return last_part(own.calls.cpp_name) in re.findall(r"\w+", own.cpp)
