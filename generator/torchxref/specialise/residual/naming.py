"""Gives each variable the name that it has in the source, and a number after it only where two that
share a name are needed at the same time."""

import ast
import itertools
import keyword
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from torchxref.specialise.residual.code import Block, Child, Read, Statement, Variable, reads, statements_in

_RESERVED = {"self", "torch", "nn", "F", "math", "Tensor", *keyword.kwlist}
_CALLED_BUILTINS = {"len", "range", "int", "float", "bool", "min", "max", "abs", "list", "tuple", "round"}
_MANY_RIVALS = 4
Clashes = dict[Variable, set[Variable]]


def named(block: Block, parameters: list[Variable], taken: Collection[str]) -> Block:
    """Sets each variable's name, and drops the copies that have become `x = x`. `taken` names functions."""
    clashes: Clashes = defaultdict(set)
    _live_before(block, set(), clashes)
    for parameter in parameters:
        clashes[parameter].update(parameters)
    statements = list(statements_in(block))
    assigned = [
        target for statement in statements if statement.form != "unrolled" for target in statement.targets
    ]
    variables = list(dict.fromkeys([*parameters, *assigned]))
    used = {variable for statement in statements for variable in reads(statement.code)}
    kinds: dict[str, str] = {}
    for variable in variables:
        variable.name = ""
    other_names = {
        own.targets[0]: _other_name(own) for own in statements if own.form == "let" and own.targets
    }

    def is_long_lived(variable: Variable) -> bool:
        rivals = sum(other.hint == variable.hint for other in clashes[variable])
        return rivals >= _MANY_RIVALS and bool(other_names.get(variable))

    # What is kept for later leaves the name to the values that come and go meanwhile.
    for variable in sorted(variables, key=is_long_lived):
        if variable not in used and variable not in parameters:
            variable.name = "_"
            continue
        hint = variable.hint.lstrip("_") or "value"
        hint += "_" * (hint in _RESERVED or hint in _CALLED_BUILTINS or hint in taken)
        unavailable = {other.name for other in clashes[variable]}
        kind = variable.kind.removesuffix(" | None")
        other = [own for own in [other_names.get(variable)] if own and own not in taken]
        candidates = itertools.chain([hint], other, (f"{hint.rstrip('_')}_{n}" for n in itertools.count(2)))
        # A name keeps one type, as it must in C++.
        variable.name = next(
            n for n in candidates if n not in unavailable and kinds.setdefault(n, kind) == kind
        )
    _name_counters(block, set(kinds))
    return _without_idle_copies(block)


def _other_name(assignment: Statement) -> str:
    """For a variable whose own name is taken: after the submodule that it comes from, or after its type."""
    match assignment.code:
        case ast.Call(Child(index=None) as child) if child.key.isdigit():
            return f"layer{child.key}_output"
        case ast.Call(Child(index=None) as child) if child.key.isidentifier():
            return f"{child.key.strip('_')}_output"
        case _ if assignment.targets[0].kind.startswith("list["):
            return f"{assignment.targets[0].hint or 'value'}_list"
    return ""


def _live_before(block: Block, live: set[Variable], clashes: Clashes) -> set[Variable]:
    for statement in reversed(block):
        if statement.form in ("return", "raise"):
            live = set()
        elif statement.form == "if":
            sides = [side for at, side in enumerate(statement.blocks) if statement.taken is not bool(at)]
            live = set().union(*(_live_before(side, live, clashes) for side in sides))
        elif statement.form == "unrolled":
            live = _live_before([own for inner in statement.blocks for own in inner], live, clashes)
        elif statement.form == "for":
            for _ in range(2):  # the second pass sees what the first needs at the top of the loop
                live = live | _assigned(
                    statement, _live_before(statement.blocks[0], live, clashes) | live, clashes
                )
        else:
            live = _assigned(statement, live, clashes)
        live = live | set(reads(statement.code))
    return live


def _assigned(statement: Statement, live: set[Variable], clashes: Clashes) -> set[Variable]:
    is_copy = statement.form == "let" and isinstance(statement.code, Read)
    others = (live | set(statement.targets)) - set(reads(statement.code) if is_copy else ())
    for target in statement.targets:
        for other in others - {target}:
            clashes[target].add(other)
            clashes[other].add(target)
    return live - set(statement.targets)


def _name_counters(block: Block, taken: set[str]) -> None:
    for statement in block:
        inner_taken = taken
        if statement.form == "unrolled":
            wishes = [statement.targets[0].hint, *"ijk"], (f"i_{n}" for n in itertools.count(2))
            name = next(n for n in itertools.chain(*wishes) if n and n not in taken | _RESERVED)
            for counter in statement.targets:
                counter.name = name
            inner_taken = taken | {name}
        for inner in statement.blocks:
            _name_counters(inner, inner_taken)


def _without_idle_copies(block: Block) -> Block:
    def is_idle(statement: Statement) -> bool:
        code, targets = statement.code, statement.targets
        return (
            statement.form == "let"
            and isinstance(code, Read)
            and [t.name for t in targets] == [code.variable.name]
        )

    kept = [replace(own).with_blocks(_without_idle_copies) for own in block if not is_idle(own)]
    return [own for own in kept if own.form != "if" or own.taken is not None or any(own.blocks)]
