import json
import shutil
import subprocess
import sys
import sysconfig

import pytest
from specialise_support import SITE

from torchxref.cli import main
from torchxref.libtorch.installation import installed_libtorch

LANGUAGE = """\
import torch
from toymodels import Config, ToyForNextToken

tokens = torch.randint(20, (BATCH, 5))
ToyForNextToken(Config(depth=3)).eval()(tokens, padding=(torch.arange(5) < LENGTHS).long())
"""
DECODING = """\
import torch
from toymodels import Config, ToyForNextToken

model = ToyForNextToken(Config(depth=2)).eval()
model(torch.tensor([[3, 1, 4]]), padding=torch.ones(1, 3, dtype=torch.long))
"""
DETECTOR = "import torch, toymodels\ntoymodels.create_detector().eval()(torch.rand(1, 3, 8, 8))\n"
ENCODER = "import torch\nfrom toymodels.generated import Encoder\nEncoder().eval()(torch.rand(SIZES, 8))\n"
WITH_NUMPY = """\
import torch
from torch import nn

class Doubling(nn.Module):
    def forward(self, x):
        return torch.from_numpy(x.detach().numpy() * 2)

class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(2, 2), Doubling()

    def forward(self, x):
        return self.second(self.first(x))
"""
WITH_A_GAP = """\
import torch

class Mixing(torch.nn.Module):
    def forward(self, x):
        return torch.einsum(x, [0, 1], x, [2, 1], [0, 2])
"""
CACHING = """\
import torch

class Positions(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.length = 1
        self.register_buffer("table", torch.zeros(1), persistent=False)

    def forward(self, x):
        if x.shape[1] > self.length:
            self.length, self.table = x.shape[1], torch.arange(x.shape[1], dtype=x.dtype)
        return x + self.table[: x.shape[1]]
"""
RENAMING = """\
import sys, types, torch

class Stack(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Sequential(torch.nn.Linear(2, 2), torch.nn.Linear(2, 2))

    def forward(self, x):
        return self.layers(x)

    def save_pretrained(self, path):
        torch.save(published(self, self.state_dict()), path)

def published(model, state):
    return {name.replace("layers", "encoder.h"): own for name, own in state.items()}

sys.modules["transformers.core_model_loading"] = types.SimpleNamespace(revert_weight_conversion=published)
"""
LOADING = """\
#include "load_published.hpp"
int main(int, char** argv) {
  Stack model;
  load_published(*model, argv[1]);
  std::cout << std::setprecision(9) << model(torch::ones({1, 2})).sum().item<float>();
}
"""


@pytest.fixture
def packages(tmp_path, monkeypatch):
    """The library, where a user's own packages are installed."""
    folder = sysconfig.get_path("purelib", "posix_user", {"userbase": str(tmp_path / "user")})
    shutil.copytree(SITE, folder)
    monkeypatch.setenv("PYTHONUSERBASE", str(tmp_path / "user"))
    monkeypatch.setenv("PYTHONPATH", folder)
    monkeypatch.chdir(tmp_path)
    return tmp_path / folder


def run(capsys, *words):
    status = main([*words, "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_a_language_model_is_ported_and_its_header_verifies_with_another_script(
    compiler, packages, capsys, tmp_path
):
    (tmp_path / "one.py").write_text(LANGUAGE.replace("BATCH", "1").replace("LENGTHS", "torch.tensor([[5]])"))
    (tmp_path / "two.py").write_text(
        LANGUAGE.replace("BATCH", "2").replace("LENGTHS", "torch.tensor([[5], [2]])")
    )
    status, report = run(capsys, "port", "one.py", "ToyForNextToken", "--out", "out")
    assert (status, report["status"], report["gaps"]) == (0, "agrees", [])
    assert report["specialised"]["libraries"] == ["toymodels 1.2.3"]
    header = (tmp_path / "out/ToyForNextToken.hpp").read_text()
    assert "// - `labels` is None\n" in header
    assert run(capsys, "verify", "two.py", "ToyForNextToken", "out/ToyForNextToken.hpp")[0] == 0
    subprocess.run([sys.executable, "-I", "out/ToyForNextToken.py"], check=True)


def test_classes_from_graphs_are_named_and_verify_on_other_sizes(compiler, packages, capsys, tmp_path):
    (tmp_path / "one.py").write_text(ENCODER.replace("SIZES", "1, 5"))
    (tmp_path / "two.py").write_text(ENCODER.replace("SIZES", "3, 2"))
    status, report = run(capsys, "port", "one.py", "Encoder", "--out", "out", "--inference")
    assert (status, report["status"]) == (0, "agrees")
    assert report["specialised"]["ways"] == {"Gate": "source", "Mixer": "graph", "Encoder": "graph"}
    assert run(capsys, "verify", "two.py", "Encoder", "out/Encoder.hpp", "--inference")[0] == 0


def test_a_class_whose_source_has_a_gap_is_taken_from_its_graph(compiler, packages, capsys, tmp_path):
    (packages / "mixing.py").write_text(WITH_A_GAP)
    (tmp_path / "demo.py").write_text("import torch, mixing\nmixing.Mixing().eval()(torch.rand(3, 2))\n")
    status, report = run(capsys, "port", "demo.py", "mixing.Mixing", "--out", "out", "--inference")
    assert (status, report["status"], report["gaps"]) == (0, "agrees", [])
    assert report["specialised"]["from_graphs"]["Mixing"].startswith("its source does not translate")


def test_a_buffer_that_calls_replace_begins_as_it_was_constructed(compiler, packages, capsys, tmp_path):
    (packages / "caching.py").write_text(CACHING)
    (tmp_path / "demo.py").write_text("import torch, caching\ncaching.Positions().eval()(torch.rand(3, 5))\n")
    status, report = run(capsys, "port", "demo.py", "caching.Positions", "--out", "out", "--inference")
    assert (status, report["status"]) == (0, "agrees")
    assert "self.length: int = 1\n" in (tmp_path / "out/Positions.py").read_text()


def test_a_checkpoint_that_the_library_renames_loads_as_published(compiler, packages, capsys, tmp_path):
    (packages / "stack.py").write_text(RENAMING)
    (tmp_path / "demo.py").write_text(
        "import torch\nfrom stack import Stack\nmodel = Stack().eval()\nmodel.save_pretrained('stack.pt')\n"
        "open('sum.txt', 'w').write(str(model(torch.ones(1, 2)).sum().item()))\n"
    )
    assert run(capsys, "port", "demo.py", "Stack", "--out", "out", "--inference")[0] == 0
    subprocess.run([sys.executable, "demo.py"], check=True)
    assert '{"encoder.h.*.bias",\n' in (tmp_path / "out/load_published.hpp").read_text()
    (tmp_path / "out/load.cpp").write_text(LOADING)
    libtorch = installed_libtorch()
    subprocess.run(
        [*compiler.command, *libtorch.compile_flags, "out/load.cpp", *libtorch.link_flags], check=True
    )
    printed = subprocess.check_output(["./a.out", "stack.pt"])
    assert float(printed) == pytest.approx(float((tmp_path / "sum.txt").read_text()), abs=1e-6)


def test_the_readers_body_for_a_class_survives_the_next_port(compiler, packages, capsys, tmp_path):
    (packages / "mixed.py").write_text(WITH_NUMPY)
    (tmp_path / "demo.py").write_text(
        "import torch\nfrom mixed import Model\nModel().eval()(torch.rand(3, 2))\n"
    )
    command = ["port", "demo.py", "Model", "--out", "out", "--inference"]
    status, report = run(capsys, *command)
    assert (status, report["status"]) == (1, "has_gaps")
    assert report["specialised"]["unported"] == {"Doubling": "it calls `.numpy()` on a tensor (mixed.py:6)"}
    file = tmp_path / "out/Model.py"
    before, _, rest = file.read_text().partition("raise NotImplementedError(")
    file.write_text(f"{before}return x * 2\n{rest[rest.index(chr(10) * 2) + 1 :]}")
    status, report = run(capsys, *command)
    assert (status, report["status"]) == (0, "agrees")
    assert "return x * 2" in file.read_text()


@pytest.mark.parametrize(
    ("script", "name"),
    [
        pytest.param(DETECTOR, "toymodels.vision.Detector", marks=pytest.mark.weekly),
        (DECODING, "ToyForNextToken"),
    ],
    ids=["struct in a dict's place", "struct with a cache"],
)
def test_the_project_builds_with_cmake_alone(compiler, packages, capsys, tmp_path, script, name):
    import torch

    (tmp_path / "demo.py").write_text(script)
    assert run(capsys, "port", "demo.py", name, "--out", "out", "--inference")[0] == 0
    prefix = f"-DCMAKE_PREFIX_PATH={torch.utils.cmake_prefix_path}"
    subprocess.run(["cmake", "-S", "out", "-B", "build", prefix], check=True)
    subprocess.run(["cmake", "--build", "build"], check=True)
    subprocess.run(["ctest", "--test-dir", "build", "--no-tests=error"], check=True)
