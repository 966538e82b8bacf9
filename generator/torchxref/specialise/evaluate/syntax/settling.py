"""Finds the settled branches that are worth keeping: those that another instance of the class, or another
pass of the loop, takes the other way. They let all share one body."""

import ast
from typing import Any

import torch

from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Known
from torchxref.specialise.evaluate.syntax.attributes import is_own_member
from torchxref.specialise.residual.code import attribute, read, reads


class _NotSimple(Exception):
    pass


def kept_test(run: Run, test: ast.expr, outcome: bool) -> ast.expr | None:
    """The test as residual code."""
    try:
        code = _simple(run, test, is_test=True)
    except _NotSimple:
        return None
    mentions_member = any(isinstance(node, ast.Attribute) for node in ast.walk(code))
    if reads(code):
        return None if mentions_member else code
    return code if mentions_member and _differs_by_instance(run, code, outcome) else None


def _simple(run: Run, node: ast.expr, is_test: bool = False) -> ast.expr:
    match node:
        case ast.Constant(None | int() | float()):
            return node
        case ast.BoolOp(sign, operands) if is_test:
            return ast.BoolOp(sign, [_simple(run, own, is_test) for own in operands])
        case ast.UnaryOp(sign, operand):
            return ast.UnaryOp(sign, _simple(run, operand, isinstance(sign, ast.Not)))
        case ast.Compare(left, signs, others) if not any(isinstance(s, ast.In | ast.NotIn) for s in signs):
            return ast.Compare(_simple(run, left), signs, [_simple(run, own) for own in others])
        case ast.BinOp(left, sign, right):
            return ast.BinOp(_simple(run, left), sign, _simple(run, right))
        case ast.Name(name) if (
            isinstance(value := run.frame.names.get(name), Known) and value.variable.count is not None
        ):
            return read(value.variable)
        case ast.Attribute(_, name) if is_own_member(run, node):
            return _member(run, name, is_test)
    raise _NotSimple


def _member(run: Run, name: str, is_test: bool) -> ast.expr:
    code = attribute(ast.Name("self", ast.Load()), name)
    values = [getattr(module, name, _NotSimple) for module in _instances(run)]
    if (run.owner.family, name) in run.lessons.changing:
        raise _NotSimple
    if all(isinstance(value, int | float) for value in values):
        return code
    if not all(value is None or isinstance(value, torch.nn.Module | torch.nn.Parameter) for value in values):
        raise _NotSimple
    if is_test and any(
        value is not None and (isinstance(value, torch.Tensor) or not value) for value in values
    ):
        raise _NotSimple
    return ast.Compare(code, [ast.IsNot()], [ast.Constant(None)]) if is_test else code


def _instances(run: Run) -> list[Any]:
    return run.program.fellows_of(run.owner.module)


def _differs_by_instance(run: Run, code: ast.expr, outcome: bool) -> bool:
    compiled = compile(ast.unparse(code), "<test>", "eval")
    try:
        return any(bool(eval(compiled, {"self": module})) != outcome for module in _instances(run))
    except TypeError:
        return False
