"""The form of residual code.

As it is first written, each statement holds one operation, and each variable is assigned once on any path.
Expressions are Python's own syntax trees, with the three further nodes below.
"""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol


@dataclass(eq=False)
class Variable:
    kind: str
    """Its annotation."""
    hint: str = ""
    """The name that it would like to have."""
    is_named: bool = False
    """The library's source has this variable, so it stays one."""
    is_alias: bool = False
    """Its expression never changes and costs nothing, like `self.weight`, so each use may repeat it."""
    is_carried: bool = False
    """A loop assigns it again."""
    count: int | None = None
    """It is the counter of one pass of an unrolled loop, and has this value."""
    is_out_of_scope: bool = False
    """It belongs to a function that has returned."""
    function: object = None
    """Stands for that function, if it could have been written into its caller instead."""
    name: str = ""


class Holder(Protocol):
    """A module, as far as a loop over its children needs to know it."""

    @property
    def child_names(self) -> list[str]: ...

    @property
    def has_like_children(self) -> bool: ...

    @property
    def has_like_tail(self) -> bool: ...

    @property
    def is_indexable(self) -> bool: ...


class Read(ast.expr):
    _fields = ()
    variable: Variable


class Child(ast.expr):
    """A submodule. How it is spelled depends on how its holder will be written."""

    _fields = ("value", "index")
    value: ast.expr
    index: ast.expr | None
    """Its position in terms of a loop's counter."""
    holder: Holder
    key: str


class New(ast.Call):
    """Makes a struct. It has a keyword for each field, and those that no code uses are dropped at the end."""


def read(variable: Variable) -> Read:
    node = Read()
    node.variable = variable
    return node


def child(value: ast.expr, holder: Holder, key: str, index: ast.expr | None = None) -> Child:
    node = Child()
    node.value, node.index, node.holder, node.key = value, index, holder, key
    return node


def parsed(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def call(function: ast.expr | str, *arguments: ast.expr, **keywords: ast.expr) -> ast.Call:
    callee = parsed(function) if isinstance(function, str) else function
    return ast.Call(callee, list(arguments), [ast.keyword(name, value) for name, value in keywords.items()])


def attribute(value: ast.expr, name: str) -> ast.expr:
    if name.isidentifier():
        return ast.Attribute(value, name, ast.Load())
    return call("getattr", value, ast.Constant(name))


def negated(test: ast.expr) -> ast.expr:
    opposites = {ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq}
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return operand
        case ast.Compare(left, [operator], [right]) if type(operator) in opposites:
            return ast.Compare(left, [opposites[type(operator)]()], [right])
        case ast.BoolOp(operator, operands):
            opposite = [negated(own) for own in operands]
            if 2 * sum(isinstance(own, ast.UnaryOp) for own in opposite) <= len(operands):
                return ast.BoolOp(ast.And() if isinstance(operator, ast.Or) else ast.Or(), opposite)
    return ast.UnaryOp(ast.Not(), test)


Form = Literal["let", "unpack", "store", "return", "raise", "if", "for", "unrolled", "stub"]


@dataclass(eq=False)
class Statement:
    """`let` with no target is a bare expression. `store` has the tuple (value, place) as its code.

    `if` has two blocks, `for` has one, and `unrolled` has a block and a target, its counter, for each pass.
    `stub` stands for a body that could not be written: its code is the exception, and then the parameters.
    """

    form: Form
    code: ast.expr
    targets: list[Variable] = field(default_factory=list)
    blocks: list["Block"] = field(default_factory=list)
    has_effect: bool = False
    fills: Variable | None = None
    """Its only effect is on this list, so it is not needed if the list is never read."""
    taken: bool | None = None
    """An `if` that is settled here, and kept because another instance or pass takes the other side."""
    is_expression: bool = False
    """An `if` that was `and`, `or` or a conditional expression."""
    comment: "Comment | None" = None

    def with_blocks(self, change: Callable[["Block"], "Block"]) -> "Statement":
        return replace(self, blocks=[change(block) for block in self.blocks]) if self.blocks else self


Block = list[Statement]


@dataclass(frozen=True)
class Comment:
    """All that comes of one statement of the source has it. A function shows it once, above the first."""

    lines: tuple[str, ...]


@dataclass(eq=False)
class Function:
    name: str
    parameters: list[Variable]
    body: Block
    result: str
    defaults: dict[str, str] = field(default_factory=dict)

    @property
    def signature(self) -> tuple[tuple[str, ...], str]:
        return tuple(parameter.kind for parameter in self.parameters), self.result


def rewritten(node: Any, change: Callable[[Any], Any]) -> Any:
    """A copy, with `change` applied to each node after its parts."""
    if isinstance(node, list):
        return [rewritten(item, change) for item in node]
    if not isinstance(node, ast.AST):
        return node
    twin = type(node).__new__(type(node))
    vars(twin).update(vars(node))
    for name in node._fields:
        setattr(twin, name, rewritten(getattr(node, name, None), change))
    return change(twin)


def with_code(block: Block, change: Callable[[Any], Any]) -> Block:
    return [
        replace(own, code=rewritten(own.code, change)).with_blocks(lambda inner: with_code(inner, change))
        for own in block
    ]


def statements_in(block: Block) -> Iterator[Statement]:
    for statement in block:
        yield statement
        for inner in statement.blocks:
            yield from statements_in(inner)


def nodes_in(block: Block) -> Iterator[ast.AST]:
    return (node for statement in statements_in(block) for node in ast.walk(statement.code))


def reads(code: ast.AST) -> list[Variable]:
    return [node.variable for node in ast.walk(code) if isinstance(node, Read)]


def free_variables(block: Block) -> list[Variable]:
    assigned = {target for statement in statements_in(block) for target in statement.targets}
    used = (variable for statement in statements_in(block) for variable in reads(statement.code))
    return list(dict.fromkeys(v for v in used if v not in assigned and v.count is None))


def with_variables(block: Block, others: dict[Variable, Variable]) -> Block:
    def swap(node: ast.AST) -> ast.AST:
        return read(others.get(node.variable, node.variable)) if isinstance(node, Read) else node

    twins = with_code(block, swap)
    for statement in statements_in(twins):
        statement.fills = others.get(statement.fills, statement.fills) if statement.fills else None
    return twins


def has_effect(block: Block) -> bool:
    return any(statement.has_effect for statement in statements_in(block))


def mentions_self(block: Block) -> bool:
    return any(isinstance(node, ast.Name) and node.id == "self" for node in nodes_in(block))


def attributes_of_self(block: Block) -> Iterator[str]:
    for node in nodes_in(block):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "self":
            yield node.attr


def ends(block: Block) -> bool:
    """Control never comes out of its end."""
    if not block:
        return False
    last = block[-1]
    if last.form == "if" and last.taken is not None:
        return ends(last.blocks[not last.taken])
    return last.form in ("return", "raise") or (last.form == "if" and all(map(ends, last.blocks)))
