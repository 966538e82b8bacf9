"""Whether the lists and dicts inside a container have no other name, so that C++ may change them there."""

import ast
from collections.abc import Mapping

from torchxref.translate.frontend.syntax import all_nodes, last_word, parents_in

_DISPLAYS = ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp | ast.SetComp
_EMPTY = ("list", "dict", "set", "defaultdict", "OrderedDict")


def has_unnamed_items(scope: ast.AST, name: str, line: int) -> bool:
    """From where the function makes the container until its change in this line, and all through any loop
    round that line, each item must be new when it is put in, and may only be used where it lies."""
    parents, nodes = parents_in(scope), all_nodes(scope)
    loops = [node for node in nodes if isinstance(node, ast.For | ast.While) and node.lineno <= line]
    end = max([line, *(loop.end_lineno or line for loop in loops)])
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id == name and node.lineno <= end]
    is_parameter = any(isinstance(node, ast.arg) and node.arg == name for node in nodes)
    return not is_parameter and all(_keeps_items_inside(use, parents) for use in uses)


def _keeps_items_inside(use: ast.Name, parents: Mapping[ast.AST, ast.AST]) -> bool:
    parent = parents.get(use)
    if isinstance(use.ctx, ast.Store):
        return _holds_new_items(_assigned(use, parents))
    match parent, parents.get(parent or use):
        case ast.Subscript(whole, ctx=ast.Store()), _ if whole is use:
            return _is_new(_assigned(parent, parents))
        case ast.Subscript(whole), _ if whole is use:
            return _is_used_in_place(parent, parents)
        case ast.Attribute(attr="append"), ast.Call(args=[new]):
            return _is_new(new)
        case ast.Attribute(attr="setdefault"), ast.Call(args=[_, new]) as call:
            return _is_new(new) and _is_used_in_place(call, parents)
    return _is_only_asked(use, parents)


def _assigned(target: ast.expr, parents: Mapping[ast.AST, ast.AST]) -> ast.expr | None:
    match parents[target], parents.get(parents[target]):
        case (ast.Assign([_], value), _) | (ast.AnnAssign(value=ast.expr() as value), _):
            return value
        case ast.Tuple(targets), ast.Assign([_], ast.Tuple(values)) if len(targets) == len(values):
            return values[targets.index(target)]
    return None


def _is_new(node: ast.expr | None) -> bool:
    if isinstance(node, ast.BinOp):
        return _is_new(node.left)
    return isinstance(node, _DISPLAYS) or (isinstance(node, ast.Call) and last_word(node.func) in _EMPTY)


def _holds_new_items(node: ast.expr | None) -> bool:
    match node:
        case ast.List(items) | ast.Dict(_, items):
            return all(map(_is_new, items))
        case ast.ListComp(new) | ast.DictComp(_, new):
            return _is_new(new)
        case ast.Call(callee, given, []):
            return last_word(callee) == "defaultdict" or (last_word(callee) in _EMPTY and not given)
    return False


def _is_used_in_place(item: ast.expr, parents: Mapping[ast.AST, ast.AST]) -> bool:
    match parents[item]:
        case ast.Subscript(whole) if whole is item:
            return True
        case ast.Attribute(attr=method):
            return method != "copy"
    return _is_only_asked(item, parents)


def _is_only_asked(node: ast.expr, parents: Mapping[ast.AST, ast.AST]) -> bool:
    """For its length, its truth, or whether it has an item."""
    match parents[node]:
        case ast.Call(ast.Name("len")) | ast.Compare() | ast.UnaryOp():
            return True
        case ast.If(test) | ast.While(test) | ast.IfExp(test):
            return test is node
        case ast.BoolOp() as joined:
            return _is_only_asked(joined, parents)
    return False
