"""The state of one function while it is built."""

import ast
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from zlib import crc32

from torchxref.translate import ir
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.flow import Flow
from torchxref.translate.build.state.session import Session
from torchxref.translate.build.state.slots import ElementSlot, LocalSlot, Scope, Slot, Variant
from torchxref.translate.build.state.stops import Unsupported, reason
from torchxref.translate.build.state.values import Value
from torchxref.translate.frontend.files import Class, File
from torchxref.translate.frontend.project import Meaning
from torchxref.translate.frontend.syntax import all_nodes, bound_names, parsed, placed
from torchxref.translate.ir import types as t
from torchxref.translate.knowledge import Overload

_LIBRARY_NAMES = {
    "Optimizer": "torch.optim.Optimizer",
    "ParamGroup": "torch.optim.Optimizer.ParamGroup",
    "LRScheduler": "torch.optim.lr_scheduler.LRScheduler",
    "PackedSequence": "torch.nn.utils.rnn.PackedSequence",
    "BytesIO": "io.BytesIO",
    "TextIO": "io.TextIOWrapper",
    "ScriptModule": "torch.jit.ScriptModule",
    "Path": "pathlib.Path",
    "Wave_read": "wave.Wave_read",
    "Logger": "logging.Logger",
    "Image": "PIL.Image.Image",
}


def library_name(type_: t.Type) -> str:
    """Under which the entries have its methods and properties."""
    match type_:
        case t.Object(name) | t.Layer(name):
            return name if "." in name else _LIBRARY_NAMES.get(name, f"torch.{name}")
    return {t.Tensor: "torch.Tensor", t.Str: "builtins.str", t.Array: "numpy.ndarray"}.get(type(type_), "")


@dataclass
class LoopExits:
    breaks: list[Flow] = field(default_factory=list)
    continues: list[Flow] = field(default_factory=list)


class Frame:
    def __init__(
        self, session: Session, file: File, node: ast.AST, scope: Scope, parent: "Frame | None" = None
    ) -> None:
        self.session, self.table = session, session.table
        self.project, self.knowledge = session.project, session.knowledge
        self.file, self.node, self.scope, self.parent = file, node, scope, parent
        self.variant = scope if isinstance(scope, Variant) else None
        self.owner: Class | None = parent.owner if parent else None
        self.line: int = getattr(node, "lineno", 1)
        self.commented = self.line
        """The last line whose comment has been written."""
        self.flow = Flow()
        self.out: list[ir.Statement] = []
        self.own_names = _own_names(node)
        self.variables: dict[tuple[str, Hashable], ir.Variable] = {}
        """By name and storage."""
        self.closed_over: set[str] = set()
        """The names that inner functions read."""
        self.comprehension_names: frozenset[str] = frozenset()
        self.loops: list[LoopExits] = []
        self.open_loops: set[Slot] = set()
        self.slots_read: list[Slot] = parent.slots_read if parent else []
        self.expanding: frozenset[str] = parent.expanding if parent else frozenset()
        """The rules whose Python is being built, and which therefore do not apply again."""
        self.is_incomplete = False
        """A gap holds a `return`."""

    def value(self, node: ast.expr) -> Value:
        handler = self.session.handlers.expressions.get(type(node))
        if handler is None:
            raise Unsupported("`{}` is a kind of expression that is not translated", node)
        return handler(self, node)

    def evaluate(self, text: str, /, **values: Value) -> Value:
        """Python that the translator wrote, in which names stand for values."""
        types = repr([value.type for value in values.values()])
        names, tree = _template(text, tuple(values), types, self.line)
        outer = {name: self.flow.names[name] for name in names if name in self.flow.names}
        self.flow.names.update(zip(names, values.values(), strict=True))
        try:
            return self.value(tree)
        finally:
            for name in names:
                self.flow.names.pop(name, None)
            self.flow.names.update(outer)

    def tree_of(self, text: str, values: Iterable[Value]) -> ast.expr:
        """A rule's Python, with slots of its own for this line and these types."""
        return _template(text, (), repr([value.type for value in values]), self.line)[1]

    def do(self, value: Value) -> None:
        self.out.append(ir.Evaluate((value.expr,), line=self.line))

    def assign(self, variable: ir.Variable, expr: ir.Expr) -> None:
        self.out.append(ir.Assign((expr,), (variable,), line=self.line))

    def store(self, target: Value, expr: ir.Expr) -> None:
        self.out.append(ir.Store((target.expr, expr), line=self.line))

    def check(self, test: Value, message: str) -> None:
        """Throws at run time where the C++ would otherwise give another result."""
        self.out.append(ir.Check((test.expr, ir.Literal(t.STR, message)), line=self.line))

    def branch(self, test: Value, then: Iterable[ir.Statement], other: Iterable[ir.Statement] = ()) -> None:
        self.out.append(ir.If((test.expr,), (tuple(then), tuple(other)), line=self.line))

    @contextmanager
    def nested(self) -> Iterator[list[ir.Statement]]:
        """Collects what is emitted meanwhile."""
        outer, self.out = self.out, []
        try:
            yield self.out
        finally:
            self.out = outer

    def holder_of(self, name: str) -> "Frame | None":
        """The function in which this is a local name."""
        if name in self.flow.names or name in self.own_names:
            return self
        return self.parent and self.parent.holder_of(name)

    def resolve(self, node: ast.expr) -> Meaning | None:
        root = node
        while isinstance(root, ast.Attribute):
            root = root.value
        if not isinstance(root, ast.Name) or self.holder_of(root.id):
            return None
        return self.project.resolve(self.file, node)

    def callee_name(self, node: ast.expr) -> str:
        """The dotted name of the library function that this calls, if it is such a call."""
        meaning = self.resolve(node.func) if isinstance(node, ast.Call) else None
        return meaning if isinstance(meaning, str) else ""

    def slot_at(self, target: ast.Name) -> Slot:
        return LocalSlot(self.scope, target.lineno, target.col_offset, target.id)

    def element_slot(self, node: ast.expr | ast.stmt) -> Slot:
        return ElementSlot(self.scope, node.lineno, node.col_offset)

    def has_method(self, value: Value, name: str) -> bool:
        """In the reader's class, or by a rule."""
        if value.has(t.Defined):
            return self.session.method_of(value.type, name) is not None
        is_ruled = value.has(t.Object | t.Layer | t.Array)
        return is_ruled and self.knowledge.knows(f"{library_name(value.type)}.{name}")

    @property
    def is_constructor(self) -> bool:
        return bool(self.variant and self.variant.function.name == "__init__")

    def assume(self, template: str, *subjects: object) -> None:
        if not self.file.is_supplied:
            self.session.output.assumptions.add(((self.file.name, self.line), reason(template, *subjects)))

    def apply_rule(self, rule: Overload) -> None:
        self.session.output.rules.add(rule.row["python"])
        if "assumes" in rule.row:
            self.assume("{}", rule.row["assumes"])

    def cite(self, value: Value, python: str, entry: str | None = None) -> Value:
        """Marks the value as the translation of a PyTorch name in the reader's code."""
        if self.file.is_supplied or self.expanding:
            return value
        python = python.removesuffix(".__enter__")
        origin = ir.Origin(python, entry or self.knowledge.entry_for(python), self.file.name, self.line)
        return value.but(expr=value.expr.but(origin=origin))

    def writing(self, target: Value) -> ir.Effects:
        """Of an operation in place. It matters to the order of evaluation unless it changes a temporary."""
        if not target.origins:
            return ir.PURE
        if any(not isinstance(slot, LocalSlot) for slot in self.table.sources(target.origins, self.scope)):
            self.table.note(facts.WritesArguments(self.scope))
        return frozenset([ir.Effect.WRITES])


@lru_cache(maxsize=4096)
def _own_names(node: ast.AST) -> frozenset[str]:
    given = all_nodes(node.args) if isinstance(node, ast.FunctionDef | ast.Lambda) else ()
    return frozenset([*bound_names(node), *(inner.arg for inner in given if isinstance(inner, ast.arg))])


@lru_cache(maxsize=1024)
def _template(text: str, words: tuple[str, ...], types: str, line: int) -> tuple[list[str], ast.expr]:
    # Slots are named for their place, so each use on a line needs columns of its own.
    column = crc32(f"{text} {types}".encode())
    where = ast.Pass(lineno=line, col_offset=column)
    names = [f"<{word} {column}>" for word in words]
    parts = {word: placed(ast.Name(name, ast.Load()), where) for word, name in zip(words, names, strict=True)}
    tree = parsed(text, where, **parts).value
    for offset, node in enumerate(ast.walk(tree)):
        node.col_offset = column + offset  # type: ignore[attr-defined]
    return names, tree
