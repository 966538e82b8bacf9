"""What a sweep keeps of a name. The cells are made up here; test_recorded_calls.py runs a real one."""

import pytest
from support import ROOT

from torchxref.calls.sweep import sweep_calls
from torchxref.check.releases.sweep import Measurement
from torchxref.evidence import Cell
from torchxref.evidence.calls import Call, NameCalls, Observed
from torchxref.reference import REFERENCE_RELEASE
from torchxref.translate import read_knowledge


@pytest.fixture
def own():
    plain = Call(given={"x": [0.5]}, python="out = x.arcsin()", results=["out"], cpp="auto out = x.arcsin();")
    plain.observed = Observed(hash=plain.hash)
    return NameCalls(release=REFERENCE_RELEASE, plain=plain)


def sweep(own, release, agrees, only_missing=False):
    """Returns the C++ that was run. It agrees if it holds the text `agrees`."""
    ran = []

    def measure(spellings):
        ran.extend(spelling.cpp for spelling in spellings)
        cells = {s: Cell(status="same" if agrees in s.cpp else "throws") for s in spellings}
        return Measurement(release, cells)

    sweep_calls([own], release, measure, read_knowledge(ROOT / "evidence"), only_missing)
    return ran


def older(own):
    return {call.cpp: list(own.cells(call)) for call in own.older}


def test_releases_that_lack_the_call_share_one_older_spelling(own):
    for release in ("1.4", "1.5"):
        assert sweep(own, release, agrees=".asin(") == ["auto out = x.arcsin();", "auto out = x.asin();"]
    assert sweep(own, "1.7", agrees=".arcsin(") == ["auto out = x.arcsin();"]
    assert older(own) == {"auto out = x.asin();": ["1.4", "1.5"]}
    assert own.older[0].includes == []


def test_an_older_spelling_that_fails_too_is_not_kept(own):
    assert len(sweep(own, "1.4", agrees="nothing")) == 2
    assert (own.fails_on("1.4"), older(own)) == (True, {})


def test_only_what_is_missing_runs(own):
    sweep(own, "1.4", agrees="nothing")
    assert sweep(own, "1.4", agrees=".asin(", only_missing=True) == ["auto out = x.asin();"]
    assert sweep(own, "1.4", agrees=".asin(", only_missing=True) == []
    assert len(sweep(own, "1.5", agrees=".asin(", only_missing=True)) == 2


def test_the_translator_s_new_spelling_replaces_its_old_one(own):
    sweep(own, "1.4", agrees=".asin(")
    outdated = Call(**own.older[0].model_dump() | {"cpp": "auto out = torch::asin(x);"})
    outdated.observed = Observed(hash=outdated.hash)
    own.older = [outdated]
    assert older(own) == {"auto out = torch::asin(x);": ["1.4"]}
    sweep(own, "1.4", agrees=".asin(")
    assert older(own) == {"auto out = x.asin();": ["1.4"]}
