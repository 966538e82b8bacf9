"""torchxref check --calls"""

import argparse
import fnmatch
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import partial

from torchxref.cache import prune_builds_now_and_then
from torchxref.calls.recording import contradictions, current_calls, is_stale, keep_what_ran, run_what_is_new
from torchxref.calls.supplied import read_supplied
from torchxref.calls.sweep import sweep_calls
from torchxref.check.checker import Checker
from torchxref.check.releases.sweep import measure_spellings
from torchxref.commands.check_releases import chosen_releases
from torchxref.entry.lint import load_linted
from torchxref.evidence.call_coverage import tally_call_cells, tally_calls
from torchxref.evidence.calls import NameCalls, read_calls, write_calls
from torchxref.evidence.name_coverage import names_with_a_page, read_scope
from torchxref.layout import Layout
from torchxref.problems import Unusable
from torchxref.run.cpp.compiler import find_compiler
from torchxref.run.target import Target
from torchxref.translate import read_knowledge

# The evidence is written after so many names, so that an interrupted run loses little.
_NAMES_AT_ONCE = 300


def check_calls(arguments: argparse.Namespace, layout: Layout) -> int:
    if (
        arguments.paths
        or arguments.python_only
        or arguments.watch
        or arguments.mutants
        or arguments.as_copied
    ):
        raise Unusable(
            "--calls takes names, and goes only with --record, --release, --missing and --libtorch"
        )
    if arguments.record and layout.is_installed_copy:
        raise Unusable("--record writes to evidence/; run it inside a torchxref checkout")
    known = names_with_a_page(read_scope(layout.evidence), load_linted(layout))
    names = _matching(arguments.calls, known) if arguments.calls else known
    stored = read_calls(layout.evidence)
    recorded = {name: stored[name].model_copy(deep=True) for name in known if name in stored}
    if arguments.release or arguments.libtorch:
        return _sweep(arguments, layout, recorded, names)
    if arguments.record:
        return _record(layout, recorded, names, only_stale=not arguments.calls)
    calls = current_calls(recorded, names)
    with Checker(find_compiler()) as checker:
        found = list(contradictions(checker, calls))
    print(*found, f"{len(calls) - len(found)} of {len(calls)} recorded calls hold", sep="\n")
    return 1 if found else 0


def _matching(patterns: Sequence[str], known: Sequence[str]) -> list[str]:
    matches = {pattern: [n for n in known if fnmatch.fnmatchcase(n, pattern)] for pattern in patterns}
    if unknown := [pattern for pattern, names in matches.items() if not names]:
        raise Unusable(f"no name with a page matches `{unknown[0]}`; give torch.topk, or 'torch.linalg.*'")
    return sorted({name for names in matches.values() for name in names})


def _record(layout: Layout, recorded: dict[str, NameCalls], names: Sequence[str], only_stale: bool) -> int:
    # It imports torch, which running recorded calls does not need in this process.
    from torchxref.calls.generating import SearchCrashed, generate, prepare

    compiler, supplied, knowledge = find_compiler(), read_supplied(), read_knowledge(layout.evidence)
    names = [name for name in names if not only_stale or is_stale(recorded.get(name), supplied.of(name))]
    status, ran = 0, 0
    prepare()
    for start in range(0, len(names), _NAMES_AT_ONCE):
        generated = {}
        for name in names[start : start + _NAMES_AT_ONCE]:
            try:
                generated[name] = generate(name, supplied.of(name), knowledge)
                keep_what_ran(generated[name], recorded.get(name))
            except SearchCrashed:
                print(f"{name}: the search for inputs crashed; supply some in calls/supplied.yaml")
                status = 1
        # A checker of its own each time, since the search forks, which is unsafe beside a checker's threads.
        with Checker(compiler) as checker:
            ran += run_what_is_new(checker, generated.values())
        recorded |= generated
        write_calls(layout.evidence, recorded)
        print(f"recorded {start + len(generated)} of {len(names)} names", file=sys.stderr, flush=True)
    _print_disagreements({name: recorded[name] for name in names if name in recorded})
    print(f"generated {len(names)} names, and ran {ran} new calls\n{tally_calls(recorded.values())}")
    prune_builds_now_and_then()
    return status


def _print_disagreements(recorded: Mapping[str, NameCalls]) -> None:
    for name, own in recorded.items():
        for call in own.calls:
            if call.observed and call.observed.disagreement:
                python = call.excerpt[0] if call.excerpt else call.python
                print(f"{name}: `{python}` disagrees: {call.observed.disagreement.splitlines()[0]}")


def _sweep(
    arguments: argparse.Namespace, layout: Layout, recorded: dict[str, NameCalls], names: Sequence[str]
) -> int:
    """A call that fails on a release is a finding about that release, and no fault: the status is 0."""
    compiler, chosen = find_compiler(), [recorded[name] for name in names if name in recorded]
    releases, knowledge = chosen_releases(arguments), read_knowledge(layout.evidence)
    with Checker(compiler) as checker, checker.runner() as session:
        for fetch in releases:
            with closing(Target(compiler, fetch(checker, compiler), checker.limits)) as target:
                release, measure = (
                    target.libtorch.release,
                    partial(measure_spellings, checker, session, target),
                )
                sweep_calls(chosen, release, measure, knowledge, arguments.missing)
            if arguments.record:
                write_calls(layout.evidence, recorded)
            _summarize(chosen, release)
            prune_builds_now_and_then()
    return 0


def _summarize(names: Sequence[NameCalls], release: str) -> None:
    statuses = tally_call_cells(names, [release])
    counts = ", ".join(f"{count} {status.replace('_', ' ')}" for status, count in statuses.most_common())
    older = sum(bool(own.older_on(release)) for own in names)
    print(f"{release}: {counts or 'nothing to run'}; {older} with an older spelling", flush=True)
