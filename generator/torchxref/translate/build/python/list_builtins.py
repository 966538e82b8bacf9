"""Python's built-in functions that make a list, or ask one a question."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.basics.conversions import element_of, items_of
from torchxref.translate.build.basics.ordering import check_dropped
from torchxref.translate.build.basics.sequences import (
    as_list,
    iterator_of,
    length,
    list_of,
    reflavoured,
    repeated,
    sequence,
    tensor_with_shape,
    tuple_of,
)
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.basics.truth import negated, truth
from torchxref.translate.build.calls.arguments import argument_nodes, plain_arguments
from torchxref.translate.build.calls.fitting import whole_number
from torchxref.translate.build.containers.items import item
from torchxref.translate.build.python.comprehensions import comprehension, is_any
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Value, constant, primitive
from torchxref.translate.frontend.syntax import is_literal, parsed, path_of
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

REPEATERS = {
    f"torch.nn.modules.utils._{word}": count
    for count, word in enumerate(("single", "pair", "triple", "quadruple"), 1)
}


def len_call(frame: Frame, node: ast.Call) -> Value:
    (value,) = plain_arguments(frame, node, 1)
    if value.has(t.Number):
        frame.table.reconsider(value, t.INTS)
    counted = length(frame, value)
    if counted.constant is not None:
        check_dropped(value)
    return counted


def any_or_all(frame: Frame, node: ast.Call) -> Value:
    (items,), is_all = argument_nodes(node, 1), frame.callee_name(node) == "builtins.all"
    found = is_any(frame, _as_generator(frame, items), not is_all)
    return negated(found) if is_all else found


def _as_generator(frame: Frame, items: ast.expr) -> ast.GeneratorExp:
    if isinstance(items, ast.GeneratorExp):
        return items
    if not isinstance(items, ast.Call) or frame.callee_name(items) != "builtins.map":
        statement = parsed("(each for each in ITEMS)", items, ITEMS=items)
    elif len(items.args) != 2:
        raise Unsupported("`map` is translated for one list only")
    elif isinstance(function := items.args[0], ast.Lambda) and len(function.args.args) == 1:
        name = function.args.args[0].arg
        statement = parsed(f"(BODY for {name} in ITEMS)", items, BODY=function.body, ITEMS=items.args[1])
    else:
        statement = parsed("(CALL(each) for each in ITEMS)", items, CALL=function, ITEMS=items.args[1])
    assert isinstance(statement.value, ast.GeneratorExp)
    return statement.value


def list_call(frame: Frame, node: ast.Call) -> Value:
    """And `tuple`, `iter` and `torch.Size`."""
    name, values = frame.callee_name(node), plain_arguments(frame, node, 0, 1)
    flavour = t.Flavour.LIST if name == "builtins.list" else t.Flavour.TUPLE
    if not values:
        return sequence(frame, [], flavour)
    (value,) = values
    if value.items is not None and value.has(t.List | t.Tuple):
        return sequence(frame, value.items, flavour)
    if value.has(t.Tuple) and flavour == t.Flavour.TUPLE:
        return value
    if name == "builtins.tuple" and tensor_with_shape(value):
        # No longer a torch.Size, which prints in its own way.
        return Value(ir.Widen(value.type, (value.expr,), effects=value.expr.effects))
    if value.has(t.Number):
        frame.table.reconsider(value, t.INTS)
    if name == "builtins.iter" and frame.has_method(value, "__iter__"):
        return iterator_of(frame, value)
    return reflavoured(as_list(frame, value), flavour).but(is_borrowed=False, items=None)


def next_call(frame: Frame, node: ast.Call) -> Value:
    (items,) = argument_nodes(node, 1)
    if not isinstance(items, ast.Call | ast.GeneratorExp):
        raise Unsupported("`next` is translated for a new iterator only")
    if isinstance(items, ast.GeneratorExp) or frame.callee_name(items) == "builtins.map":
        return item(frame, comprehension(frame, _as_generator(frame, items), only_first=True), constant(0))
    return frame.value(parsed("ITEMS[0]", node, ITEMS=items).value)


def range_call(frame: Frame, node: ast.Call) -> Value:
    """Outside the head of a loop."""
    return primitive(
        Op.RANGE, t.INTS, *(whole_number(frame, value) for value in plain_arguments(frame, node, 1, 2, 3))
    )


def iterator_call(frame: Frame, node: ast.Call) -> Value:
    """`zip`, `enumerate` and `reversed`, outside the head of a loop."""
    match node:
        case ast.Call(ast.Name("zip"), [ast.Starred(rows)], []):
            return _columns(frame, frame.value(rows))
    return frame.value(parsed("[each for each in ITEMS]", node, ITEMS=node).value)


def _columns(frame: Frame, rows: Value) -> Value:
    """`zip(*rows)`, of rows whose length is known."""
    if isinstance(rows.type, t.Tuple):
        parts = {f"part{at}": part for at, part in enumerate(items_of(frame, rows) or ())}
        return frame.evaluate(f"list(zip({', '.join(parts)}))", **parts)
    rows = named(frame, as_list(frame, rows), "rows")
    row = known(element_of(rows))
    count = row.length if isinstance(row, t.List) else len(row.items) if isinstance(row, t.Tuple) else None
    if not count:
        raise Unsupported("`{}` is not translated with these arguments", "zip")
    frame.check(truth(frame, rows), "zip(*rows) has nothing to give, as there are no rows")
    columns = [frame.evaluate(f"[row[{at}] for row in rows]", rows=rows) for at in range(count)]
    return tuple_of(frame, [reflavoured(column, t.Flavour.TUPLE) for column in columns])


def map_call(frame: Frame, node: ast.Call) -> Value:
    with frame.nested() as early:
        source = frame.value(node.args[1]) if len(node.args) == 2 else NO_VALUE
    if source.has(t.Tuple) and path_of(node.args[0]):
        # Its items differ in type, so each gets a call of its own.
        frame.out += early
        call = f"{path_of(node.args[0])}(each)"
        return tuple_of(frame, [frame.evaluate(call, each=each) for each in items_of(frame, source) or ()])
    return comprehension(frame, _as_generator(frame, node))


def filter_call(frame: Frame, node: ast.Call) -> Value:
    test, items = argument_nodes(node, 2)
    if is_literal(test, None):
        template = "[each for each in ITEMS if each]"
    elif isinstance(test, ast.Lambda) and len(test.args.args) == 1:
        name, test = test.args.args[0].arg, test.body
        template = f"[{name} for {name} in ITEMS if TEST]"
    else:
        template = "[each for each in ITEMS if TEST(each)]"
    return frame.value(parsed(template, node, ITEMS=items, TEST=test).value)


def repeat_call(frame: Frame, node: ast.Call) -> Value:
    value, count = plain_arguments(frame, node, 2)
    return repeated(frame, list_of(frame, [value]), whole_number(frame, count))


def repeat_size(frame: Frame, node: ast.Call) -> Value:
    """`_pair(size)` and its like."""
    (value,) = plain_arguments(frame, node, 1)
    if isinstance(value.type, t.IntOrTuple):
        return primitive(Op.HELD_AS_SIZES, t.List(t.INT, value.type.length, t.Flavour.TUPLE), value)
    if value.has(t.Number):
        return tuple_of(frame, [named(frame, value, "size")] * REPEATERS[frame.callee_name(node)])
    return as_list(frame, value).but(slots=())
