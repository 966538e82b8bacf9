"""Local names. One Python name becomes one variable for each type that it has."""

import ast
from dataclasses import replace

from torchxref.translate import ir
from torchxref.translate.build.basics.conversions import common_type, convert
from torchxref.translate.build.basics.temporaries import mark_written
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.flow import Narrowing
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import LocalSlot, MemberSlot, Slot
from torchxref.translate.build.state.stops import Pending, Unsupported
from torchxref.translate.build.state.values import NO_VALUE, Value
from torchxref.translate.frontend.inner_containers import has_unnamed_items
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import mixes_bool

_ITEMS = (Op.ITEM, Op.ITEM_FROM_EITHER_END, Op.ITEM_IN_RANGE, Op.TUPLE_ITEM, Op.DICT_ITEM)


def variable(frame: Frame, name: str, type_: t.Type) -> ir.Variable:
    key = (name, frame.session.storage(type_))
    if key not in frame.variables:
        if name in frame.closed_over and any(other == name for other, _ in frame.variables):
            raise Unsupported(
                "`{}` changes its type, and an inner function would keep the old variable", name
            )
        is_unnamed = name == "_"
        frame.variables[key] = ir.Variable(
            "unused" if is_unnamed else name, type_, is_unnamed, must_stay=True
        )
    return frame.variables[key]


def read_variable(frame: Frame, name: str, slots: frozenset[Slot]) -> Value:
    table = frame.table
    frame.slots_read += slots
    type_ = table.unify(slots, name)
    if isinstance(type_, t.Unknown):
        frame.session.output.awaited |= slots
        raise Pending
    local = [slot for slot in slots if isinstance(slot, LocalSlot)]
    counters = [slot for slot in local if table.holds(facts.LoopVariable(slot))]
    for slot in counters:
        if slot not in frame.open_loops:
            table.note(facts.OutlivesLoop(slot))
    if isinstance(type_, t.Nothing):
        return NO_VALUE.but(origins=slots)
    counts_up = len(counters) == len(slots) and all(table.holds(facts.CountsUp(slot)) for slot in slots)
    return Value(
        ir.Local(type_, variable(frame, name, type_)),
        slots=tuple(slots),
        origins=slots,
        is_nonnegative=counts_up,
    )


def define(frame: Frame, target: ast.Name, value: Value) -> t.Type:
    """Makes this assignment the one that reaches the name, and returns the variable's type."""
    table, flow = frame.table, frame.flow
    slot, old = frame.slot_at(target), flow.names.get(target.id)
    if isinstance(old, frozenset) and value.has(t.IntOrTuple | t.List | t.Str):
        # After `if padding is None`, the new value shows what a caller would pass.
        for source in (slot for slot in old if table.type_of(slot) == t.NONE):
            table.hints.setdefault(source, value.type)
    flow.names[target.id] = frozenset([slot])
    type_ = table.widen(slot, value.type, value.origins, target.id)
    flow.forget(lambda path: path[0] == target.id)
    if type_.nullable and not value.is_none and not value.type.nullable:
        flow.known |= {(target.id, Narrowing.NOT_NONE)}
    # The name no longer reaches its old value, so a second name of that one does no harm.
    flow.shared -= {slot, *(old if isinstance(old, frozenset) else ())}
    if isinstance(type_, t.Container) and any(
        table.holds(facts.ChangedByMethod(slot)) for slot in value.slots
    ):
        raise Unsupported("a method changes `{}`, and in C++ `{}` would be a copy", value, target.id)
    is_item = (
        isinstance(value.expr, ir.Primitive) and value.expr.op in _ITEMS and isinstance(type_, t.Container)
    )
    if value.slots or value.is_borrowed or is_item:
        flow.share([slot, *value.slots])
    return type_


def assign_name(frame: Frame, target: ast.Name, value: Value) -> None:
    type_ = define(frame, target, value)
    if type_ == t.NONE:
        return
    held = variable(frame, target.id, type_)
    if not (isinstance(value.expr, ir.Local) and value.expr.variable is held):
        held.is_written = True
        frame.assign(held, convert(frame, value, type_))


def change_container(frame: Frame, container: Value, element: t.Type) -> t.Type:
    """Before a container changes in place. Returns the type of its elements."""
    table, old = frame.table, container.type
    assert isinstance(old, t.Container)
    new = replace(old, element=common_type([old.element, element]))
    new = replace(new, length=None) if isinstance(new, t.List) else new
    if not container.slots and container.holder and _has_unnamed_items(frame, container.holder):
        return change_container(frame, container.holder, new).parts[0]
    if not container.slots:
        raise Unsupported("a list that is changed in place needs a name of its own in C++")
    if frame.flow.shared.intersection(container.slots) and not container.has(t.Module):
        raise Unsupported("`{}` has a second name, which in C++ would not see the change", container)
    mark_written(container)
    for slot in container.slots:
        table.note(facts.Changed(slot))
        if mixes_bool(old.element, element):
            table.note(facts.MayBeBool(slot))
        if isinstance(slot, MemberSlot) and not frame.is_constructor and not container.has(t.Module):
            table.note(facts.Varies(slot.name))
            table.note(facts.ChangedByMethod(slot))
    widened = [table.widen(slot, new, what=container) for slot in container.slots][0]  # noqa: RUF015
    assert isinstance(widened, t.Container)
    return widened.element


def _has_unnamed_items(frame: Frame, holder: Value) -> bool:
    if not isinstance(holder.expr, ir.Local) or holder.expr.variable not in frame.variables.values():
        return False
    return has_unnamed_items(frame.node, holder.expr.variable.name, frame.line)


def changing(container: Value, change: Value) -> Value:
    """The change, with its effect if other code can see it."""
    return change.doing([ir.Effect.STORES]) if container.is_member else change
