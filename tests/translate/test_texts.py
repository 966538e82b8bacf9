"""What the translator reports, and how it takes awkward input. Nothing here needs a compiler."""

import io
import json
import multiprocessing
import re
import sys

import pytest
from support import ROOT
from translate_support import KNOWLEDGE, cases, rule_examples, translation_of

from torchxref.cli import main
from torchxref.entry.loader import load_entries, yaml_files_in
from torchxref.knowledge.record import as_text
from torchxref.knowledge.rules import rule_tables
from torchxref.translate import Untranslatable, translate
from torchxref.translate.knowledge import OVERLOADS_FILE, RULES_FILE

# Each name starts with words of the message, up to a colon.
GAPS, ASSUMPTIONS = cases("gaps.txt"), cases("assumptions.txt")
STALE = "run `torchxref translate --record`"


@pytest.mark.parametrize(
    "pasted",
    [
        "\ufeffy = x + 1\r\nz = y * 2\r\n",
        "    y = x + 1\n    z = y * 2",
        ">>> y = x + 1\n>>> z = y * 2\ntensor([4.])\n",
    ],
)
def test_pasted_text_gives_the_same_as_clean_text(pasted):
    assert translate(pasted, KNOWLEDGE).statements == "auto y = x + 1;\nauto z = y * 2;"


def test_a_notebook_gives_the_same_as_its_code():
    cells = [
        {"cell_type": "markdown", "source": ["# Title\n", "y = 0"]},
        {"cell_type": "code", "source": ["!pip install torch\n", "y = x + 1"]},
        {"cell_type": "code", "source": ["%%bash\n", "ls -l"]},
        {"cell_type": "code", "source": "z = y * 2"},
    ]
    assert (
        translate(json.dumps({"cells": cells}), KNOWLEDGE).statements == "auto y = x + 1;\n\nauto z = y * 2;"
    )


def test_a_syntax_error_costs_only_its_definition():
    result = translate("def broken(x):\n    return x +\n\ndef whole(x):\n    return x\n", KNOWLEDGE)
    assert [gap.line for gap in result.gaps] == [2]
    assert "whole(const torch::Tensor& x)" in result.definitions


def test_a_gap_folds_its_consequences():
    source = "dist = torch.distributions.Beta(x, x)\ny = dist.sample()\nz = y + 1\nw = x + 1"
    assert [(gap.line, gap.consequences) for gap in translate(source, KNOWLEDGE).gaps] == [(1, (2,))]


def test_a_fault_of_the_translator_is_no_gap(monkeypatch):
    monkeypatch.setattr(KNOWLEDGE, "overloads", None)
    with pytest.raises(TypeError):
        translate("y = torch.cat([x, x])", KNOWLEDGE)


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("x = 1\ny = (", 2, "syntax error"),
        ("x = " + "-" * 200 + "1", 1, "nested"),
        ("x = 1\n" * 100_000, 1, "characters"),
        ("x = 1\0", 1, "null"),
        ("def apply(f):\n    return f(f)", 1, "itself"),
    ],
    ids=["syntax", "nesting", "size", "null", "circle"],
)
def test_unreadable_source_gives_its_line(source, line, words):
    with pytest.raises(Untranslatable, match=words) as caught:
        translate(source, KNOWLEDGE)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "call", ["len()", "any()", "callable()", "torch.is_tensor()", "type() is int", "x.item.y"]
)
def test_a_call_that_python_would_refuse_is_a_gap(call):
    assert [gap.line for gap in translate(f"a = 1\nb = {call}", KNOWLEDGE).gaps] == [2]


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("rows = [[1], [2]]\nfor row in rows:\n    row.append(3)", 3),
        ("rows = [[1], [2]]\nrow = rows[0]\nrow.append(3)", 3),
        ("def grow(items):\n    items.append(1)\n    items = []\nsizes = [2]\ngrow(sizes)", 5),
        ("guard = torch.no_grad()", 1),
        ("size = (2, 3)\ny = torch.Tensor(size)", 2),
        ("conv = nn.Conv2d(1, 1, (3, 1), padding='same', padding_mode='reflect')", 1),
    ],
)
def test_what_would_compile_and_differ_is_a_gap(source, line):
    assert translate(source, KNOWLEDGE).gaps[0].line == line


@pytest.mark.parametrize("name", GAPS)
def test_a_gap_says_why(name):
    reasons = [gap.reason for gap in translate(GAPS[name], KNOWLEDGE).gaps]
    assert any(name.partition(":")[0] in reason for reason in reasons), reasons


@pytest.mark.parametrize("name", ASSUMPTIONS)
def test_what_may_differ_is_listed(name):
    listed = [own.text for own in translate(ASSUMPTIONS[name], KNOWLEDGE).assumptions]
    assert any(name.partition(":")[0] in text for text in listed), listed


@pytest.mark.parametrize(
    ("source", "python", "entry"),
    [
        ("y = x[0]", "__getitem__", "index-basic"),
        ("y = x[:, 1:]", "__getitem__", "index-slices"),
        ("y = x[None]", "__getitem__", "new-axis"),
        ("y = x[ids]", "__getitem__", "index-with-tensors"),
        ("x[1:] = 0", "__setitem__", "slice-assign"),
        ("x[x < 0] = 0", "__setitem__", "mask-assign"),
        ("x[1:] += 1", "__iadd__", "slice-add-assign"),
        ("y = x @ x", "__matmul__", "matmul"),
        ("y = x // 2", "__floordiv__", "floor-divide"),
        ("x %= 2", "__mod__", "remainder"),
        ("y = 2 ** x", "__pow__", "power"),
        ("y = ~x", "__invert__", "combine-conditions"),
        ("y = x << 1", "__lshift__", "bitwise-shift"),
    ],
)
def test_indexing_and_operators_are_calls_with_an_entry(source, python, entry):
    calls = translate(source, KNOWLEDGE).calls
    assert [(call.python, call.entry) for call in calls] == [(f"torch.Tensor.{python}", entry)]
    assert list(ROOT.glob(f"entries/*/{entry}.yaml"))


def test_lines_calls_and_gaps_point_at_the_python():
    result = translate("y = torch.cat([x, x])\nz = torch.vmap(y)", KNOWLEDGE)
    assert [line.python_line for line in result.lines if "torch::cat" in line.text] == [1]
    assert [(call.line, call.python, call.cpp, call.entry) for call in result.calls] == [
        (1, "torch.cat", "torch::cat", "cat")
    ]
    assert [(gap.line, gap.entry) for gap in result.gaps] == [(2, "vmap")]


def test_the_command_reads_imports_and_runs_nothing(tmp_path, capsys):
    (tmp_path / "parts.py").write_text("open('ran', 'w')\n\ndef twice(x):\n    return 2 * x\n")
    (tmp_path / "my net.py").write_text("from parts import twice\n\ndef f(x):\n    return twice(x)\n")
    assert main(["translate", str(tmp_path / "my net.py")]) == 0
    assert "inline torch::Tensor twice(const torch::Tensor& x)" in capsys.readouterr().out
    assert not (ROOT / "ran").exists()


@pytest.mark.parametrize(
    ("source", "status"), [(b"y = x.exp()", 0), (b"y = eval(x)", 1), (b"y = (", 2), (b"\xff", 2)]
)
def test_the_exit_status(source, status, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(source)))
    assert main(["translate", "-", "--json"]) == status
    out, err = capsys.readouterr()
    assert "Traceback" not in err
    assert status == 2 or len(json.loads(out)["gaps"]) == status


@pytest.fixture(scope="module")
def files():
    return load_entries(yaml_files_in(ROOT / "entries"))[0]


def test_each_rule_is_used_by_an_example_of_its_own_entry(files):
    unused = []
    for file in (file for file in files if file.entry.translate):
        examples = [example for example in file.entry.examples if example.python] + rule_examples(file)
        used = {rule for example in examples for rule in translation_of(example).rules}
        unused += [(file.id, rule.python) for rule in file.entry.translate if rule.python not in used]
    assert not unused, "move the rule to an entry that uses it, or give it an `example`"


def test_the_recorded_rules_are_current(files):
    is_current = as_text(rule_tables(files)) == (ROOT / "evidence" / RULES_FILE).read_text(encoding="utf-8")
    assert is_current, STALE


@pytest.mark.slow
def test_the_recorded_overloads_are_current():
    from torchxref.knowledge.overloads import overload_tables
    from torchxref.libtorch.headers import reference_headers

    # In a process of its own, like the command: pickling a tensor adds a name to its class.
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        tables = pool.apply(overload_tables, [reference_headers()])
    is_current = as_text(tables) == (ROOT / "evidence" / OVERLOADS_FILE).read_text(encoding="utf-8")
    assert is_current, STALE


def test_only_the_readers_own_names_are_global():
    source = """
class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.attention = nn.MultiheadAttention(4, 2, batch_first=True)

    def forward(self, x):
        return {"y": self.attention(x, x, x)[0], "inner": {"count": 1, "name": "a"}}
"""
    inside = re.compile(r"namespace standin \{.*?\}  // namespace standin", re.S)
    definitions = translate(source, KNOWLEDGE).definitions
    assert re.findall(r"^(?:struct|inline .*?) (\w+)[ (]", inside.sub("", definitions), re.M) == ["NetImpl"]
    assert "struct Fields2 {" in definitions


def test_a_dataclass_s_constructor_takes_no_comment_from_its_methods():
    source = "@dataclass\nclass Box:\n  size: int\n  def grow(self):\n    # by one\n    self.size += 1\n"
    assert translate(source, KNOWLEDGE).text.count("// by one") == 1
