"""Puts the whole file together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from torchxref.translate import ir
from torchxref.translate.cxx import tree as cx
from torchxref.translate.cxx.definitions import body_with_usings, spell_definition, start_function
from torchxref.translate.cxx.expressions import spell_expr
from torchxref.translate.cxx.layout import print_statements
from torchxref.translate.cxx.names import STAND_INS
from torchxref.translate.cxx.primitives import PROGRAM_ARGUMENTS
from torchxref.translate.cxx.rule_helpers import rule_helpers
from torchxref.translate.cxx.statements import spell_body
from torchxref.translate.cxx.writer import INCLUDE_ORDER, Writer
from torchxref.translate.knowledge import Knowledge
from torchxref.translate.result import CppLine


@dataclass(frozen=True)
class CppFile:
    lines: list[CppLine]
    includes: list[str]
    definitions: list[CppLine]
    statements: list[CppLine]
    calls: dict[ir.Origin, str]


def reference_writer(program: ir.Program, knowledge: Knowledge, namespace: str) -> Writer:
    return Writer(program, knowledge, namespace, spell_expr, spell_body)


def write_file(w: Writer, notes: Sequence[str]) -> CppFile:
    """`notes` stand as comments below the includes."""
    program, knowledge, namespace = w.program, w.knowledge, w.namespace
    definitions = _definitions(w)
    script = program.script
    start_function(w, script.body, script.given)
    for variable in script.given:
        w.locals.declare(variable)
    usings, loose = body_with_usings(w, script.body)
    helpers, helper_includes = rule_helpers(w.helpers, knowledge.helpers)
    definitions[:0] = [*map(CppLine, helpers), CppLine("")] if helpers else []
    if namespace and definitions:
        definitions = _in_namespace(namespace, definitions)
        usings.insert(0, cx.Line(cx.Name(f"using namespace {namespace};")))
    includes = [
        *w.first_includes,
        "<torch/torch.h>",
        *dict.fromkeys([*helper_includes, *(own for own in INCLUDE_ORDER if own in w.includes)]),
    ]
    head = [*w.body(program.comments), cx.Blank()]
    head += [] if script.body else [cx.Line(cx.Name("#pragma once")), cx.Blank()]
    head += [
        *(cx.Line(cx.Name(f"#include {name}")) for name in includes),
        cx.Blank(),
        *map(cx.Comment, notes),
    ]
    if w.reads_arguments:
        definitions[:0] = [CppLine(f"inline std::vector<std::string> {PROGRAM_ARGUMENTS};"), CppLine("")]
        usings.append(cx.Line(cx.Name(f"{PROGRAM_ARGUMENTS}.assign(argv, argv + argc);")))
    if w.reads_arguments or (script.body and definitions and not script.is_fragment):
        main = "int main(int argc, char** argv)" if w.reads_arguments else "int main()"
        ending: list[cx.Statement] = [cx.Block(((cx.Name(main), (*usings, *loose)),))]
    else:
        ending = [*usings, cx.Blank(), *loose] if loose else []
    lines = [*_printed(head), CppLine(""), *definitions, *_printed(ending)]
    while not lines[-1].text:
        lines.pop()
    return CppFile(lines, [name[1:-1] for name in includes], definitions, _printed(loose), w.calls)


def _definitions(w: Writer) -> list[CppLine]:
    lines: list[CppLine] = []
    for stands_in, run in groupby(w.program.definitions, lambda own: own.symbol in w.globals.stand_ins):
        inner = _one_after_another(w, run)
        lines += _in_namespace(STAND_INS, inner) if stands_in else inner
    return lines


def _in_namespace(name: str, lines: list[CppLine]) -> list[CppLine]:
    return [
        CppLine(f"namespace {name} {{"),
        CppLine(""),
        *lines,
        CppLine(f"}}  // namespace {name}"),
        CppLine(""),
    ]


def _one_after_another(w: Writer, definitions: Iterable[ir.Definition]) -> list[CppLine]:
    lines: list[CppLine] = []
    previous = None
    for definition in definitions:
        if (
            isinstance(previous, ir.Constant)
            and isinstance(definition, ir.Constant)
            and not definition.comments
        ):
            lines.pop()
        lines += [*_printed(spell_definition(w, definition), definition.symbol.file), CppLine("")]
        previous = definition
    return lines


def _printed(statements: Iterable[cx.Statement], file: str = "") -> list[CppLine]:
    """What an entry supplied has no line in the reader's Python."""
    is_supplied = file.startswith("<")
    return [
        CppLine(text.rstrip(), None, "") if is_supplied else CppLine(text.rstrip(), line, file)
        for text, line in print_statements(statements)
    ]
