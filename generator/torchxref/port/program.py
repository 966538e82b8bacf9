"""Writes the project's program: main.cpp with a line for each step, and verify's harness that it calls."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Template

from torchxref.port.interface import Interface
from torchxref.port.sources import ProjectSources
from torchxref.port.steps import ProgramStep, shown_call, shown_values
from torchxref.problems import Unusable
from torchxref.verify.cpp.harness import EXPORTED, Harness, is_cpp_name
from torchxref.verify.recording import Recording

TEMPLATES = Path(__file__).parent / "templates"

_ONLY_FOR_VERIFY = re.compile(r'^(#line .*|#include "native/(?!members|replay).*)\n', re.M)
_HARNESS = """\
// Generated. Each function hands one kind of recorded call to the port, in the first form that fits.
#pragma once

{functions}
// Here, so that a build reads LibTorch's headers only once. torchxref itself keeps it compiled.
#ifndef PARITY_PREBUILT
#include "replay.cpp"
#endif
"""


class _Template(Template):
    delimiter = "@"


def filled(template: str, **values: str) -> str:
    return _Template((TEMPLATES / template).read_text(encoding="utf-8")).substitute(values)


class Program:
    def __init__(self, recording: Recording, sources: ProjectSources, interface: Interface) -> None:
        self._recording, self._sources, self._interface = recording, sources, interface
        self._harness = Harness(recording, sources.options, sources.cpp_name)
        self._names: dict[str, str] = {}
        """A name that says what it does, by the harness's symbol."""
        self._errors: dict[str, None] = {}

    def files(self, steps: Sequence[ProgramStep], script: str, calls_file: str) -> dict[str, str]:
        includes = [f'#include "{name}"' for name in self._sources.included]
        if self._sources.has_main:
            includes.append("#undef main  // CMakeLists.txt renames the port's own")
        main = filled(
            "main.cpp",
            script=script,
            name=self._recording.name,
            includes="\n".join(includes),
            calls_file=calls_file,
            steps="\n".join(self._lines(steps)).strip("\n"),
        )
        return {"main.cpp": main, "parity/harness.hpp": _HARNESS.format(functions=self._functions())}

    def _lines(self, steps: Sequence[ProgramStep]) -> Iterator[str]:
        for own in steps:
            try:
                function = self._function(own)
            except Unusable as error:
                function, self._errors[" ".join(str(error).split())] = "nullptr", None
            line = f'    parity::{own.kind}("{escaped(own.label)}", {function});'
            if own.kind == "construct":
                yield f"\n{line}  // {self._recording.name}({shown_values(own.instance.arguments or ())})"
            else:
                yield f"{line}  // {shown_call(own.step)}" if own.step and own.kind == "call" else line

    def _function(self, own: ProgramStep) -> str:
        if not own.step:
            return self._named(self._harness.constructor(own.instance), "construct")
        if not own.attribute:
            return self._named(self._harness.call(own.instance, own.step, is_required=True), own.step.method)
        path, _, name = own.attribute.rpartition(".")
        value, types = own.step.settings[own.attribute], self._interface.types
        if value["type"] == "opaque" or not is_cpp_name(name) or (path and path not in types):
            return "nullptr"
        return self._named(
            self._harness.setter(own.instance, types.get(path, ""), name, value), f"set_{name}"
        )

    def _named(self, symbol: str, what: str) -> str:
        name, count = f"replay_{what}", 1
        while symbol not in self._names and name in self._names.values():
            count += 1
            name = f"replay_{what}_{count}"
        return self._names.setdefault(symbol, name)

    def _functions(self) -> str:
        """The harness is written for a compiler. This gives it names and indentation for a reader."""
        source = _ONLY_FOR_VERIFY.sub("", self._harness.source).replace(EXPORTED, "static void")
        for maker in re.findall(r"static auto (xref_\w+)", source):
            self._named(maker, "make")
        source = re.sub(r"\bxref_\w+", lambda symbol: self._names.get(symbol[0], symbol[0]), source)
        source = re.sub(r"(?m)^(?!static |#|XREF_|}$|$)", "  ", source).replace("\nstatic ", "\n\nstatic ")
        return "".join(f'#error "{escaped(error)}"\n' for error in self._errors) + source


def escaped(text: str) -> str:
    return "".join(chr(b) if 32 <= b < 127 and b not in b'"\\' else f"\\{b:03o}" for b in text.encode())
