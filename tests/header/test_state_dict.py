"""load_state_dict, on files as Python writes them."""

import pytest
import safetensors.torch
import torch
from header_driver import Refused
from torch import nn


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(4, 3)
        self.norm = nn.Module()
        self.norm.weight = nn.Parameter(torch.tensor([1.0, float("nan"), 3.0]))
        self.norm.register_buffer("running_mean", torch.tensor([4.0, 5.0, 6.0]))
        self.norm.register_buffer("num_batches_tracked", torch.tensor(7))
        self.head = nn.Linear(3, 4, bias=False)
        self.head.weight = self.embed.weight


NET = Net()
STATE = dict(NET.state_dict())
ZEROS = {name: torch.zeros_like(tensor) for name, tensor in STATE.items()}


def without(*names):
    return {name: tensor for name, tensor in STATE.items() if name not in names}


def prefixed(prefix):
    return {prefix + name: tensor for name, tensor in STATE.items()}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "weights.bin"


@pytest.fixture
def load(driver, path):
    return lambda prefix="", strict=True, ignore="", rename=(): driver(
        "load", path, f"{path}.after", prefix, strict, ignore, *rename
    )


def assert_module_holds(path, expected):
    held = safetensors.torch.load_file(f"{path}.after")
    torch.testing.assert_close(held, expected, rtol=0, atol=0, equal_nan=True)


@pytest.mark.parametrize(
    ("write", "prefix"),
    [
        pytest.param(lambda path: torch.save(STATE, path), "", id="dict"),
        pytest.param(lambda path: torch.save(NET.state_dict(), path), "", id="OrderedDict"),
        pytest.param(lambda path: torch.save(NET, path), "", id="whole module"),
        pytest.param(lambda path: torch.save([NET.state_dict(), 3], path), "0.", id="in a list"),
        pytest.param(
            lambda path: torch.save(STATE | {"moments": {0: torch.ones(1)}}, path), "", id="under a number"
        ),
        pytest.param(
            lambda path: torch.save({"a": STATE, "b": torch.eye(2).to_sparse()}, path), "a.", id="sparse"
        ),
        pytest.param(
            lambda path: torch.save({k: v.clone() for k, v in STATE.items()}, path), "", id="tied twice"
        ),
        pytest.param(
            lambda path: torch.save(STATE | {"head.weight": STATE["head.weight"].T.contiguous().T}, path),
            "",
            id="tied in two layouts",
        ),
        pytest.param(
            lambda path: torch.save(dict(NET.named_parameters()) | dict(NET.named_buffers()), path),
            "",
            id="parameters",
        ),
        pytest.param(
            lambda path: safetensors.torch.save_model(NET, str(path)), "", id="one of the tied names"
        ),
        pytest.param(lambda path: torch.save(without("embed.weight"), path), "", id="the other tied name"),
        pytest.param(lambda path: torch.save(prefixed("module."), path), "module.", id="prefix"),
        pytest.param(lambda path: torch.save(prefixed("a.") | {"b": torch.ones(1)}, path), "a.", id="part"),
        pytest.param(
            lambda path: torch.save({"model": STATE, "epoch": 3, "ids": {0: None}}, path),
            "model.",
            id="checkpoint",
        ),
        pytest.param(
            lambda path: torch.save({k: v.double() for k, v in STATE.items()}, path), "", id="float64"
        ),
    ],
)
def test_loads(load, path, write, prefix):
    write(path)
    assert load(prefix) == [[], []]
    assert_module_holds(path, STATE)


def test_every_mismatch_is_in_one_message_and_nothing_is_loaded(load, path):
    wrong = {"norm.weight": torch.ones(1), "head.weight": torch.ones(4, 3), "extra": torch.ones(1)}
    torch.save(without("norm.running_mean") | wrong, path)
    with pytest.raises(Refused) as refusal:
        load()
    assert [line.strip() for line in str(refusal.value).splitlines()[1:]] == [
        "unexpected: extra",
        "tied in the module, but different in the weights: embed.weight and head.weight",
        "wrong shape: norm.weight is [1] in the weights and [3] in the module",
        "missing: norm.running_mean",
    ]
    assert_module_holds(path, ZEROS)


@pytest.mark.parametrize(
    ("saved", "prefix", "hint"),
    [
        ({"model": STATE, "ema": STATE, "half": without("norm.weight")}, "", '"ema." or "model."'),
        ({"state_dict": prefixed("module.")}, "state_dict.", '"state_dict.module."'),
        ({"net": STATE}, "model.", '"net."'),
        (STATE, "model.", '""'),
    ],
)
def test_the_error_lists_the_prefixes_that_fit(load, path, saved, prefix, hint):
    torch.save(saved, path)
    with pytest.raises(Refused) as refusal:
        load(prefix)
    assert (
        f"5 of the module's 5 names are there under the prefix {hint};" in str(refusal.value).splitlines()[1]
    )


def test_a_long_tensor_is_converted_and_compared_to_its_last_piece(driver, path):
    values = torch.arange(600_000)
    torch.save({"a": values, "b": values.clone()}, path)
    driver("load_long_vector", path)
    assert_module_holds(path, {"a": values.float(), "b": values.float()})
    torch.save({"a": values, "b": values.clamp(max=599_998)}, path)
    with pytest.raises(Refused, match="tied in the module, but different"):
        driver("load_long_vector", path)


def test_autograd_notices_that_the_weights_changed(driver, path):
    torch.save(STATE, path)
    with pytest.raises(Refused, match="modified by an inplace operation"):
        driver("backward_after_load", path)


def test_not_strict_returns_pythons_keys(load, path):
    state = without("norm.running_mean") | {"extra": torch.ones(1)}
    torch.save(state, path)
    assert load(strict=False) == list(Net().load_state_dict(state, strict=False))
    assert_module_holds(path, STATE | {"norm.running_mean": torch.zeros(3)})


def test_a_wrong_shape_fails_even_when_not_strict(load, path):
    torch.save({"norm.weight": torch.ones(1)}, path)
    with pytest.raises(Refused, match="wrong shape"):
        load(strict=False)


def test_a_tied_pair_needs_one_of_its_names(load, path):
    torch.save(without("embed.weight", "head.weight"), path)
    with pytest.raises(Refused, match=r"missing: embed\.weight\s+missing: head\.weight"):
        load()


def test_names_are_renamed_after_the_prefix_is_taken_off(load, path):
    old = {"ln.12.gamma": STATE["norm.weight"], "mean": STATE["norm.running_mean"]}
    torch.save({"model": without("norm.weight", "norm.running_mean") | old}, path)
    assert load("model.", rename=["ln.*.gamma", "norm.weight", "mean", "norm.running_mean"]) == [[], []]
    assert_module_holds(path, STATE)


def test_a_star_carries_its_number_over(load, path):
    torch.save(STATE | {"a.3.b.10": torch.ones(1), "a.x.b.1": torch.ones(1)}, path)
    assert load(strict=False, rename=["a.*.b.*", "c.*.*.d"]) == [[], ["c.3.10.d", "a.x.b.1"]]


def test_two_names_for_one_tensor_load_nothing(load, path):
    torch.save(STATE | {"gamma": torch.ones(3)}, path)
    with pytest.raises(Refused, match=r"two names for norm\.weight: gamma and norm\.weight"):
        load(strict=False, rename=["gamma", "norm.weight"])
    assert_module_holds(path, ZEROS)


def test_ignored_names_end_at_a_dot(load, path):
    torch.save(without("norm.running_mean", "norm.num_batches_tracked") | {"a.mask": torch.ones(1)}, path)
    assert load(ignore="running_mean,mask") == [[], []]
    with pytest.raises(Refused, match=r"unexpected: a\.mask\s+missing: norm\.running_mean$"):
        load(ignore="mean,ask")


@pytest.mark.parametrize(
    ("write", "prefix", "message"),
    [
        (lambda path: torch.save(STATE, path), "module.", "no name starts with 'module.'"),
        (lambda path: torch.save({"epoch": 3}, path), "", "holds no tensors"),
        (lambda path: torch.save(torch.ones(2), path), "", "one tensor and no names"),
        (lambda path: torch.save([STATE], path), "", 'under numbers(.|\n)*prefix "0\\."'),
        (
            lambda path: torch.save(STATE | {"norm.weight": torch.ones(3).to_sparse()}, path),
            "",
            "unreadable: norm",
        ),
        (lambda path: path.write_bytes(b"PK\x03\x04" + bytes(40)), "", "cut short"),
        (lambda path: path.touch(), "", "cut short"),
        (lambda path: None, "", "cannot open"),
    ],
)
def test_an_unusable_file_fails_even_when_not_strict(load, path, write, prefix, message):
    write(path)
    with pytest.raises(Refused, match=message):
        load(prefix, strict=False)
    assert_module_holds(path, ZEROS)
