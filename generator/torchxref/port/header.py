"""Translates NAME with the types and the lines that the recording shows."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path

from torchxref.port.arguments import annotations, expression_for
from torchxref.port.observer import LINE_OBSERVER, RESULT_OBSERVER
from torchxref.port.unrun import hindering
from torchxref.problems import Unusable
from torchxref.project_files import imported_files, read_python
from torchxref.specialise.report import Specialised
from torchxref.translate import Knowledge, Observed, Translation, Untranslatable, translate
from torchxref.verify.record import Original
from torchxref.verify.recording import FORWARD, Recording

_PILLOW_OF_THE_HEADER = 13
_PILLOW_RESIZES = (
    *(f"PIL.Image.Image.{word}(" for word in ("resize", "thumbnail")),
    *(f"PIL.ImageOps.{word}(" for word in ("contain", "fit", "pad")),
    "torchvision.transforms.functional.resize(img: Image",
)


@dataclass(frozen=True)
class Header:
    text: str
    translation: Translation
    paths: dict[str, Path]
    """The project's files that the script imports, by module."""
    companions: dict[str, str] = field(default_factory=dict)
    """Further text files for the folder, by name. The reader's edits of them are merged too."""
    specialised: Specialised | None = None
    """The plain PyTorch that was translated, if it was not the script's own source."""
    unported: dict[str, str] = field(default_factory=dict)
    """Its classes whose `forward` the reader has yet to write, each with the cause."""

    @property
    def blocking_gaps(self) -> int:
        return sum(not gap.throws for gap in self.translation.gaps) + len(self.unported)


def headers(
    original: Original, knowledge: Knowledge, namespace: str, release: str | None
) -> Iterator[Header]:
    """The full translation. In case that fails: one without the methods that nothing calls, and then one
    without the branches that never ran and stand in the way."""
    recording, script = original.recording, original.script
    source = script.standalone_source()
    paths, lines = imported_files(source, script.import_root), {}
    for path, (module, ran) in original.variations.observations[LINE_OBSERVER].items():
        lines["" if module == "__main__" else module] = ran
        if module != "__main__" and path.endswith(".py") and Path(path).is_file():
            paths[module + ".__init__" * path.endswith("__init__.py")] = Path(path)
    modules = {name: read_python(path) for name, path in paths.items()}
    constructions = [annotations(own.arguments or (), knowledge) for own in recording.instances]
    forwards = original.histories([FORWARD])
    calls = [annotations(step.arguments, knowledge) for trial in forwards for step in trial.steps]
    shapes = [slot.shape for own in recording.instances for slot in own.slots.values()]
    methods: dict[str, list[dict[str, str]]] = {}
    for _, step in recording.calls:
        if step.method != FORWARD and not step.path:
            methods.setdefault(step.method, []).append(annotations(step.arguments, knowledge))
    has_empty_weights = any(0 in shape for shape in shapes)
    results = {
        ("" if module == "__main__" else module, line, column): seen
        for module, line, column, seen in original.variations.observations[RESULT_OBSERVER]
    }
    observed = Observed(
        recording.name, constructions, calls, lines, has_empty_weights, methods=methods, results=results
    )
    expressions = {
        name: code
        for name in _opaque_names(recording)
        if (code := expression_for(name, knowledge, namespace))
    }
    cpp_name = recording.name.rpartition(".")[2] + "Impl" * recording.is_module
    options = [f"--cpp-name {namespace}::{cpp_name}"] * bool(namespace)
    options += [f"--arg {shlex.quote(f'{name}={code}')}" for name, code in expressions.items()]
    flags = "".join(f"// torchxref verify: {option}\n" for option in options)

    def header(seen: Observed) -> Header:
        try:
            translation = translate(
                source,
                knowledge,
                modules=modules,
                observed=seen,
                namespace=namespace,
                release=release,
                will_be_proved=True,
            )
        except Untranslatable as error:
            raise Unusable(f"{error.file or script.path}:{error.line}: {error.message}") from None
        text = translation.text + _pillow_choice(translation) + f"\n{flags}" * bool(flags)
        return Header(text, translation, paths)

    yield header(observed)
    observed = replace(observed, only_what_ran=True)
    yield header(observed)
    sources = {name.removesuffix(".__init__"): text for name, text in {**modules, "": source}.items()}
    places = hindering(sources, lines, lambda own: not header(replace(observed, left_out=own)).blocking_gaps)
    if places:
        yield header(replace(observed, left_out=places))


def _pillow_choice(translation: Translation) -> str:
    """The header resizes as the newest Pillow does, unless it is told of the script's older one."""
    if not any(rule.startswith(_PILLOW_RESIZES) for rule in translation.rules):
        return ""
    major, minor = map(int, version("pillow").split(".")[:2])
    choice = (
        f"inline const bool follows_pillow_{major}_{minor} = (torchxref::use_pillow({major}, {minor}), true);"
    )
    return f"\n{choice}\n" * (major < _PILLOW_OF_THE_HEADER)


def _opaque_names(recording: Recording) -> list[str]:
    given = [argument for own in recording.instances for argument in own.arguments or ()]
    given += [argument for _, step in recording.calls for argument in step.arguments]
    return list(dict.fromkeys(own.value["name"] for own in given if own.value["type"] == "opaque"))
