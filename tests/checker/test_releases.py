"""Cells on another LibTorch. The installed one stands in, so that nothing is downloaded."""

import pytest
from checker_cases import entry_text

from torchxref.check.needs import CUDA_HEADERS_MISSING
from torchxref.check.releases.cells import NotCheckable, cell_of
from torchxref.check.releases.sweep import measure, with_measurement
from torchxref.check.trial import Trial
from torchxref.cli import main
from torchxref.entry.loader import load_entry
from torchxref.entry.spellings import spellings_of
from torchxref.evidence import Cell, Evidence
from torchxref.evidence.records import current_basis
from torchxref.evidence.releases import as_ranges, by_ranges, by_release, from_ranges
from torchxref.libtorch.installation import LibTorch, reference_libtorch
from torchxref.run.job import Job
from torchxref.run.outcome import Outcome, Run

ENTRY = """\
title: T
summary: S
python_api: []
cpp_api: ["torch::sort", "torch::sortt", "torch::Tensor::view", "torch::Tensor::veiw",
  "c10::IValue::toTensor", "torch::tanh::inner"]
examples:
  - given: {x: [[7, 2], [9007199254740993, 1]], m: [true, false],
      w: {value: [.inf, 0.1], requires_grad: true}}
    python: out = x[0] / 2
    cpp: auto out = x[0] / 2;
    also:
      - auto out = torch::floor_divide(x[0], 2);
      - auto out = x[5];
    older:
      - auto out = torch::halve(x[0]);
      - auto result = x[0] / 2;
"""
RAISES = """\
title: T
summary: S
python_api: []
cpp_api: []
examples:
  - kind: cpp_only
    cpp: torch::ones({2})[5];
    raises: {cpp: out of range}
    older:
      - torch::ones({2}).view({3});
      - torch::ones({2})[1];
"""
OTHERS = """\
title: T
summary: S
python_api: []
cpp_api: ["torch::manual_seed", "torch::absent_everywhere", "at::ceil_div"]
examples:
  - kind: cpp_only
    cpp: auto out = torch::full({2}, 5) / 2;
    expect: {out: {shape: [2]}}
    older:
      - auto out = torch::full({2}, 2.0);
  - first: cpp
    includes: [fstream]
    python: print(open("word").read())
    cpp: std::ofstream("word") << "yes";
    prints: {python: "yes"}
    older:
      - std::ofstream("word") << "no";
  - python: out = torch.ones(1)
    cpp: auto out = torch::ones({1});
    pitfalls:
      - {why: w, cpp: "auto out = torch::ones(1);", outcome: {compile_error: stands for a removal}}
      - {why: w, cpp: "torch::ones(1);", outcome: {compile_error: stands for a removal}}
      - {why: w, cpp: "auto out = torch::removed();", outcome: {compile_error: removed}}
  - needs: [cuda]
    python: out = torch.ones(1).cuda()
    cpp: auto out = torch::ones({1}).cuda();
  - includes: [torch/moved_since.h]
    python: out = 1
    cpp: auto out = 1;
"""
INCLUDES = """\
title: T
summary: S
python_api: []
cpp_api: []
examples:
  - {python: out = 1, includes: [valarray], cpp: "int out = std::valarray<int>(1).size();"}
  - {python: out = 1, includes: [forward_list], cpp: "int out = std::valarray<int>(1).size();"}
"""


def entry(tmp_path, text):
    (tmp_path / "halve.yaml").write_text(text, encoding="utf-8")
    return load_entry(tmp_path / "halve.yaml")


@pytest.fixture
def file(tmp_path):
    return entry(tmp_path, ENTRY)


def measured(checker, file):
    with checker.runner() as session:
        return measure(checker, session, checker.target, [file])


def statuses(measurement):
    return [cell.status for cell in measurement.cells.values()]


def test_each_kind_of_cell_and_of_symbol(checker, file):
    measurement = measured(checker, file)
    assert statuses(measurement) == ["same", "differs", "throws", "does_not_compile"]
    _, differs, throws, missing = measurement.cells.values()
    assert differs.results["out"]["values"] == [3, 1]
    assert "index 5 out of range" in throws.message
    assert "halve" in missing.message
    [ours] = measurement.unchecked.values()
    assert ours.startswith("the checker's own code fails")
    assert list(measurement.symbols[file].values()) == [True, False, True, False, True, False]

    first = spellings_of(file)[0]
    cells = {first.hash: {"2.12": Cell(status="same"), "1.0": Cell(status="throws")}}
    assert list(with_measurement(Evidence(releases=cells), file, measurement).releases[first.hash]) == [
        "1.0",
        "2.12-2.13",
    ]
    for change in ({"reference": "2.12"}, {"wrapper": "another"}):
        outdated = Evidence(basis=current_basis().model_copy(update=change), releases=cells)
        assert outdated.cells(first) == {}
        assert list(with_measurement(outdated, file, measurement).releases[first.hash]) == ["2.13"]


def test_only_what_the_evidence_lacks_is_measured_and_the_rest_is_kept(checker, file):
    whole = with_measurement(Evidence(), file, measured(checker, file))
    second, name = spellings_of(file)[1], next(iter(whole.symbols))
    partial = whole.model_copy(deep=True)
    del partial.releases[second.hash], partial.symbols[name]
    with checker.runner() as session:
        rest = measure(checker, session, checker.target, [file], {file: partial})
    assert (list(rest.cells), list(rest.symbols[file])) == ([second], [name])
    assert with_measurement(partial, file, rest) == whole


def test_cells_of_other_kinds_of_example_and_symbols_behind_a_missing_header(checker, tmp_path):
    file = entry(tmp_path, OTHERS)
    measurement = measured(checker, file)
    assert statuses(measurement) == [
        *("same", "differs"),  # held against the reference release's C++
        *("same", "differs"),  # by what the Python then prints
        *("same", "same", "compiled", "does_not_compile"),
        "compiled",
        "does_not_compile",
    ]
    # `ceil_div` is in a header that the entry does not name, and might have been in the missing one.
    assert list(measurement.symbols[file].values()) == [True, False, None]


def test_a_cell_gets_no_header_from_its_neighbour(checker, tmp_path):
    assert statuses(measured(checker, entry(tmp_path, INCLUDES))) == ["same", "does_not_compile"]


def cell_after(tmp_path, run, version, code='auto out = torch::jit::load("m.pt");'):
    [spelling] = spellings_of(entry(tmp_path, entry_text(f"python: out = 1\ncpp: '{code}'")))
    outcome = Outcome({"python": Run("python", "ok"), "cpp": run}, first_side_files=frozenset({"m.pt"}))
    return cell_of(Trial(spelling, Job(), outcome), LibTorch(tmp_path, version))


def test_a_file_too_new_to_read_is_only_compiled(tmp_path):
    refused = Run("cpp", "throws", "the maximum supported version is 1")
    crashed = Run("cpp", "stopped", "crashed with SIGSEGV")
    assert cell_after(tmp_path, refused, "1.4.0").status == "compiled"
    assert cell_after(tmp_path, crashed, "1.5.1").status == "compiled"
    assert cell_after(tmp_path, refused, "2.16.0").status == "throws"
    assert cell_after(tmp_path, crashed, "2.12.1").status == "throws"
    for run in (refused, crashed):
        assert cell_after(tmp_path, run, "1.5.1", code="auto out = 1;").status == "throws"


@pytest.mark.parametrize(
    "run",
    [
        Run("cpp", "throws", "CUDA error (35): CUDA driver version is insufficient"),
        Run("cpp", "stopped", "called exit(127)\nlibtorch_cpu.so: undefined symbol: cudaGetDeviceCount"),
        Run("cpp", "stopped", "ran for longer than the limit of 10 s", passed_limit=True),
    ],
)
def test_a_failure_of_the_machine_is_not_the_example_s(tmp_path, run):
    with pytest.raises(NotCheckable, match="it cannot run here"):
        cell_after(tmp_path, run, "2.12.1")


def test_an_example_that_must_throw_is_the_same_only_with_its_message(checker, tmp_path):
    assert statuses(measured(checker, entry(tmp_path, RAISES))) == ["same", "throws", "differs"]


def test_an_input_that_throws_is_not_the_example_s(checker, file, monkeypatch):
    failing = "auto x = torch::ones({1})[7], m = x, w = x;"
    monkeypatch.setattr("torchxref.entry.program.cpp_givens", lambda _: failing)
    reason = measured(checker, file).unchecked[spellings_of(file)[0]]
    assert reason.startswith("the checker's own code fails there: select(): index 7")


def test_the_flat_inputs_make_the_same_tensors(checker, file, monkeypatch):
    monkeypatch.setattr("torchxref.check.releases.sweep.NESTED_GIVENS_SINCE", "9.9")
    assert measured(checker, file).cells[spellings_of(file)[0]] == Cell(status="same")


@pytest.mark.usefixtures("compiler")
def test_a_libtorch_folder_is_checked_line_by_line(file, capsys):
    folder = ["--libtorch", str(reference_libtorch().root)]
    assert main(["check", str(file.path), *folder]) == 0
    file.path.write_text(ENTRY.replace("cpp: auto out = x[0] / 2;", "cpp: auto out = x[0].halve();"))
    assert main(["check", str(file.path), *folder]) == 1
    assert "halve.yaml:10: error: on 2.13, does not compile" in "".join(capsys.readouterr())


def test_ranges_round_trip():
    assert as_ranges(["1.9", "1.10", "1.13", "2.0", "2.2"]) == "1.9-1.10 1.13-2.0 2.2"
    assert from_ranges("1.9-1.10 2.2") == ["1.9", "1.10", "2.2"]
    values = {"1.0": "a", "1.1": "b", "1.2": "a", "1.3": "a"}
    assert by_release(by_ranges(values)) == values


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--release", "1.99"], "there is no release `1.99`"), (["--libtorch", "."], "is no LibTorch")],
)
def test_a_bad_release_is_unusable(file, capsys, flags, cause):
    assert main(["check", str(file.path), *flags]) == 2
    assert cause in capsys.readouterr().err


CUDA_HEADERS = """\
title: T
summary: S
python_api: []
cpp_api: []
examples:
  - {needs: [cuda], includes: [cuda_runtime.h], python: out = 0, cpp: auto out = cudaDeviceReset();}
  - {needs: [cuda], includes: [cuda_runtime.h], python: out = 0, cpp: auto out = cudaMisspelt();}
  - {includes: [cuda_runtime.h], python: out = 0, cpp: auto out = cudaDeviceReset();}
  - {needs: [cuda], includes: [ATen/cuda/CUDAContext.h], python: out = 0, cpp: auto out = 0;}
"""


@pytest.mark.skipif(reference_libtorch().has_cuda, reason="a CUDA build links with the real toolkit")
def test_the_toolkit_s_headers_are_enough_to_compile_but_not_to_run(checker, tmp_path, monkeypatch):
    file = entry(tmp_path, CUDA_HEADERS)
    monkeypatch.setenv("CUDA_HOME", str(tmp_path))
    assert statuses(measured(checker, file)) == []

    (tmp_path / "include").mkdir()
    (tmp_path / "include/cuda_runtime.h").write_text("int cudaDeviceReset();\n")
    measurement = measured(checker, file)
    assert statuses(measurement) == ["compiled", "does_not_compile"]
    assert list(measurement.unchecked.values()) == [
        "needs a CUDA build of torch to link with",
        CUDA_HEADERS_MISSING,
    ]
    compiled, misspelt, unlinked, without_cublas = checker.check([file])[0].spellings
    assert compiled.record.verdict == "compiled"
    assert misspelt.problems and unlinked.skipped and without_cublas.skipped
