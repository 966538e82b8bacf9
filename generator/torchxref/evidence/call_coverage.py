"""How many names have a checked plain call, and how many of their parameters are verified."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from torchxref.evidence.calls import NameCalls
from torchxref.evidence.releases import RELEASES

_LACKING = ("absent", "other_code")


@dataclass(frozen=True)
class CallTally:
    plain: Counter[str]
    """Names by the label of their plain call, which is `no_call` where none was found."""
    rows: Counter[str]
    """The parameters that C++ has, by their label."""
    lacking: Counter[str]
    """The others, which at best take other code than an argument."""
    unknown: int
    """Those of names without C++, and those that neither a call nor the headers tell anything of."""

    def __str__(self) -> str:
        def listed(counts: Counter[str]) -> str:
            return ", ".join(f"{count} {label.replace('_', ' ')}" for label, count in counts.most_common())

        return (
            f"plain calls of {self.plain.total()} names: {listed(self.plain)}\n"
            f"{self.rows.total()} parameters that C++ has: {listed(self.rows)}\n"
            f"{self.lacking.total()} that it lacks: {self.lacking['verified']} verified with other code; "
            f"{self.unknown} unknown"
        )


def tally_calls(names: Iterable[NameCalls]) -> CallTally:
    names = list(names)
    rows = [row for own in names for row in own.rows]
    return CallTally(
        plain=Counter(own.plain.label if own.plain else "no_call" for own in names),
        rows=Counter(row.label for row in rows if row.way.kind not in (*_LACKING, "unknown")),
        lacking=Counter(row.label for row in rows if row.way.kind in _LACKING),
        unknown=sum(row.way.kind == "unknown" for row in rows),
    )


def tally_call_cells(names: Iterable[NameCalls], releases: Sequence[str] = RELEASES) -> Counter[str]:
    """The verified plain calls' cells by status, `not_checked` among them."""
    tally: Counter[str] = Counter()
    for own in names:
        if own.plain and own.plain.label == "verified":
            cells = own.cells(own.plain)
            tally.update(cells[release].status if release in cells else "not_checked" for release in releases)
    return tally
