"""An expression of the IR, with what building must know about it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from torchxref.translate import ir
from torchxref.translate.build.state.slots import MemberSlot, Slot
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

Plain = bool | int | float | str | None


@dataclass(eq=False)
class Value:
    expr: ir.Expr
    constant: Plain = None
    items: tuple["Value", ...] | None = None
    """Of a list, tuple or dict that is written out."""
    keys: tuple["Value", ...] = ()
    slots: tuple[Slot, ...] = ()
    """Where it is stored, if it is a variable or a member."""
    origins: frozenset[Slot] = frozenset()
    """The slots that it was copied, viewed or computed from without a change of type."""
    is_nonnegative: bool = False
    is_starred: bool = False
    is_borrowed: bool = False
    """A container that may have a name elsewhere, though it has no slots."""
    holder: "Value | None" = None
    """The container of which it is an item."""
    may_be_parameter: bool = False
    keyword_slot: Slot | None = None
    """It came through `**kwargs`, and needs a default from whatever takes it."""
    rebuild: Callable[[t.Type], ir.Expr] | None = None
    """Makes it as a wider type, where that is more than a conversion."""

    @property
    def type(self) -> t.Type:
        return self.expr.type

    @property
    def is_plain(self) -> bool:
        return ir.is_plain(self.expr)

    @property
    def is_none(self) -> bool:
        return isinstance(self.expr.type, t.Nothing)

    @property
    def is_self(self) -> bool:
        return isinstance(self.expr, ir.This) and not self.expr.as_base

    @property
    def is_member(self) -> bool:
        return bool(self.slots) and isinstance(self.slots[0], MemberSlot)

    @property
    def entries(self) -> dict[str, "Value"]:
        """Of a dict that is written out."""
        return {str(key.constant): item for key, item in zip(self.keys, self.items or (), strict=False)}

    def has(self, kind: Any) -> bool:
        """Whether its type is of this class, or of one in this union."""
        return isinstance(self.expr.type, kind)

    def but(self, **changes: Any) -> "Value":
        copy = object.__new__(Value)
        copy.__dict__ = {**self.__dict__, **changes}
        return copy

    def typed(self, type_: t.Type) -> "Value":
        """Seen as another type of the same storage."""
        return self.but(expr=self.expr.but(type=type_))

    def doing(self, effects: Iterable[ir.Effect | ir.Runs]) -> "Value":
        return self.but(expr=self.expr.but(effects=self.expr.effects.union(effects)))


NO_VALUE = Value(ir.Literal(t.NONE, None))


def constant(value: Plain) -> Value:
    match value:
        case None:
            return NO_VALUE
        case str():
            return Value(ir.Literal(t.STR, value), value)
    type_ = t.BOOL if isinstance(value, bool) else t.INT if isinstance(value, int) else t.FLOAT
    return Value(ir.Literal(type_, value), value, is_nonnegative=value >= 0)


def placeholder(type_: t.Type) -> Value:
    """Stands for an argument that a library will pass. It only lends its type, and reaches no output."""
    return Value(ir.Local(type_, ir.Variable("placeholder", type_)))


def keywords(entries: Mapping[str, Value]) -> Value:
    return placeholder(t.KEYWORDS).but(items=tuple(entries.values()), keys=tuple(map(constant, entries)))


def _expressions(operands: Iterable[Value | ir.Expr]) -> tuple[ir.Expr, ...]:
    return tuple(operand.expr if isinstance(operand, Value) else operand for operand in operands)


def primitive(op: Op, type_: t.Type, *operands: Value | ir.Expr, subject: t.Type | None = None) -> Value:
    return Value(ir.Primitive(type_, _expressions(operands), op, subject))


def binary(left: Value | ir.Expr, symbol: str, right: Value | ir.Expr, type_: t.Type = t.BOOL) -> Value:
    return Value(ir.Binary(type_, _expressions((left, right)), symbol))


def conditional(test: Value, first: ir.Expr, second: ir.Expr) -> Value:
    return Value(ir.Conditional(first.type, (test.expr, first, second)))


def is_primitive(value: Value, op: Op) -> bool:
    return isinstance(value.expr, ir.Primitive) and value.expr.op == op


def library_call_name(value: Value | ir.Expr) -> str:
    """The last word of the library's function, method or constant that gives it."""
    (expr,) = _expressions([value])
    return expr.name.rpartition(".")[2] if isinstance(expr, ir.LibraryCall | ir.LibraryConstant) else ""


@dataclass
class Arguments:
    positional: list[Value] = field(default_factory=list)
    keywords: dict[str, Value] = field(default_factory=dict)

    @property
    def values(self) -> list[Value]:
        return [*self.positional, *self.keywords.values()]

    @property
    def are_counted(self) -> bool:
        return not any(value.is_starred for value in self.positional)

    def after(self, receiver: Value) -> "Arguments":
        return Arguments([receiver, *self.positional], self.keywords)
