"""Takes each statement through the steps for another release.

1. `lowering` rewrites its expressions into what the release has.
2. It is spelled as for the reference release.
3. `respelling` gives names their older forms.
4. `vocabulary` checks the library names in it.

If step 1 or 4 finds something lacking, the statement becomes a gap.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, fields, replace
from typing import Any

from torchxref.translate import ir
from torchxref.translate.cxx import tree as cx
from torchxref.translate.cxx.expressions import spell_expr
from torchxref.translate.cxx.releases.lacks import Lack, explain, until
from torchxref.translate.cxx.releases.lowering import Lowering
from torchxref.translate.cxx.releases.respelling import brought_helper, respelled_call, respelled_name
from torchxref.translate.cxx.releases.vocabulary import Arguments, lacks_of_method, lacks_of_name
from torchxref.translate.cxx.statements import spell_body
from torchxref.translate.cxx.writer import Writer
from torchxref.translate.knowledge import Overload
from torchxref.translate.reasons import Reason
from torchxref.translate.target import Target

# Old headers count on these, which today's compilers no longer bring in by the way.
_STANDARD_INCLUDES = ("<cstdint>", "<limits>", "<stdexcept>")


@dataclass(frozen=True)
class ReleaseGap:
    file: str
    line: int
    reason: Reason
    entry: str | None
    throws: bool


@dataclass(frozen=True)
class Python:
    """What a gap needs to know of the Python, by file and line."""

    text_at: Callable[[str, int], Sequence[str]]
    may_have_run: Callable[[str, int], bool]


def _overrides_train(definition: ir.Definition) -> bool:
    is_override = isinstance(definition, ir.Function) and definition.role == ir.Role.OVERRIDE
    return is_override and definition.symbol.name == "train"


class ReleaseWriter(Writer):
    def __init__(self, program: ir.Program, target: Target, namespace: str, python: Python) -> None:
        super().__init__(
            program, target.knowledge, namespace, spell_expr, lambda _, body: self._checked_body(body)
        )
        self.first_includes = _STANDARD_INCLUDES if target.is_before("2.1") else ()
        self.calls_holders = not target.is_before("1.2")
        self.gaps: list[ReleaseGap] = []
        self._target, self._python = target, python
        self._lowering = Lowering(target, program)
        self._file, self._is_lowered = "", False
        self._finished: dict[int, cx.Statement] = {}
        self._module_methods: set[str] = set()
        """Those that are written without `this->`."""
        self._readers_members = {"forward"} | {
            self.globals.of_member(struct.type, name, is_method)
            for struct in self.structs.values()
            for name, is_method in [
                *((field.name, False) for field in struct.fields),
                *((method.symbol.name, True) for method in struct.methods),
            ]
        }

    def rivals(self, call: ir.LibraryCall) -> list[Overload]:
        return self._target.signatures(call.overload.row["cpp"])

    def name(self, text: str) -> cx.Name:
        return super().name(brought_helper(self._target, text))

    def member(self, whole: cx.Expr, name: str, arrow: bool = False) -> cx.Expr:
        if whole == cx.THIS:
            self._module_methods.add(name)
        return super().member(whole, name, arrow)

    def expr(self, expr: ir.Expr) -> cx.Expr:
        if self._is_lowered:
            return super().expr(expr)
        # It stands outside any statement, as a default or a member's initialiser does.
        self._is_lowered = True
        tree = super().expr(self._lowering.lowered(expr))
        self._is_lowered = False
        return tree

    def definition(
        self, definition: ir.Definition, spell: Callable[[], list[cx.Statement]]
    ) -> list[cx.Statement]:
        outer, self._file = self._file, definition.symbol.file
        spelled, lacks = self._checked(spell, is_lowered=False)
        if _overrides_train(definition) and self._target.is_before("1.1"):
            lacks.append(until("1.1", "train"))  # There it takes no mode, and `eval` does not call it.
        stoppers = self._gap(lacks, definition.line, (), may_throw=False) if lacks else []
        self._file = outer
        return self._finish([*stoppers, *spelled])

    def _checked_body(self, body: ir.Body) -> list[cx.Statement]:
        return self._finish([spelled for statement in body for spelled in self._statement(statement)])

    def _statement(self, statement: ir.Statement) -> list[cx.Statement]:
        def spell() -> list[cx.Statement]:
            operands = tuple(map(self._lowering.lowered, statement.operands))
            return spell_body(self, (statement.but(operands=operands),))

        noted = copy(self.includes), copy(self.helpers), copy(self.usings)
        spelled, lacks = self._checked(spell, is_lowered=True)
        if not lacks:
            return spelled
        if not isinstance(statement, ir.Simple):
            return [*self._gap(lacks, statement.line, (), may_throw=False), *spelled]
        self.includes, self.helpers, self.usings = noted
        declared = statement.variables if isinstance(statement, ir.Assign) and statement.declares else ()
        declarations = tuple(ir.Declare(variable, line=statement.line) for variable in declared)
        stand_ins, lacking_types = self._checked(lambda: spell_body(self, declarations), is_lowered=True)
        text = self._python.text_at(self._file, statement.line)
        return [*self._gap(lacks, statement.line, text, may_throw=not lacking_types), *stand_ins]

    def _checked(
        self, spell: Callable[[], list[cx.Statement]], is_lowered: bool
    ) -> tuple[list[cx.Statement], list[Lack]]:
        lowering = self._lowering
        outer = lowering.lacks, lowering.declared, self._is_lowered
        lowering.lacks, lowering.declared, self._is_lowered = [], set(), is_lowered
        spelled, lacks = list(map(self._respelled, spell())), lowering.lacks
        lowering.lacks, lowering.declared, self._is_lowered = outer
        return spelled, lacks

    def _finish(self, statements: list[cx.Statement]) -> list[cx.Statement]:
        """So that the statement around them does not check them again."""
        self._finished |= {id(statement): statement for statement in statements}
        return statements

    def _gap(
        self, lacks: list[Lack], line: int, python: Sequence[str], may_throw: bool
    ) -> list[cx.Statement]:
        blamed, reason = explain(lacks, self._target)
        throws = may_throw and not self._python.may_have_run(self._file, line)
        self.gaps.append(ReleaseGap(self._file, line, reason, self.knowledge.entry_for(blamed.what), throws))
        message = f"not translated, {f'{self._file} ' * bool(self._file)}line {line}: {reason.text}"
        return spell_body(self, (ir.Untranslated(tuple(python), message, throws, line=line),))

    def _respelled(self, node: Any) -> Any:
        """Any part of the C++ tree. Notes the names in it that the release lacks."""
        match node:
            case tuple():
                return tuple(map(self._respelled, node))
            case str() if not node.startswith('"'):
                return self._checked_name(node, None)
            case cx.Call():
                call = respelled_call(self._target, node)
                return cx.Call(self._callee(call.callee, call.arguments), self._respelled(call.arguments))
        if not isinstance(node, cx.Expr | cx.Line | cx.Block) or id(node) in self._finished:
            return node
        return replace(
            node, **{field.name: self._respelled(getattr(node, field.name)) for field in fields(node)}
        )

    def _callee(self, callee: cx.Expr, arguments: Arguments) -> cx.Expr:
        match callee:
            case cx.Name(name) if name in self._module_methods and not self.locals.hides(name):
                self._check_method(name, arguments, "")
            case cx.Name(name):
                return cx.Name(self._checked_name(name, arguments))
            case cx.Member(_, name, is_arrow):
                self._check_method(name, arguments, "->" if is_arrow else ".")
        respelled: cx.Expr = self._respelled(callee)
        return respelled

    def _check_method(self, name: str, arguments: Arguments, access: str) -> None:
        is_tensors = access == "." and self._target.reference.signatures(f".{name}")
        is_readers = name.partition("<")[0] in self._readers_members and not is_tensors
        if not is_readers and f".{name}" not in self._lowering.declared:
            self._lowering.lacks += lacks_of_method(self._target, name, arguments, access)

    def _checked_name(self, text: str, arguments: Arguments | None) -> str:
        text = respelled_name(self._target, text)
        if text.removeprefix("std::make_shared<").removesuffix(">") not in self._lowering.declared:
            self._lowering.lacks += lacks_of_name(self._target, text, arguments)
        return text
