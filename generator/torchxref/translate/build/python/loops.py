"""`for` and `while`."""

import ast
from collections.abc import Callable, Collection
from dataclasses import replace

from torchxref.translate import ir
from torchxref.translate.build.basics.blocks import build_block
from torchxref.translate.build.basics.temporaries import deferred
from torchxref.translate.build.basics.variables import define, variable
from torchxref.translate.build.python.assignments import assign
from torchxref.translate.build.python.conditions import condition, shown_by
from torchxref.translate.build.python.iterating import Changes, Iteration, iteration
from torchxref.translate.build.python.iterators import check_looped_iterator
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.flow import Binding, Flow
from torchxref.translate.build.state.frame import Frame, LoopExits
from torchxref.translate.build.state.slots import NAMED_ELSEWHERE
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, placeholder
from torchxref.translate.frontend.syntax import MUTATORS, all_nodes, bound_names, last_word, path_of
from torchxref.translate.ir import types as t


def _changes(frame: Frame, body: list[ast.stmt]) -> Changes:
    names, assigned, items_set = set[str](), set[str](), set[str]()
    calls_method = False
    for node in (inner for statement in body for inner in all_nodes(statement)):
        match node:
            case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                assigned.add(last_word(node))
            case ast.Subscript(whole, ctx=ast.Store()):
                items_set.add(last_word(whole))
            case ast.Attribute(whole, method) if method in (*MUTATORS, "add_module") and method not in (
                "add",
                "sort",
                "update",
            ):
                names.add(last_word(whole))
            case ast.Attribute(attr=method) if frame.owner and frame.project.method(frame.owner, method):
                calls_method = True
    if calls_method and frame.owner:
        members = [name for base in frame.project.lineage(frame.owner) for name in base.attributes]
        names.update(name for name in members if frame.table.holds(facts.Varies(name)))
    return Changes(frozenset(names | assigned), frozenset(assigned), frozenset(items_set))


def _loop(
    frame: Frame, node: ast.expr | ast.stmt, changing: Collection[str], build_body: Callable[[], None]
) -> ir.Body:
    """The head is reached from before the loop, and from the end of its body as the last build left that."""
    key = facts.LoopEnd(frame.element_slot(node))
    frame.flow.forget(lambda path: any(part in changing for part in path))
    if again := frame.table.setting(key):
        frame.flow = frame.flow.merged(replace(again, known=frame.flow.known))
    before, exits = frame.flow.copy(), LoopExits()
    frame.loops.append(exits)
    try:
        with frame.nested() as body:
            build_body()
    finally:
        frame.loops.pop()
    for flow in exits.continues:
        frame.flow = frame.flow.merged(flow)
    end = frame.flow
    if not end.is_dead:
        names: dict[str, Binding] = {
            name: own for name, own in end.names.items() if name in changing and isinstance(own, frozenset)
        }
        frame.table.update(key, Flow(names, frozenset(), end.shared, end.registered))
    for flow in [before, *exits.breaks]:
        frame.flow = frame.flow.merged(flow)
    return tuple(body)


def loop_over(
    frame: Frame,
    target: ast.expr,
    source: Iteration,
    changing: Collection[str],
    build_body: Callable[[], None],
) -> None:
    line, own_name = frame.line, _counting_name(frame, target, source, changing)
    if own_name:
        counter = variable(frame, own_name.id, source.counter)
    else:
        counter = ir.Variable("i" if source.counter == t.INT else "item", source.counter, is_temporary=True)
    origins = NAMED_ELSEWHERE if isinstance(source.counter, t.Tensor | t.Array) else source.origins
    current = Value(ir.Local(source.counter, counter), is_nonnegative=source.counts_up, origins=origins)
    slots = {frame.slot_at(own_name)} if own_name else set()

    def body() -> None:
        frame.line = line
        if own_name:
            define(frame, own_name, current)
            frame.table.note(facts.LoopVariable(frame.slot_at(own_name)))
            if source.counts_up:
                frame.table.note(facts.CountsUp(frame.slot_at(own_name)))
        if own_name is not target:
            value = source.item(current) if source.item else current
            if own_name and isinstance(target, ast.Tuple) and value.items:
                assign(frame, target.elts[1], value.items[1])
            elif path_of(target) != "_":
                assign(frame, target, value)
        # The loop's variables are copies of the items.
        frame.flow.share(frame.slot_at(node) for node in all_nodes(target) if isinstance(node, ast.Name))
        build_body()

    frame.open_loops |= slots
    try:
        inner = _loop(frame, target, {*changing, *bound_names(target)}, body)
    finally:
        frame.open_loops -= slots
    frame.out.append(source.head.but(bodies=(inner,), binds=(counter,), line=line))


def _counting_name(
    frame: Frame, target: ast.expr, source: Iteration, changing: Collection[str]
) -> ast.Name | None:
    """Python's own name can be the loop's variable if the body leaves it alone and nothing reads it later."""
    node = target if source.item is None else None
    if source.item and isinstance(target, ast.Tuple) and len(target.elts) == 2:
        index = placeholder(source.counter)
        with frame.nested():
            sample = source.item(index)
        node = (
            target.elts[0] if sample.items and len(sample.items) == 2 and sample.items[0] is index else None
        )
    if not isinstance(node, ast.Name) or node.id == "_" or node.id in changing:
        return None
    slot = frame.slot_at(node)
    held = frame.table.widen(slot, source.counter, what=node.id)
    is_same = frame.session.storage(held) == frame.session.storage(source.counter) and held != t.NONE
    is_in_head = is_same and variable(frame, node.id, held) in ir.variables_read([source.head])
    return node if is_same and not is_in_head and not frame.table.holds(facts.OutlivesLoop(slot)) else None


def for_loop(frame: Frame, statement: ast.For) -> None:
    if statement.orelse:
        raise Unsupported("`else` after a loop is translated inside a function")
    check_looped_iterator(frame, statement)
    changes = _changes(frame, statement.body)
    if source := iteration(frame, statement.iter, changes):
        loop_over(
            frame,
            statement.target,
            source,
            changes.names,
            lambda: frame.out.extend(build_block(frame, statement.body)),
        )


def while_loop(frame: Frame, statement: ast.While) -> None:
    if statement.orelse:
        raise Unsupported("`else` after a loop is translated inside a function")
    tests = []

    def body() -> None:
        with frame.nested() as early:
            test = condition(frame, statement.test)
        tests.append(deferred(frame, early, test))
        frame.flow.known |= shown_by(statement.test, True)
        frame.out.extend(build_block(frame, statement.body))

    inner = _loop(frame, statement, _changes(frame, statement.body).names, body)
    has_break = any(isinstance(node, ast.Break) for node in all_nodes(statement))
    frame.flow.is_dead |= tests[0].constant is True and not has_break
    frame.out.append(ir.While((tests[0].expr,), (inner,), line=statement.lineno))


def leave_loop(frame: Frame, statement: ast.Break | ast.Continue) -> None:
    breaks = isinstance(statement, ast.Break)
    if not frame.loops:
        raise Unsupported("`{}` stands outside a loop", statement)
    (frame.loops[-1].breaks if breaks else frame.loops[-1].continues).append(frame.flow.copy())
    frame.out.append((ir.Break if breaks else ir.Continue)(line=frame.line))
    frame.flow.is_dead = True
