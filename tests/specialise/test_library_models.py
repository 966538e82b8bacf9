import ast
import re

import pytest
import torch
from specialise_support import SITE, assert_equal, loaded, specialised

from torchxref.specialise.examples.call import Call
from torchxref.specialise.specialising import specialise

TOKENS = torch.tensor([[3, 1, 4, 1, 5]])


@pytest.fixture
def toymodels(monkeypatch):
    monkeypatch.syspath_prepend(SITE)
    return __import__("toymodels")


def language_model(toymodels, **settings):
    def build():
        return toymodels.ToyForNextToken(toymodels.Config(**settings))

    model = build().eval()
    return model, specialised(model, TOKENS, padding=torch.ones_like(TOKENS), build=build)


@pytest.mark.parametrize("attention", ["fused", "plain"])
def test_it_agrees_on_a_padded_batch_that_the_script_never_made(toymodels, attention):
    model, found = language_model(toymodels, attention=attention)
    tokens = torch.randint(20, (4, 9))
    padding = (torch.arange(9) < torch.tensor([[9], [2], [5], [7]])).long()
    assert_equal(loaded(found, model)(tokens, padding).logits, model(tokens, padding).logits.detach())


def test_the_cache_goes_in_and_comes_out(toymodels):
    model, found = language_model(toymodels)

    def decode(model):
        tokens, memory, padding = TOKENS, None, torch.ones_like(TOKENS)
        for _ in range(6):
            result = model(tokens, padding, memory=memory)
            yield result.logits.detach()
            tokens, memory = result.logits[:, -1:].argmax(-1), result.memory
            padding = torch.cat([padding, torch.ones_like(tokens)], 1)

    assert_equal(list(decode(loaded(found, model))), list(decode(model)))
    assert "@dataclass\nclass Memory:\n    slots: list[Slot]\n" in found.code


def test_it_reads_like_the_library_without_its_machinery(toymodels):
    _, found = language_model(toymodels)
    tree = ast.parse(found.source)
    imports = {
        ast.unparse(node).split()[1] for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert imports == {"torch", "torch.nn.functional", "dataclasses"}
    assert {"ToyAttention", "ToyBlock", "ToyForNextToken"} <= set(found.classes)
    for line in (
        "for block in self.blocks:",
        "batch, length, width = hidden.shape",
        "# A mask of ones hides",
    ):
        assert line in found.code
    assert not re.search(r"config|logger|kwargs|time|paged|dropout|cross_entropy", found.code)
    names = [
        node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
    assert sum(bool(re.search(r"_\d+$", name)) for name in names) < len(names) / 10
    assert "It derives from toymodels 1.2.3" in found.preface


def test_twelve_layers_take_as_many_lines_as_three(toymodels):
    three, twelve = (language_model(toymodels, depth=depth)[1].code for depth in (3, 12))
    assert twelve == three.replace("range(3)", "range(12)")


def test_ties_and_constants_are_made_by_the_constructor(toymodels):
    model, found = language_model(toymodels)
    written = loaded(found, model)
    assert written.head.weight is written.embedding.weight
    assert "torch.arange(16) / 16" in found.code
    assert_equal(written.rates, model.rates)


@pytest.mark.parametrize(
    ("limit", "misuse"),
    [
        ("the model is in eval mode", lambda model: model.train()(TOKENS, TOKENS)),
        ("`labels` is None", lambda model: model(TOKENS, TOKENS, labels=TOKENS)),
        ("`tokens` has 2 dimensions", lambda model: model(TOKENS[None], TOKENS)),
    ],
)
def test_what_was_fixed_is_listed_and_checked(toymodels, limit, misuse):
    model, found = language_model(toymodels)
    assert f"- {limit}\n" in found.preface
    with pytest.raises(ValueError, match=limit):
        misuse(loaded(found, model))


def test_a_model_built_from_a_plan_keeps_its_names_and_works_in_both_modes(toymodels):
    model = toymodels.create_detector().eval()
    found = specialised(model, torch.rand(1, 3, 8, 8))
    assert len(found.classes["Unit"]) == 3
    assert "Unit2" not in found.classes
    assert "if self.is_residual:" in found.code
    assert not found.is_for_one_mode
    images = torch.rand(3, 3, 6, 10)
    assert_equal(loaded(found, model).train()(images).scores, model.train()(images)["scores"].detach())


def test_a_port_that_is_not_for_inference_keeps_what_training_does(toymodels):
    model = toymodels.ToyForNextToken(toymodels.Config()).eval()
    call = Call.of(model, "forward", (TOKENS, torch.ones_like(TOKENS)), {})
    found = specialise(model, [call], inference=False)
    assert not found.is_for_one_mode
    assert "the other mode" in found.agrees_on
    assert "if self.training:\n            attended = F.dropout(attended, self.dropout)" in found.code
