"""The page's one call. It runs in the browser too, with only the translator and the standard library."""

import ast
import json
import warnings
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from torchxref.translate import translate
from torchxref.translate.knowledge import Knowledge
from torchxref.translate.reasons import Reason
from torchxref.translate.result import Translation, Untranslatable
from torchxref.translate.target import RUN_RELEASES

CHINESE_REASONS = Path(__file__).with_name("reasons.zh.json")
"""By the translator's template."""
CHINESE_RULES = Path(__file__).with_name("rules.zh.json")
"""By the `gap` or `assumes` of an entry's rule, which comes as an argument of a template."""


def answer(source: str, knowledge: Knowledge, release: str = "", language: str = "en") -> str:
    """As JSON; static/assets/translate/types.d.ts gives its shape.

    `release` is the reader's, or empty for the reference release. `language` is the edition's. Where the
    translator does not write for the release, the page marks the names that it lacks.
    """
    try:
        translation = translate(source, knowledge, release=release if release in RUN_RELEASES else None)
    except Untranslatable as error:
        return json.dumps({"refusal": {"line": error.line, "message": error.message}})
    if language == "zh":
        translation = _in_chinese(translation)
    return json.dumps({"translation": asdict(translation) | {"name": _last_definition(source)}})


def _in_chinese(translation: Translation) -> Translation:
    reasons, rules = (
        json.loads(path.read_text(encoding="utf-8")) for path in (CHINESE_REASONS, CHINESE_RULES)
    )

    def worded(template: str, arguments: Sequence[str]) -> str:
        return Reason(template, tuple(rules.get(argument, argument) for argument in arguments)).worded(
            reasons
        )

    gaps = [replace(gap, reason=worded(gap.code, gap.arguments)) for gap in translation.gaps]
    assumptions = [replace(one, text=worded(one.code, one.arguments)) for one in translation.assumptions]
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
