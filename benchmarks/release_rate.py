"""Translates the entries' pairs for a release, and runs them there beside today's Python. Honours CXX.

The rate is over the pairs that have a working spelling on that release. Every pair is translated, though:
one that translates without a gap and does not agree is listed, and makes the exit status 1.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from torchxref.check.checker import Checker
from torchxref.check.releases.sweep import measure
from torchxref.entry.loader import EntryFile, load_entries, yaml_files_in
from torchxref.entry.model import Example
from torchxref.entry.spellings import Spelling, spellings_of
from torchxref.evidence import Cell
from torchxref.evidence.releases import RELEASES, VERSIONS
from torchxref.evidence.store import read_evidence
from torchxref.libtorch.download import fetch_release
from torchxref.run.cpp.compiler import find_compiler
from torchxref.run.target import Target
from torchxref.translate import Knowledge, Translation, read_knowledge, translate

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Pair:
    spelling: Spelling
    has_working_spelling: bool

    @property
    def name(self) -> str:
        return f"{self.spelling.file.id}#{self.spelling.example_index + 1}"


def pairs_of(files: Sequence[EntryFile], release: str) -> list[Pair]:
    pairs = []
    for file in files:
        evidence = read_evidence(ROOT / "evidence", file.id)
        spellings = [one for one in spellings_of(file) if one.role in ("main", "also", "older")]
        cells = {one: evidence.cells(one).get(release) for one in spellings}
        working = {one.example_index for one, cell in cells.items() if cell and cell.status == "same"}
        pairs += [
            Pair(one, one.example_index in working)
            for one in spellings
            if one.role == "main"
            and one.example.kind == "pair"
            # Where the C++ runs first, it writes a file for the Python and is no translation of it.
            and not (one.example.setup or one.example.needs or one.example.first == "cpp")
        ]
    return pairs


def translation_of(example: Example, knowledge: Knowledge, release: str) -> Translation:
    def annotation(dtype: str) -> str:
        kind = (
            "Bool" if dtype == "bool" else "Long" if "int" in dtype else "Float" if "float" in dtype else ""
        )
        return f"{kind}Tensor"

    inputs = {name: annotation(given.dtype or given.implied_dtype) for name, given in example.given.items()}
    return translate(example.python or "", knowledge, inputs=inputs, release=release, will_be_proved=True)


def with_translation(file: EntryFile, example: Example, translation: Translation) -> EntryFile:
    """An entry of one example, whose C++ is the translator's."""
    changes = {
        "cpp": translation.statements or ";",
        "definitions": translation.definitions or None,
        "includes": translation.includes[translation.includes.index("torch/torch.h") + 1 :],
        **{others: [] for others in ("also", "older", "pitfalls")},
    }
    entry = {"examples": [example.model_copy(update=changes)], "python_api": [], "cpp_api": []}
    return replace(file, entry=file.entry.model_copy(update=entry))


def run_on(release: str, files: Sequence[EntryFile]) -> list[Cell | None]:
    """None where the run says nothing of the release, as when it needs a GPU."""
    compiler = find_compiler()
    libtorch = fetch_release(VERSIONS[RELEASES.index(release)], compiler.command, print)
    with (
        Checker(compiler) as checker,
        checker.runner() as session,
        closing(Target(compiler, libtorch, checker.limits)) as target,
    ):
        cells = measure(checker, session, target, files).cells
    return [cells.get(Spelling(file, 0)) for file in files]


def report(release: str, pairs: Sequence[Pair], knowledge: Knowledge) -> tuple[float, list[str]]:
    """Returns the rate, and the names of the pairs that translate and do not agree."""
    translations = {pair: translation_of(pair.spelling.example, knowledge, release) for pair in pairs}
    whole = [pair for pair in pairs if not translations[pair].gaps]
    files = [
        with_translation(pair.spelling.file, pair.spelling.example, translations[pair]) for pair in whole
    ]
    cells = dict(zip(whole, run_on(release, files), strict=True))
    outcomes = dict.fromkeys(pairs, "gap") | {
        pair: cell.status if cell else "not run" for pair, cell in cells.items()
    }
    working = [pair for pair in pairs if pair.has_working_spelling]
    agreeing = sum(outcomes[pair] == "same" for pair in working)
    rate, counts = agreeing / len(working), Counter(outcomes.values()).most_common()
    print(f"{release}: {agreeing} of {len(working)} with a working spelling agree ({rate:.1%})")
    print(f"  all {len(pairs)}: {', '.join(f'{count} {outcome}' for outcome, count in counts)}", flush=True)
    failed = {
        pair.name: cell for pair, cell in cells.items() if cell and cell.status not in ("same", "compiled")
    }
    for name, cell in failed.items():
        print(f"  {name} {cell.status}: {cell.message}", flush=True)
    return rate, list(failed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("releases", nargs="+", metavar="X.Y")
    parser.add_argument("--sample", type=int, metavar="N", help="only so many pairs, drawn with a fixed seed")
    arguments = parser.parse_args()
    files, knowledge = load_entries(yaml_files_in(ROOT / "entries"))[0], read_knowledge(ROOT / "evidence")
    failed = []
    for release in arguments.releases:
        pairs = pairs_of(files, release)
        failed += report(release, random.Random(0).sample(pairs, arguments.sample or len(pairs)), knowledge)[
            1
        ]
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
