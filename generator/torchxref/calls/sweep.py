"""Runs the plain calls on another release, against what their Python gives on the reference release."""

from collections.abc import Callable, Sequence

from torchxref.calls.translating import written_for
from torchxref.check.releases.sweep import Measurement
from torchxref.entry.spellings import Spelling
from torchxref.evidence import Cell
from torchxref.evidence.calls import Call, NameCalls, Observed
from torchxref.evidence.records import current_basis
from torchxref.evidence.releases import by_ranges
from torchxref.translate import Knowledge

Measure = Callable[[Sequence[Spelling]], Measurement]
"""Runs spellings on the release."""


def sweep_calls(
    names: Sequence[NameCalls], release: str, measure: Measure, knowledge: Knowledge, only_missing: bool
) -> None:
    """Adds the release's cells to `names`, and to those that fail there an older spelling that agrees."""
    plain = [(own, own.plain) for own in names if own.plain and own.plain.label == "verified"]
    for own, call in plain:
        if own.basis != current_basis():
            own.basis, own.older, call.releases = current_basis(), [], {}

    waiting = [(own, call) for own, call in plain if not (only_missing and release in own.cells(call))]
    cells = measure([call.spelling for _, call in waiting]).cells
    for own, call in waiting:
        if cell := cells.get(call.spelling):
            call.releases = by_ranges(own.cells(call) | {release: cell})

    rewritten = [
        (own, older)
        for own, call in plain
        if own.fails_on(release) and not (only_missing and own.older_on(release))
        if (older := written_for(release, call, knowledge))
    ]
    cells = measure([older.spelling for _, older in rewritten]).cells
    for own, older in rewritten:
        if cells.get(older.spelling) == Cell(status="same"):
            _keep_older(own, older, release)


def _keep_older(own: NameCalls, agreed: Call, release: str) -> None:
    """A release has one older spelling at most, and releases with the same C++ share it."""
    # It never runs on the reference release; the hash only ties its cells to its code.
    agreed.observed = Observed(hash=agreed.hash)
    by_hash = {older.hash: older for older in own.older if older.current}
    by_hash.setdefault(agreed.hash, agreed)
    for older in by_hash.values():
        cells = {other: cell for other, cell in own.cells(older).items() if other != release}
        if older.hash == agreed.hash:
            cells[release] = Cell(status="same")
        older.releases = by_ranges(cells)
    own.older = [older for older in by_hash.values() if older.releases]
