"""`port` takes scripts as people have them. Without a compiler, each run ends with the project written."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from safetensors.numpy import load_file

from torchxref.cli import main
from torchxref.notebook import notebook_source
from torchxref.problems import Unusable
from torchxref.verify.script import script_at, script_named

NET = """\
import torch
from torch import nn

class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.frozen = nn.Parameter(torch.rand(50_000))
        self.gain = nn.Parameter(torch.zeros(2))

    def forward(self, x):
        return x * self.gain + self.frozen[0]
"""
TRAINING = """
model = Net()
for step in STEPS:
    try:
        model(torch.ones(2))
    except Exception:
        pass
    model.gain.data += 1
"""


@pytest.fixture
def port(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CXX", "no-such-compiler")

    def run(files, *words):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        assert main(["port", *words, "Net", "--out", "out", "--inference"]) == 2
        return "".join(capsys.readouterr())

    return run


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Prose"}, *code], "nbformat": 4})


@pytest.mark.slow
def test_the_weights_are_the_final_ones_and_no_tensor_is_written_twice(port, tmp_path):
    said = port({"a.py": "import cv2\n" + NET + TRAINING.replace("STEPS", "range(30)")}, "a.py")
    assert "the project is written" in said and "may not be final" not in said
    assert load_file(tmp_path / "out/weights.safetensors")["gain"].tolist() == [30, 30]
    assert sum(path.stat().st_size for path in tmp_path.glob("out/*.safetensors")) < 1.2 * 4 * 50_000
    modes = {path.stat().st_mode for path in tmp_path.glob("out/[!.]*.*")}
    assert len(modes) == 1, "whoever may read the header may read the weights"


@pytest.mark.slow
def test_endless_training_is_stopped_and_replaces_no_finished_weights(port, tmp_path):
    port({"a.py": NET + TRAINING.replace("STEPS", "range(3)")}, "a.py")
    said = port({"a.py": NET + TRAINING.replace("STEPS", "iter(int, 1)")}, "a.py", "--wait", "0.01")
    assert load_file(tmp_path / "out/weights.safetensors.old")["gain"].tolist() == [3, 3]
    assert "The weights may not be final: the script still ran 0.01 s after its last recorded call" in said
    assert load_file(tmp_path / "out/weights.safetensors")["gain"][0] >= 20


@pytest.mark.slow
def test_a_script_is_not_stopped_before_its_first_recorded_call(port):
    loading = "\n    def load(self, path):\n        return self\n\nNet().load('a.pt')(torch.ones(2))\n"
    assert "the project is written" in port({"a.py": NET + loading}, "a.py", "--wait", "0.01")


@pytest.mark.slow
def test_a_notebook_that_fails_after_its_call(port, tmp_path):
    cells = (
        "%matplotlib inline\n!pip install x",
        NET,
        "%time display(Net()(torch.ones(2)))",
        "raise KeyError(7)",
    )
    assert "the script ended at a.ipynb:15 in KeyError: 7" in port({"a.ipynb": notebook(*cells)}, "a.ipynb")
    assert "struct NetImpl" in (tmp_path / "out/Net.hpp").read_text()


@pytest.mark.slow
def test_a_module_of_a_package(port, tmp_path):
    train = "import torch\nfrom ..model import Net\nif __name__ == '__main__':\n    Net()(torch.ones(2))\n"
    files = {"pkg/__init__.py": "", "pkg/model.py": NET, "pkg/tools/train.py": train}
    assert "the project is written" in port(files, "-m", "pkg.tools.train")
    assert "static_assert" not in (tmp_path / "out/Net.hpp").read_text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ending", "advice"),
    [
        ("Net().cuda()(torch.ones(2))", 'device = "cuda" if torch.cuda.is_available() else "cpu"'),
        ("Net()(torch.ones(int(input())))", "Give the answers on standard input"),
        (
            "def work(rank):\n    Net()(torch.ones(2))\n"
            "if __name__ == '__main__':\n    torch.multiprocessing.spawn(work)",
            "calls there are not recorded. Call Net in the first process too",
        ),
    ],
    ids=["cuda", "input", "spawn"],
)
def test_what_cannot_be_recorded_gets_the_cause_and_the_way_out(port, tmp_path, ending, advice):
    assert advice in port({"a.py": NET + ending}, "a.py")
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_sigterm_ends_the_script_and_leaves_nothing_behind(tmp_path):
    script = "import os, time\nos.symlink(str(os.getpid()), 'pid')\ntime.sleep(600)"
    (tmp_path / "a.py").write_text(script)
    (tmp_path / "tmp").mkdir()
    command = [sys.executable, "-m", "torchxref", "port", "a.py", "Net", "--out", "out"]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(tmp_path / "tmp")}) as run:
        while run.poll() is None and not (tmp_path / "pid").is_symlink():
            time.sleep(0.05)
        run.terminate()
    assert run.returncode == 128 + signal.SIGTERM
    assert not list(tmp_path.glob("tmp/torchxref-*"))
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").readlink().name), 0)


@pytest.mark.parametrize(
    ("cell", "python"),
    [
        ("%%time\nx = 1", "# %%time\nx = 1"),
        ("%%bash\necho = 1", "# %%bash\n# echo = 1"),
        ("if x:\n    !ls \\\n  -l\ny = 1", "if x:\n    pass  # !ls \\\n#   -l\ny = 1"),
        ("files = !ls\nnn.Linear?\npip install x", "# files = !ls\n# nn.Linear?\n# pip install x"),
        ("%timeit -n 3 f(x)", "f(x)"),
        ("y = (7\n  % 2)\ns = '''\n!kept\n'''\n%cd ..", "y = (7\n  % 2)\ns = '''\n!kept\n'''\n# %cd .."),
        ("def broken(:", "def broken(:"),
    ],
)
def test_ipythons_commands_are_left_out_of_a_notebook_and_nothing_else(tmp_path, cell, python):
    (tmp_path / "a.ipynb").write_text(notebook(cell), encoding="utf-8-sig")
    assert notebook_source(tmp_path / "a.ipynb") == f"{python}\n"


@pytest.mark.parametrize("text", ["", "import torch", "[]", '{"worksheets": []}'])
def test_what_is_no_notebook_is_named(tmp_path, text):
    (tmp_path / "a.ipynb").write_text(text)
    with pytest.raises(Unusable, match="is no notebook of format 4"):
        notebook_source(tmp_path / "a.ipynb")


def test_a_file_with_relative_imports_is_the_module_that_python_would_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pkg/tools").mkdir(parents=True)
    (tmp_path / "pkg/__init__.py").write_text("raise SystemExit('finding a module must not run it')")
    (tmp_path / "pkg/tools/__main__.py").write_text("from . import a\nfrom .b import c\n")
    script = script_named("pkg.tools")
    assert script == script_at(script.path)
    assert (script.module, script.import_root) == ("pkg.tools.__main__", tmp_path)
    assert script.standalone_source() == "from pkg.tools import a\nfrom pkg.tools.b import c\n"
    with pytest.raises(Unusable, match=r"there is no module pkg\.absent"):
        script_named("pkg.absent")
