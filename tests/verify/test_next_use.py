"""A port that is right on the script's call and wrong on a user's next one is caught; a right one is not."""

import numpy as np
import pytest
from verify_support import PORTS

from torchxref.verify.check import check
from torchxref.verify.record import record
from torchxref.verify.recording import Plan, Trial
from torchxref.verify.report import as_text

# The fault: the submodule to blame, and the variation that shows it.
FAULTS = {
    "batch of two": ("picture", "a batch of 1"),
    "squeezes": ("picture", "a batch of 1"),
    "sides swapped": ("picture", "other sizes"),
    "heads for their size": ("", "other constructor arguments"),
    "dim of four": (None, "other constructor arguments"),
    "mask unused": ("", "masks with holes"),
    "padded only at the end": ("", "masks with holes"),
    "lengths unused": ("", "shorter lengths"),
    "no padding row": ("embed", "the padding id"),
    "ramp unregistered": ("picture", "dtypes in bfloat16"),
    "rows without options": ("picture", "dtypes in bfloat16"),
}


def test_a_right_port_agrees_in_all(verify):
    verdict = verify("Caption")
    assert (verdict.status, verdict.not_proven) == ("agrees", []), as_text(verdict)
    assert {variation for _, variation in FAULTS.values()} < set(verdict.variations)


@pytest.mark.parametrize("fault", FAULTS)
def test_the_next_use_shows_the_fault(verify, fault):
    verdict = verify("Caption", fault)
    assert verdict.status == "differs"
    first = verdict.findings[0]
    assert (first.submodule, first.variation.partition(" (")[0]) == FAULTS[fault], as_text(verdict)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("gain unfilled", "gain: the constructor leaves it unfilled or NaN, and Python's fills it with 0.5"),
        ("table of zeros", "table: the constructor leaves it at zero"),
    ],
)
def test_initial_values_count_unless_it_is_for_inference(verify, fault, message):
    [finding] = verify("Caption", fault).findings
    assert finding.message.startswith(message)
    assert verify("Caption", fault, inference=True, fixed_sizes=True).status == "agrees"


def test_other_initial_values_are_only_mentioned(verify):
    verdict = verify("Caption", "gain of one")
    assert verdict.not_proven == ["training from scratch, as the C++ fills gain with 1, and Python with 0.5"]


def test_a_port_says_what_it_fixed_and_the_first_line_repeats_it(recorded, tmp_path, monkeypatch):
    flags = "// torchxref verify: --fixed-sizes --inference --fixed-dtype\n"
    (tmp_path / "flags.hpp").write_text(flags)
    monkeypatch.setenv("FAULT", "sides swapped")
    verdict = check(recorded("Caption"), [PORTS / "caption.hpp", tmp_path / "flags.hpp"])
    assert ", for inference only, at the script's sizes only, in the script's dtype only: " in as_text(
        verdict
    )
    assert not {"gradients", "training mode", "other sizes", "dtypes in bfloat16"} & set(verdict.variations)


def test_a_use_that_the_port_refuses_is_not_proven(verify):
    verdict = verify("Caption", "refuses")
    assert verdict.not_proven == ["other sizes, which the C++ refuses (square images only)"]
    assert "other sizes" not in verdict.variations


def test_arguments_that_do_not_reach_the_constructor_stay(verify):
    verdict = verify("Caption", "dim of four", construct="new CaptionImpl(4, heads)")
    assert verdict.status == "agrees", as_text(verdict)
    assert "other constructor arguments" in verdict.variations


def test_ties_that_a_variation_makes_are_no_difference(verify):
    verdict = verify("best", stem="borderline")
    assert verdict.status == "agrees", as_text(verdict)
    assert "large inputs" not in verdict.variations


def test_a_difference_on_the_scripts_own_call_is_never_rounding(verify):
    verdict = verify("chaotic", stem="borderline")
    assert (verdict.status, verdict.findings[0].variation) == ("differs", "")
    assert "Python's own result moves as far" in as_text(verdict)


def test_a_constructor_may_convert_and_leave_empty_what_python_does(verify):
    verdict = verify("Half", stem="borderline")
    assert verdict.status == "agrees", as_text(verdict)


def test_the_fast_path_of_a_deployed_encoder_is_taken(verify):
    verdict = verify("Padded", stem="borderline", ignored=frozenset({"strides"}))
    assert verdict.findings[0].variation == "eval mode under no_grad", as_text(verdict)


@pytest.mark.parametrize(("width", "batch"), [(8, 4), (4000, 1)])
def test_a_large_call_is_converted_with_one_sample(tmp_path, width, batch):
    script = tmp_path / "wide.py"
    script.write_text(f"import torch\nclass Wide(torch.nn.Tanh): ...\nWide()(torch.rand(4, {width}))\n")
    with record(script, "Wide") as original:
        *_, converted = original.variations_for(Plan(["forward"], True, False, False, []))
    assert converted.variation == "dtypes in bfloat16"
    assert converted.steps[0].arguments[0].value["shape"] == [batch, width]


@pytest.fixture(scope="module")
def resized(recorded):
    """The inputs of each variation, by the instance's way to compute and the variation's name."""
    original, found = recorded("Sizes"), {}
    for made in original.variations_for(Plan(["forward"], True, False, True, [])):
        if isinstance(made, Trial):
            way = original.recording.instances[made.instance].arguments[0].value["text"]
            found[way, made.variation] = original.recording.observation(made.steps[0]).inputs["inputs"].items
    return found


def test_a_model_of_one_size_gets_only_another_batch(resized):
    assert [x.shape for x in resized["fixed", "other sizes"]] == [(3, 6, 6)]


def test_windows_get_multiples_of_unlike_size(resized):
    assert [x.shape for x in resized["windowed", "other sizes"]] == [(3, 12, 16)]


def test_lengths_that_were_equal_by_chance_part(resized):
    queries, keys, padding = (x.shape for x in resized["crossed", "other sizes"])
    assert queries[1] != keys[1] == padding[1]
    assert queries[2] == keys[2] != 7


def test_a_grid_changes_with_its_sides(resized):
    tokens, height, width = resized["grid", "other sizes"]
    assert (tokens.shape, height.numbers, width.numbers) == ((3, 20), (5,), (4,))


def test_a_causal_mask_and_positions_keep_their_form(resized):
    _, mask, positions = resized["causal", "other sizes"]
    assert np.array_equal(mask.numbers.reshape(6, 6), np.tri(6))
    assert list(positions.numbers) == list(range(6))
    assert ("causal", "masks with holes") not in resized


def test_a_mask_that_python_cuts_to_fit_stays_as_long_as_its_data(resized):
    assert {x.shape for x in resized["lenient", "other sizes"]} == {(3, 6)}


def test_code_for_one_sample_gets_no_batch(resized):
    assert ("first_sample", "a larger batch") not in resized
    assert [x.shape[0] for x in resized["first_sample", "other sizes"]] == [1]


RUNNING = """\
import torch


class Running(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("mean", torch.zeros(3))

    def forward(self, x):
        if self.training:
            self.mean[:] = x.mean(0)
        return x - self.mean


Running().eval()(torch.rand(2, 3))
"""
RUNNING_PORT = """\
#include <torch/torch.h>
struct RunningImpl : torch::nn::Module {
  torch::Tensor mean = register_buffer("mean", torch::zeros(3));
  torch::Tensor forward(const torch::Tensor& x) {
    if (is_training()) mean.copy_(x.mean(0));
    return x - mean;
  }
};
TORCH_MODULE(Running);
"""


def test_a_graph_that_training_left_on_a_buffer_is_gone_in_the_next_variation(compiler, tmp_path):
    (script := tmp_path / "running.py").write_text(RUNNING)
    (header := tmp_path / "running.hpp").write_text(RUNNING_PORT)
    with record(script, "Running") as original:
        verdict = check(original, [header])
    assert verdict.status == "agrees", as_text(verdict)
    assert {"training mode", "other sizes"} < set(verdict.variations)
