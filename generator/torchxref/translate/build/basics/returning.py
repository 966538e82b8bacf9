"""Leaves a function or a lambda with a value."""

from collections.abc import Sequence

from torchxref.translate import ir
from torchxref.translate.build.basics.conversions import convert
from torchxref.translate.build.basics.mixed_numbers import may_be_bool
from torchxref.translate.build.basics.records import storable
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import A_BOOL_AT_TIMES, NAMED_ELSEWHERE, LocalSlot, ResultSlot
from torchxref.translate.build.state.values import Value
from torchxref.translate.ir import types as t


def return_value(frame: Frame, value: Value, must_leave: bool = False) -> None:
    value = storable(frame, value)
    is_named = any(not isinstance(slot, LocalSlot) for slot in value.slots)
    if is_named or value.is_borrowed or value.origins == NAMED_ELSEWHERE or _holds_named_list(frame, value):
        frame.table.note(facts.ReturnsAlias(frame.scope))
    marks = [A_BOOL_AT_TIMES] * may_be_bool(frame, value)
    type_ = frame.table.widen(ResultSlot(frame.scope), value.type, marks, "return")
    if type_ != t.NONE:
        frame.out.append(ir.Return((convert(frame, value, type_),), line=frame.line))
    elif must_leave:
        frame.out.append(ir.Return((), line=frame.line))
    frame.flow.is_dead = True


def _holds_named_list(frame: Frame, value: Value) -> bool:
    """Whether a tuple holds a container that something else may keep."""
    if not value.has(t.Tuple) or not any(isinstance(part, t.Container) for part in value.type.parts):
        return False
    lists = [item for item in value.items or () if item.has(t.Container)]
    slots = [slot for item in lists for slot in frame.table.sources(item.slots)]
    is_own = all(isinstance(slot, LocalSlot) and not frame.table.holds(facts.Kept(slot)) for slot in slots)
    is_named_once = len(slots) == len(set(slots)) == sum(len(item.slots) for item in lists)
    return not (lists and is_own and is_named_once) or any(item.is_borrowed or item.holder for item in lists)


def publish_effects(frame: Frame, body: Sequence[ir.Statement]) -> None:
    """For callers. Whether it writes to their tensors is a fact of its own."""
    for effect in ir.effects_of(body) - {ir.Effect.WRITES}:
        frame.table.add(facts.EffectsOf(frame.scope), ir.Runs("") if isinstance(effect, ir.Runs) else effect)
