"""Rewrites Python idioms that C++ has no shape for into plainer Python with the same effect."""

import ast

from torchxref.translate.frontend.control_flow import ControlFlow
from torchxref.translate.frontend.generators import rewrite_generator
from torchxref.translate.frontend.syntax import (
    all_statements,
    is_literal,
    is_member,
    last_word,
    parsed,
    path_of,
    placed,
)

_CHILDREN = {"self._modules.values": "children", "self._modules.items": "named_children"}


def rewrite_idioms(statement: ast.stmt) -> ast.stmt:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.If):
        ControlFlow().generic_visit(statement)
    for node in all_statements([statement]):
        if isinstance(node, ast.FunctionDef):
            rewrite_generator(node)
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            _localise_drafts(node.body, is_whole=True)
            for branch in (inner for inner in all_statements(node.body) if isinstance(inner, ast.If)):
                _localise_drafts(branch.body)
                _localise_drafts(branch.orelse)
    rewritten: ast.stmt = _Idioms().visit(statement)
    return rewritten


def _localise_drafts(block: list[ast.stmt], is_whole: bool = False) -> None:
    """In `self.layers = nn.Sequential(*self.layers)`, the list was only ever a local variable.

    So was the array in `self.table = torch.from_numpy(self.table)`.
    """
    for at, statement in enumerate(block):
        match statement:
            case ast.Assign([ast.Attribute(attr=name), *_], ast.Call() as made):
                if not any(is_member(node, name) for node in ast.walk(made)):
                    continue
            case _:
                continue
        texts = [ast.unparse(statement) for statement in block[:at]]
        is_container = last_word(made.func).endswith(("Sequential", "ModuleList", "ModuleDict"))
        is_array = any(text.startswith(f"self.{name} = np.") for text in texts)
        is_tensor = is_array and ast.unparse(made).startswith(("torch.", "nn.Parameter("))
        # In a branch, the list must begin there too.
        starts = [index for index, text in enumerate(texts) if text == f"self.{name} = []"]
        start = 0 if is_whole else max(starts, default=at)
        calls = [
            node for before in block[start:at] for node in ast.walk(before) if isinstance(node, ast.Call)
        ]
        calls_self = any(is_member(call.func, last_word(call.func)) for call in calls)
        if (is_container or is_tensor) and start < at and not calls_self:
            renamer = _MemberToLocal(name, f"{name}_{'list' if is_container else 'array'}")
            block[start:at] = map(renamer.visit, block[start:at])
            renamer.visit(made)


class _MemberToLocal(ast.NodeTransformer):
    def __init__(self, name: str, local: str) -> None:
        self._name, self._local = name, local

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if is_member(node, self._name):
            return ast.copy_location(ast.Name(self._local, node.ctx), node)
        return self.generic_visit(node)


class _Idioms(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.AST:
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        """`wanted and nn.Conv2d(...) or None`."""
        self.generic_visit(node)
        match node:
            case ast.BoolOp(ast.Or(), [ast.BoolOp(ast.And(), [test, ast.Call() as made]), other]):
                if path_of(made.func).startswith(("nn.Conv", "nn.Linear")):
                    return ast.copy_location(ast.IfExp(test, made, other), node)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        """`self.mean = nn.Buffer(...)`."""
        self.generic_visit(node)
        match node:
            case ast.Assign([ast.Attribute(whole, name)], ast.Call() as made):
                if path_of(made.func) in ("nn.Buffer", "torch.nn.Buffer"):
                    callee = ast.Attribute(whole, "register_buffer", ast.Load())
                    call = ast.Call(callee, [ast.Constant(name), *made.args], made.keywords)
                    return placed(ast.Expr(call), node)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        """`mode in {"a", "b"}`."""
        self.generic_visit(node)
        match node:
            case ast.Compare(_, [ast.In() | ast.NotIn()], [ast.Set(choices) as written]):
                node.comparators[0] = ast.copy_location(ast.Tuple(choices, ast.Load()), written)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        """`self._modules[name]`."""
        self.generic_visit(node)
        if is_member(node.value, "_modules") and isinstance(node.ctx, ast.Load):
            return placed(parsed("getattr(self, NAME)", node, NAME=node.slice).value, node)  # type: ignore[no-any-return]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """`self._modules.values()`; a loss's `size_average` and `reduce`, which `reduction` has replaced."""
        self.generic_visit(node)
        callee = path_of(node.func)
        if callee in _CHILDREN:
            listing: ast.AST = parsed(f"self.{_CHILDREN[callee]}()", node).value
            return listing
        old = {
            keyword.arg: keyword.value
            for keyword in node.keywords
            if keyword.arg in ("size_average", "reduce")
        }
        are_flags = all(is_literal(flag, True) or is_literal(flag, False) for flag in old.values())
        if old and are_flags and callee.startswith(("nn.", "F.", "torch.nn.")):
            word = "sum" if is_literal(old.get("size_average"), False) else "mean"
            word = "none" if is_literal(old.get("reduce"), False) else word
            node.keywords = [keyword for keyword in node.keywords if keyword.arg not in (*old, "reduction")]
            node.keywords.append(placed(ast.keyword("reduction", ast.Constant(word)), node))
        return node
