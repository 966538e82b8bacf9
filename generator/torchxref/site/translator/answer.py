"""The page's one call. It runs in the browser too, with only the translator and the standard library."""

import ast
import json
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from torchxref.translate import translate
from torchxref.translate.knowledge import Knowledge
from torchxref.translate.reasons import ABOUT, Reason
from torchxref.translate.result import Translation, Untranslatable
from torchxref.translate.target import UnknownRelease, find_target

CHINESE_REASONS = Path(__file__).with_name("reasons.zh.json")
"""By the translator's template."""
CHINESE_RULES = Path(__file__).with_name("rules.zh.json")
"""By the `gap` or `assumes` of an entry's rule, which comes as an argument of a template."""


def answer(source: str, knowledge: Knowledge, release: str = "", language: str = "en") -> str:
    """As JSON; static/assets/translate/types.d.ts gives its shape.

    `release` is the reader's, or empty for the reference release. `language` is the edition's. Where the
    translator does not write for the release, the page says so, and marks the names that it lacks.
    """
    written_for = release if _is_written_for(release, knowledge) else ""
    try:
        translation = translate(source, knowledge, release=written_for or None)
    except Untranslatable as error:
        return json.dumps({"refusal": {"line": error.line, "message": error.message}})
    if language == "zh":
        translation = _with_chinese_reasons(translation)
    extras = {"name": _last_definition(source), "ignores_release": release != written_for}
    return json.dumps({"translation": asdict(translation) | extras})


def _is_written_for(release: str, knowledge: Knowledge) -> bool:
    try:
        find_target(knowledge, release or None)
    except UnknownRelease:
        return False
    return True


def in_chinese(template: str, arguments: Sequence[str]) -> str | None:
    """None for a template that the translator no longer has."""
    reasons, rules = _wordings(CHINESE_REASONS), _wordings(CHINESE_RULES)
    if template not in reasons and template.removeprefix(ABOUT) not in reasons:
        return None
    return Reason(template, tuple(rules.get(argument, argument) for argument in arguments)).worded(reasons)


@cache
def _wordings(path: Path) -> Mapping[str, str]:
    wordings: Mapping[str, str] = json.loads(path.read_text(encoding="utf-8"))
    return wordings


def _with_chinese_reasons(translation: Translation) -> Translation:
    gaps = [
        replace(gap, reason=in_chinese(gap.code, gap.arguments) or gap.reason) for gap in translation.gaps
    ]
    assumptions = [
        replace(one, text=in_chinese(one.code, one.arguments) or one.text) for one in translation.assumptions
    ]
    return replace(translation, gaps=gaps, assumptions=assumptions)


def _last_definition(source: str) -> str:
    """The class or function that the reader most likely wants to verify."""
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(source).body
    except SyntaxError:
        return ""  # an indented excerpt or a console session, which the translator reads all the same
    classes = [node.name for node in body if isinstance(node, ast.ClassDef)]
    functions = [node.name for node in body if isinstance(node, ast.FunctionDef) and node.name != "main"]
    return (classes or functions or [""])[-1]
