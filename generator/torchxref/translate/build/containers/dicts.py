"""Dicts and `**kwargs`: writing them out, and their methods."""

import ast
from dataclasses import replace

from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import (
    common_type,
    deferred_conversion,
    element_of,
    items_of,
    written_out,
)
from torchxref.translate.build.basics.ordering import check_dropped, operands
from torchxref.translate.build.basics.records import namespace, storable
from torchxref.translate.build.basics.sequences import as_list
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.calls.arguments import (
    argument_nodes,
    arguments_of,
    known_entries,
    positional_arguments,
)
from torchxref.translate.build.calls.variants import adopt_default
from torchxref.translate.build.containers.dynamic_items import shared_dict
from torchxref.translate.build.containers.items import as_key, delete_item, set_default, set_item, stored_item
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import DictSlot, ShapeSlot
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import (
    NO_VALUE,
    Value,
    conditional,
    constant,
    keywords,
    placeholder,
    primitive,
)
from torchxref.translate.frontend.syntax import free_names, last_word, path_of, placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import join_all


def dict_display(frame: Frame, node: ast.Dict) -> Value:
    keys, items = [], []
    for key, item in zip(node.keys, operands(frame, node.values, in_order=True), strict=True):
        entries = known_entries(frame, item) if key is None else {}
        keys += [frame.value(key)] if key else list(map(constant, entries))
        items += [item] if key else list(entries.values())
    return _written_dict(frame, node, keys, items)


def _written_dict(frame: Frame, node: ast.expr, keys: list[Value], items: list[Value]) -> Value:
    slot, revised = DictSlot(frame.scope, node.lineno, node.col_offset), frame.table.revised
    made = dictionary(frame, keys, items)
    if slot in revised or (made.has(t.Keywords) and ShapeSlot(tuple(made.entries)) in revised):
        return shared_dict(frame, keys, items)
    return made.but(origins=frozenset([slot]))


def dictionary(frame: Frame, keys: list[Value], items: list[Value]) -> Value:
    if keys and all(key.type == t.INT for key in keys):
        items = [storable(frame, item) for item in items]
        table = t.Dict(common_type([item.type for item in items]), t.INT)
        return Value(written_out(frame, items, table, keys))
    if any(key.type != t.STR for key in keys):
        raise Unsupported("only dicts whose keys are all strings or all ints are translated")
    if all(key.constant is not None for key in keys):
        # A key that stands twice keeps its first place and its last value.
        entries = {key.constant: item for key, item in zip(keys, items, strict=True)}
        check_dropped(*(item for item in items if item not in entries.values()))
        keys, items = list(map(constant, entries)), list(entries.values())
    kinds = {t.Module if item.has(t.Module) else type(item.type) for item in items} - {t.Nothing}
    element = join_all(item.type for item in items)
    is_mixed = len(kinds) > 1 and not kinds <= {t.Function, t.Module, t.Class}
    if element is None or is_mixed or t.Keywords in kinds or any(item.keyword_slot for item in items):
        return placeholder(t.KEYWORDS).but(items=tuple(items), keys=tuple(keys))
    return Value(written_out(frame, items, t.Dict(element), keys), items=tuple(items), keys=tuple(keys))


def dict_call(frame: Frame, node: ast.Call) -> Value:
    arguments = arguments_of(frame, node, in_order=True)
    if len(arguments.positional) + bool(arguments.keywords) > 1:
        raise Unsupported("`dict` is translated for pairs or for keywords, and not both")
    if arguments.positional:
        return as_dict(frame, required(arguments.positional[0]))
    return _written_dict(
        frame, node, list(map(constant, arguments.keywords)), list(arguments.keywords.values())
    )


def namespace_call(frame: Frame, node: ast.Call) -> Value:
    arguments = arguments_of(frame, node, in_order=True)
    if arguments.positional:
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    return namespace(frame, "Namespace", arguments.keywords)


def as_dict(frame: Frame, value: Value) -> Value:
    if isinstance(value.type, t.Dict):
        return value.typed(replace(value.type, missing="")).but(slots=())
    if value.has(t.Keywords) or value.type == t.STATE_DICT:
        return value.but(slots=())
    pairs = [items_of(frame, pair) or [] for pair in value.items or ()]
    if value.items is not None and all(len(pair) == 2 for pair in pairs):
        return dictionary(frame, [pair[0] for pair in pairs], [pair[1] for pair in pairs])
    listed = as_list(frame, value)
    match known(element_of(listed)):
        case t.Tuple((t.STR | t.INT as key, element)):
            return primitive(Op.DICT_OF_PAIRS, t.Dict(element, key), listed)
    return frame.evaluate("{key: item for key, item in pairs}", pairs=listed)


def dict_keys(frame: Frame, table: Value, node: ast.Call) -> Value:
    positional_arguments(frame, node, 0)
    return primitive(Op.KEYS, t.List(t.key_of(table.type)), table)


def dict_values(frame: Frame, table: Value, node: ast.Call) -> Value:
    positional_arguments(frame, node, 0)
    return primitive(Op.VALUES, t.List(element_of(table)), table)


def dict_items(frame: Frame, table: Value, node: ast.Call) -> Value:
    positional_arguments(frame, node, 0)
    return pairs_of(table)


def pairs_of(table: Value) -> Value:
    return primitive(Op.PAIRS, t.List(t.Tuple((t.key_of(table.type), known(element_of(table))))), table)


def dict_get(frame: Frame, table: Value, node: ast.Call) -> Value:
    key, fallback = [*positional_arguments(frame, node, 1, 2), NO_VALUE][:2]
    table, key = named(frame, table, "table"), named(frame, as_key(frame, key, table.type), "key")
    fallback = named(frame, fallback, "fallback") if fallback.expr.effects else fallback
    type_ = common_type([known(element_of(table)), fallback.type])
    found = primitive(Op.DICT_ITEM, element_of(table), table, key)
    arms = (deferred_conversion(frame, arm, type_) for arm in (found, fallback))
    return conditional(primitive(Op.HAS_KEY, t.BOOL, table, key), *arms)


def dict_setdefault(frame: Frame, table: Value, node: ast.Call) -> Value:
    key, default = positional_arguments(frame, node, 2)
    key = named(frame, as_key(frame, key, table.type), "key")
    set_default(frame, table, key, named(frame, default, "fallback") if default.expr.effects else default)
    return stored_item(table, key)


def dict_pop(frame: Frame, table: Value, node: ast.Call) -> Value:
    key, *fallback = positional_arguments(frame, node, 1, 2)
    key = named(frame, as_key(frame, key, table.type), "key")
    if not fallback:
        found = named(frame, stored_item(table, key), "found", always=True)
        delete_item(frame, table, key)
        return found
    found = frame.evaluate("table.get(key, fallback)", table=table, key=key, fallback=fallback[0])
    found = named(frame, found, "found", always=True)
    with frame.nested() as deleting:
        delete_item(frame, table, key)
    frame.branch(primitive(Op.HAS_KEY, t.BOOL, table, key), deleting)
    return found


def dict_update(frame: Frame, table: Value, node: ast.Call) -> Value:
    if isinstance(table.type, t.Dict) and table.type.missing == t.COUNTED:
        raise Unsupported("`{}` of {:a} is not translated", "update", "Counter")
    arguments = arguments_of(frame, node, in_order=True)
    entries = {
        **(known_entries(frame, arguments.positional[0]) if arguments.positional else {}),
        **arguments.keywords,
    }
    # Python computes all values before it stores any.
    values = [
        named(frame, value, key, always=len(entries) > 1 and value.constant is None)
        for key, value in entries.items()
    ]
    table = table if table.slots or table.holder else named(frame, table, "table")
    for key, value in zip(entries, values, strict=True):
        set_item(frame, table, constant(key), value)
    return NO_VALUE


def keyword_get(frame: Frame, given: Value, node: ast.Call) -> Value:
    """`kwargs.get` and `kwargs.pop`. The second argument becomes the default of a C++ parameter."""
    key_node, *fallbacks = argument_nodes(node, 1, 2)
    key, pops = frame.value(key_node).constant, last_word(node.func) == "pop"
    if not isinstance(key, str):
        raise Unsupported("this dict has no key {} that is known beforehand", key_node)
    entries = given.entries
    found = entries.pop(key, None)
    default = fallbacks[0] if fallbacks else None if pops else placed(ast.Constant(None), node)
    if found is None and default is None:
        raise Unsupported("this dict has no key {} that is known beforehand", key_node)
    if found and found.keyword_slot and default:
        if any(frame.holder_of(name) for name in free_names(default)):
            raise Unsupported("a default cannot be a local variable in C++")
        adopt_default(frame, found.keyword_slot, default, key)
    if pops:
        name = path_of(node.func).removesuffix(".pop")
        if name not in frame.flow.names or frame.loops:
            raise Unsupported("`pop` of keywords is translated for a local name, outside a loop")
        frame.flow.names[name] = keywords(entries)
    return found.but(keyword_slot=None) if found else frame.value(default or node)
