"""The last touches, which change how finished code reads and not what it does."""

import ast
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from torchxref.specialise.residual.code import Block, Read, Statement, ends, negated, read, reads, with_code
from torchxref.specialise.residual.printing import source_of


def polished(block: Block, records: Collection[str]) -> Block:
    """`records` names the output objects, which nothing changes once they are made."""
    return _with_list_displays(
        _with_returned_test(_with_flat_branches(with_code(block, partial(_tidy, records))))
    )


def _tidy(records: Collection[str], node: Any) -> Any:
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            return negated(operand)
        case ast.BoolOp(operator, [ast.BoolOp(inner, first), *rest]) if type(inner) is type(operator):
            return ast.BoolOp(operator, [*first, *rest])
        case ast.Call(ast.Name(record), [], [ast.keyword(_, ast.Attribute(Read() as whole)), *_] as fields):
            is_copy = all(source_of(own.value) == f"{whole.variable.name}.{own.arg}" for own in fields)
            return whole if is_copy and whole.variable.kind == record and record in records else node
    return node


def _with_flat_branches(block: Block) -> Block:
    """No `else` after a branch that returns or raises, and no branch that is empty."""
    result: Block = []
    for statement in block:
        statement = statement.with_blocks(_with_flat_branches)
        if statement.form != "if":
            result.append(statement)
            continue
        yes, no = statement.blocks
        if not yes or (len(no) == 1 and no[0].form == "raise" and not (len(yes) == 1 and ends(yes))):
            statement, yes, no = replace(statement, code=negated(statement.code)), no, yes
        result += (
            [replace(statement, blocks=[yes, []]), *no]
            if ends(yes)
            else [replace(statement, blocks=[yes, no])]
        )
    return result


def _with_returned_test(block: Block) -> Block:
    match block:
        case [
            *before,
            Statement("if", test, blocks=[[Statement("return", ast.Constant(True))], []]) as branch,
            Statement("return", ast.Constant(False)),
        ]:
            return [*before, Statement("return", test, comment=branch.comment)]
    return block


def _with_list_displays(block: Block) -> Block:
    """A new list and the appends right after it become a display, or a comprehension."""
    result: Block = []
    for statement in block:
        statement = statement.with_blocks(_with_list_displays)
        last = result[-1] if result else None
        if not (last and last.form == "let" and last.targets and isinstance(last.code, ast.List)):
            result.append(statement)
        elif item := _appended(statement, last):
            result[-1] = replace(last, code=ast.List([*last.code.elts, item], ast.Load()))
        elif not last.code.elts and (comprehension := _comprehension(statement, last)):
            result[-1] = replace(last, code=comprehension)
        else:
            result.append(statement)
    return result


def _appended(statement: Statement, display: Statement) -> ast.expr | None:
    name = display.targets[0].name
    match statement.code:
        case ast.Call(ast.Attribute(Read() as whole, "append"), [item]) if whole.variable.name == name:
            return None if any(variable.name == name for variable in reads(item)) else item
    return None


def _comprehension(loop: Statement, display: Statement) -> ast.expr | None:
    is_single = loop.form == "for" and len(loop.blocks[0]) == len(loop.targets) == 1
    item = _appended(loop.blocks[0][0], display) if is_single else None
    if item is None or any(variable.name == display.targets[0].name for variable in reads(loop.code)):
        return None
    return ast.ListComp(item, [ast.comprehension(read(loop.targets[0]), loop.code, [], 0)])
