"""Comprehensions, which become a container and a loop that fills it."""

import ast
from collections.abc import Callable

from torchxref.translate import ir
from torchxref.translate.build.basics.conversions import convert
from torchxref.translate.build.basics.ordering import operands
from torchxref.translate.build.basics.records import storable
from torchxref.translate.build.basics.truth import negated
from torchxref.translate.build.containers.items import as_key
from torchxref.translate.build.python.conditions import condition, shown_by
from torchxref.translate.build.python.iterating import Changes, iteration
from torchxref.translate.build.python.loops import loop_over
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Pending, Unsupported
from torchxref.translate.build.state.values import Value, constant, primitive
from torchxref.translate.frontend.syntax import bound_names, placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t


def comprehension(
    frame: Frame, node: ast.ListComp | ast.GeneratorExp | ast.DictComp, only_first: bool = False
) -> Value:
    slot, table = frame.element_slot(node), frame.table
    key_types: list[t.Type] = [t.STR] * isinstance(node, ast.DictComp)

    def container() -> t.Type:
        return t.Dict(table.type_of(slot), key_types[-1]) if key_types else t.List(table.type_of(slot))

    result = ir.Variable("items", container(), is_temporary=True, is_written=True)
    whole, start = Value(ir.Local(result.type, result)), len(frame.out)
    frame.assign(result, ir.Display(result.type, ()))

    def add() -> None:
        nodes = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        *keys, value = operands(frame, nodes)
        if value.is_starred:
            raise Unsupported("`*` before the item of a comprehension is not translated")
        keys = [as_key(frame, key, t.Dict(t.UNKNOWN)) for key in keys]
        key_types.extend(key.type for key in keys)
        value = storable(frame, value)
        converted = convert(frame, value, table.widen(slot, value.type, what=node))
        frame.do(primitive(Op.SET_KEY if keys else Op.APPEND, t.NONE, whole, *keys, converted))

    if isinstance(node, ast.DictComp) and node.value is None:
        raise Unsupported("`*` before the item of a comprehension is not translated")
    is_done = negated(primitive(Op.IS_EMPTY, t.BOOL, whole)) if only_first else None
    count = _for_each(frame, node.generators, add, is_done)
    # Only now is the type of the items known.
    result.type = container()
    frame.out[start] = frame.out[start].but(operands=(ir.Display(result.type, ()),))
    is_whole = not key_types and not (only_first or node.generators[1:] or node.generators[0].ifs)
    made = whole.typed(t.List(table.type_of(slot), count) if is_whole else result.type)

    def rebuild(target: t.Type) -> ir.Expr:
        """As in `[[] for _ in rows]`, where only later lines show what the inner lists hold."""
        if isinstance(target, t.Container):
            table.widen(slot, target.element, what=node)
        if table.type_of(slot).parts != (t.UNKNOWN,):
            raise Pending
        return convert(frame, made, target)

    return made.but(rebuild=rebuild) if table.type_of(slot).parts == (t.UNKNOWN,) else made


def is_any(frame: Frame, node: ast.GeneratorExp, outcome: bool) -> Value:
    """Whether some item's truth is `outcome`. As in Python, the search stops there."""
    found = ir.Variable("found", t.BOOL, is_temporary=True, must_stay=True)
    frame.assign(found, constant(False).expr)
    test = node.elt if outcome else placed(ast.UnaryOp(ast.Not(), node.elt), node)
    *outer, last = node.generators
    last = ast.comprehension(last.target, last.iter, [*last.ifs, test], 0)
    value = Value(ir.Local(t.BOOL, found))
    _for_each(frame, [*outer, last], lambda: frame.assign(found, constant(True).expr), value)
    return value


def _for_each(
    frame: Frame, generators: list[ast.comprehension], add: Callable[[], None], is_done: Value | None
) -> int | None:
    """With `is_done`, the loops end after the first `add`. Returns the length of the outermost, if known."""
    own = {name for generator in generators for name in bound_names(generator.target)}
    bindings = {name: frame.flow.names[name] for name in own & set(frame.flow.names)}
    variables = {key: held for key, held in frame.variables.items() if key[0] in own}
    outer_names = frame.comprehension_names
    try:
        return _generate(frame, generators, add, is_done)
    finally:
        frame.flow.names = {
            name: held for name, held in frame.flow.names.items() if name not in own
        } | bindings
        frame.variables = {
            key: held for key, held in frame.variables.items() if key[0] not in own
        } | variables
        frame.flow.forget(lambda path: path[0] in own)
        frame.comprehension_names = outer_names


def _generate(
    frame: Frame, generators: list[ast.comprehension], add: Callable[[], None], is_done: Value | None
) -> int | None:
    if not generators:
        add()
        return None
    first, *rest = generators
    source = iteration(frame, first.iter, Changes())
    if source is None:
        return None
    # Its variables are its own, even where the function has one of that name.
    names = bound_names(first.target)
    frame.variables = {key: held for key, held in frame.variables.items() if key[0] not in names}
    frame.comprehension_names = frame.comprehension_names.union(names)
    filters = ast.BoolOp(ast.And(), first.ifs)

    def body() -> None:
        test = condition(frame, filters)
        frame.flow.known |= shown_by(filters, True)
        with frame.nested() as inner:
            if test.constant is not False:
                _generate(frame, rest, add, is_done)
                if is_done and rest:
                    frame.branch(is_done, [ir.Break(line=frame.line)])
                elif is_done:
                    frame.out.append(ir.Break(line=frame.line))
        if test.constant is None:
            frame.branch(test, inner)
        else:
            frame.out += inner

    loop_over(frame, first.target, source, (), body)
    return source.length
