"""torchxref check"""

import argparse
import collections
import itertools
from collections.abc import Sequence
from pathlib import Path

import watchfiles

from torchxref.cache import clear_cache
from torchxref.check.checker import Checker
from torchxref.check.results import EntryResult, updated_evidence
from torchxref.commands.check_releases import check_releases
from torchxref.commands.output import print_problems
from torchxref.entry.lint import load_linted
from torchxref.entry.loader import EntryFile, entry_paths
from torchxref.evidence import read_evidence, write_evidence
from torchxref.layout import Layout, find_layout
from torchxref.problems import BadInput, Unusable


def run(arguments: argparse.Namespace) -> int:
    if arguments.clear_cache:
        clear_cache()
        if not arguments.paths:
            print("cleared the cache")
            return 0
    if arguments.missing and not (arguments.release and arguments.record):
        raise Unusable("--missing completes the evidence of releases; give it with --release and --record")
    layout = find_layout()
    if arguments.calls is not None:
        # It brings in the translator, which no other check needs.
        from torchxref.commands.check_calls import check_calls

        return check_calls(arguments, layout)
    if arguments.as_copied:
        # Imported here, since it brings in the site's generator, which would slow every other check.
        from torchxref.commands.check_copied import check_copied

        return check_copied(arguments, layout, load_linted(layout, arguments.paths))
    if arguments.mutants:
        # It imports torch, which no other check needs in this process.
        from torchxref.commands.check_mutants import check_mutants

        return check_mutants(arguments, layout)
    if arguments.release or arguments.libtorch:
        return check_releases(arguments, layout, _load(layout, arguments.paths, arguments.record))
    with Checker(None) if arguments.python_only else Checker() as checker:
        if arguments.watch:
            _watch(checker, layout, arguments)
        return _check(checker, layout, arguments.paths, arguments.record)


def _check(checker: Checker, layout: Layout, paths: Sequence[Path], record: bool) -> int:
    files = _load(layout, paths, record)
    for file in files if record else ():
        read_evidence(layout.evidence, file.id)  # damaged evidence should stop the run before it starts
    results = checker.check(files)
    for result in results:
        print_problems(result.problems)
        if record:
            old = read_evidence(layout.evidence, result.file.id)
            write_evidence(layout.evidence, result.file.id, updated_evidence(result, old))
    if record and not paths:
        ids = {file.id for file in files}
        for orphan in layout.evidence.glob("*.json"):
            if orphan.stem not in ids:
                orphan.unlink()
    _summarize(results, checker)
    return 1 if any(result.problems for result in results) else 0


def _load(layout: Layout, paths: Sequence[Path], record: bool) -> list[EntryFile]:
    files = load_linted(layout, paths)
    if not record:
        return files
    if layout.is_installed_copy:
        raise Unusable("--record writes to evidence/; run it inside a torchxref checkout")
    for file in files:
        if not file.path.is_relative_to(layout.entries.resolve()):
            raise Unusable(f"{file.path}: --record keeps evidence only for files in entries/; move it there")
    return files


def _summarize(results: Sequence[EntryResult], checker: Checker) -> None:
    spellings = [checked for result in results for checked in result.spellings]
    for reason, count in collections.Counter(c.skipped for c in spellings if c.skipped).items():
        print(f"{count} not checked: {reason}")
    verdicts = collections.Counter(c.record.verdict.replace("_", " ") for c in spellings if c.record)
    counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    how = (
        f"{checker.toolchain.compiler}: {counts or 'nothing to run'}" if checker.toolchain else "Python only"
    )
    failed = sum(bool(result.problems) for result in results)
    print(f"{len(results) - failed} of {len(results)} entries hold ({how})", flush=True)


def _watch(checker: Checker, layout: Layout, arguments: argparse.Namespace) -> None:
    wanted = [path.resolve() for path in arguments.paths or [layout.entries]]
    # An editor may save by renaming, which only the folder notices.
    folders = {path if path.is_dir() else path.parent for path in wanted}
    # The first timeout tells that the watcher is listening, so no save during the first check is missed.
    batches = watchfiles.watch(*folders, step=20, rust_timeout=200, yield_on_timeout=True)
    first = next(batches)
    print("watching for saved entries; Ctrl-C stops", flush=True)
    if arguments.paths:
        _check_saved(checker, layout, arguments.paths, arguments.record)
    for changes in itertools.chain([first], batches):
        if touched := {Path(path) for _, path in changes}:
            present = entry_paths([path for path in wanted if path.exists()])
            _check_saved(checker, layout, [p for p in present if p.resolve() in touched], arguments.record)


def _check_saved(checker: Checker, layout: Layout, paths: Sequence[Path], record: bool) -> None:
    try:
        if paths:
            _check(checker, layout, paths, record)
    except BadInput as error:
        print_problems(error.problems)
