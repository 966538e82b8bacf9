"""The libraries' calls as inference scripts write them. The last part of each line is its result."""

import re

import pytest
from support import ROOT
from translate_support import cases, problems_of, translation_of, with_translation

from torchxref.entry.loader import load_entry
from torchxref.entry.model import Example

LINES = {title: text.splitlines() for title, text in cases("everyday-calls.txt").items()}
IMPORTS = [
    "import math",
    *(
        f"import {name}"
        for name in ("numpy as np", "cv2", "einops", "torch.distributions as D", "torchvision")
    ),
    *(f"import torchvision.transforms{name}" for name in (" as T", ".functional as TF", ".v2 as v2")),
    *(f"from PIL import {name}" for name in ("Image", "ImageDraw", "ImageOps")),
    *(f"from einops import {name}" for name in ("rearrange", "reduce")),
]
PROVIDERS = [(line, line.split()[-1:]) for line in IMPORTS]
PROVIDERS += [(line, line.partition(" = ")[0].split(", ")) for line in LINES.pop("inputs")]


def example_of(line):
    """With just the imports and the inputs that it names."""
    *statements, result = line.split("; ")
    text = "\n".join([*statements, f"out = {result}"])
    for provider, names in reversed(PROVIDERS):
        if set(names) & set(re.findall(r'(?<![\w."])\w+', text)):
            text = f"{provider}\n{text}"
    return Example(python=text, cpp=";")


@pytest.mark.parametrize("library", LINES)
def test_none_is_a_gap(library):
    assert not [line for line in LINES[library] if translation_of(example_of(line)).gaps]


@pytest.mark.weekly
@pytest.mark.parametrize("library", LINES)
def test_both_sides_agree(library, compiler, torchvision_folder, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(torchvision_folder))
    host, examples = load_entry(ROOT / "entries/shape/cat.yaml"), map(example_of, LINES[library])
    files = [with_translation(host, example, translation_of(example)) for example in examples]
    found = zip(LINES[library], problems_of(compiler, files), strict=True)
    assert not {line: problems for line, problems in found if problems}
