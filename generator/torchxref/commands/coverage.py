"""torchxref coverage"""

import argparse
import math
import textwrap
from collections import Counter
from collections.abc import Iterable

from torchxref.commands.output import print_problems
from torchxref.entry.loader import load_entries, yaml_files_in
from torchxref.evidence import read_evidence
from torchxref.evidence.call_coverage import tally_call_cells, tally_calls
from torchxref.evidence.calls import read_calls
from torchxref.evidence.name_coverage import (
    ScopeName,
    Summary,
    answered_share,
    read_scope,
    scope_path,
    statuses,
    summarize,
    write_scope,
)
from torchxref.evidence.release_coverage import tally_releases
from torchxref.layout import Layout, find_layout
from torchxref.problems import Unusable


def run(arguments: argparse.Namespace) -> int:
    layout = find_layout()
    if arguments.record:
        return _record(layout)
    scope = read_scope(layout.evidence) or _derived_scope()
    files, problems = load_entries(yaml_files_in(layout.entries))
    entries = [(file, read_evidence(layout.evidence, file.id)) for file in files]
    status = statuses(entries)
    summary = summarize(scope, status)
    if arguments.missing is not None:
        _require_known(arguments.missing, scope)
        for name in summary.missing:
            if name.startswith(arguments.missing):
                print(name)
    else:
        _print_report(summary, answered_share(status), sum(tally_releases(entries).values(), Counter()))
        calls = read_calls(layout.evidence).values()
        print(f"\n{tally_calls(calls)}\n{_measured_share(tally_call_cells(calls))}")
    # The names of a malformed entry show as missing, so say why.
    print_problems(problems)
    return 2 if problems else 0


def _derived_scope() -> dict[str, ScopeName]:
    # Importing torch takes seconds, which the recorded scope saves.
    from torchxref.calls.scope import derive_scope
    from torchxref.libtorch.installation import reference_libtorch

    reference_libtorch()
    return derive_scope()


def _record(layout: Layout) -> int:
    if layout.is_installed_copy:
        raise Unusable("--record writes to evidence/; run it inside a torchxref checkout")
    scope = _derived_scope()
    write_scope(layout.evidence, scope)
    print(f"wrote {len(scope)} names to {scope_path(layout.evidence).relative_to(layout.root)}")
    return 0


def _require_known(prefix: str, names: Iterable[str]) -> None:
    # Silence would read as "nothing is missing".
    if not any(name.startswith(prefix) for name in names):
        raise Unusable(f"no name in scope starts with `{prefix}`; give a full prefix such as torch.linalg")


def _measured_share(cells: Counter[str]) -> str:
    return f"{cells.total() - cells['not_checked']} of {cells.total()} release cells hold a measurement"


def _print_report(summary: Summary, share: float, cells: Counter[str]) -> None:
    row = "{:<26}{:>7}{:>14}{:>15}{:>9}{:>9}".format
    print(row("namespace", "names", "checked pair", "no equivalent", "not run", "missing"))
    for namespace, tally in (summary.namespaces | {"all": summary.overall}).items():
        print(row(namespace, tally.total, tally.pair, tally.no_equivalent, tally.not_run, tally.missing))
    # Rounded down, so that 100% means all.
    print(f"\n{math.floor(share * 1000) / 10}% of the counted calls have an entry")
    print(_measured_share(cells))
    if summary.missing:
        print(f"\nmissing, most called first:\n{textwrap.fill(' '.join(summary.missing), 100)}")
