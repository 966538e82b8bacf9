"""Runs translations beside their Python: written cases, generated expressions, and the entries' own pairs."""

import random

import pytest
import torch
from support import ROOT
from translate_support import CASES, cases, problems_of, rule_examples, translation_of, with_translation

from torchxref.entry.loader import load_entries, load_entry, yaml_files_in
from torchxref.entry.model import Example

RUNS = (
    cases("runs.txt")
    | cases("training.txt")
    | cases("pasted.txt")
    | cases("scripts.txt")
    | cases("everyday.txt")
)
# Each name starts with words of the error, up to a colon.
CHECKS = cases("checks.txt")
# Entries whose own C++ rightly differs from Python, in a way that a translation does too.
EXEMPT = {"print-module", "print-tensor"}
PRELUDE = """\
x = torch.arange(24.0).view(2, 3, 4) - 7.5
n = torch.arange(24).view(2, 3, 4) * 2 - 9
a, b, c = 3, -2, 0.75
"""


def number(rng, depth):
    if depth == 0:
        return rng.choice(["a", "b", "c", "2", "-3", "1.5", "x.size(1)", "len(n)"])
    if rng.random() < 0.2:
        return rng.choice(["-({})", "abs({})", "int({})", "round({})", "({}) ** 2"]).format(
            number(rng, depth - 1)
        )
    return f"({number(rng, depth - 1)} {rng.choice(['+', '-', '*', '/', '//', '%'])} {number(rng, 0)})"


def index(rng):
    def bound():
        return rng.choice(["", "", "1", "-1", "a", "b", "9"])

    def part():
        plain = ["0", "-1", "b", "None", "...", "[0, 1]", "n[0, 0, :2] < -8"]
        return rng.choice([*plain, f"{bound()}:{bound()}", f"{bound()}:{bound()}:2"])

    return ", ".join(part() for _ in range(rng.randint(1, 3)))


def statement(rng):
    tensor, symbol = (
        f"{rng.choice('xn')}[{index(rng)}]",
        rng.choice(["+", "-", "*", "/", "//", "%", "<", "=="]),
    )
    return rng.choice(
        [
            f"out = {number(rng, 3)}",
            f"out = {tensor} {symbol} {number(rng, 1)}",
            f"out = {number(rng, 1)} {symbol} {tensor}",
            f"{tensor} {rng.choice(['=', '+=', '*=', '-='])} {number(rng, 1)}\nout = (x, n)",
        ]
    )


def generated(count):
    """Those that Python itself accepts."""
    rng, found = random.Random(13), {}
    while len(found) < count:
        code = statement(rng)
        try:
            exec(PRELUDE + code, {"torch": torch})
        except (IndexError, RuntimeError, ZeroDivisionError):
            continue
        found[code] = PRELUDE + code
    return found


SNIPPETS = RUNS | generated(120)


@pytest.fixture(scope="module")
def snippet_problems(compiler):
    host, snippets = load_entry(ROOT / "entries/shape/cat.yaml"), SNIPPETS | CHECKS
    examples = [Example(python=code, cpp=";") for code in snippets.values()]
    files = [with_translation(host, example, translation_of(example)) for example in examples]
    return dict(zip(snippets, problems_of(compiler, files), strict=True))


@pytest.mark.parametrize("name", SNIPPETS)
def test_both_sides_agree(name, snippet_problems):
    assert not snippet_problems[name]


@pytest.mark.parametrize("name", CHECKS)
def test_what_cannot_agree_throws(name, snippet_problems):
    (problem,) = snippet_problems[name]
    assert name.partition(":")[0] in problem and "static assertion" not in problem


@pytest.fixture(scope="module")
def files():
    return load_entries(yaml_files_in(ROOT / "entries"))[0]


def test_the_examples_of_rules_translate_rightly(compiler, files, torchvision_folder, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(torchvision_folder))
    translated = [(file, own, translation_of(own)) for file in files for own in rule_examples(file)]
    for file, _, translation in translated:
        meant = [f"`{rule.name}`: {rule.gap}" for rule in file.entry.translate if rule.gap]
        assert all(gap.reason in meant for gap in translation.gaps), file.id
    whole = [with_translation(*each) for each in translated if not each[2].gaps]
    assert not {
        file.id: found for file, found in zip(whole, problems_of(compiler, whole), strict=True) if found
    }


@pytest.fixture(scope="module")
def pairs(files):
    found = [(f, e) for f in files for e in f.entry.examples if e.kind == "pair" and not (e.setup or e.needs)]
    # Where the C++ runs first, it writes a file for the Python, and so is no translation of it.
    return [(file, example, translation_of(example)) for file, example in found if example.first == "python"]


def test_each_pair_with_a_gap_is_a_known_one(pairs):
    gaps = {f"{file.id}: {translation.gaps[0].reason}" for file, _, translation in pairs if translation.gaps}
    assert gaps == set((CASES / "known-gaps.txt").read_text(encoding="utf-8").splitlines())


def test_each_pair_without_a_gap_agrees(compiler, pairs):
    whole = [with_translation(*pair, exempt=pair[0].id in EXEMPT) for pair in pairs if not pair[2].gaps]
    wrong = {file.id: found for file, found in zip(whole, problems_of(compiler, whole), strict=True) if found}
    print(f"{len(whole) - len(wrong)} of {len(pairs)} pairs translate and agree")
    assert not wrong
