import sys
import types

import pytest
from torch import nn

from torchxref.specialise.published import published_weights


class Model(nn.Sequential):
    save_pretrained = None


@pytest.fixture
def published_as(monkeypatch):
    def found(change):
        def revert(_, state):
            return dict(change(name, own) for name, own in state.items())

        library = types.SimpleNamespace(revert_weight_conversion=revert)
        monkeypatch.setitem(sys.modules, "transformers.core_model_loading", library)
        return published_weights(Model(*(nn.Linear(2, 2, bias=False) for _ in range(2))))

    return found


@pytest.mark.parametrize(
    ("old", "expected"),
    [
        (["0.weight", "1.weight"], {}),
        (["h.0.w1", "h.1.w1"], {"h.*.w1": "*.weight"}),
        (["h.1.w", "h.0.w"], {"h.1.w": "0.weight", "h.0.w": "1.weight"}),
        (["0.weight", "head"], {"head": "1.weight"}),
    ],
)
def test_layers_share_a_pair_only_if_they_keep_their_numbers(published_as, old, expected):
    assert published_as(lambda name, own: (old[int(name[0])], own)) == (expected, [])


def test_a_weight_that_changes_is_not_taken_for_renamed(published_as):
    assert published_as(lambda name, own: (f"h.{name}", own.t())) == ({}, ["*.weight"])


def test_a_conversion_that_cannot_be_undone_is_reported(published_as):
    assert published_as(lambda name, own: 1 / 0) == ({}, ["some weights"])
