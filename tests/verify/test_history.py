"""All that a script does with a module is replayed in order: methods, settings, layers and growing state."""

import pytest
from verify_support import PORTS, line_of

from torchxref.verify.record import record
from torchxref.verify.recording import RecordingLimits
from torchxref.verify.report import as_text

FILES = """\
import dataclasses
import torch


@dataclasses.dataclass
class Settings:
    rate: float = 0.1


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = torch.nn.Linear(64, 64), torch.nn.Linear(64, 64)

    def encode(self, x):
        return self.first(x)

    def forward(self, x):
        if x.dim() == 3:
            return x
        return self.second(self.encode(x))

    def keep(self, path):
        torch.save(self.state_dict(), path)


net = Net()
for step in range(6):
    net(torch.randn(2, 64))
    net.second.bias.data += Settings().rate
net.keep(__file__ + ".pt")
net.eval()(torch.randn(2, 64))
"""


@pytest.fixture(scope="module")
def script(compiler, tmp_path_factory):
    path = tmp_path_factory.mktemp("history") / "train.py"
    path.write_text(FILES)
    return path


@pytest.fixture(scope="module")
def trained(script):
    observers = ["torchxref.port.observer:LineObserver"]
    with record(script, "Net", limits=RecordingLimits(calls=3), observers=observers) as original:
        yield original


def test_the_recording_is_the_scripts_history(recorded):
    steps = recorded("Session").recording.trials[0].steps
    assert [step.method for step in steps] == ["encode", "generate", "forward", "reset", *["forward"] * 25]
    assert steps[0].replaced == {"head": "Linear(in_features=4, out_features=3, bias=True)"}
    settings = {
        (at, name): v["numbers"] for at, step in enumerate(steps) for name, v in step.settings.items()
    }
    assert settings == {(0, "head.out_features"): [3], (2, "tau"): [0.5], (28, "drop.p"): [0.0]}


def test_a_right_port_agrees_in_every_method(verify):
    verdict = verify("Session")
    assert (verdict.status, verdict.calls, verdict.missing_methods) == ("agrees", 29, []), as_text(verdict)
    assert ": 29 recorded calls of encode, generate, forward, reset, other weights" in as_text(verdict)


@pytest.mark.parametrize(
    ("fault", "method", "code"),
    [
        ("encodes by sigmoid", "encode", "session.encode("),
        ("counts from 0", "generate", "session.generate("),
        ("times tau", "forward", "    session(torch"),
        ("remembers", "forward", "        session(torch"),
        ("keeps the first", "forward", "        session(torch"),
        ("fixed rate", "forward", "session.train()("),
    ],
)
def test_a_fault_shows_in_the_scripts_own_call(verify, fault, method, code):
    verdict = verify("Session", fault)
    first = verdict.findings[0]
    assert (first.method, first.variation) == (method, ""), as_text(verdict)
    assert first.call.endswith(f"session.py:{line_of('session.py', code)}")


def test_methods_that_the_port_lacks_lead_the_report(verify):
    first, second, *_ = as_text(verify("Session", cpp_name="ForwardOnly")).splitlines()
    assert first.startswith("Session agrees in part on LibTorch")
    assert ": 28 recorded calls of forward, " in first
    assert second == (
        "Not proven: the C++ has no public encode(Tensor x), generate(Tensor x, int64_t count), reset(), "
        "which the script calls."
    )


def test_a_setting_that_the_port_cannot_take_is_no_excuse(verify):
    verdict = verify("Session", cpp_name="WithoutTau")
    assert verdict.status == "differs"
    assert "set tau before this call, and the C++ has no public member of that name" in as_text(verdict)


def test_a_method_as_name_is_recorded_inside_forward_too(script):
    with record(script, "Net.encode") as original:
        assert (original.recording.name, original.recording.method) == ("Net", "encode")
        [trial] = original.histories(["encode"])
        assert [step.method for step in trial.steps] == ["encode"] * 7


@pytest.mark.weekly
def test_a_method_as_name_is_verified(verify):
    report = as_text(verify("Session.encode", "encodes by sigmoid", stem="session"))
    assert report.startswith("Session.encode: output differs")
    assert f"is `tanh` at {(PORTS / 'session.py').name}" in report.replace("tests/verify/ports/", "")


def test_past_the_limit_only_a_new_kind_of_call_is_recorded(trained):
    assert [step.training for step in trained.recording.trials[0].steps] == [None, None, None, False]
    assert trained.recording.left_out["past the limit of 3 calls"] == 3


def test_a_method_that_writes_a_file_is_never_called_again(trained):
    assert trained.recording.left_out["keep seems to work on files"] == 1
    assert {step.method for _, step in trained.recording.calls} == {"forward"}


def test_a_tensor_is_stored_once_until_it_changes(trained):
    steps = trained.recording.trials[0].steps
    places = {name: {step.state[name]["numbers"]["offset"] for step in steps} for name in steps[0].state}
    assert list(map(len, places.values())) == [1, 1, 1, 4]


def test_a_dataclass_leaves_the_coverage_whole(trained, script):
    [lines] = trained.variations.observations.values()
    assert list(lines) == [str(script)]
    assert trained.unreached() == {str(script): [20, 23, 24]}


HASHED = """\
import torch


class Scale(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.factor = torch.nn.Parameter(torch.ones(1))

    def width(self):
        return len(self.factor)

    def __hash__(self):
        return self.width()

    def forward(self, x):
        return x * self.factor


scale = Scale()
list(scale.parameters())
scale(torch.rand(scale.width()))
"""


def test_what_a_modules_hash_calls_is_no_call_of_the_script(tmp_path):
    (script := tmp_path / "hashed.py").write_text(HASHED)
    with record(script, "Scale") as original:
        assert [step.method for step in original.recording.trials[0].steps] == ["width", "forward"]


def test_a_set_of_texts_has_the_same_order_in_every_run(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    (script := tmp_path / "order.py").write_text(
        "def count(text):\n    return len(text)\n\n\ncount(''.join(set('abcdefghijklmnop')))\n"
    )

    def order():
        with record(script, "count") as original:
            return original.recording.trials[0].steps[0].arguments[0].value["text"]

    assert order() == order()
