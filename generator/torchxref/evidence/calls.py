"""The generated calls of each Python name, with what came of them: evidence/api/calls/<namespace>.json."""

import itertools
import json
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from torchxref.entry.loader import EntryFile
from torchxref.entry.model import Entry, Example
from torchxref.entry.spellings import Spelling
from torchxref.entry.tensors import Claim, Given
from torchxref.entry.yaml_source import Source
from torchxref.evidence.name_coverage import namespace_of
from torchxref.evidence.reading import read_json
from torchxref.evidence.records import Basis, Cell, Ranges, current_basis
from torchxref.evidence.releases import by_release
from torchxref.evidence.values import Recorded
from torchxref.files import digest, write_atomically
from torchxref.header import HEADER_NAME, header_hash
from torchxref.reference import REFERENCE_RELEASE

Sharing = Literal["view", "copy"]
CallLabel = Literal["verified", "disagrees", "gap", "not_checked"]
RowLabel = CallLabel | Literal["same_result", "no_other_value"]

_RUN_FIELDS = {"given", "python", "results", "unspecified", "baseline", "cpp", "definitions", "includes"}


class Baseline(BaseModel):
    """The Python of a call with one parameter back at its default, or at its first value if it has none."""

    python: str
    given: dict[str, Given] = {}
    """Only those that the call lacks, or has with other values."""


class Observed(BaseModel):
    """What came of running a call in both languages."""

    hash: str
    """Of the code that ran."""
    disagreement: str = ""
    """Empty where the languages agreed."""
    differs_from_baseline: bool = False
    draws_random: bool = False
    sharing: dict[str, Sharing] = {}
    """For each result that is a tensor, whether it shares memory with an input."""
    written: list[str] = []
    values: dict[str, Recorded] = {}
    """Kept for a plain call alone."""
    deprecations: list[str] = []


class Call(BaseModel):
    """Generated Python and its translation, exactly as they ran."""

    given: dict[str, Given] = {}
    python: str
    results: list[str] = []
    """The variables that are compared, beside the inputs."""
    unspecified: list[str] = []
    baseline: Baseline | None = None
    cpp: str = ""
    definitions: str = ""
    includes: list[str] = []
    excerpt: tuple[str, str] | None = None
    """Of several statements, the one that uses the name: in Python, and in C++."""
    gap: str = ""
    """Why the translator gives no C++."""
    assumptions: list[str] = []
    templates: dict[str, tuple[str, tuple[str, ...]]] = {}
    """For the gap and each assumption, the translator's template and its arguments, for other languages."""
    observed: Observed | None = None
    releases: dict[Ranges, Cell] = {}

    @cached_property
    def hash(self) -> str:
        header = header_hash() if HEADER_NAME in self.includes else ""
        return digest(REFERENCE_RELEASE, self.model_dump(include=_RUN_FIELDS, exclude_defaults=True), header)

    @property
    def current(self) -> Observed | None:
        """None if the code, torchxref.hpp or the reference release has changed since the run."""
        return self.observed if self.observed and self.observed.hash == self.hash else None

    @property
    def label(self) -> CallLabel:
        if self.gap:
            return "gap"
        if not self.current:
            return "not_checked"
        return "disagrees" if self.current.disagreement else "verified"

    @cached_property
    def spelling(self) -> Spelling:
        """As the example of an entry, which is what the checker runs and the pages show."""
        example = Example.model_construct(
            given=self.given,
            python=self.python,
            cpp=self.cpp,
            definitions=self.definitions or None,
            includes=self.includes,
            expect={name: Claim() for name in self.results},
            unspecified=self.unspecified,
        )
        entry = Entry.model_construct(examples=[example])  # type: ignore[call-arg]
        return Spelling(EntryFile(entry, Source(Path("call"))), 0)


class Way(BaseModel):
    """How C++ takes a Python parameter."""

    kind: Literal["position", "setter", "tensor_options", "function", "other_code", "absent", "unknown"]
    owner: str = ""
    """The function or the Options class that takes it."""
    name: str = ""
    """What C++ calls it."""
    position: int = 0
    """Counted from 1."""
    default: str | None = None
    """Set only where it is not Python's. Empty where C++ has none."""


class Row(BaseModel):
    """One Python parameter."""

    name: str
    default: str | None = None
    of_forward: bool = False
    """It belongs to a layer's `forward`, and not to its constructor."""
    way: Way
    call: Call | None = None
    """With another value than the default. None where Python accepted none that was tried."""

    @property
    def label(self) -> RowLabel:
        if not self.call:
            return "no_other_value"
        observed = self.call.current
        if self.call.label == "verified" and observed and not observed.differs_from_baseline:
            return "same_result"
        return self.call.label


class NameCalls(BaseModel):
    release: str
    platform: str = ""
    supplied: str = ""
    """The hash of the inputs that a contributor supplied."""
    python_signatures: list[str] = []
    cpp_name: str = ""
    cpp_signatures: list[str] = []
    plain: Call | None = None
    """None where no inputs were found."""
    older: list[Call] = []
    """The plain call, as the translator writes it for releases on which `plain` fails."""
    other_sharing: Call | None = None
    """A call that gives a view where the plain one gives a copy, or the reverse."""
    rows: list[Row] = []
    basis: Basis | None = None

    @property
    def calls(self) -> list[Call]:
        """Those that run on the reference release."""
        return list(filter(None, (self.plain, self.other_sharing, *(row.call for row in self.rows))))

    def cells(self, call: Call) -> dict[str, Cell]:
        """Of the plain call or an older spelling."""
        is_current = self.basis == current_basis() and self.plain and self.plain.current and call.current
        return by_release(call.releases) if is_current else {}

    def fails_on(self, release: str) -> bool:
        """Whether the plain call was run there, and did not give the Python's result."""
        cell = self.plain and self.cells(self.plain).get(release)
        return bool(cell and cell.status != "same")

    def older_on(self, release: str) -> Call | None:
        return next((call for call in self.older if release in self.cells(call)), None)


class _File(BaseModel):
    format: Literal[1]
    names: dict[str, NameCalls]


def calls_folder(evidence_folder: Path) -> Path:
    return evidence_folder / "api" / "calls"


def read_calls(evidence_folder: Path) -> dict[str, NameCalls]:
    """By Python name."""
    paths = sorted(calls_folder(evidence_folder).glob("torch*.json"))
    return {name: calls for path in paths for name, calls in _read(path, path.read_bytes()).items()}


@lru_cache(maxsize=64)
def _read(path: Path, _stored: bytes) -> dict[str, NameCalls]:
    """The same objects while the file is unchanged, which spares `torchxref serve` reading it again."""
    cure = "take one side with `git restore --source=BRANCH`, then run `torchxref check --calls --record`"
    return read_json(path, _File, "a file of recorded calls", cure).names


def write_calls(evidence_folder: Path, recorded: Mapping[str, NameCalls]) -> None:
    """Replaces all that is recorded. One name a line, so that git can merge two people's changes."""
    folder, written = calls_folder(evidence_folder), set()
    for namespace, names in _by_namespace(recorded):
        lines = ",\n".join(
            f"{json.dumps(name)}:{recorded[name].model_dump_json(exclude_defaults=True)}" for name in names
        )
        written.add(path := folder / f"{namespace}.json")
        write_atomically(path, f'{{"format":1,"names":{{\n{lines}\n}}}}\n')
    for path in set(folder.glob("torch*.json")) - written:
        path.unlink()


def _by_namespace(recorded: Mapping[str, NameCalls]) -> Iterator[tuple[str, Iterator[str]]]:
    return itertools.groupby(sorted(recorded, key=lambda name: (namespace_of(name), name)), namespace_of)
