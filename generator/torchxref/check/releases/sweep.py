"""Measures entries on another release, against what they give on the reference release."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from torchxref.check.checker import Checker
from torchxref.check.releases.cells import NotCheckable, cell_of
from torchxref.check.releases.memory import CellMemory
from torchxref.check.symbols import find_symbols, symbols_of
from torchxref.check.trial import Trial, plan_job, with_results_watched
from torchxref.entry.givens import NESTED_GIVENS_SINCE
from torchxref.entry.loader import EntryFile
from torchxref.entry.spellings import Spelling, measurable_spellings
from torchxref.evidence import Cell, Evidence
from torchxref.evidence.records import current_basis
from torchxref.evidence.releases import by_ranges, by_release
from torchxref.reference import release_number
from torchxref.run.job import Job
from torchxref.run.outcome import Run
from torchxref.run.session import Session
from torchxref.run.target import Target


@dataclass
class Measurement:
    release: str
    cells: dict[Spelling, Cell] = field(default_factory=dict)
    unchecked: dict[Spelling, str] = field(default_factory=dict)
    """Why each of the other spellings has no cell."""
    symbols: dict[EntryFile, dict[str, bool | None]] = field(default_factory=dict)


def measure(
    checker: Checker,
    session: Session,
    target: Target,
    files: Sequence[EntryFile],
    known: Mapping[EntryFile, Evidence] | None = None,
) -> Measurement:
    """Leaves out what the evidence in `known` already holds for this release."""
    release, spellings, symbols = target.libtorch.release, [], {}
    for file in files:
        evidence = known[file] if known else Evidence()
        spellings += [own for own in measurable_spellings(file) if release not in evidence.cells(own)]
        unasked = [name for name in file.entry.cpp_api if release not in _answers(evidence, name)]
        symbols[file] = symbols_of(file, unasked)
    measurement = measure_spellings(checker, session, target, spellings)
    asked = [symbol for own in symbols.values() for symbol in own]
    with checker.progress.shown():
        found = find_symbols(asked, checker.engine, target) if asked else {}
    measurement.symbols = {file: {s.name: found[s] for s in own} for file, own in symbols.items()}
    return measurement


def measure_spellings(
    checker: Checker, session: Session, target: Target, spellings: Sequence[Spelling]
) -> Measurement:
    """Runs only those that have no cell in the cache yet."""
    libtorch, engine = target.libtorch, checker.engine
    measurement, memory = Measurement(libtorch.release), CellMemory(target.toolchain.folder)
    flat_inputs = release_number(libtorch.version) < release_number(NESTED_GIVENS_SINCE)
    jobs: dict[Spelling, Job] = {}
    for spelling in spellings:
        plan = plan_job(spelling, libtorch, has_gpu=False, flat_inputs=flat_inputs)
        job = plan.job and with_results_watched(plan.job, spelling)
        if not job:
            measurement.unchecked[spelling] = plan.skipped
        elif cell := memory.recall(spelling, job):
            measurement.cells[spelling] = cell
        else:
            jobs[spelling] = job
    if not jobs:
        return measurement  # and so this release's headers need not be precompiled

    with checker.progress.shown():
        references = _reference_runs(checker, session, [s.main for s, job in jobs.items() if not job.python])
        outcomes = engine.run(list(jobs.values()), session, target)

    for (spelling, job), outcome in zip(jobs.items(), outcomes, strict=True):
        try:
            cell = cell_of(Trial(spelling, job, outcome), libtorch, references.get(spelling.main))
        except NotCheckable as reason:
            measurement.unchecked[spelling] = str(reason)
        else:
            measurement.cells[spelling] = cell
            memory.remember(spelling, job, cell)
    memory.save()
    return measurement


def _reference_runs(checker: Checker, session: Session, mains: list[Spelling]) -> dict[Spelling, Run | None]:
    plans = {spelling: plan_job(spelling, checker.libtorch, has_gpu=False) for spelling in mains}
    jobs = {spelling: plan.job for spelling, plan in plans.items() if plan.job}
    if not jobs:
        return {}  # and so the reference release's headers need not be precompiled
    outcomes = checker.engine.run(list(jobs.values()), session, checker.target)
    return {spelling: outcome.runs.get("cpp") for spelling, outcome in zip(jobs, outcomes, strict=True)}


def _answers(evidence: Evidence, name: str) -> dict[str, bool]:
    """By release, whether it has that C++ name."""
    return by_release(evidence.symbols.get(name, {}))


def with_measurement(evidence: Evidence, file: EntryFile, measurement: Measurement) -> Evidence:
    """Keeps the other releases, and the cells that could not be measured on this machine."""
    releases, symbols, release = {}, {}, measurement.release
    for spelling in measurable_spellings(file):
        cells = evidence.cells(spelling)
        if spelling in measurement.cells:
            cells[release] = measurement.cells[spelling]
        if cells:
            releases[spelling.hash] = by_ranges(cells)
    for name in (symbol.name for symbol in symbols_of(file, file.entry.cpp_api)):
        answers: dict[str, bool | None] = {**_answers(evidence, name)}
        if name in measurement.symbols[file]:
            answers[release] = measurement.symbols[file][name]
        if known := {key: answer for key, answer in answers.items() if answer is not None}:
            symbols[name] = by_ranges(known)
    basis = current_basis() if releases or symbols else None
    return evidence.model_copy(update={"basis": basis, "releases": releases, "symbols": symbols})
