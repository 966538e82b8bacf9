import json

import pytest
from safetensors.numpy import load_file

from torchxref.cli import main

BLOCKS = """\
import torch
from torch import nn

class Block(nn.Module):
    def __init__(self, dim):
        super().__init__()
        self.fc = nn.Linear(dim, dim)

    def forward(self, x):
        if x.dim() == 5:
            x = torch.vmap(torch.sin)(x)
        return x + self.fc(x)
"""
SCRIPT = """\
import torch
from torch import nn
from blocks import Block

class Net(nn.Module):
    def __init__(self, block, depths):
        super().__init__()
        self.body = nn.Sequential(*[block(3) for _ in range(sum(depths))])

    def forward(self, x):
        return self.body(x), x.size(0)

Net(Block, [1, 1]).eval()(torch.rand(SHAPE))
"""
# Its second layer has no inputs, on which LibTorch's constructor throws.
GATE = """\
import torch
from torch import nn

class Gate(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(width, width // 16), nn.Linear(width // 16, width))

    def forward(self, x, is_squashed=False, wants_both=False):
        if is_squashed:
            x = x.tanh()
        y = self.body(x)
        if wants_both:
            return x, y
        return x + y

Gate(4)(torch.rand(2, 4))
"""


def port(folder, shape="2, 3"):
    (folder / "blocks.py").write_text(BLOCKS)
    (folder / "demo.py").write_text(SCRIPT.replace("SHAPE", shape))
    return main(["port", str(folder / "demo.py"), "Net", "--out", str(folder / "my port"), "--json"])


def test_a_port_is_proven_and_so_is_the_readers_edit(compiler, tmp_path, capsys):
    assert port(tmp_path) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["status"] == "agrees"
    assert [(gap["file"], gap["line"], gap["throws"]) for gap in report["gaps"]] == [("blocks", 11, True)]
    assert load_file(tmp_path / "my port/weights.safetensors")["body.1.fc.weight"].shape == (3, 3)

    header = tmp_path / "my port/Net.hpp"
    edited = header.read_text().replace("x + fc(x)", "x - fc(x)")
    header.write_text(edited)
    (tmp_path / "my port/weights.safetensors").write_bytes(b"trained")
    assert port(tmp_path) == 1
    assert json.loads(capsys.readouterr().out)["status"] == "differs"
    assert header.read_text() == edited
    assert (tmp_path / "my port/weights.safetensors").read_bytes() == b"trained"
    assert sorted(path.stem for path in tmp_path.glob("my port/*.new")) == ["weights.safetensors"]


@pytest.mark.slow
def test_a_large_model_is_not_run_again_only_for_the_projects_tolerance(tmp_path, monkeypatch):
    script = "import torch\nclass Net(torch.nn.Linear):\n    pass\nNet(3, 2)(torch.ones(1, 3))"
    (tmp_path / "demo.py").write_text(script)
    monkeypatch.setenv("CXX", "no-such-compiler")
    monkeypatch.setattr("torchxref.port.steps._MOST_WEIGHTS_TO_MEASURE", 7)
    monkeypatch.setattr("torchxref.verify.record.Original.noise", lambda *_: pytest.fail("it was measured"))
    assert (
        main(["port", str(tmp_path / "demo.py"), "Net", "--out", str(tmp_path / "out"), "--inference"]) == 2
    )
    assert (tmp_path / "out/calls.safetensors").exists()


def test_it_does_not_agree_while_the_projects_own_program_fails(compiler, tmp_path, capsys):
    (tmp_path / "demo.py").write_text("import torch\ndef twice(x):\n    return 2 * x\ntwice(torch.ones(2))")
    words = ["port", str(tmp_path / "demo.py"), "twice", "--out", str(tmp_path / "out"), "--inference"]
    assert main(words) == 0
    program = tmp_path / "out/main.cpp"
    program.write_text(
        program.read_text().replace("replay_forward", '[] { throw std::range_error("mine"); }')
    )
    capsys.readouterr()
    assert main(words) == 1
    said = capsys.readouterr().out
    assert "The project's own program fails" in said and "call 1 throws: mine" in said
    assert "agrees" not in said


@pytest.mark.slow
def test_a_gap_in_code_that_ran_fails(tmp_path, capsys):
    assert port(tmp_path, "1, 1, 1, 1, 3") == 1
    assert json.loads(capsys.readouterr().out)["status"] == "has_gaps"
    assert "static_assert(" in (tmp_path / "my port/Net.hpp").read_text()


@pytest.mark.slow
def test_without_a_compiler_the_project_is_written_and_unproven(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("CXX", "no-such-compiler")
    assert port(tmp_path) == 2
    assert "unproven" in capsys.readouterr().err
    written = {path.name for path in (tmp_path / "my port").iterdir()}
    assert written >= {"Net.hpp", "torchxref.hpp", "main.cpp", "CMakeLists.txt", "calls.safetensors"}


@pytest.mark.slow
def test_a_module_whose_source_is_refused_whole_is_specialised(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("CXX", "no-such-compiler")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "steps.py").write_text(
        "def again(step, x, count):\n    return step(step, x * 2, count - 1) if count else x\n"
    )
    (tmp_path / "demo.py").write_text(
        "import torch\nfrom steps import again\nclass Net(torch.nn.Module):\n"
        "    def forward(self, x):\n        return again(again, x, 2)\nNet()(torch.rand(3))\n"
    )
    assert main(["translate", "demo.py"]) == 2
    assert "takes or returns itself" in capsys.readouterr().err
    main(["port", "demo.py", "Net", "--out", "out", "--inference"])
    assert "return x * 2 * 2;" in (tmp_path / "out/Net.hpp").read_text()


def test_a_folder_that_port_did_not_write_is_refused(tmp_path, capsys):
    (tmp_path / "my port").mkdir()
    (tmp_path / "my port/Net.hpp").write_text("mine")
    assert port(tmp_path) == 2
    assert "port did not write it" in capsys.readouterr().err
    assert [path.read_text() for path in (tmp_path / "my port").iterdir()] == ["mine"]


@pytest.mark.slow
def test_only_the_unrun_branch_that_hinders_is_left_out(compiler, tmp_path, capsys):
    (tmp_path / "demo.py").write_text(GATE)
    assert main(["port", str(tmp_path / "demo.py"), "Gate", "--out", str(tmp_path / "out"), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [(gap["line"], gap["throws"]) for gap in report["gaps"]] == [(14, True)]
    assert "x.tanh()" in (tmp_path / "out/Gate.hpp").read_text()


def test_a_port_in_a_namespace_leaves_the_global_one_empty(compiler, tmp_path, capsys):
    (tmp_path / "blocks.py").write_text(BLOCKS)
    (tmp_path / "demo.py").write_text(SCRIPT.replace("SHAPE", "2, 3"))
    words = ["port", str(tmp_path / "demo.py"), "Net", "--out", str(tmp_path / "out"), "--inference"]
    assert main([*words, "--namespace", "my::nets"]) == 0, capsys.readouterr()
    before, _, inside = (tmp_path / "out/Net.hpp").read_text().partition("namespace my::nets {")
    assert "struct" not in before and "struct BlockImpl" in inside


DROPPING = """\
import torch
from torch import nn

class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(8, 8), nn.Dropout(0.2))

    def forward(self, x):
        return self.body(x).view(x.size(0), 2, -1)

Net().train(MODE)(torch.rand(4, 8))
"""


def ported_to(release, folder, capsys, is_training=False):
    (folder / "demo.py").write_text(DROPPING.replace("MODE", str(is_training)))
    main(["port", str(folder / "demo.py"), "Net", "--out", str(folder / "out"), "--release", release])
    return capsys.readouterr().out


@pytest.mark.weekly
@pytest.mark.parametrize(
    ("release", "proves_training"), [("1.5", False), ("1.10", True), ("2.5", False), ("2.16", True)]
)
def test_a_port_is_proven_on_a_downloaded_release(compiler, tmp_path, capsys, release, proves_training):
    report = ported_to(release, tmp_path, capsys)
    assert f"Net agrees on LibTorch {release}." in report
    assert ("Not proven: training mode" not in report) == proves_training


@pytest.mark.weekly
def test_the_scripts_own_draws_differ_where_the_release_has_other_samplers(compiler, tmp_path, capsys):
    report = ported_to("2.5", tmp_path, capsys, is_training=True)
    assert "agrees" not in report
    assert "so a right port may differ here" in report
