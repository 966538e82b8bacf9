"""Assignments: plain and unpacking."""

import ast
from collections.abc import Sequence

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import element_of, items_of
from torchxref.translate.build.basics.records import storable
from torchxref.translate.build.basics.sequences import as_list
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.basics.variables import assign_name, define, variable
from torchxref.translate.build.calls.rules import rule_assignment
from torchxref.translate.build.containers.items import item
from torchxref.translate.build.nn.storing import store
from torchxref.translate.build.python.iterators import check_named_iterator
from torchxref.translate.build.python.subscripts import assign_subscript
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Value, constant, placeholder, primitive
from torchxref.translate.frontend.syntax import all_nodes, last_word, path_of
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t


def assignment(frame: Frame, statement: ast.Assign) -> None:
    first, *others = statement.targets
    if isinstance(first, ast.Name):
        check_named_iterator(frame, first, statement.value)
    value = frame.value(statement.value)
    # Python evaluates the value before the target, and C++ in any order.
    is_ordered = isinstance(first, ast.Subscript) and any(
        isinstance(node, ast.Call) for node in all_nodes(first)
    )
    if others or (is_ordered and value.expr.effects):
        value = named(frame, value, "value", always=not value.is_plain)
    for target in statement.targets:
        assign(frame, target, value)
    if others and value.has(t.List | t.Dict | t.Set):
        frame.flow.share(frame.slot_at(node) for node in statement.targets if isinstance(node, ast.Name))


def annotated_assignment(frame: Frame, statement: ast.AnnAssign) -> None:
    if statement.value:
        assign(frame, statement.target, frame.value(statement.value))


def walrus(frame: Frame, node: ast.NamedExpr) -> Value:
    raise Unsupported("`:=` is not translated; assign on a line of its own")


def assign(frame: Frame, target: ast.expr, value: Value) -> None:
    if isinstance(target, ast.Name) and value.has(t.Keywords):
        # A dict of mixed types has no C++ variable: its items stand wherever it is used.
        items = [named(frame, part, key, part.constant is None) for key, part in value.entries.items()]
        frame.flow.names[target.id] = value.but(items=tuple(items))
        return
    value = storable(frame, value)
    if value.is_self:
        raise Unsupported("this value has no C++ type in which it could be stored")
    match target:
        case ast.Name():
            assign_name(frame, target, value)
        case ast.Tuple(targets) | ast.List(targets):
            _unpack(frame, targets, required(value))
        case ast.Subscript():
            assign_subscript(frame, target, value)
        case ast.Attribute() if isinstance(name := frame.resolve(target), str):
            if not rule_assignment(frame, name, value):
                raise Unsupported("setting `{}` is not translated", name, see=name)
        case ast.Attribute():
            store(frame, frame.value(target.value), target.attr, value)
        case _:
            raise Unsupported("assigning to `{}` is not translated", target)


def _unpack(frame: Frame, targets: list[ast.expr], value: Value) -> None:
    if value.has(t.Number):
        frame.table.reconsider(value, t.List(t.INT, len(targets), t.Flavour.TUPLE))
    if any(isinstance(target, ast.Starred) for target in targets):
        _unpack_starred(frame, targets, value)
    elif (value.items is not None or value.has(t.Record)) and (items := items_of(frame, value)) is not None:
        _one_by_one(frame, targets, items)
    elif isinstance(value.type, t.Tuple):
        is_handed_over = isinstance(value.expr, ir.CallFunction | ir.CallMethod) and not value.is_borrowed
        _bind(frame, targets, value.expr, value.type.items, is_handed_over)
    else:
        if value.has(t.IntOrTuple):
            value = primitive(Op.HELD_AS_SIZES, t.INTS, value)
        is_of_tensors = value.has(t.Tensor) or value.type == t.SCRIPT_RESULT
        element = t.TENSOR if is_of_tensors else known(element_of(value := as_list(frame, value)))
        types = (element,) * len(targets)
        _bind(frame, targets, primitive(Op.UNPACK, t.Tuple(types), value, constant(len(targets))).expr, types)


def _check_count(targets: list[ast.expr], count: int) -> None:
    if len(targets) != count:
        raise Unsupported("{} values cannot be unpacked into {} names", count, len(targets))


def _one_by_one(frame: Frame, targets: list[ast.expr], items: list[Value]) -> None:
    """All values are computed before any is assigned."""
    _check_count(targets, len(items))
    written: set[str] = set()
    for index, target in enumerate(targets):
        nodes = list(ir.walk([items[index].expr]))
        read = {node.variable.name for node in nodes if isinstance(node, ir.Local)}
        read |= {node.name for node in nodes if isinstance(node, ir.Member)}
        follows_write = any(not isinstance(earlier, ast.Name) for earlier in targets[:index])
        is_exposed = any(isinstance(node, ir.Call) for node in nodes) or any(
            isinstance(node, ast.Subscript) for node in targets[:index]
        )
        if written & read or (
            follows_write and is_exposed and items[index].constant is None and not items[index].is_plain
        ):
            items[index] = named(frame, items[index], f"new_{last_word(target) or 'value'}", always=True)
        written |= set(map(last_word, all_nodes(target)))
    for target, value in zip(targets, items, strict=True):
        if not (path_of(target) == "_" and value.is_plain):
            assign(frame, target, value)


def _bind(
    frame: Frame,
    targets: list[ast.expr],
    source: ir.Expr,
    types: Sequence[t.Type],
    is_handed_over: bool = False,
) -> None:
    """A target that is no plain variable of the item's own type is set afterwards."""
    _check_count(targets, len(types))
    variables, later = [], []
    for target, type_ in zip(targets, types, strict=True):
        word = last_word(target) or "items"
        if isinstance(target, ast.Name) and word != "_" and type_ != t.NONE:
            is_borrowed = isinstance(type_, t.Container) and not is_handed_over
            held = define(frame, target, placeholder(type_).but(is_borrowed=is_borrowed))
            if frame.session.storage(held) == frame.session.storage(type_):
                variables.append(variable(frame, word, held))
                variables[-1].is_written = True
                continue
        variables.append(ir.Variable("unused" if word == "_" else f"new_{word}", type_, is_temporary=True))
        if word != "_":
            later.append((target, NO_VALUE if type_ == t.NONE else Value(ir.Local(type_, variables[-1]))))
    frame.out.append(ir.Assign((source,), tuple(variables), unpacks=True, line=frame.line))
    for target, value in later:
        assign(frame, target, value)


def _unpack_starred(frame: Frame, targets: list[ast.expr], value: Value) -> None:
    at = next(index for index, target in enumerate(targets) if isinstance(target, ast.Starred))
    after = len(targets) - at - 1
    whole = named(frame, as_list(frame, value), "items", always=True)
    for index, target in enumerate(targets):
        if not isinstance(target, ast.Starred):
            assign(frame, target, item(frame, whole, constant(index if index < at else index - len(targets))))
        elif path_of(target.value) != "_":
            bounds = [constant(at), *[constant(-after)] * bool(after)]
            assign(frame, target.value, primitive(Op.SLICE_LIST, t.List(element_of(whole)), whole, *bounds))
