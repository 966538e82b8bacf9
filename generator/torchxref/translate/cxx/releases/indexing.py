"""Indexing for the releases before 1.5, whose `index` takes only tensors.

x[1:, None, ..., 0]     ->     x.slice(0, 1).unsqueeze(1).select(-1, 0)
x[:, 1] = y             ->     x.select(1, 1).copy_(y)
"""

from collections.abc import Sequence

from torchxref.translate import ir
from torchxref.translate.cxx.releases.templated import integer, is_none, templated
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_WHOLE = templated("torch::Tensor()")
"""Among the tensors that `index` takes, an undefined one stands for `:`."""


def indexed(tensor: ir.Expr, indices: ir.Expr) -> ir.Expr | None:
    if indices.type == t.Object("indices"):
        return _by_list(tensor, indices, "$x.index($indices)")
    split = _view_and_tensors(tensor, indices.operands)
    if split is None:
        return None
    match split:
        case view, []:
            return view if view is not tensor else None
        case view, [ir.Expr(t.Tensor(t.Elements.UNKNOWN | t.Elements.INT)) as only]:
            return templated("pytorch::indexed($x, $index)", x=view, index=only)
    return templated("$x.index($indices)", x=split[0], indices=_listed(split[1]))


def put(tensor: ir.Expr, indices: ir.Expr, value: ir.Expr) -> ir.Expr | None:
    is_number = isinstance(value.type, t.Number)
    if indices.type == t.Object("indices"):
        return (
            None if is_number else _by_list(tensor, indices, "$x.index_put_($indices, $value)", value=value)
        )
    split = _view_and_tensors(tensor, indices.operands)
    if split is None:
        return None
    view, tensors = split
    if not tensors:
        return templated("$x.fill_($value)" if is_number else "$x.copy_($value)", t.NONE, x=view, value=value)
    if is_number and not ir.is_plain(tensor):
        return None
    value = templated("torch::full({}, $value, $x.options())", value=value, x=tensor) if is_number else value
    return templated("$x.index_put_($indices, $value)", t.NONE, x=view, indices=_listed(tensors), value=value)


def _by_list(tensor: ir.Expr, indices: ir.Expr, cpp: str, **others: ir.Expr) -> ir.Expr | None:
    (listed,) = indices.operands
    are_tensors = isinstance(listed.type.parts[0], t.Tensor)
    return templated(cpp, x=tensor, indices=listed, **others) if are_tensors else None


def _listed(tensors: Sequence[ir.Expr]) -> ir.Expr:
    operands = {f"i{at}": tensor for at, tensor in enumerate(tensors)}
    return templated(f"{{{', '.join(f'${name}' for name in operands)}}}", t.TENSORS, **operands)


def _view_and_tensors(view: ir.Expr, indices: Sequence[ir.Expr]) -> tuple[ir.Expr, list[ir.Expr]] | None:
    """As in Python, integers and slices apply first, and tensors to the view that those give."""
    tensors: list[ir.Expr] = []
    dim, is_from_end, is_after_mask = 0, False, False
    for at, index in enumerate(indices):
        op = index.op if isinstance(index, ir.Primitive) else None
        if is_from_end:
            dim = -1 - sum(not _is_new_axis(later) for later in indices[at + 1 :])
        if op == Op.ELLIPSIS:
            if is_from_end:
                return None  # PyTorch takes a second one, and what it covers depends on the rank.
            is_from_end = True
        elif isinstance(index.type, t.Tensor):
            if is_from_end:
                return None
            tensors += [_WHOLE] * (dim - len(tensors)) + [index]
            is_after_mask |= index.type.elements != t.Elements.INT and op != Op.INDEX_TENSOR
            dim += 1
        elif op == Op.SLICE and all(map(is_none, index.operands)):
            dim += 1
        elif is_after_mask and not is_from_end:
            return None  # A mask takes as many dimensions as it has, so this index's own is not known.
        elif op == Op.NEW_AXIS:
            view, dim = templated("$x.unsqueeze($dim)", x=view, dim=integer(dim)), dim + 1
        elif op == Op.SLICE and not any(bound.type.is_boxed for bound in index.operands):
            view, dim = _sliced(view, dim, index.operands), dim + 1
        elif index.type == t.INT:
            view = templated("$x.select($dim, $index)", x=view, dim=integer(dim), index=index)
        else:
            return None
    return view, tensors


def _is_new_axis(index: ir.Expr) -> bool:
    return isinstance(index, ir.Primitive) and index.op == Op.NEW_AXIS


def _sliced(view: ir.Expr, dim: int, bounds: Sequence[ir.Expr]) -> ir.Expr:
    defaults = {"start": integer(0), "stop": templated("INT64_MAX", t.INT), "step": integer(1)}
    count = max(at for at, bound in enumerate(bounds, 1) if not is_none(bound))
    given = {
        name: default if is_none(bound) else bound
        for (name, default), bound in zip(defaults.items(), bounds[:count], strict=False)
    }
    return templated(
        f"$x.slice($dim, {', '.join(f'${name}' for name in given)})", x=view, dim=integer(dim), **given
    )
