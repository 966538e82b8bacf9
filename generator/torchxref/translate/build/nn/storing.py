"""Assignments to attributes."""

import ast
from enum import Enum, auto

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import is_present, required
from torchxref.translate.build.basics.conversions import convert
from torchxref.translate.build.basics.member_slots import member_slot
from torchxref.translate.build.basics.records import storable
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.basics.truth import joined
from torchxref.translate.build.calls.rules import rule_assignment
from torchxref.translate.build.containers.items import set_item
from torchxref.translate.build.nn.autograd import save_value
from torchxref.translate.build.nn.layer_members import layer_option, set_layer_option
from torchxref.translate.build.nn.members import attribute
from torchxref.translate.build.nn.registering import (
    new_parameter,
    register_tensor,
    replace_tensor,
    store_module,
)
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame, library_name
from torchxref.translate.build.state.slots import MemberSlot, Slot
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, constant, is_primitive, primitive
from torchxref.translate.frontend.files import Class
from torchxref.translate.frontend.project import MODULE
from torchxref.translate.frontend.syntax import all_nodes, last_word
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_READERS = ("getattr", "hasattr", "vars", "__dict__")
_SETTERS = ("setattr", "vars", "__dict__", "register_buffer", "register_parameter", "add_module")


class Registration(Enum):
    BY_TYPE = auto()
    BUFFER = auto()
    PARAMETER = auto()


def store(
    frame: Frame, whole: Value, name: str, value: Value, how: Registration = Registration.BY_TYPE
) -> None:
    whole, value = required(whole), storable(frame, value)
    cls, layer = frame.session.class_of(whole.type), frame.session.layer_of(whole.type)
    is_layer = layer in frame.knowledge.layers
    if cls is None and how == Registration.BY_TYPE and _is_unread_tag(frame, whole, name, value):
        frame.assume("no other code reads the attribute `{}`, which is left out", name)
    elif whole.has(t.Tensor | t.Object):
        if not rule_assignment(frame, f"{library_name(whole.type)}.{name}", value, whole):
            raise Unsupported(
                "setting `{}` of {:a} is not translated", name, whole.type, see=f"torch.Tensor.{name}"
            )
    elif whole.has(t.ModuleDict) and value.has(t.Module):
        set_item(frame, whole, constant(name), value)
    elif is_layer and (cls is None or name in frame.knowledge.layers[layer]["members"]):
        _store_in_layer(frame, whole, layer, name, value)
    elif cls is None or whole.has(t.Record | t.Class) or (name == "training" and whole.has(t.Module)):
        raise Unsupported("setting `{}` of {:a} is not translated", name, whole.type)
    else:
        option = layer_option(frame, layer, name) if is_layer else None
        if option and option.place.startswith(".") and _runs_base(frame, cls):
            # Python's layer reads `self.stride`, and C++'s its options.
            value = named(frame, value, f"new_{name}")
            set_layer_option(frame, whole, layer, option, value)
        _store_member(frame, whole, cls, name, value, how)


def _is_unread_tag(frame: Frame, whole: Value, name: str, value: Value) -> bool:
    """As in `conv.stddev = 0.01`, where neither PyTorch nor the source reads such a name."""
    is_idle = not (whole.expr.effects or value.expr.effects)
    return value.has(t.Number | t.Str) and is_idle and is_foreign(frame, whole, name, ast.Load)


def is_foreign(frame: Frame, whole: Value, name: str, use: type[ast.expr_context]) -> bool:
    """Whether PyTorch has no such attribute, and the source never reads it, or never sets it."""
    holder = MODULE if whole.has(t.Module) else library_name(whole.type)
    if name.startswith(("weight", "bias")) or name in frame.knowledge.attributes.get(holder, (name,)):
        return False
    nodes = frame.project.nodes_in_files_with
    if any(
        last_word(node) == word
        for word in (_READERS if use is ast.Load else _SETTERS)
        for node in nodes(word)
    ):
        return False
    return not any(
        isinstance(node, ast.Attribute) and node.attr == name and isinstance(node.ctx, use)
        for node in nodes(name)
    )


def _runs_base(frame: Frame, cls: Class) -> bool:
    forward = frame.project.method(cls, "forward")
    if forward is None:
        return True
    nodes = [*all_nodes(cls.node), *all_nodes(forward.node)]
    return any(isinstance(node, ast.Attribute) and node.attr == "forward" for node in nodes)


def _store_in_layer(frame: Frame, layer: Value, kind: str, name: str, value: Value) -> None:
    layer = named(frame, layer, "layer")
    old, parts = attribute(frame, layer, name), new_parameter(value)
    if old and is_primitive(old, Op.NAMED_PARAMETER) and parts:
        # An RNN keeps a second list of its weights, which only it can change.
        if _has_other_name(frame, name):
            raise Unsupported("C++ replaces `{}` in place, so its other name would change too", name)
        frame.assume("the layer has a `{}` already, and no other name for it is used later", name)
        frame.do(primitive(Op.SET_DATA, t.NONE, old, parts[0]))
        frame.do(primitive(Op.REQUIRES_GRAD, t.TENSOR, old, parts[1]))
    elif old and isinstance(old.expr, ir.Member) and old.type == value.type.present == t.PARAMETER:
        target = old if frame.is_constructor else old.doing([ir.Effect.STORES])
        frame.store(target, replace_tensor(frame, layer, name, value, is_parameter=True))
    elif old and isinstance(old.expr, ir.LayerOption) and old.has(t.Number) and value.has(t.Number):
        set_layer_option(frame, layer, kind, old.expr.parameter, value)
    else:
        raise Unsupported("a layer's `{}` cannot be replaced in C++", name, see="torch.nn.Parameter")


def _has_other_name(frame: Frame, name: str) -> bool:
    """As after `old = rnn.weight_hh_l0`."""
    nodes = frame.project.nodes_in_files_with(name)
    return any(isinstance(node, ast.Assign) and last_word(node.value) == name for node in nodes)


def _store_member(frame: Frame, whole: Value, cls: Class, name: str, value: Value, how: Registration) -> None:
    table, slot = frame.table, member_slot(frame.project, cls, name)
    if frame.project.method(cls, name) or frame.project.method(cls, "__setattr__"):
        raise Unsupported("setting `{}` runs or replaces a method, which C++ would not do", name)
    if isinstance(value.type, t.Object) and value.type.name not in t.STORABLE_OBJECTS:
        raise Unsupported("{:a} as a member is not translated", value.type)
    table.add(facts.Members(slot.owner), name)
    table.note(facts.Stored(slot))
    type_ = table.widen(slot, value.type, value.origins, f"self.{name}")
    frame.flow.forget(lambda path: path[1:] and path[-1] == name)
    frame.flow.share(value.slots)
    for source in value.slots if value.has(t.List | t.Dict | t.Set) else ():
        table.note(facts.Kept(source))
        if table.holds(facts.Changed(slot)) or table.holds(facts.ChangedAsMember(slot)):
            table.note(facts.ChangedAsMember(source))
    target = Value(ir.Member(type_, (whole.expr,), name))
    if not frame.is_constructor:
        target = target.doing([ir.Effect.STORES])
        table.note(facts.Varies(name))
    if how == Registration.BUFFER:
        table.note(facts.Buffer(slot))
    if type_ == t.NONE:
        return
    if whole.has(t.AutogradContext):
        save_value(frame, whole, name, value, type_)
    elif whole.has(t.Module):
        _store_in_module(frame, whole, slot, target, value, how)
    else:
        _store_plainly(frame, slot, target, value)


def _store_in_module(
    frame: Frame, whole: Value, slot: MemberSlot, target: Value, value: Value, how: Registration
) -> None:
    table, name = frame.table, slot.name
    bases = frame.project.lineage(frame.owner)[1:] if frame.owner and whole.is_self else []
    is_inherited = any(table.holds(facts.SetIn(slot, base)) for base in bases)
    is_first = frame.is_constructor or table.holds(facts.Constructs(frame.scope))
    # Another object's own constructor has run already.
    was_set = name in frame.flow.registered or not is_first or not whole.is_self or is_inherited
    if frame.owner and whole.is_self and not value.is_none:
        table.note(facts.SetIn(slot, frame.owner))
    was_registered = was_set and table.holds(facts.Registered(slot))
    is_parameter = how == Registration.PARAMETER or (
        how == Registration.BY_TYPE and value.type.present == t.PARAMETER
    )
    if value.has(t.Module):
        store_module(frame, whole, name, value, target, was_set)
    elif value.is_none and how == Registration.BUFFER and not was_set:
        # It is a buffer from now on, whatever is assigned to it.
        frame.flow.registered |= {name}
        table.note(facts.Registered(slot))
    elif value.is_none and was_registered and target.has(t.Tensor):
        frame.store(target, replace_tensor(frame, whole, name, value, not table.holds(facts.Buffer(slot))))
    elif value.has(t.Tensor) and (is_parameter or how == Registration.BUFFER or was_registered):
        frame.flow.registered |= {name}
        frame.store(
            target,
            (replace_tensor if was_registered else register_tensor)(frame, whole, name, value, is_parameter),
        )
        table.note(facts.Registered(slot))
    elif value.may_be_parameter:
        frame.assume("`{}` is a parameter just if it requires a gradient", name)
        frame.store(target, convert(frame, value, target.type))
        with frame.nested() as registering:
            frame.do(
                primitive(Op.REGISTER_PARAMETER, t.TENSOR, whole, constant(name), target, constant(True))
            )
        frame.branch(
            joined([is_present(target), primitive(Op.NEEDS_GRADIENT, t.BOOL, target)], True), registering
        )
    elif value.is_none and (
        name in frame.flow.registered or (is_inherited and (target.has(t.Module) or was_registered))
    ):
        raise Unsupported("`{}` is registered, and C++ cannot take it back", name)
    elif value.is_none and target.has(t.Module) and was_set:
        with frame.nested() as unregistering:
            frame.do(primitive(Op.UNREGISTER_MODULE, t.NONE, whole, constant(name)))
        frame.branch(is_present(target), unregistering)
        frame.store(target, convert(frame, value, target.type))
    else:
        _store_plainly(frame, slot, target, value, may_be_set=was_set)


def _store_plainly(frame: Frame, slot: Slot, target: Value, value: Value, may_be_set: bool = False) -> None:
    if not value.is_none:
        frame.table.note(facts.SetIn(slot, frame.scope))
    elif frame.is_constructor and not may_be_set and not frame.table.holds(facts.SetIn(slot, frame.scope)):
        # A member starts out empty.
        return
    frame.store(target, convert(frame, value, target.type))
