"""Rewrites the statements that C++ has no shape for: `match`, a loop's `else`, and `:=` in a condition."""

import ast
from typing import Any

from torchxref.translate.frontend.syntax import is_literal, parsed, path_of, placed


class ControlFlow(ast.NodeTransformer):
    """Where a statement is not of the simple kind, it stays, and becomes a gap."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return node if isinstance(node, ast.expr) else super().generic_visit(node)

    def visit_Match(self, node: ast.Match) -> Any:
        """Of a name against values that are written out."""
        self.generic_visit(node)
        tests = [_test_of(node.subject, case.pattern) for case in node.cases]
        if not path_of(node.subject) or None in tests or any(case.guard for case in node.cases):
            return node
        rest: list[ast.stmt] = []
        for case, test in zip(reversed(node.cases), reversed(tests), strict=True):
            assert test
            chosen = ast.If(test, case.body, rest)
            ast.copy_location(chosen, case.pattern).end_lineno = node.end_lineno
            rest = case.body if is_literal(test, True) else [chosen]
        return rest

    def visit_If(self, node: ast.If) -> Any:
        """`if (n := len(x)) > 1`, where the assignment is the first thing that the condition does."""
        self.generic_visit(node)
        holder: Any = node
        field_ = "test"
        while isinstance(first := getattr(holder, field_), ast.Compare | ast.UnaryOp):
            holder, field_ = first, "left" if isinstance(first, ast.Compare) else "operand"
        if not isinstance(first, ast.NamedExpr):
            return node
        setattr(holder, field_, ast.copy_location(ast.Name(first.target.id, ast.Load()), first))
        return [ast.copy_location(ast.Assign([first.target], first.value), first), node]

    def visit_For(self, node: ast.For | ast.While) -> Any:
        self.generic_visit(node)
        if not node.orelse:
            return node
        flag, other, node.orelse = f"finished_{node.lineno}", node.orelse, []
        node.body = [_Breaks(flag).visit(statement) for statement in node.body]
        ending = placed(ast.If(ast.Name(flag, ast.Load()), other, []), other[0])
        ending.end_lineno, node.end_lineno = node.end_lineno, node.body[-1].end_lineno
        start = ast.Pass(lineno=node.lineno, end_lineno=node.lineno, col_offset=node.col_offset)
        return [parsed(f"{flag} = True", start), node, ending]

    def visit_While(self, node: ast.While) -> Any:
        return self.visit_For(node)


def _test_of(subject: ast.expr, pattern: ast.pattern) -> ast.expr | None:
    match pattern:
        case ast.MatchValue(value):
            return placed(ast.Compare(subject, [ast.Eq()], [value]), pattern)
        case ast.MatchSingleton(None):
            return placed(ast.Compare(subject, [ast.Is()], [ast.Constant(None)]), pattern)
        case ast.MatchAs(None, None):
            return placed(ast.Constant(True), pattern)
        case ast.MatchOr(patterns):
            tests = [test for inner in patterns if (test := _test_of(subject, inner))]
            return placed(ast.BoolOp(ast.Or(), tests), pattern) if len(tests) == len(patterns) else None
    return None


class _Breaks(ast.NodeTransformer):
    """Clears the flag before each `break` of one loop."""

    def __init__(self, flag: str) -> None:
        self._flag = flag

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return (
            node if isinstance(node, ast.For | ast.While | ast.FunctionDef) else super().generic_visit(node)
        )

    def visit_Break(self, node: ast.Break) -> Any:
        return parsed(f"if True:\n    {self._flag} = False\n    break", node)
