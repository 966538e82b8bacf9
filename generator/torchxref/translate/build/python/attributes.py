"""Attribute expressions."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import narrowed, required
from torchxref.translate.build.calls.closures import function_value
from torchxref.translate.build.libraries.torchscript import script_attribute
from torchxref.translate.build.nn.members import attribute, attribute_of_any_class
from torchxref.translate.build.python.names import global_value
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame, library_name
from torchxref.translate.build.state.stops import Pending, Unsupported
from torchxref.translate.build.state.values import NO_VALUE, Value, primitive
from torchxref.translate.frontend.files import Class
from torchxref.translate.frontend.project import MODULE
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t


def read_attribute(frame: Frame, node: ast.Attribute) -> Value:
    meaning, holder = frame.resolve(node), frame.resolve(node.value)
    if meaning and holder not in frame.knowledge.constants:
        return global_value(frame, meaning, node)
    if node.attr == "__name__" and (subject := _whose_class(node.value)):
        return _class_name(frame, frame.value(subject))
    if isinstance(holder, Class):
        whole = Value(ir.ClassValue(t.Class(frame.session.type_of_class(holder))))
    else:
        whole = required(frame.value(node.value))
    found = attribute(frame, whole, node.attr)
    cls, is_erased = frame.session.class_of(whole.type), whole.has(t.AnyModule | t.SomeModule)
    is_applied = whole.has(t.Class) and node.attr == "apply"
    if found is None and cls and (frame.project.method(cls, node.attr) or is_applied):
        return function_value(frame, node)
    if (
        found is None
        and whole.type == t.SCRIPT_MODULE
        and node.attr not in frame.knowledge.attributes[MODULE]
    ):
        found = script_attribute(frame, whole, node.attr)
    if found is None and is_erased:
        found = attribute_of_any_class(frame, whole, node.attr)
    if found is None and (is_erased or cls) and not frame.session.is_settled:
        raise Pending
    if found is None:
        if whole.has(t.Number) and node.attr in frame.knowledge.attributes["torch.Tensor"]:
            frame.table.reconsider(whole, t.TENSOR)
        refuse_if_guessed(frame, whole, node)
        see = f"torch.Tensor.{node.attr}" if whole.has(t.Tensor) else library_name(whole.type)
        raise Unsupported("`{}` is not known for {:a}", node, whole.type, see=see)
    if found.is_none and not found.is_plain:
        # A property that gives None still runs.
        frame.do(found)
        return NO_VALUE
    return narrowed(frame, node, found)


def refuse_if_guessed(frame: Frame, whole: Value, node: ast.Attribute) -> None:
    """An attribute that no tensor has shows that the guess was wrong, so the gap does not repeat it."""
    is_foreign = (
        whole.has(t.Tensor | t.Number) and node.attr not in frame.knowledge.attributes["torch.Tensor"]
    )
    if is_foreign and frame.table.doubtful(whole):
        raise Unsupported("nothing here says what `{}` is, so its `{}` is unknown", node.value, node.attr)


def _whose_class(node: ast.expr) -> ast.expr | None:
    match node:
        case ast.Attribute(subject, "__class__") | ast.Call(ast.Name("type"), [subject]):
            return subject
    return None


def _class_name(frame: Frame, module: Value) -> Value:
    if not module.has(t.Module):
        raise Unsupported("the class of {:a} has no name in C++", module.type)
    may_be_wrapped = frame.table.listed(facts.WrappedLayers())
    return primitive(Op.CLASS_NAME_OF_MAYBE_WRAPPED if may_be_wrapped else Op.CLASS_NAME, t.STR, module)
