"""`sorted`, a list's `sort`, and `min` and `max` by a key."""

import ast

from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import element_of
from torchxref.translate.build.basics.sequences import as_list, list_of, reflavoured
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.basics.truth import truth
from torchxref.translate.build.basics.variables import change_container, changing
from torchxref.translate.build.calls.arguments import plain_arguments
from torchxref.translate.build.containers.items import item
from torchxref.translate.build.containers.sets import in_rising_order
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Value, constant, primitive
from torchxref.translate.frontend.syntax import is_literal, placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t


def sorted_call(frame: Frame, node: ast.Call) -> Value:
    if len(node.args) != 1:
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    return _sorted(frame, required(frame.value(node.args[0])), node)


def sort_list(frame: Frame, items: Value, node: ast.Call) -> Value:
    if node.args:
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    change_container(frame, items, t.UNKNOWN)
    if not node.keywords and _is_ordered(element_of(items)):
        return changing(items, primitive(Op.SORT, t.NONE, items))
    frame.store(changing(items, items), _sorted(frame, items, node).expr)
    return NO_VALUE


def _options(node: ast.Call, *names: str) -> dict[str | None, ast.expr]:
    given = {keyword.arg: keyword.value for keyword in node.keywords if not is_literal(keyword.value, None)}
    if set(given) - set(names):
        raise Unsupported("`{}` is translated with the arguments ({}) only", node.func, ", ".join(names))
    return given


def _sorted(frame: Frame, items: Value, node: ast.Call) -> Value:
    options = _options(node, "key", "reverse")
    is_reversed = truth(frame, frame.value(options["reverse"])) if "reverse" in options else constant(False)
    is_plain = "key" not in options and is_reversed.constant is not None
    if items.has(t.Array) and is_plain:
        return primitive(Op.SORTED_ROWS, t.List(items.type), items, is_reversed)
    if items.has(t.Number):
        frame.table.reconsider(items, t.INTS)
    # With a key, equal items keep their order, which a set does not have in C++.
    listed = as_list(frame, items if "key" in options else in_rising_order(frame, items)).but(items=None)
    if is_plain and _is_ordered(known(element_of(listed))):
        listed = named(frame, listed, "sorted", always=True)
        frame.do(primitive(Op.SORT_DOWNWARDS if is_reversed.constant else Op.SORT, t.NONE, listed))
        return reflavoured(listed, t.Flavour.LIST)
    listed = named(frame, listed, "items")
    flags = [] if is_reversed.constant is False else [is_reversed]
    keys = _keys(frame, listed, options.get("key"))
    return reflavoured(primitive(Op.SORTED_BY, listed.type, listed, keys, *flags), t.Flavour.LIST)


def extreme_by_key(frame: Frame, node: ast.Call) -> Value:
    """`min` or `max` with `key` or `default`."""
    options, word = _options(node, "key", "default"), frame.callee_name(node).removeprefix("builtins.")
    given = plain_arguments(frame, placed(ast.Call(node.func, node.args, []), node))
    listed = as_list(frame, given[0]) if len(given) == 1 else list_of(frame, given)
    listed = named(frame, as_list(frame, listed).but(items=None), "items")
    best = extreme_of(frame, word, listed, options.get("key"))
    if "default" not in options and not any(keyword.arg == "default" for keyword in node.keywords):
        return best
    default = frame.value(options["default"]) if "default" in options else NO_VALUE
    default = named(frame, default, "fallback") if default.expr.effects else default
    return frame.evaluate("best if items else default", best=best, items=listed, default=default)


def extreme_of(frame: Frame, word: str, items: Value, key: ast.expr | None = None) -> Value:
    """The first item that is least, for `min`, or greatest."""
    listed = named(frame, as_list(frame, items), "items")
    keys = named(frame, _keys(frame, listed, key), "keys")
    place = primitive(Op.PLACE_OF_LEAST if word == "min" else Op.PLACE_OF_GREATEST, t.INT, keys)
    return item(frame, listed, place.but(is_nonnegative=True))


def _keys(frame: Frame, listed: Value, key: ast.expr | None) -> Value:
    # The reader's function may use any ordinary name.
    keys = frame.evaluate(f"map({ast.unparse(key)}, items__)", items__=listed) if key else listed
    element = known(element_of(keys))
    if isinstance(element, t.Tensor | t.Array) or (isinstance(element, t.Number) and element.nullable):
        is_whole = element.present in (t.INT, t.INT_TENSOR, t.INT_ARRAY)
        return frame.evaluate(f"[{'int' if is_whole else 'float'}(key) for key in keys]", keys=keys)
    if not _is_ordered(element):
        raise Unsupported("C++ has no order for {:a}", element)
    return keys


def _is_ordered(type_: t.Type) -> bool:
    """Whether C++'s `<` is Python's. For texts in UTF-8 it is."""
    if isinstance(type_, t.List | t.Tuple) and not type_.nullable:
        return all(map(_is_ordered, type_.parts))
    return (isinstance(type_, t.Number | t.Str) and not type_.nullable) or type_ == t.PATH
