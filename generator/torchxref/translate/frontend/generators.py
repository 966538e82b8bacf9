"""Rewrites a generator into a function that returns a list.

def rows(x):                   def rows(x):
    for row in x:        ->        yielded = []
        yield row                  for row in x:
                                       yielded.append(row)
                                   return yielded
"""

import ast
from typing import Any

from torchxref.translate.frontend.syntax import docstring, own_nodes, parsed, placed

_LIST = "yielded"


def rewrite_generator(function: ast.FunctionDef) -> None:
    """One that may never end, or that receives values, stays as it is."""
    nodes = own_nodes(function)
    yields = [node for node in nodes if isinstance(node, ast.Yield | ast.YieldFrom)]
    stated = {node.value for node in nodes if isinstance(node, ast.Expr)}
    has_endless_loop = any(
        isinstance(node, ast.While) and isinstance(node.test, ast.Constant) for node in nodes
    )
    is_guarded = function.decorator_list or any(isinstance(node, ast.With | ast.Try) for node in nodes)
    is_taken = any(isinstance(node, ast.Name) and node.id == _LIST for node in ast.walk(function))
    if not yields or not stated.issuperset(yields) or has_endless_loop or is_guarded or is_taken:
        return
    start = docstring(function.body[0]) is not None
    body = [_Collecting().visit(statement) for statement in function.body[start:]]
    first = ast.Pass(lineno=function.lineno, end_lineno=function.lineno, col_offset=0)
    last = ast.Pass(lineno=function.end_lineno or 0, end_lineno=function.end_lineno, col_offset=0)
    function.body[start:] = [parsed(f"{_LIST} = []", first), *body, parsed(f"return {_LIST}", last)]
    function.type_comment = "generator"


def was_generator(function: ast.FunctionDef) -> bool:
    return function.type_comment == "generator"


class _Collecting(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node

    def visit_Return(self, node: ast.Return) -> Any:
        return parsed(f"return {_LIST}", node)

    def visit_Expr(self, node: ast.Expr) -> Any:
        if not isinstance(node.value, ast.Yield | ast.YieldFrom):
            return node
        method = "append" if isinstance(node.value, ast.Yield) else "extend"
        return parsed(
            f"{_LIST}.{method}(ITEM)", node, ITEM=node.value.value or placed(ast.Constant(None), node)
        )
