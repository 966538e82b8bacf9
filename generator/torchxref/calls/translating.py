"""Turns Python that the search found into a call, with the C++ that the translator writes for it."""

import re
import textwrap
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from torchxref.evidence.calls import Baseline, Call
from torchxref.translate import Knowledge, Translation, Untranslatable, translate

if TYPE_CHECKING:  # it imports torch, which a sweep does without
    from torchxref.calls.finding import Found

_TORCH_H = "torch/torch.h"


@dataclass(frozen=True)
class Translated:
    call: Call
    cpp_names: list[str]
    """What the translator made of the Python name."""
    passed: frozenset[str]
    """The parameters that the call passes."""


def translated(name: str, found: "Found", knowledge: Knowledge, of_forward: bool = False) -> Translated:
    """With `of_forward`, the excerpt is the line that calls a layer rather than the one that makes it."""
    call = _python_call(found)
    line = found.snippet.forward_line if of_forward else found.snippet.line
    try:
        translation = translate(call.python, knowledge, inputs=dict.fromkeys(call.given, "Tensor"))
    except Untranslatable as error:
        return Translated(call.model_copy(update={"gap": error.message}), [], frozenset(found.arguments))
    used = [own.cpp for own in translation.calls if own.python == name]
    cpp_names = [re.sub("^F::", "torch::nn::functional::", cpp) for cpp in used]
    return Translated(_with_cpp(call, translation, line), cpp_names, frozenset(found.arguments))


def written_for(release: str, plain: Call, knowledge: Knowledge) -> Call | None:
    """The same Python with the C++ for that release, which the caller must run. None if there is no other."""
    inputs = dict.fromkeys(plain.given, "Tensor")
    translation = translate(plain.python, knowledge, inputs=inputs, release=release, will_be_proved=True)
    python = plain.model_dump(include={"given", "python", "results", "unspecified"})
    # All code for an old release needs those that stand before LibTorch's, and the checker has them too.
    own_includes = translation.includes[translation.includes.index(_TORCH_H) + 1 :]
    call = Call(**python, **_cpp_fields(translation) | {"includes": own_includes})
    return None if translation.gaps or call.hash == plain.hash else call


def _python_call(found: "Found") -> Call:
    """Without its C++."""
    results = found.effect.results
    variables = [result for result in results if result != "layer"]
    snippet, before = found.snippet.setting(variables), found.baseline
    baseline = before and Baseline(
        python=before.setting(variables).python,
        given={own: data for own, data in before.given.items() if snippet.given.get(own) != data},
    )
    return Call(
        given=snippet.given,
        python=snippet.python,
        results=results,
        unspecified=[*results, *snippet.given] if found.is_unspecified else [],
        baseline=baseline,
    )


def _with_cpp(call: Call, translation: Translation, line: int) -> Call:
    """`line` is the Python line that uses the name."""
    python_lines = call.python.splitlines()
    python_line = python_lines[line - 1].strip()
    if translation.gaps:
        excerpt = (python_line, "") if len(python_lines) > 1 else None
        gap = translation.gaps[0]
        templates = {gap.reason: (gap.code, gap.arguments)}
        return call.model_copy(update={"gap": gap.reason, "templates": templates, "excerpt": excerpt})
    cpp_lines = textwrap.dedent("\n".join(own.text for own in translation.lines if own.python_line == line))
    is_part = len(python_lines) > 1 and cpp_lines and not python_line.endswith(":")
    excerpt = (python_line, cpp_lines.strip()) if is_part else None
    return call.model_copy(update=_cpp_fields(translation) | {"excerpt": excerpt})


def _cpp_fields(translation: Translation) -> dict[str, Any]:
    return {
        "cpp": translation.statements.strip(),
        "definitions": translation.definitions.strip(),
        "includes": [header for header in translation.includes if header != _TORCH_H],
        "assumptions": [assumption.text for assumption in translation.assumptions],
        "templates": {own.text: (own.code, own.arguments) for own in translation.assumptions},
    }
