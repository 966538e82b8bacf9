"""Translates snippets, and has the checker run each beside its Python."""

from dataclasses import replace
from pathlib import Path

from support import ROOT

from torchxref.check.checker import Checker
from torchxref.entry.loader import EntryFile, load_entry
from torchxref.entry.model import Example
from torchxref.translate import Translation, read_knowledge, translate

KNOWLEDGE = read_knowledge(ROOT / "evidence")
CASES = ROOT / "tests/translate/cases"


def annotation(given) -> str:
    dtype = given.dtype or given.implied_dtype
    kind = "Bool" if dtype == "bool" else "Long" if "int" in dtype else "Float" if "float" in dtype else ""
    return f"{kind}Tensor"


def translation_of(example: Example) -> Translation:
    inputs = {name: annotation(given) for name, given in example.given.items()}
    return translate(example.python, KNOWLEDGE, inputs=inputs)


def rule_examples(file: EntryFile) -> list[Example]:
    """Each finds the files that the entry's first example sets up, in the time that it allows."""
    first = file.entry.examples[0]
    setup = first.model_dump(include={"setup", "timeout"}, exclude_none=True) if first.setup else {}
    return [Example(python=rule.example, cpp=";", **setup) for rule in file.entry.translate if rule.example]


def with_translation(file: EntryFile, example: Example, translation: Translation, exempt=False) -> EntryFile:
    """An entry of one example, whose C++ is the translator's. Unless `exempt`, it may differ in nothing."""
    changes = {
        "cpp": translation.statements or ";",
        "definitions": translation.definitions or None,
        "includes": [name for name in translation.includes if name != "torch/torch.h"],
        "needs": ["opencv"] * any(name.startswith("opencv2/") for name in translation.includes),
        "also": [],
        "older": [],
        "pitfalls": [],
    }
    dropped = set() if exempt else {"rightly_differs", "tolerance"}
    kept = {key: getattr(example, key) for key in example.model_fields_set - dropped}
    entry = {"examples": [Example.model_construct(**kept | changes)], "python_api": [], "cpp_api": []}
    return replace(file, entry=file.entry.model_copy(update=entry | {"view_when_possible": False}))


def problems_of(compiler, files: list[EntryFile]) -> list[list[str]]:
    with Checker(compiler) as checker:
        results = checker.check(files)
    return [[problem.message for own in result.spellings for problem in own.problems] for result in results]


def problems_by_name(compiler, programs: dict[str, str]) -> dict[str, list[str]]:
    host = load_entry(ROOT / "entries/shape/cat.yaml")
    examples = [Example(python=code, cpp=";") for code in programs.values()]
    files = [with_translation(host, example, translation_of(example)) for example in examples]
    return dict(zip(programs, problems_of(compiler, files), strict=True))


def cases(name: str | Path) -> dict[str, str]:
    """Each starts with a line `=== NAME`."""
    text = (CASES / name).read_text(encoding="utf-8")
    return dict(part.split("\n", 1) for part in text.split("=== ")[1:])
