"""Arithmetic, comparisons and subscripts."""

import ast
import operator
from collections.abc import Callable
from typing import Any

import torch
from torch import nn

from torchxref.specialise.evaluate.data import structs
from torchxref.specialise.evaluate.data.computing import compute, on_lanes, settled
from torchxref.specialise.evaluate.data.lifting import (
    example_of,
    is_dynamic,
    is_reachable,
    leaves,
    lift,
    module_path,
)
from torchxref.specialise.evaluate.data.sequences import (
    as_dynamic,
    change_list,
    fixed_length,
    is_number,
    item_of,
    items_of,
)
from torchxref.specialise.evaluate.state.kinds import DEVICE, DTYPE, TENSOR, is_sequence, kind_of
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import (
    Dynamic,
    Known,
    Message,
    can_be_known,
    known,
    message,
    plain,
)
from torchxref.specialise.evaluate.syntax.attributes import get_attribute
from torchxref.specialise.evaluate.syntax.branching import is_none, opposite
from torchxref.specialise.residual.code import Statement, attribute, call, child

_BINARY = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.FloorDiv: "floordiv"}
_BINARY |= {ast.Mod: "mod", ast.Pow: "pow", ast.MatMult: "matmul", ast.LShift: "lshift", ast.RShift: "rshift"}
_BINARY |= {ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor"}
_IN_PLACE = {"truediv": "div", "floordiv": "floor_divide", "mod": "remainder"}
_IN_PLACE |= {name: f"bitwise_{name}" for name in ("and", "or", "xor")}
_UNARY = {ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert"}
_COMPARISONS = {ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}


def _function(name: str) -> Callable[..., Any]:
    function: Callable[..., Any] = getattr(operator, f"__{name}__")
    return function


def binary(run: Run, sign: ast.operator, left: Any, right: Any) -> Any:
    function = _function(_BINARY[type(sign)])
    if (
        isinstance(left, Message)
        or isinstance(right, Message)
        or (isinstance(left, str) and is_dynamic(right))
    ):
        return message(
            [part for own in (left, right) for part in getattr(own, "parts", [own]) if _is_part(part)]
        )
    left, right = (items_as_tuple(run, own) for own in (left, right))
    if not any(isinstance(own, Dynamic | torch.Tensor) for own in (left, right)):
        return _named_if_known(run, function(left, right), lambda a, b: ast.BinOp(a, sign, b), left, right)
    if (
        isinstance(sign, ast.Add | ast.Sub)
        and type(right) is int
        and right == 0
        and _needs_no_copy(run, left)
    ):
        return left
    if (
        isinstance(sign, ast.Mult)
        and type(left) is int
        and left == 1
        and is_number(right)
        and right.kind != "bool"
    ):
        return right
    result = compute(run, ast.BinOp(lift(run, left), sign, lift(run, right)), function, [left, right])
    if is_sequence(result.kind):
        parts = [own.examples for own in (left, right) if isinstance(own, Dynamic)]
        result.examples.has_fixed_length = all(part.has_fixed_length for part in parts)
    return result


def _needs_no_copy(run: Run, value: Any) -> bool:
    """A number, or a range of numbers that has just been made."""
    last = run.block[-1] if run.block else None
    is_fresh = (
        isinstance(value, Dynamic) and last and value.variable in last.targets and not value.variable.is_named
    )
    return is_number(value) or bool(is_fresh and value.variable.hint == "arange")


def _is_part(part: Any) -> bool:
    return isinstance(part, str | Dynamic)


def items_as_tuple(run: Run, value: Any) -> Any:
    """A tuple of a fixed number of tensors is taken apart, as it may be joined with anything."""
    is_packed = isinstance(value, Dynamic) and value.kind.startswith("tuple[Tensor")
    return tuple(items_of(run, value)) if is_packed else value


def _named_if_known(run: Run, result: Any, code: Callable[..., ast.expr], *operands: Any) -> Any:
    """`self.dim // self.heads` is settled, and still written so."""
    is_plain = all(can_be_known(own) for own in (result, *operands))
    if not (is_plain and any(isinstance(own, Known) for own in operands)):
        return result
    expression = code(*(lift(run, own) for own in operands))
    return known(result, run.let(expression, kind_of(run.program, result), is_alias=True))


def augmented(run: Run, sign: ast.operator, left: Any, right: Any) -> Any:
    name = _BINARY[type(sign)]
    left = as_dynamic(run, left) if isinstance(left, torch.Tensor) else left
    if isinstance(left, Dynamic) and left.kind == TENSOR and name != "matmul":
        on_lanes(run, lambda lane: _function(f"i{name}")(*example_of([left, right], lane)))
        method = attribute(lift(run, left), f"{_IN_PLACE.get(name, name)}_")
        run.emit(Statement("let", call(method, lift(run, right)), has_effect=True))
        return left
    if isinstance(left, Dynamic) and left.kind.startswith("list[") and name == "add":
        change_list(run, left, "extend", [right])
        return left
    if isinstance(left, list | dict | set):
        return _function(f"i{name}")(left, items_of(run, right) if isinstance(right, Dynamic) else right)
    return binary(run, sign, left, right)


def unary(run: Run, sign: ast.unaryop, operand: Any) -> Any:
    function = _function(_UNARY[type(sign)])
    if not is_dynamic(operand):
        return _named_if_known(run, function(operand), lambda own: ast.UnaryOp(sign, own), operand)
    return compute(run, ast.UnaryOp(sign, lift(run, operand)), function, [operand])


def comparison(run: Run, sign: ast.cmpop, left: Any, right: Any) -> Any:
    if isinstance(sign, ast.IsNot | ast.NotIn):
        return opposite(
            run, comparison(run, ast.Is() if isinstance(sign, ast.IsNot) else ast.In(), left, right)
        )
    if isinstance(sign, ast.Is):
        return _is_identical(run, left, right)
    left, right = (_settled_if_of_form(run, own) for own in (left, right))
    function = (
        (lambda item, whole: item in whole)
        if isinstance(sign, ast.In)
        else _function(_COMPARISONS[type(sign)])
    )
    is_key = isinstance(sign, ast.In) and isinstance(right, dict | set | frozenset)
    if is_key or not (is_dynamic(left) or is_dynamic(right)):
        return function(settled(run, left), right)
    length = fixed_length(run, left) if isinstance(left, Dynamic) else None
    if (
        length is not None
        and isinstance(right, tuple)
        and isinstance(sign, ast.Eq | ast.NotEq)
        and not (length and right)
    ):
        return function(length, len(right))
    code = ast.Compare(lift(run, left), [sign], [lift(run, right)])
    return compute(run, code, function, [left, right], "condition")


def _settled_if_of_form(run: Run, value: Any) -> Any:
    is_form = isinstance(value, Dynamic) and value.kind in (DTYPE, DEVICE) and value.examples.is_regular
    return settled(run, value) if is_form else value


def _is_identical(run: Run, left: Any, right: Any) -> Any:
    if left is None or right is None:
        return is_none(run, right if left is None else left)
    left, right = (_settled_if_of_form(run, own) for own in (left, right))
    if not (isinstance(left, Dynamic) and isinstance(right, Dynamic)):
        is_flag = any(isinstance(own, Dynamic) and own.kind == "bool" for own in (left, right))
        return comparison(run, ast.Eq(), left, right) if is_flag else left is right
    code = ast.Compare(lift(run, left), [ast.Is()], [lift(run, right)])
    return left.examples is right.examples or compute(run, code, operator.is_, [left, right], "condition")


def subscript(run: Run, whole: Any, index: Any) -> Any:
    if structs.struct_class(run, whole):
        return run.call(get_attribute(run, whole, "__getitem__"), [index], {})
    whole = as_dynamic(run, whole) if isinstance(whole, torch.Tensor) else whole
    whole = items_as_tuple(run, whole) if isinstance(index, slice) else whole
    if isinstance(whole, Dynamic):
        is_everything = whole.kind == TENSOR and type(index) is tuple and all(map(_is_full_slice, index))
        return whole if is_everything else item_of(run, whole, index)
    item = whole[_settled_index(run, index)]
    if isinstance(whole, nn.ModuleList | nn.Sequential) and isinstance(index, Known) and plain(index) >= 0:
        pick(run, whole, plain(index), lift(run, index))
    if isinstance(whole, Known):
        return _named_if_known(run, item, lambda a, b: ast.Subscript(a, b, ast.Load()), whole, index)
    return item


def _is_full_slice(index: Any) -> bool:
    is_from_start = isinstance(index, slice) and (
        index.start is None or (type(index.start) is int and not index.start)
    )
    return is_from_start and index.stop is None and index.step is None


def pick(run: Run, container: Any, position: int, index: ast.expr) -> None:
    if is_reachable(run, container):
        holder = run.program.instances[id(container)]
        key = holder.child_names[position]
        run.picked[id(container._modules[key])] = child(module_path(run, container), holder, key, index)


def _settled_index(run: Run, index: Any) -> Any:
    if isinstance(index, slice):
        return slice(*(settled(run, own) for own in leaves(index)))
    return tuple(_settled_index(run, own) for own in index) if type(index) is tuple else settled(run, index)


def set_item(run: Run, whole: Any, index: Any, value: Any) -> None:
    whole = as_dynamic(run, whole) if isinstance(whole, torch.Tensor) else whole
    if not isinstance(whole, Dynamic):
        whole[_settled_index(run, index)] = value
    elif whole.kind == TENSOR:
        on_lanes(run, lambda lane: operator.setitem(*example_of([whole, index, value], lane)))
        structs.store(run, ast.Subscript(lift(run, whole), lift(run, index), ast.Load()), value)
    else:
        change_list(run, whole, "__setitem__", [index, value])
