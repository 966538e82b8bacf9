"""Gathers what the last builds gave into one program, and one report."""

import ast
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from torchxref.translate import ir
from torchxref.translate.build.basics.blocks import comments_above, docstring_comments
from torchxref.translate.build.basics.conversions import convert
from torchxref.translate.build.basics.member_slots import members_of, own_members
from torchxref.translate.build.basics.records import field_storage
from torchxref.translate.build.solving.solver import Solver
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.output import FoundGap, Place
from torchxref.translate.build.state.session import Session
from torchxref.translate.build.state.slots import SCRIPT, MemberSlot, Variant
from torchxref.translate.build.state.stops import Pending, Unsupported, reason
from torchxref.translate.frontend.files import Class, Constant
from torchxref.translate.frontend.project import AUTOGRAD, SEQUENTIAL, Project
from torchxref.translate.frontend.records import RecordField, fields_of
from torchxref.translate.frontend.source import Source
from torchxref.translate.frontend.syntax import docstring, is_literal
from torchxref.translate.ir import types as t
from torchxref.translate.reasons import Reason
from torchxref.translate.result import Observed, Untranslatable


@dataclass(frozen=True)
class Built:
    program: ir.Program
    gaps: list[FoundGap]
    assumptions: set[tuple[Place, Reason]]
    rules: set[str]


def build_program(project: Project, observed: Observed | None, inputs: Mapping[str, str] | None) -> Built:
    solver = Solver(project, observed, inputs)
    solver.solve()
    session, table, live = solver.session, solver.session.table, solver.live_outputs()
    constants = {constant: built for output in live.values() for constant, built in output.constants.items()}
    methods: dict[Class, list[ir.Function]] = {cls: [] for output in live.values() for cls in output.classes}
    definitions: list[ir.Definition] = [built for constant, built in constants.items() if not constant.owner]
    for unit, output in live.items():
        if isinstance(unit, Variant) and output.function:
            output.function.is_called = table.holds(facts.Called(unit)) or unit.function.name in (
                "__init__",
                "forward",
                "train",
            )
            (methods[unit.function.owner] if unit.function.owner else definitions).append(output.function)
    for class_ in _mentioned_classes(session):
        methods.setdefault(class_, [])
    methods.pop(solver.top.owner, None)  # type: ignore[arg-type]
    definitions += [_struct(session, cls, found, constants) for cls, found in methods.items()]
    unreadable, gaps = _unreadable(project, observed)
    script = live[SCRIPT].script
    assert script
    sites = {site for type_ in table.known_types() if isinstance(type_, t.Function) for site in type_.sites}
    program = ir.Program(
        sorted(
            definitions + unreadable,
            key=lambda definition: (not definition.symbol.file, definition.symbol.file, definition.line),
        ),
        script,
        _without_circles({site: session.signature(site) for site in sites | table.called_sites()}),
        _opening_comments(project.main.source),
        table.holds(facts.NestsSequentials()),
        table.holds(facts.TellsIntFromTuple()),
    )
    return Built(
        program,
        gaps + [gap for output in live.values() for gap in output.gaps],
        {*solver.assumptions.values(), *(own for output in live.values() for own in output.assumptions)},
        {rule for output in live.values() for rule in output.rules},
    )


def _mentioned_classes(session: Session) -> list[Class]:
    """A config that is only passed on is never constructed or read, and still needs its struct."""
    types = [type_ for type_ in session.table.known_types() if isinstance(type_, t.Record | t.Instance)]
    return [
        base for type_ in types if (own := session.class_of(type_)) for base in session.project.lineage(own)
    ]


def _struct(
    session: Session, cls: Class, methods: list[ir.Function], constants: dict[Constant, ir.Constant]
) -> ir.Struct:
    project, table, type_ = session.project, session.table, session.type_of_class(cls)
    if isinstance(type_, t.Record):
        fields_ = [_record_field(session, cls, one) for one in fields_of(project, cls)]
    else:
        members = {name: table.type_of(MemberSlot(cls, name)) for name in own_members(session, cls)}
        fields_ = [ir.Field(name, held) for name, held in members.items() if held not in (t.NONE, t.UNKNOWN)]
    copied = [
        name for name, held in members_of(session, cls).items() if isinstance(held, t.Module | t.Tensor)
    ]
    comments = [] if cls.is_open else comments_above(cls.file, cls.node)
    return ir.Struct(
        type_,
        cls.node.lineno,
        _base(session, cls),
        [] if project.library_base(cls) == AUTOGRAD else fields_,
        [constants[one] for one in cls.constants.values() if one in constants],
        sorted(methods, key=lambda one: (one.role != ir.Role.CONSTRUCTOR, one.line, one.variant)),
        (*comments, *docstring_comments(cls.node.body[0], cls.node.lineno)),
        tuple(copied) if table.holds(facts.DeepCopied(cls)) else None,
    )


def _record_field(session: Session, cls: Class, one: RecordField) -> ir.Field:
    type_ = field_storage(session.table.type_of(MemberSlot(cls, one.name)))
    if one.default is None or is_literal(one.default, None):
        return ir.Field(one.name, type_)
    frame = Frame(session, cls.file, one.default, SCRIPT)
    with suppress(Unsupported, Pending):
        initial = convert(frame, frame.value(one.default), type_)
        if not frame.out and all(
            isinstance(node, ir.Literal | ir.Widen | ir.Display | ir.Binary | ir.LibraryConstant)
            for node in ir.walk([initial])
        ):
            return ir.Field(one.name, type_, initial)
    return ir.Field(one.name, type_)


def _base(session: Session, cls: Class) -> t.Type | None:
    if base := session.project.own_base(cls):
        return session.type_of_class(base)
    library = session.project.library_base(cls)
    if library in session.knowledge.layers:
        return t.Layer(library)
    others = {AUTOGRAD: ir.AUTOGRAD_FUNCTION, SEQUENTIAL: t.SEQUENTIAL}
    return others.get(library, t.SOME_MODULE if library.startswith("torch.nn.") else None)


def _unreadable(project: Project, observed: Observed | None) -> tuple[list[ir.Definition], list[FoundGap]]:
    """The statements of the source that have a syntax error."""
    source, definitions, gaps = project.main.source, list[ir.Definition](), []
    for error in source.unreadable:
        why = reason("syntax error: {}", error.message)
        python = tuple(source.lines[error.first - 1 : error.last])
        left = ir.Untranslated(
            python, f"not translated, line {error.line}: {why.text}", False, line=error.first
        )
        definitions.append(
            ir.Constant(t.Symbol("", f"<line {error.first}>"), error.first, t.UNKNOWN, None, (left,))
        )
        gaps.append(FoundGap(("", error.line), why, None, False))
    return definitions, gaps


def _opening_comments(source: Source) -> ir.Body:
    """What stands before the first import, such as a licence."""
    first = next(iter(source.tree.body), None)
    if first is None or not (isinstance(first, ast.Import | ast.ImportFrom) or docstring(first)):
        return ()
    above = {
        line: text
        for line, text in source.comments.items()
        if line < first.lineno and not text.startswith("!")
    }
    return (
        *(ir.Comment(text, line=line) for line, text in above.items()),
        *docstring_comments(first, first.lineno),
    )


def _without_circles(signatures: dict[t.Site, ir.Signature]) -> dict[t.Site, ir.Signature]:
    inner = {site: _sites_in([*own.parameters, own.result]) for site, own in signatures.items()}
    try:
        TopologicalSorter(inner).prepare()
    except CycleError as error:
        last = max(error.args[1], key=lambda site: site.line)
        raise Untranslatable(
            last.line or 1, "a function takes or returns itself, which no C++ type does", last.file
        ) from None
    return signatures


def _sites_in(types: Iterable[t.Type]) -> set[t.Site]:
    return {
        site for one in types for site in (one.sites if isinstance(one, t.Function) else _sites_in(one.parts))
    }
