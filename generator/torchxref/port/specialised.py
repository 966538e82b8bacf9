"""The header of a library's model: its live instance becomes plain PyTorch, and that is translated."""

import ast
import contextlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from torchxref.port.header import Header
from torchxref.port.program import filled
from torchxref.problems import Unusable
from torchxref.specialise.report import Specialised
from torchxref.translate import Knowledge, Translation, Untranslatable, translate
from torchxref.verify.record import Original

_IN_THE_RECORDER = "torchxref.port.specialising"
_LOADER = "load_published.hpp"
_FLAGS = {
    "mode": "--inference",
    "gradients": "--inference",
    "dtype": "--fixed-dtype",
    "sizes": "--fixed-sizes",
}


class _Attempt(NamedTuple):
    found: Specialised
    source: str
    """With the reader's edits."""
    translation: Translation


def is_from_library(original: Original) -> bool:
    return original.recording.is_module and bool(original.consult(f"{_IN_THE_RECORDER}:is_installed"))


def specialised_header(
    original: Original,
    knowledge: Knowledge,
    as_edited: Callable[[str, str], bytes],
    namespace: str,
    release: str | None,
) -> Header:
    """`as_edited` gives a file of the folder with the reader's edits, from its name and its new text."""

    def attempt(avoided: dict[str, str]) -> _Attempt:
        request = original.recording.method, original.inference, avoided
        answer = original.consult(f"{_IN_THE_RECORDER}:specialised", *request)
        if "unsupported" in answer:
            raise Unusable(f"{original.recording.name} cannot be ported: {answer['unsupported']}")
        found = Specialised(**answer)
        source = as_edited(found.file_name, found.source).decode("utf-8-sig").replace("\r\n", "\n")
        code = source.replace(found.preface, "\n" * found.preface.count("\n"), 1)
        try:
            translation = translate(
                code, knowledge, namespace=namespace, release=release, will_be_proved=True
            )
        except Untranslatable as error:
            raise Unusable(f"{found.file_name}:{error.line}: {error.message}") from None
        return _Attempt(found, source, translation)

    best = attempt({})
    if avoided := _modules_with_gaps(best):
        with contextlib.suppress(Unusable):
            other = attempt(avoided)
            best = best if other.translation.gaps or other.found.unported else other
    found, source, translation = best
    narrowing = dict.fromkeys(_FLAGS[own] for own in found.fixed if own in _FLAGS)
    name = f"{namespace}::{found.name}Impl".removeprefix("::")
    flags = " ".join([*[f"--cpp-name {name}"] * bool(namespace), f"--construct 'new {name}()'", *narrowing])
    preface = "".join(f"//{line[1:]}\n" for line in found.preface.splitlines())
    unported = {name: cause for name, cause in found.unported.items() if f"{name} is not ported" in source}
    return Header(
        f"{preface}// torchxref verify: {flags}\n\n{translation.text}",
        translation,
        {},
        {found.file_name: found.source} | _loader(found, name),
        specialised=found,
        unported=unported,
    )


def _loader(found: Specialised, cpp_name: str) -> dict[str, str]:
    """Only where the checkpoint needs other names, and nothing more."""
    if not found.published_names or found.converted_weights:
        return {}
    pairs = (
        f"{{{json.dumps(old)},\n       {json.dumps(new)}}}," for old, new in found.published_names.items()
    )
    buffers = ", ".join(map(json.dumps, found.computed_buffers))
    text = filled(
        _LOADER,
        header=f"{found.name}.hpp",
        model=cpp_name,
        names="\n      ".join(pairs),
        ignore=f".ignore({{{buffers}}})" if buffers else "",
    )
    return {_LOADER: text}


def _modules_with_gaps(attempt: _Attempt) -> dict[str, str]:
    """By their paths, each with the cause. A graph may spell the same work in a way that translates."""
    definitions = {
        own.name: own
        for own in ast.parse(attempt.source).body
        if isinstance(own, ast.ClassDef | ast.FunctionDef)
    }
    causes = {
        name: f"its source does not translate: {gap.reason}"
        for gap in reversed(attempt.translation.gaps)
        for name, own in definitions.items()
        if own.lineno <= gap.line <= (own.end_lineno or 0)
    }
    for name, own in definitions.items():  # each stands before its users
        used = (node.id for node in ast.walk(own) if isinstance(node, ast.Name))
        if helpers := [n for n in used if n in causes and isinstance(definitions[n], ast.FunctionDef)]:
            causes.setdefault(name, causes[helpers[0]])
    classes = {} if attempt.found.unported else attempt.found.classes
    return {path: causes[name] for name, paths in classes.items() if name in causes for path in paths}


def report_lines(header: Header, folder: Path) -> list[str]:
    if not (found := header.specialised):
        return []
    file = folder / found.file_name
    from_source = list(found.ways.values()).count("source")
    classes = f"{len(found.classes)} class{'es' * (len(found.classes) > 1)}"
    lines = [f"{file} has {classes} of the live model, {from_source} from their own source."]
    lines += [
        f"{name} comes from torch.export's graph, as {cause}." for name, cause in found.from_graphs.items()
    ]
    if found.agrees_on:
        lines.append(f"In Python it gives the original's results on {'; '.join(found.agrees_on)}.")
    if found.limits:
        lines.append(f"It checks that {'; '.join(found.limits)}.")
    if _LOADER in header.companions:
        lines.append(f"The library's checkpoints name the weights otherwise: {folder / _LOADER} loads them.")
    if found.converted_weights:
        lines.append(found.conversion_note)
    lines += [f"{name} is not ported: {cause}" for name, cause in header.unported.items()]
    return lines + [f"Write each such `forward` in {file}, which port keeps."] * bool(header.unported)


def report_fields(header: Header) -> dict[str, object]:
    if not (found := header.specialised):
        return {}
    fields = {
        name: getattr(found, name) for name in ("libraries", "limits", "agrees_on", "ways", "from_graphs")
    }
    return {"specialised": fields | {"classes": list(found.classes), "unported": header.unported}}
