"""port on the code round an exported model."""

import json
import subprocess

import cv2

from torchxref.cli import main
from torchxref.libtorch.installation import installed_libtorch
from torchxref.run.cpp.toolchain import Toolchain
from torchxref.run.limits import Limits
from torchxref.verify.cpp.opencv import opencv_version

SCRIPT = """\
import cv2
import numpy as np
import torch
from PIL import Image

def run(model_path, image_path, mean):
    small = np.array(Image.open(image_path).convert("RGB").resize((6, 4)))
    image = cv2.flip(small, 1).astype(np.float32) - mean
    scores, boxes = torch.jit.load(model_path)(torch.from_numpy(image))
    return {int(k): scores.numpy()[k].max() for k in np.argsort(boxes.numpy())[::-1][:2]}

torch.jit.trace(lambda x: (x * 2, x.sum((1, 2))), torch.ones(4, 6, 3)).save("model.pt")
Image.fromarray(np.random.default_rng(0).integers(0, 256, (9, 14, 3), np.uint8)).save("photo.png")
run("model.pt", "photo.png", np.float32([100, 110, 120]))
"""


def test_a_script_with_arrays_images_and_a_model_agrees(compiler, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    # For these sizes, every Pillow resizes alike.
    monkeypatch.setattr("torchxref.port.header.version", lambda name: "11.3.0")
    (tmp_path / "demo.py").write_text(SCRIPT)
    status = main(["port", "demo.py", "run", "--out", "out", "--inference", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (status, report["status"], report["gaps"]) == (0, "agrees", []), report
    assert "torchxref::use_pillow(11, 3)" in (tmp_path / "out/run.hpp").read_text()
    assert not (tmp_path / "out/call.cpp").exists()
    versions = f"Python has OpenCV {cv2.__version__.rpartition('.')[0]} and the C++ has {opencv_version()}"
    assert any(versions in reason for reason in report["not_proven"]) != cv2.__version__.startswith(
        opencv_version()
    )


SEEN = """\
import json
from pathlib import Path
import torch

def infer(model, x):
    inputs = {name: x for name in ["x"]}
    return model(model.scaled(**inputs), gain=2.0)

def run(folder, top):
    config = json.loads((folder / "config.json").read_text())
    x = torch.load(folder / "input.pt")["x"] + torch.tensor(config["input"])
    found = infer(torch.jit.load(folder / "model.pt"), x * config["scale"])
    best = found["scores"].topk(top).indices.tolist()
    return [config["names"][str(at)] for at in best], found["count"] + config["scale"], (folder / "a").name

class Model(torch.nn.Module):
    def forward(self, x, gain: float = 1.0):
        return {"scores": x * gain, "count": (x > 1).sum()}

    @torch.jit.export
    def scaled(self, x):
        return x * 3

torch.jit.script(Model()).save("model.pt")
torch.save({"x": torch.zeros(3, 2)[:, 0]}, "input.pt")
names = {"0": "cat", "1": "dog", "2": "fox"}
Path("config.json").write_text(json.dumps({"input": [1, 5, 3], "scale": 2, "names": names}))
run(Path("."), 2)
"""


def test_results_of_a_model_and_of_json_have_the_types_that_the_script_saw(
    compiler, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "demo.py").write_text(SEEN)
    status = main(["port", "demo.py", "run", "--out", "out", "--inference", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (status, report["status"], report["gaps"]) == (0, "agrees", []), report
    assert 'item<int64_t>(config, "scale")' in (tmp_path / "out/run.hpp").read_text()

    libtorch = installed_libtorch()
    toolchain, caller = Toolchain(compiler, libtorch, Limits()), tmp_path / "out/call.cpp"
    toolchain.prepare(print)
    assert toolchain.compile(caller, tmp_path / "call.o").succeeded
    subprocess.run([*compiler.command, "call.o", "-o", "call", *libtorch.link_flags], check=True)
    said = subprocess.run(["./call", ".", "1"], capture_output=True, text=True, check=True).stdout
    assert said.startswith("(['dog'], 5") and said.endswith(", 'a')\n")
    missing = subprocess.run(["./call", "elsewhere"], capture_output=True, text=True)
    assert missing.returncode == 1 and "cannot read elsewhere/config.json" in missing.stderr
