"""Translating for another release. Only the weekly tests download one."""

import importlib.util
import json

import pytest
from support import ROOT
from test_runs import generated
from translate_support import KNOWLEDGE, cases, problems_of, with_translation

from torchxref.cli import main
from torchxref.entry.loader import load_entries, load_entry, yaml_files_in
from torchxref.entry.model import Example
from torchxref.evidence.releases import RELEASES
from torchxref.knowledge.releases.tables import older_helpers, older_rules
from torchxref.site.translator.answer import answer
from torchxref.translate import Observed, UnknownRelease, translate
from torchxref.translate.target import OLDER_FILE, RUN_RELEASES, find_target

CASES = cases("releases.txt")
HOST = load_entry(ROOT / "entries/shape/cat.yaml")
INPUTS = {"x": "Tensor", "n": "LongTensor"}
# Pairs that translate and do not give Python's result. docs/releases.md says why each kind remains.
KNOWN = {
    "another order in memory": """
        preprocessing-differences#3 qr#3 quantile#2 torchvision-to-tensor#1 wrong-channels#1
    """,
    "throws on this dtype, rank or option": """
        half-precision#1 header-modules#3 index-dtypes#2 indexing-view-or-copy#2 nll-loss#4 pad#2 scaled-mm#2
    """,
    "rounds otherwise": "half-precision#1 train-equal-losses#1",
    "describes the library": "compiled-with-cxx11-abi#1 libtorch-version#1",
}


def translated(code, release):
    return translate(code, KNOWLEDGE, inputs=INPUTS, release=release, will_be_proved=True)


@pytest.mark.parametrize(
    ("release", "python", "cpp"),
    [
        ("1.0", "x[:, 1:].argsort(-1)", "std::get<1>(x.slice(1, 1).sort(-1, false))"),
        ("1.4", "x[:, 1:].argsort(-1)", "x.slice(1, 1).argsort(-1)"),
        ("1.4", "x[None, ..., 0]", "x.unsqueeze(0).select(-1, 0)"),
        ("1.5", "x[None, ..., 0]", "x.index({None, Ellipsis, 0})"),
        ("1.6", "n / 2", "n.to(torch::kFloat) / 2"),
        ("1.6", "x / 2", "pytorch::floating(x) / 2"),
        ("1.7", "x / 2", "x / 2"),
        ("1.12", "n // 2", "pytorch::floor_quotient(n, 2)"),
        ("1.13", "n // 2", "torch::floor_divide(n, 2)"),
        ("1.3", "torch.arange(3)", "torch::arange(3, torch::kInt64)"),
        ("1.13", "torch.multinomial(x, 1, True)", "x.multinomial(1)"),
        ("1.13", "x.clamp(max=1)", "x.clamp(/*min=*/c10::optional<torch::Scalar>(), /*max=*/1)"),
        ("1.13", "x.mean((0, 2))", "x.mean(torch::IntArrayRef{0, 2})"),
        (
            "1.0",
            "nn.Linear(3, 2, bias=False)",
            "torch::nn::Linear(torch::nn::LinearOptions(3, 2).with_bias(false))",
        ),
    ],
)
def test_a_release_gets_its_own_spelling(release, python, cpp):
    translation = translated(f"out = {python}", release)
    assert not translation.gaps
    assert translation.statements.endswith(f"auto out = {cpp};")


@pytest.mark.parametrize(
    ("release", "python", "first"),
    [
        ("1.0", "out = x.argsort(stable=True)", "1.9"),
        ("1.4", "out = torch.linalg.vector_norm(x)", "1.9"),
        ("1.7", "out = nn.Conv2d(1, 1, 3, padding='valid')", "1.9"),
        ("1.13", "out = F.scaled_dot_product_attention(x, x, x)", "2.0"),
        ("1.4", "out = x[..., n]", "1.5"),
        ("1.0", "out = x > 0", "1.2"),
        ("1.4", "out = torch.multinomial(x, 2)", "1.8"),
        ("1.4", "out = x[..., None, ...]", "1.5"),
        ("1.7", "nn.utils.clip_grad_norm_([x], 1.0, error_if_nonfinite=True)", "1.9"),
    ],
)
def test_a_gap_names_the_first_release_that_can(release, python, first):
    (gap,) = translated(python, release).gaps
    assert f"LibTorch {release}" in gap.reason
    assert gap.reason.endswith(f"the first release that can is {first}")
    assert f"// {python}\nstatic_assert(" in translated(python, release).text
    assert translated(python, RELEASES[RELEASES.index(first) - 1]).gaps
    assert not translated(python, first).gaps


def test_a_gap_outside_any_statement_is_reported_at_its_definition():
    (gap,) = translated("def f(x, dtype=torch.bfloat16):\n    return x.to(dtype)\n", "1.0").gaps
    assert (gap.line, gap.arguments[0]) == (1, "torch::kBFloat16")


@pytest.mark.parametrize(
    ("release", "python", "first"),
    [
        ("1.0", "class M(nn.Module):\n    def train(self, mode=True):\n        self.k = 5\n", "1.1"),
        ("1.13", "class M(nn.BatchNorm2d):\n    def forward(self, x):\n        return x\n", "2.2"),
    ],
)
def test_a_class_that_the_release_cannot_build_is_a_gap(release, python, first):
    assert {gap.arguments[-1] for gap in translated(python, release).gaps} == {first}


@pytest.mark.parametrize("release", ["2.12", "2.16"])
def test_a_near_release_lacks_nothing_that_everyday_code_needs(release):
    """Such a gap would show a name that the tables miss, and not one that the release does."""
    programs = {"indices": "out = F.max_pool2d(torch.ones(1, 2, 2), 2, return_indices=True)"} | CASES
    for name in ("everyday.txt", "runs.txt", "scripts.txt", "training.txt"):
        programs |= cases(name)
    gaps = (
        translate(code, KNOWLEDGE, release=release, will_be_proved=True).gaps for code in programs.values()
    )
    assert not {gap.reason for found in gaps for gap in found}


def test_a_gap_that_never_ran_only_throws():
    source = "def f(x, flag):\n    if flag:\n        x = torch.linalg.vector_norm(x)\n    return x\n"
    observed = Observed("f", calls=[{"x": "Tensor", "flag": "bool"}], lines={"": [1, 2, 4]})
    translation = translate(source, KNOWLEDGE, observed=observed, release="1.4")
    assert [(gap.line, gap.throws) for gap in translation.gaps] == [(3, True)]
    assert "static_assert" not in translation.text


def test_the_reference_release_is_written_as_without_a_release():
    assert translated("out = x[1:] // 2", "2.13").text == translated("out = x[1:] // 2", None).text


@pytest.mark.parametrize("release", ["0.4", "1", "1.4.x", "2.99", "all", ""])
def test_an_unknown_release_is_refused(release):
    with pytest.raises(UnknownRelease, match=r"give one of 1\.0, "):
        translated("out = x", release)


def test_the_command_takes_a_release(tmp_path, capsys):
    (script := tmp_path / "tail.py").write_text("def tail(x):\n    return x[:, 1:]\n", encoding="utf-8")
    assert main(["translate", str(script), "--release", "1.4.0"]) == 0
    assert "return x.slice(1, 1);" in capsys.readouterr().out
    assert main(["translate", str(script), "--release", "9.9"]) == 2
    assert "does not write for `9.9`" in capsys.readouterr().err
    assert main(["translate", str(script), "--release", "1.9"]) == 2
    assert "use `port --release 1.9`" in capsys.readouterr().err


def test_the_page_writes_for_the_picked_release_where_it_can():
    def text(release):
        return str(json.loads(answer("y = x[:, 1:]", KNOWLEDGE, release))["translation"]["statements"])

    assert "x.slice(1, 1)" in text("1.4")
    assert text("1.3") == text("")


@pytest.mark.parametrize("release", RUN_RELEASES)
def test_the_written_cases_have_no_gap(release):
    assert not {
        name: gaps
        for name, code in CASES.items()
        if (gaps := translate(code, KNOWLEDGE, release=release).gaps)
    }


def test_the_recorded_tables_are_current():
    recorded = json.loads((ROOT / "evidence" / OLDER_FILE).read_text(encoding="utf-8"))
    files = load_entries(yaml_files_in(ROOT / "entries"))[0]
    is_current = (recorded["rules"], recorded["helpers"]) == (older_rules(files), older_helpers())
    assert is_current, "run `torchxref translate --record`"
    assert [target.release for target in find_target(KNOWLEDGE, "1.0").later] == list(RELEASES[1:])


def hosted(snippets, release, with_translation=with_translation):
    """An entry for each snippet that has no gap."""
    translations = {
        name: translate(code, KNOWLEDGE, release=release, will_be_proved=True)
        for name, code in snippets.items()
    }
    return {
        name: with_translation(HOST, Example(python=snippets[name], cpp=";"), translation)
        for name, translation in translations.items()
        if not translation.gaps
    }


def test_older_spellings_that_still_compile_agree_on_the_reference_release(compiler):
    indexing = {name: CASES[name] for name in CASES if "ind" in name or "slices" in name}
    files = hosted(indexing, "1.4") | hosted({"division": CASES["division of integers"]}, "1.8")
    assert len(files) == 4
    assert not any(problems_of(compiler, list(files.values())))


@pytest.fixture(scope="module")
def release_rate():
    spec = importlib.util.spec_from_file_location("release_rate", ROOT / "benchmarks/release_rate.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.mark.weekly
@pytest.mark.parametrize("release", RUN_RELEASES)
def test_written_and_generated_cases_agree_on_the_release(release, release_rate):
    files = hosted(CASES | generated(500), release, release_rate.with_translation)
    cells = dict(zip(files, release_rate.run_on(release, list(files.values())), strict=True))
    failed = {name: cell for name, cell in cells.items() if not cell or cell.status != "same"}
    assert not failed, "\n".join(f"{name}: {cell}" for name, cell in failed.items())


@pytest.mark.weekly
@pytest.mark.parametrize("release", RUN_RELEASES)
def test_the_entries_pairs_agree_on_the_release_or_have_a_gap(release, release_rate):
    pairs = release_rate.pairs_of(load_entries(yaml_files_in(ROOT / "entries"))[0], release)
    rate, failed = release_rate.report(release, pairs, KNOWLEDGE)
    assert set(failed) <= set(" ".join(KNOWN.values()).split())
    assert rate >= 0.9
