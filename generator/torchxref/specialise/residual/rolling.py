"""Rolls the passes of an unrolled loop into a loop again, where they came out alike.

It compares code that already has its names, so a rolled loop is the same text as its passes in a row.
"""

import ast
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from torchxref.specialise.residual.aliases import without_aliases
from torchxref.specialise.residual.code import (
    Block,
    Child,
    Read,
    Statement,
    Variable,
    attribute,
    call,
    nodes_in,
    read,
    reads,
    statements_in,
    with_code,
)
from torchxref.specialise.residual.merging import merged
from torchxref.specialise.residual.printing import NUMBERED_CHILDREN, is_numbered, source_of

_SHORTEST_PARTIAL_RUN = 2
_SHORTEST_REPETITION = 3
"""Of passes that do not use their counter."""


def rolled(block: Block, done: set[Variable], around: tuple[Variable, ...] = ()) -> Block:
    """Adds to `done` the counters of the passes that went into a loop."""
    result: Block = []
    for statement in block:
        if statement.form != "unrolled":
            result.append(statement.with_blocks(lambda inner: rolled(inner, done, around)))
            continue
        counters = statement.targets
        passes = [rolled(b, done, (*around, c)) for b, c in zip(statement.blocks, counters, strict=True)]
        if (both := _alternating(passes, counters[0])) and (loop := _loop(statement, counters, both)):
            done.update(counters)
            result.append(loop)
            continue
        for start, stop, body in _runs(passes):
            run = counters[start:stop]
            if loop := _loop(statement, run, body):
                done.update(run)
                result.append(loop)
            else:
                result += [
                    own for at in range(start, stop) for own in _written_out(passes[at], counters[at], around)
                ]
    return result


def with_only(block: Block, counters: set[Variable]) -> Block:
    """Keeps apart only the passes that have these counters, so that the rest nest like other code."""
    result: Block = []
    for statement in block:
        statement = statement.with_blocks(lambda inner: with_only(inner, counters))
        if statement.form != "unrolled":
            result.append(statement)
            continue
        group: Statement | None = None
        for counter, body in zip(statement.targets, statement.blocks, strict=True):
            if counter not in counters:
                group = None
                result += _without_branches_on(body, counter)
                continue
            if group is None:
                result.append(group := replace(statement, targets=[], blocks=[]))
            group.targets.append(counter)
            group.blocks.append(body)
    return result


def _without_branches_on(block: Block, counter: Variable) -> Block:
    result: Block = []
    for statement in block:
        statement = statement.with_blocks(lambda inner: _without_branches_on(inner, counter))
        is_settled = statement.taken is not None and counter in reads(statement.code)
        result += statement.blocks[not statement.taken] if is_settled else [statement]
    return result


def _written_out(body: Block, counter: Variable, around: tuple[Variable, ...]) -> Block:
    body = _without_branches_on(body, counter)
    inner = [
        target for statement in statements_in(body) if statement.form == "for" for target in statement.targets
    ]
    return without_aliases(body, [*around, *_same_name(body, inner)])


def _same_name(body: Block, counters: list[Variable]) -> list[Variable]:
    """A merged body holds the counters of several passes, under one name."""
    names = {counter.name for counter in counters}
    return [n.variable for n in nodes_in(body) if isinstance(n, Read) and n.variable.name in names]


def _runs(passes: list[Block]) -> Iterator[tuple[int, int, Block]]:
    start, body = 0, passes[0]
    for at in range(1, len(passes)):
        if (both := merged(body, passes[at])) is None:
            yield start, at, body
            start, both = at, passes[at]
        body = both
    yield start, len(passes), body


def _alternating(passes: list[Block], counter: Variable) -> Block | None:
    """One body with a branch, where every Nth pass is unlike the rest, as among layers of two kinds."""
    is_like_first = [merged(passes[0], own) is not None for own in passes]
    is_rare = is_like_first.count(True) <= is_like_first.count(False)
    rare = [at for at, own in enumerate(is_like_first) if own is is_rare]
    if len(rare) < 2 or (period := rare[1] - rare[0]) == 1:
        return None
    if rare != list(range(rare[0] % period, len(passes), period)):
        return None
    usual = [at for at in range(len(passes)) if at not in rare]
    sides = [list(_runs([passes[at] for at in side])) for side in (rare, usual)]
    if not all(len(runs) == 1 for runs in sides):
        return None
    remainder = ast.Constant(((counter.count or 0) + rare[0]) % period)
    test = ast.Compare(ast.BinOp(read(counter), ast.Mod(), ast.Constant(period)), [ast.Eq()], [remainder])
    return [Statement("if", test, blocks=[body for ((_, _, body),) in sides])]


def _loop(unrolled: Statement, run: list[Variable], body: Block) -> Statement | None:
    counter, start = run[0], run[0].count or 0
    stop = start + len(run)
    picked = [
        n for n in nodes_in(body) if isinstance(n, Child) and n.index and set(reads(n.index)) & set(run)
    ]
    picked = [node for node in picked if not (node.holder.has_like_tail and node.key != "0")]
    if not all(node.holder.has_like_children for node in picked):
        return None
    plain = [n for n in picked if isinstance(n.index, Read) and len(n.holder.child_names) == stop]
    is_whole = bool(plain) and start == 0
    uses = sum(isinstance(node, Read) and node.variable in run for node in nodes_in(body))
    if (
        not body
        or (not uses and len(run) < _SHORTEST_REPETITION)
        or (len(run) < _SHORTEST_PARTIAL_RUN and not is_whole)
    ):
        return None
    same = [node for node in plain if source_of(node.value) == source_of(plain[0].value)] if is_whole else []
    if not all(node.holder.is_indexable or node in same for node in picked):
        return None
    if not same or (uses > len(same) and same[0].holder.is_indexable):
        end = call("len", plain[0].value) if plain and plain[0].holder.is_indexable else ast.Constant(stop)
        bounds = [ast.Constant(start), end] if start else [end]
        return Statement("for", call("range", *bounds), [counter], [body], comment=unrolled.comment)
    return _loop_over_children(unrolled, run, body, same[0], is_counted=uses > len(same))


def _loop_over_children(
    unrolled: Statement, run: list[Variable], body: Block, first: Child, is_counted: bool
) -> Statement:
    taken = {node.variable.name for node in nodes_in(body) if isinstance(node, Read)}
    taken |= {target.name for statement in statements_in(body) for target in statement.targets}
    item = Variable("nn.Module", name=ast.unparse(unrolled.code))
    while item.name in taken:
        item.name += "_"

    def as_item(node: Any) -> Any:
        is_picked = isinstance(node, Child) and isinstance(node.index, Read) and node.index.variable in run
        return read(item) if is_picked and source_of(node.value) == source_of(first.value) else node

    children = first.value
    if not first.holder.is_indexable:
        is_listed = is_numbered(first.holder.child_names)
        children = (
            attribute(children, NUMBERED_CHILDREN) if is_listed else call(attribute(children, "children"))
        )
    code, targets = (call("enumerate", children), [run[0], item]) if is_counted else (children, [item])
    return Statement("for", code, targets, [with_code(body, as_item)], comment=unrolled.comment)
