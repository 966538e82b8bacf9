"""A class whose source cannot be followed is written from torch.export's graph."""

import re

import pytest
import torch
from specialise_support import SITE, loaded, specialised
from torch import nn

from torchxref.specialise.examples.call import Call
from torchxref.specialise.specialising import specialise

FIRST = torch.linspace(-1, 2, 24).view(2, 3, 4)


@pytest.fixture(scope="module")
def generated():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(SITE)
        return __import__("toymodels.generated").generated


@pytest.fixture(scope="module")
def encoder(generated):
    model, features = generated.Encoder().eval().requires_grad_(False), torch.rand(1, 5, 8)
    calls = [(features,), (features, torch.ones(1, 5, dtype=torch.bool))]
    return model, specialise(model, [Call.of(model, "forward", own, {}) for own in calls])


def test_only_the_classes_without_source_come_from_graphs(encoder):
    _, found = encoder
    assert found.ways == {"Gate": "source", "Mixer": "graph", "Encoder": "graph"}
    assert re.match(
        r"it gives a tensor to `<lambda>`, which has no Python source \(gen", found.from_graphs["Mixer"]
    )
    assert "The methods of Mixer, Encoder come from torch.export's graph." in found.preface


@pytest.mark.parametrize("shape", [(1, 2, 8), (4, 9, 8)])
@pytest.mark.parametrize("shift", [-3, 3])
def test_sizes_optional_arguments_and_the_branches_of_submodules_stay_open(encoder, shape, shift):
    model, found = encoder
    features, mask = torch.rand(shape) + shift, torch.rand(shape[:2]) < 0.7
    for arguments in [(features,), (features, mask)]:
        torch.testing.assert_close(loaded(found, model)(*arguments), model(*arguments))


def test_it_has_the_librarys_variables_and_loops(encoder):
    _, found = encoder
    for line in ("heads = ", "scores = heads @ heads.mT", "for layer in self.blocks:", "hidden = hidden + "):
        assert line in found.code


class Net(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


@pytest.mark.parametrize(
    "expression",
    [
        "x.reshape(x.shape[0], -1).sum(1) * (2 if x.shape[0] == 1 else 3)",
        "x * 2 if x.shape[1] > 6 else x",
        "x.clone() * (x.numel() == 1 or 5)",
        "sum(x.unbind(1)) * len(x)",
        "x[:, :4].sum(1) / x[:, :4].shape[1]",
        "torch.linspace(0, 1, x.shape[1])[:, None] + x.roll(x.shape[1] // 2, 1)",
        "1 - nn.functional.interpolate(x, scale_factor=2.0)[..., 1::2].clamp(min=0).flip(0)",
        "x[x > 0].sum() + x[:, [0, 0]].to(torch.float64).add_(1)",
    ],
)
def test_on_other_sizes_it_agrees_or_refuses_by_a_listed_limit(generated, expression):
    model = Net(generated.compiled("x", expression))
    found = specialised(model, FIRST)
    assert found.ways == {"Net": "graph"}
    written = loaded(found, model)
    for shape in [(1, 1, 1), (1, 3, 4), (2, 1, 4), (3, 9, 4), (5, 2, 7), (0, 3, 4)]:
        x = torch.rand(shape) - 0.5
        try:
            expected = model(x)
        except RuntimeError:
            continue
        try:
            torch.testing.assert_close(written(x), expected, equal_nan=True)
        except NotImplementedError as error:
            assert str(error).removeprefix("this port holds only where ") in found.limits


def test_a_branch_on_data_in_code_without_source_is_not_ported(generated):
    found = specialised(Net(generated.compiled("x", "x if x.sum() > 0 else -x")), FIRST)
    assert found.ways == {"Net": "reader"}
