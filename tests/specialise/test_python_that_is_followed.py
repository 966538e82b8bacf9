"""Each model is specialised on one input, and must then agree on inputs that take other paths."""

import random
import re
import warnings
from collections import namedtuple

import numpy as np
import pytest
import torch
from specialise_support import assert_equal, loaded, specialised
from torch import nn

from torchxref.specialise.examples.call import Call
from torchxref.specialise.specialising import specialise
from torchxref.specialise.unsupported import Unsupported

FIRST = torch.arange(1.0, 7.0).view(2, 3)
OTHERS = [-FIRST, FIRST * 100, torch.linspace(-3, 2, 15).view(5, 3), torch.tensor([[0.0, -1.0, 9.0]])]
Pair = namedtuple("Pair", "low high")


def branch_that_no_example_takes(x):
    if x.sum() < 0:
        return x.exp()
    return x * 2


def flag_set_in_one_branch_and_read_in_another(x):
    scale = 1
    if x.max() > 8:
        scale = 3
    if x.min() < 0:
        x = x * scale
    return x


def dict_with_other_keys_on_each_side(x):
    options = {}
    if x.sum() < 0:
        options["descending"] = True
    return x.sort(**options).values


def function_picked_by_the_input(x):
    pick = torch.sin
    if x.shape[0] == 5:
        pick = torch.cos
    return pick(x)


def maybe_none(x):
    bonus = x.abs() if x.min() < 0 else None
    return x if bonus is None else x + bonus


def writes_in_order(x):
    y = x.clone()
    before = y * 1
    view = y[0]
    y += 1
    return torch.cat([before.flatten(), view, (y * 2 + y.mul_(3)).flatten()])


def old_value_outlives_its_name(x):
    kept = [x]
    x = x + 1
    a, b = x, x * 2
    a, b = b, a
    return kept[0] - a + 3 * b


def loop_over_the_batch(x):
    total, rows = x[0] * 0, []
    for row in x:
        total = total * 2 + row
        rows.append(total)
    return torch.stack(rows) * len(rows)


def loop_left_early(x):
    for step in range(4):
        x = x * 2
        if step == 1:
            continue
        if x.max() > 30:
            break
        x = x + step
    return x


def generator_that_reads_its_own_list(x):
    ys = [x]
    ys.extend(ys[-1] * factor for factor in (2, 3))
    return torch.cat(ys)


def _push(items, x):
    items.append(x.tanh() + 1)
    return x.relu() * 2


def list_changed_by_a_helper(x):
    items = [x]
    y = _push(items, x)
    return torch.cat([*items, y])


def _doubled(items):
    items[0] = items[0] * 2
    return items[0] + items[1]


def list_changed_by_a_helper_and_read_again(x):
    items = [x * factor for factor in (1, 2)]
    return _doubled(items) + _doubled([x * 3 for _ in range(2)]) + items[0]


def tuple_that_grows_and_is_read_meanwhile(x):
    states, early = (x,), None
    for step in range(4):
        x = x * 2 + step
        states += (x,)
        early = states if step == 1 else early
    states = states + (x.sin(),)  # noqa: RUF005
    return torch.cat(early).sum(0) + torch.cat(states) * len(early) * isinstance(states, tuple)


def tuple_that_comes_to_hold_a_number(x):
    items = ()
    for step in range(5):
        items = (*items, x + step if step < 4 else 7)
    return items[2] * items[4]


def _bounds(x):
    return Pair(x.amin(0) - 1, x.amax(0) + 1)


def named_tuple_and_closure(x):
    bounds = _bounds(x)
    count = 0

    def shift(y):
        nonlocal count
        count += 1
        return y + bounds.high * count

    return shift(shift(bounds.low))


def rank_that_depends_on_the_size(x):
    y = x.squeeze()
    return y.sum(0) if y.dim() == 2 else -y


def short_circuits(x):
    size = x.shape[0] - 1
    return x / (size or 7) if size > 3 or (x.min() < 0 and not x.max() > 0) else x


def _scripted(x: torch.Tensor, scale: float = 2.0) -> torch.Tensor:
    return x.relu() * scale + 1


with warnings.catch_warnings(action="ignore"):  # it is deprecated, and libraries still do it
    _scripted = torch.jit.script(_scripted)


def scripted_function_and_numpy_on_sizes(x):
    return _scripted(x) / np.sqrt(np.prod(x.shape)) + int(np.ceil(x.shape[0] / 2))


def habits_of_old_releases(x):
    mask = torch.autograd.Variable(x > 0).type(torch.FloatTensor)
    return (x * mask).type(x.data.type())


def loop_that_starts_from_none(x):
    state, total = None, 0
    for step in range(x.shape[0]):
        state = x[step] if state is None else state * 0.5 + x[step]
        total += state
    return total


def rows_as_a_list(x):
    return torch.cat(list(x))


def loop_that_looks_up_its_counter(x):
    for column in range(x.shape[1]):
        x = x * [2, 3, 5][column] + column
    return x


class Net(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


@pytest.mark.parametrize(
    "function",
    [
        branch_that_no_example_takes,
        flag_set_in_one_branch_and_read_in_another,
        dict_with_other_keys_on_each_side,
        function_picked_by_the_input,
        maybe_none,
        writes_in_order,
        old_value_outlives_its_name,
        loop_over_the_batch,
        loop_left_early,
        generator_that_reads_its_own_list,
        list_changed_by_a_helper,
        list_changed_by_a_helper_and_read_again,
        tuple_that_grows_and_is_read_meanwhile,
        tuple_that_comes_to_hold_a_number,
        named_tuple_and_closure,
        rank_that_depends_on_the_size,
        short_circuits,
        rows_as_a_list,
        loop_that_starts_from_none,
        habits_of_old_releases,
        loop_that_looks_up_its_counter,
        scripted_function_and_numpy_on_sizes,
    ],
)
def test_it_agrees_on_other_paths(function):
    model = Net(function)
    written = loaded(specialised(model, FIRST), model)
    for x in OTHERS:
        assert_equal(written(x), model(x))


def through_numpy_if_negative(x):
    return torch.from_numpy(x.numpy() * 2) if x.sum() < 0 else x


def table_by_size(x):
    return x * {2: 5, 4: 6, 5: 7}[x.shape[0]]


@pytest.mark.parametrize(
    ("function", "limit", "other"),
    [
        (through_numpy_if_negative, "`not x.sum() < 0` in `through_numpy_if_negative`", -FIRST),
        (table_by_size, "`size` in `table_by_size` is 2", OTHERS[2]),
    ],
)
def test_a_path_that_cannot_be_written_is_listed_and_refused(function, limit, other):
    model = Net(function)
    found = specialised(model, FIRST)
    assert limit in found.limits
    with pytest.raises(NotImplementedError):
        loaded(found, model)(other)


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda x: x * random.random(), "draws random numbers"),
        (lambda x: x * (np.random.rand() < 2), "draws random numbers"),
    ],
)
def test_what_cannot_be_followed_is_refused_with_its_cause(function, cause):
    with pytest.raises(Unsupported, match=cause):
        specialised(Net(function), FIRST)


class Remembering(nn.Module):
    size = None

    def forward(self, x):
        if self.size != x.shape[0]:
            self.size, self.grid = x.shape[0], torch.arange(x.shape[0])[:, None]
        return x + self.grid


def test_what_a_module_keeps_between_calls_stays_a_member():
    model = Remembering()
    model(FIRST)
    written = loaded(specialised(model, FIRST), model)
    assert model.size == 2
    for x in OTHERS:
        assert_equal(written(x), model(x))


def test_a_class_that_cannot_be_followed_leaves_the_rest():
    model = Net(nn.Sequential(nn.Linear(3, 3), Net(lambda x: torch.from_numpy(x.numpy())), nn.ReLU()))
    found = specialised(model, FIRST)
    assert list(found.unported) == ["Net2"]
    assert "`.numpy()`" in found.unported["Net2"]
    assert "nn.Sequential(nn.Linear(3, 3), Net2(), nn.ReLU())" in found.code
    assert found.agrees_on == []


def test_a_models_own_forward_that_cannot_be_followed_leaves_its_submodules():
    model = Net(lambda x: torch.from_numpy(model.inner(x).numpy()))
    model.inner = Net(lambda x: x.tanh() + 1)
    found = specialised(model, FIRST)
    assert re.fullmatch(
        r"it calls `.numpy\(\)` on a tensor \(test_python_that\w+.py:\d+\)", found.unported["Net"]
    )
    assert found.ways == {"Net": "reader", "Net2": "source"}
    assert_equal(loaded(found, model).inner(FIRST), FIRST.tanh() + 1)


class Leaking(nn.Module):
    calls = []

    def forward(self, x):
        self.calls.append(None)
        return x * len(self.calls)


def test_the_class_whose_written_form_differs_from_the_original_is_not_ported():
    found = specialised(nn.Sequential(nn.ReLU(), Leaking(), Net(torch.sin)), FIRST)
    assert found.unported == {"Leaking": "on the script's calls, the written model differs in its output"}


class Collecting(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(3, 3), nn.Tanh(), nn.Linear(3, 3))

    def forward(self, x):
        seen = []
        handle = self.body[1].register_forward_hook(lambda layer, given, result: seen.append(result))
        x = self.body(x)
        handle.remove()
        return x + seen[0]


def test_a_tensor_that_a_hook_takes_out_of_a_submodule():
    model = Collecting()
    found = specialised(model, FIRST)
    assert not found.from_graphs
    assert_equal(loaded(found, model)(OTHERS[2]), model(OTHERS[2]).detach())


class HooksItself(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer, self.is_hooked = nn.Linear(3, 3), False

    def forward(self, x):
        if not self.is_hooked:
            self.layer.register_forward_hook(lambda module, args, output: output * 2)
            self.is_hooked = True
        return self.layer(x)


def test_a_hook_that_the_first_call_installs_runs_once():
    model = HooksItself().requires_grad_(False)
    found = specialised(model, FIRST)
    assert not found.from_graphs
    assert_equal(loaded(found, model)(FIRST), model(FIRST))


def test_a_module_that_stands_in_several_places_is_made_once():
    shared = nn.Linear(3, 3)
    model = Net(nn.Sequential(Net(shared), nn.Tanh(), Net(shared)))
    written = loaded(specialised(model, FIRST), model)
    assert len(list(written.parameters())) == 2
    assert_equal(written(OTHERS[2]), model(OTHERS[2]).detach())


class Twice(nn.Module):
    def __init__(self, wrap):
        super().__init__()
        self.fc = nn.Linear(3, 3)
        self.wrapped = wrap(self.fc)

    def forward(self, x):
        return self.wrapped(self.fc(x))


class Doubling(nn.Module):
    def __init__(self, layer):
        super().__init__()
        self.layer = layer

    def forward(self, x):
        return 2 * self.layer(x)


def test_a_shared_module_is_made_once_where_its_other_holder_differs_among_instances():
    model = Net(nn.Sequential(Twice(Net), Twice(Doubling)))
    found = specialised(model, FIRST)
    written = loaded(found, model)
    assert not found.from_graphs and len(list(written.parameters())) == 4
    assert_equal(written(OTHERS[2]), model(OTHERS[2]).detach())


class Sharing(nn.Module):
    def forward(self, x, bias):
        bias = x.mean(0) if bias is None else bias
        return x.tanh() + bias, bias


class Stack(nn.Module):
    def __init__(self, depth):
        super().__init__()
        self.layers = nn.ModuleList(Sharing() for _ in range(depth))

    def forward(self, x):
        bias = None
        for layer in self.layers:
            x, bias = layer(x, bias)
        return x + bias


def test_a_first_layer_that_is_unlike_the_rest_leaves_them_a_loop():
    three, twelve = (specialised(Stack(depth), FIRST).code for depth in (3, 12))
    assert twelve == three.replace("range(2)", "range(11)").replace("range(1, 3)", "range(1, 12)")


class OfKinds(nn.Module):
    def __init__(self, kinds):
        super().__init__()
        self.kinds, self.layers = kinds, nn.ModuleList(nn.Linear(3, 3) for _ in kinds)

    def forward(self, x):
        biases, states = {"a": x.sin(), "b": x.cos()}, ()
        for at, layer in enumerate(self.layers):
            x = layer(x + biases[self.kinds[at]])
            states = (*states, x)
        return states


@pytest.mark.parametrize("kinds", ["a", "ab", "abb", "aab"])
def test_layers_that_alternate_and_collect_their_results_stay_a_loop(kinds):
    few, many = OfKinds(kinds * 3), OfKinds(kinds * 8)
    found = specialised(many, FIRST)
    assert found.code.count("\n") == specialised(few, FIRST).code.count("\n")
    assert_equal(loaded(found, many)(OTHERS[2]), many.requires_grad_(False)(OTHERS[2]))


@pytest.mark.parametrize("kinds", ["ababb", "abaabab", "bbabab"])
def test_layers_that_almost_alternate_keep_their_order(kinds):
    model = OfKinds(kinds).requires_grad_(False)
    found = specialised(model, FIRST)
    assert not found.from_graphs
    assert_equal(loaded(found, model)(OTHERS[2]), model(OTHERS[2]))


def test_layers_with_a_parametrization_share_a_class():
    layers = (nn.utils.parametrizations.weight_norm(nn.Linear(n, n + 1)) for n in (3, 4, 5))
    model = Net(nn.Sequential(*layers)).requires_grad_(False)
    found = specialised(model, FIRST)
    assert [name for name in found.classes if "Linear" in name] == ["ParametrizedLinear"]
    assert_equal(loaded(found, model)(OTHERS[2]), model(OTHERS[2]))


class Strided(nn.Module):
    def __init__(self):
        super().__init__()
        self._stride = 2

    @property
    def stride(self):
        return self._stride


def test_a_number_that_only_the_parent_reads_is_a_member():
    model = Net(lambda x: x[:: model.encoder.stride])
    model.encoder = Strided()
    assert_equal(loaded(specialised(model, FIRST), model)(OTHERS[2]), OTHERS[2][::2])


class Scaling(nn.Module):
    def __init__(self):
        super().__init__()
        self.weight, self.kept, self.table = nn.Parameter(torch.zeros(3)), None, {}


class KeepsAnAttribute(Scaling):
    def forward(self, x):
        if self.kept is None:
            self.kept = self.weight.exp()
        return x * self.kept


class KeepsATable(Scaling):
    def forward(self, x):
        if str(x.device) not in self.table:
            self.table[str(x.device)] = self.weight.exp()
        return x * self.table[str(x.device)]


@pytest.mark.parametrize("kind", [KeepsAnAttribute, KeepsATable])
def test_what_a_call_computed_from_the_weights_is_no_constant(kind):
    model, other = kind(), kind()
    with torch.no_grad():
        model(FIRST)
        other.weight += 1
    assert_equal(loaded(specialised(model, FIRST, build=kind), other)(FIRST), other(FIRST).detach())


class PreparesInEvalMode(Scaling):
    def train(self, mode=True):
        self.kept = self.weight.detach().exp()
        return super().train(mode)

    def forward(self, x):
        return x * self.kept


def test_what_is_computed_from_the_weights_ahead_of_a_call_is_refused():
    with pytest.raises(Unsupported, match="`kept` is computed from the weights"):
        specialised(PreparesInEvalMode().eval(), FIRST, build=PreparesInEvalMode)


@pytest.mark.parametrize(
    ("function", "pattern", "lengths"),
    [
        ("rearrange", "b (h d) n -> n b h d", {"h": 2}),
        ("rearrange", "b ... -> (...) 1 b", {}),
        ("rearrange", "b (h d) ... -> (b d) () ... h", {"d": 2}),
        ("repeat", "b c n -> (r b) 2 n (c s)", {"r": 3, "s": 2}),
        ("reduce", "b (c 2) n -> n () c", {"reduction": "max"}),
        ("reduce", "... n -> n", {"reduction": "sum"}),
    ],
)
def test_a_pattern_of_einops_is_written_in_place(function, pattern, lengths):
    transform = getattr(pytest.importorskip("einops"), function)
    model = Net(lambda x: transform(x, pattern, **lengths))
    found = specialised(model, torch.rand(1, 4, 3))
    assert found.code.count("def ") == 1
    assert f"# {pattern}\n" in found.code
    other = torch.rand(3, 6, 2)
    assert_equal(loaded(found, model)(other), model(other))


def with_comments(x):
    # Keep the sign.
    x = x.tanh()
    # On CUDA this saves a kernel.
    x = x * 2
    # `PagedMemory` needs this.
    return x + 1


def test_comments_on_what_is_gone_are_dropped():
    assert re.findall("# .*", specialised(Net(with_comments), FIRST).code) == ["# Keep the sign."]


@pytest.mark.filterwarnings("ignore:.*is deprecated")
@pytest.mark.parametrize("normalised", [nn.utils.weight_norm, nn.utils.spectral_norm])
def test_a_weight_that_a_hook_computes_follows_the_loaded_weights(normalised):
    def build():
        return Net(normalised(nn.Linear(3, 2))).eval()

    found, other = specialised(build(), FIRST, build=build), build()
    assert_equal(loaded(found, other)(FIRST), other(FIRST).detach())
    assert "weight" not in found.code.partition("class Net")[2], "the layer computes it, and not its caller"


def test_a_bias_that_does_not_start_at_zero_is_kept_for_training():
    def build():
        model = Net(nn.LayerNorm(3))
        nn.init.constant_(model.function.bias, 0.25)
        return model

    model = build()
    found = specialise(model, [Call.of(model, "forward", (FIRST,), {})], build, inference=False)
    assert "self.bias = nn.Parameter(0.25 * torch.ones(3))" in found.code
