"""Gives a value a wider type, and takes a tuple apart to do so."""

from collections.abc import Sequence
from dataclasses import replace

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import is_present, present, required
from torchxref.translate.build.basics.temporaries import deferred, named
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import MemberSlot
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Value, conditional, constant, primitive
from torchxref.translate.frontend.files import Class
from torchxref.translate.frontend.records import fields_of, is_named_tuple
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import join_all


def convert(frame: Frame, value: Value, target: t.Type) -> ir.Expr:
    """The result has the target's storage."""
    source = value.type
    if value.is_none:
        return ir.Literal(target, None)
    if isinstance(target, t.Function) and not isinstance(source, t.Function):
        return frame.session.handlers.as_function(frame, value, target)
    if value.rebuild:
        return value.rebuild(target.present).but(origin=value.expr.origin)
    if value.items is not None and isinstance(target, t.List | t.Tuple | t.IntOrTuple | t.Dict | t.Set):
        return _boxed(written_out(frame, value.items, target.present, value.keys), target)
    if source is target or isinstance(target, t.Unknown):
        return value.expr
    if frame.session.storage(source) == frame.session.storage(target):
        return value.expr
    if source.is_boxed and not target.nullable:
        return convert(frame, required(value), target)
    if source.is_boxed:
        value = named(frame, value, "maybe")
        inner = deferred_conversion(frame, present(value), target)
        return conditional(is_present(value), inner, ir.Literal(target, None)).expr
    if target.is_boxed:
        return _boxed(convert(frame, value, target.present), target)
    return _widened(frame, value, target)


def deferred_conversion(frame: Frame, value: Value, target: t.Type) -> ir.Expr:
    """For the arm of a conditional, which may not run."""
    with frame.nested() as early:
        converted = Value(convert(frame, value, target))
    return deferred(frame, early, converted).expr


def _boxed(expr: ir.Expr, target: t.Type) -> ir.Expr:
    return ir.Widen(target, (expr,)) if target.is_boxed else expr


def _widened(frame: Frame, value: Value, target: t.Type) -> ir.Expr:
    match value.type, target:
        case (t.Number(), t.Number()) | (t.Int() | t.List(), t.IntOrTuple()):
            return ir.Widen(target, (value.expr,))
        case t.Number(), t.Tensor():
            if value.constant != 0:
                frame.table.note(facts.HoldsNonzeroNumber())
            return primitive(Op.NUMBER_AS_TENSOR, target, value).expr
        case t.Str(), t.Object("device"):
            return as_device(value).expr
        case t.Runnable(), t.AnyModule():
            return _erased(frame, value, target)
        case t.Module(), t.SomeModule():
            if value.is_self:
                raise Unsupported("the module passes itself on, and C++ has no holder for it here")
            return primitive(Op.AS_SOME_MODULE, target, value).expr
        case t.Tuple(), t.Tuple() | t.List():
            return written_out(frame, items_of(frame, value) or (), target)
        case (t.List(t.Unknown()) | t.List(length=0), t.List()) | (t.Dict(t.Unknown()), t.Dict()):
            return ir.Display(target, ())
        case t.List(t.Nothing()), t.List(wider):
            # As in `[None] * count`, whose later use shows what it will hold.
            for slot in value.slots:
                frame.table.widen(slot, replace(target, nullable=False))
            count = primitive(Op.LENGTH, t.INT, value)
            return primitive(Op.REPEAT_ITEM, target, ir.Literal(wider, None), count).expr
        case t.List(element), t.List(wider) if _converts_by_itself(element, wider):
            if isinstance(element, t.Runnable):
                frame.table.note(facts.NestsSequentials())
            return primitive(Op.CONVERTED_LIST, target, named(frame, value, "items")).expr
        case t.Function(), t.Function():
            raise Unsupported("these functions do not all take and return the same types")
    raise Unsupported("`{}` is {:a} where {:a} is needed", value, value.type, target)


def _converts_by_itself(element: t.Type, wider: t.Type) -> bool:
    if isinstance(element, t.Number) and isinstance(wider, t.Tensor):
        return False
    return isinstance(element, t.Runnable) or not (element.parts or element.nullable)


def _erased(frame: Frame, module: Value, target: t.Type) -> ir.Expr:
    if module.has(t.Sequential):
        frame.table.note(facts.NestsSequentials())
    for choice in t.choices_of(module.type):
        frame.table.note(facts.NeedsForward(choice))
    if not module.type.nullable:
        return primitive(Op.ERASE_MODULE, target, module).expr
    module = named(frame, module, "module")
    erased = primitive(Op.ERASE_MODULE, target, module)
    return conditional(is_present(module), erased.expr, ir.Literal(target, None)).expr


def written_out(frame: Frame, items: Sequence[Value], target: t.Type, keys: Sequence[Value] = ()) -> ir.Expr:
    element = target.element if isinstance(target, t.Container) else t.INT
    wanted = target.items if isinstance(target, t.Tuple) else [element] * len(items)
    if len(wanted) != len(items):
        raise Unsupported("{} values stand where {} are needed", len(items), len(wanted))
    operands = [convert(frame, item, type_) for item, type_ in zip(items, wanted, strict=True)]
    if isinstance(target, t.Dict):
        operands = [operand for key, item in zip(keys, operands, strict=True) for operand in (key.expr, item)]
    return ir.Display(target, tuple(operands))


def items_of(frame: Frame, value: Value) -> list[Value] | None:
    """One by one, if their number is known."""
    if value.items is not None and not value.has(t.Set):
        return list(value.keys or value.items)
    value = required(value)
    match value.type:
        case t.Tuple(items):
            whole = named(frame, value, "items")
            return [primitive(Op.TUPLE_ITEM, type_, whole, constant(at)) for at, type_ in enumerate(items)]
        case t.List(element, int(length)):
            whole = named(frame, value, "items")
            return [primitive(Op.ITEM_IN_RANGE, element, whole, constant(at)) for at in range(length)]
        case t.Record() if (cls := frame.session.class_of(value.type)) and is_named_tuple(cls):
            return list(record_entries(frame, named(frame, value, "items"), cls).values())
    return None


def record_entries(frame: Frame, record: Value, cls: Class) -> dict[str, Value]:
    entries = {}
    for name in (one.name for one in fields_of(frame.project, cls)):
        slot = MemberSlot(cls, name)
        type_ = known(frame.table.type_of(slot))
        member = Value(ir.Member(type_, (record.expr,), name), origins=frozenset([slot]))
        entries[name] = NO_VALUE if type_ == t.NONE else member
    return entries


def as_float(value: Value) -> Value:
    return value if value.has(t.Float) else primitive(Op.TO_FLOAT, t.FLOAT, value)


def as_device(value: Value) -> Value:
    return primitive(Op.TO_DEVICE, t.DEVICE, value) if value.has(t.Str) else value


def element_of(value: Value) -> t.Type:
    assert isinstance(value.type, t.Container)
    return value.type.element


def common_type(types: list[t.Type]) -> t.Type:
    element = join_all(types)
    if element is None or isinstance(element, t.IntOrTuple):
        raise Unsupported(
            "no C++ container holds these together: {}", ", ".join(dict.fromkeys(map(t.describe, types)))
        )
    return element
