"""The translator's gaps and assumptions, as the Chinese edition words them."""

import ast
import json
from string import Formatter

from support import ROOT

from torchxref.site.translator.answer import CHINESE_REASONS, CHINESE_RULES, answer, in_chinese
from torchxref.translate import read_knowledge

WORDINGS = json.loads(CHINESE_REASONS.read_text(encoding="utf-8"))


def templates():
    """What the translator's source hands to whatever makes a reason."""
    paths = (ROOT / "generator/torchxref/translate").rglob("*.py")
    for node in (node for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))):
        match node:
            case ast.Call(ast.Name(word) | ast.Attribute(attr=word), [ast.Constant(str(template)), *_]):
                if word in ("Unsupported", "Reason", "reason", "assume", "_Mismatch", "_Misfit"):
                    yield template


def fields(template):
    return [name for _, name, _, _ in Formatter().parse(template) if name is not None]


def test_each_template_has_a_wording_and_each_wording_a_template():
    assert set(templates()) == set(WORDINGS)


def test_a_wording_shows_every_argument():
    for english, chinese in WORDINGS.items():
        assert set(fields(chinese)) == set(map(str, range(len(fields(english))))), english


def test_what_an_entry_s_rule_says_has_a_wording(catalog):
    entries = [item.entry for item in catalog.entries.values()]
    rules = [rule for entry in entries for rule in (*entry.translate, *entry.translate_older)]
    said = {text for rule in rules for text in (rule.gap, rule.assumes) if text}
    assert said and said - json.loads(CHINESE_RULES.read_text(encoding="utf-8")).keys() == set()


def test_a_rule_s_gap_and_assumption_are_chinese():
    def reasons(source, release=""):
        found = json.loads(answer(source, read_knowledge(ROOT / "evidence"), release, "zh"))["translation"]
        return [gap["reason"] for gap in found["gaps"]] + [one["text"] for one in found["assumptions"]]

    assert reasons("y = torch.initial_seed()") == ["种子小于 2 ** 63，或者只用于比较和传递"]
    assert reasons("y = torch.ones(2).signbit()", "1.7")[0].startswith(
        "`torch.Tensor.signbit`：在 LibTorch 1.7 上，它会"
    )


def test_a_recorded_template_that_is_gone_has_no_wording():
    assert in_chinese("`{}` was once worded so", ["x"]) is None


def test_the_answer_is_in_the_language_of_the_edition():
    source = "y = torch.vmap(x)\nz = torch.relu(x, slope=2)"
    translation = json.loads(answer(source, read_knowledge(ROOT / "evidence"), language="zh"))["translation"]
    first, second = (gap["reason"] for gap in translation["gaps"])
    assert first == "`torch.vmap` 无法翻译"
    assert second.startswith("`torch.relu`：") and "`slope`" in second and "takes" not in second
    assert [one["text"] for one in translation["assumptions"]] == ["`x` 已在别处声明，类型是 tensor"]
