"""What is recorded is what ran, and a row is verified only by a run that could have failed."""

import shutil

import pytest
from site_support import add_entry
from support import ROOT

from torchxref.calls.recording import contradictions, current_calls, is_stale, keep_what_ran
from torchxref.calls.running import run_calls
from torchxref.calls.supplied import Supplied
from torchxref.check.checker import Checker
from torchxref.cli import main
from torchxref.evidence.calls import Baseline, Call, Row, Way, read_calls, write_calls
from torchxref.evidence.name_coverage import ScopeName, read_scope, write_scope
from torchxref.reference import REFERENCE_RELEASE

SAMPLE = """
    torch.topk torch.Tensor.svd torch.nn.functional.dropout torch.Tensor.contiguous torch.zeros
    torch.nn.Conv2d torch.linalg.norm torch.fft.rfft torch.nn.init.normal_ torch.optim.SGD
    torch.Tensor.add_ torch.nn.Module.train
"""
X = {"x": [[1.0, -2.0], [3.0, 0.5]]}


@pytest.fixture(scope="module")
def recorded():
    return read_calls(ROOT / "evidence")


@pytest.fixture(scope="module")
def checker(compiler):
    with Checker(compiler) as checker:
        yield checker


def test_every_name_in_scope_is_recorded(recorded):
    assert sorted(read_scope(ROOT / "evidence").keys() - recorded.keys()) == []


def test_a_row_is_verified_only_if_the_value_agreed_and_changed_the_result(checker):
    def varied(argument, cpp, given=X, before=None):
        baseline = Baseline(python="out = x.sum()", given=before or {})
        return Call(
            given=given, python=f"out = x.sum({argument})", results=["out"], cpp=cpp, baseline=baseline
        )

    calls = [
        varied("1", "auto out = x.sum(1);"),
        varied("dtype=torch.float32", "auto out = x.sum(torch::kFloat32);"),
        # Other numbers in the input are no other result.
        varied("", "auto out = x.sum();", {"x": [1.0, 2.0]}, before={"x": [2.0, 1.0]}),
        varied("1", "auto out = x.sum(0);"),
        varied("1", "auto out = x.total(1);"),
    ]
    for call, observed in zip(calls, run_calls(checker, calls), strict=True):
        call.observed = observed
    labels = [Row(name="p", way=Way(kind="position"), call=call).label for call in calls]
    assert labels == ["verified", "same_result", "same_result", "disagrees", "disagrees"]


def test_editing_recorded_code_voids_its_label_and_its_cells(recorded):
    own = recorded["torch.abs"]
    assert (own.plain.label, bool(own.cells(own.plain))) == ("verified", True)
    edited = Call(**own.plain.model_dump() | {"cpp": own.plain.cpp.replace("abs", "neg")})
    changed = own.model_copy(update={"plain": edited})
    assert (edited.label, changed.cells(edited)) == ("not_checked", {})
    assert is_stale(changed, Supplied()) and not is_stale(own.model_copy(update={"supplied": ""}), Supplied())
    assert is_stale(own, Supplied(call="k=1"))


def test_only_a_call_that_came_out_as_before_keeps_what_was_observed(recorded):
    old = recorded["torch.abs"]

    def regenerated(cpp):
        plain = Call(**old.plain.model_dump(exclude={"observed", "releases"}) | {"cpp": cpp})
        new = old.model_copy(update={"plain": plain, "rows": [], "basis": None})
        keep_what_ran(new, old)
        return new.plain.label, new.cells(new.plain)

    assert regenerated(old.plain.cpp) == ("verified", old.cells(old.plain))
    assert regenerated(f"{old.plain.cpp} // reworded") == ("not_checked", {})


def test_writing_what_was_read_changes_no_byte(recorded, tmp_path):
    write_calls(tmp_path, recorded)
    for path in (tmp_path / "api/calls").iterdir():
        assert path.read_bytes() == (ROOT / "evidence/api/calls" / path.name).read_bytes(), path.name


def test_a_false_record_is_found(recorded, checker):
    call = recorded["torch.Tensor.t"].plain
    false = call.model_copy(
        update={"observed": call.observed.model_copy(update={"sharing": {"out": "copy"}})}
    )
    assert len(list(contradictions(checker, [("torch.Tensor.t", call), ("torch.Tensor.t", false)]))) == 1


def test_a_sample_of_the_recorded_calls_holds(recorded, checker):
    calls = current_calls(recorded, [*SAMPLE.split(), *list(recorded)[::60]])
    assert len(calls) > 100
    assert list(contradictions(checker, calls)) == []


@pytest.mark.weekly
def test_all_recorded_calls_hold(recorded, checker):
    assert list(contradictions(checker, current_calls(recorded, recorded))) == []


def test_the_command_records_what_is_missing_and_sweeps_it(checkout, compiler, capsys):
    shutil.copytree(ROOT / "evidence/api", checkout.evidence / "api", ignore=shutil.ignore_patterns("calls"))
    (checkout.entries / "topic").mkdir()
    add_entry(checkout, "one", {"python": "out = 1", "cpp": "auto out = 1;"})
    write_scope(checkout.evidence, {"torch.Tensor.tril": ScopeName("torch.Tensor", documented=True)})
    assert main(["check", "--calls", "--record"]) == 0
    own = read_calls(checkout.evidence)["torch.Tensor.tril"]
    assert (own.plain.python, [row.label for row in own.rows]) == ("out = x.tril()", ["verified"])

    assert main(["check", "--calls", "--record"]) == 0
    assert "generated 0 names, and ran 0 new calls" in capsys.readouterr().out

    assert main(["check", "--calls", "--release", REFERENCE_RELEASE, "--record"]) == 0
    own = read_calls(checkout.evidence)["torch.Tensor.tril"]
    assert {release: cell.status for release, cell in own.cells(own.plain).items()} == {
        REFERENCE_RELEASE: "same"
    }

    assert main(["check", "--calls", "--missing"]) == 2
    assert "give it with --release and --record" in capsys.readouterr().err

    assert main(["check", "--calls", "torch.trill"]) == 2
    assert "no name with a page matches `torch.trill`" in capsys.readouterr().err
