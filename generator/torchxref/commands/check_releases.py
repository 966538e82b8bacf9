"""torchxref check --release, and --libtorch"""

import argparse
import collections
import platform
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial

from torchxref.cache import prune_builds_now_and_then
from torchxref.check.checker import Checker
from torchxref.check.releases.sweep import Measurement, measure, with_measurement
from torchxref.commands.output import print_problems
from torchxref.entry.loader import EntryFile
from torchxref.entry.spellings import Spelling
from torchxref.evidence import Cell, read_evidence, write_evidence
from torchxref.evidence.older import needless_older_spellings
from torchxref.evidence.releases import RELEASES, VERSIONS
from torchxref.layout import Layout
from torchxref.libtorch.download import fetch_release
from torchxref.libtorch.installation import LibTorch, unpacked_libtorch
from torchxref.problems import Problem, Unusable
from torchxref.reference import REFERENCE_VERSION
from torchxref.run.cpp.compiler import Compiler, find_compiler
from torchxref.run.target import Target


def check_releases(arguments: argparse.Namespace, layout: Layout, files: Sequence[EntryFile]) -> int:
    if arguments.python_only or arguments.watch:
        raise Unusable("--release and --libtorch do not go with --python-only or --watch")
    releases = chosen_releases(arguments)
    # Read at once, since damaged evidence should stop the run before it starts.
    stored = {file: read_evidence(layout.evidence, file.id) for file in files if arguments.record}
    compiler, measurements = find_compiler(), []
    with Checker(compiler) as checker, checker.runner() as session:
        for fetch in releases:
            libtorch = fetch(checker, compiler)
            start = time.monotonic()
            with closing(Target(compiler, libtorch, checker.limits)) as target:
                measurement = measure(checker, session, target, files, stored if arguments.missing else None)
            for file in files if arguments.record else ():
                evidence = with_measurement(read_evidence(layout.evidence, file.id), file, measurement)
                write_evidence(layout.evidence, file.id, evidence)
            _summarize(measurement, time.monotonic() - start)
            measurements.append(measurement)
            prune_builds_now_and_then()
    if arguments.missing:
        return 0  # a part of the cells shows neither that a spelling is needless nor that none works
    problems = list(_idle_older_spellings(measurements) if len(releases) > 1 else _failures(measurements[0]))
    print_problems(problems)
    return 1 if problems else 0


def chosen_releases(arguments: argparse.Namespace) -> list[Callable[[Checker, Compiler], LibTorch]]:
    """Each is downloaded only when it is called."""
    if arguments.record and platform.machine() != "x86_64":
        raise Unusable(
            "the evidence of other releases is that of x86-64; leave out --record on this processor"
        )
    if not arguments.libtorch:
        return [partial(_published, version) for version in _versions(arguments.release)]
    if arguments.record:
        raise Unusable("evidence is recorded for published wheels only; use --release X.Y with --record")
    own = unpacked_libtorch(arguments.libtorch)
    return [lambda *_: own]


def _published(version: str, checker: Checker, compiler: Compiler) -> LibTorch:
    if version == REFERENCE_VERSION:
        return checker.libtorch
    return fetch_release(version, compiler.command, checker.progress.announce)


def _versions(wanted: str) -> list[str]:
    found = [v for v, release in zip(VERSIONS, RELEASES, strict=True) if wanted in ("all", v, release)]
    if not found:
        raise Unusable(f"there is no release `{wanted}`; choose `all` or one of {', '.join(RELEASES)}")
    return found


def _failures(measurement: Measurement) -> Iterator[Problem]:
    right = {s: cell for s, cell in measurement.cells.items() if not s.pitfall}
    working = {s.main: s for s, cell in right.items() if _holds(s, cell)}
    said = {s: f"not checked: {reason}" for s, reason in measurement.unchecked.items()}
    said |= {s: _described(cell) for s, cell in right.items() if not _holds(s, cell)}
    for spelling, text in said.items():
        if spelling.role == "main":
            source, other = spelling.file.source, working.get(spelling)
            hint = f" (the spelling on line {source.line(other.location)} works)" if other else ""
            yield source.problem(spelling.location_of("cpp"), f"on {measurement.release}, {text}{hint}")


def _holds(spelling: Spelling, cell: Cell) -> bool:
    return cell.status == ("compiled" if "cuda" in spelling.example.needs else "same")


def _described(cell: Cell) -> str:
    if cell.status == "compiled":
        return "compiled, but cannot read a file that today's Python wrote"
    came_out = "".join(
        f", {value.get('dtype', '')} {value.get('values', '')}" for value in cell.results.values()
    )
    return f"{cell.status.replace('_', ' ')}: {cell.message}{came_out.rstrip(', ')}"


def _idle_older_spellings(measurements: Sequence[Measurement]) -> Iterator[Problem]:
    spellings = dict.fromkeys(s for m in measurements for s in (*m.cells, *m.unchecked))
    cells = {s: {m.release: m.cells[s] for m in measurements if s in m.cells} for s in spellings}
    return needless_older_spellings(cells)


def _summarize(measurement: Measurement, seconds: float) -> None:
    right = [cell for spelling, cell in measurement.cells.items() if not spelling.pitfall]
    statuses = collections.Counter(cell.status.replace("_", " ") for cell in right)
    statuses.update("not checked" for spelling in measurement.unchecked if not spelling.pitfall)
    counts = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
    print(f"{measurement.release}: {counts or 'nothing to run'} ({seconds:.0f} s)", flush=True)
