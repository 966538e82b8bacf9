"""Rewrites what the body of a Python class may hold, and a C++ class may not."""

import ast
from keyword import iskeyword

from torchxref.translate.frontend.syntax import all_statements, is_member, parsed, path_of

_MODULE_BASES = (["nn.Module"], ["torch.nn.Module"], ["Module"])


def hoist_inner_classes(tree: ast.Module) -> None:
    for outer in [statement for statement in tree.body if isinstance(statement, ast.ClassDef)]:
        for inner in [statement for statement in outer.body if isinstance(statement, ast.ClassDef)]:
            _hoist(tree, outer, inner)


def rewrite_module_class(tree: ast.Module, node: ast.ClassDef) -> None:
    if [path_of(base) for base in node.bases] in _MODULE_BASES:
        methods = {
            statement.name: statement for statement in node.body if isinstance(statement, ast.FunctionDef)
        }
        if "__call__" in methods and "forward" not in methods:
            methods["__call__"].name = "forward"
        for statement in list(node.body) if "__init__" in methods else ():
            _move_default(tree, node, methods["__init__"], statement)


def _words(root: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(root) if isinstance(node, ast.Name)}


def _class_statements_about(tree: ast.Module, name: str) -> list[ast.stmt]:
    """The statements of class bodies that define or mention the name, outside their methods."""
    classes = [node for node in all_statements(tree.body) if isinstance(node, ast.ClassDef)]
    return [
        statement
        for node in classes
        for statement in node.body
        if name
        in ([statement.name] if isinstance(statement, ast.FunctionDef | ast.ClassDef) else _words(statement))
    ]


def _uses(tree: ast.AST, name: str) -> list[ast.Attribute]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and node.attr == name]


def _hoist(tree: ast.Module, outer: ast.ClassDef, inner: ast.ClassDef) -> None:
    """A class inside a class moves before it, unless a subclass or an instance may replace it."""
    old, taken = inner.name, {*_words(tree), "F"}
    taken |= {
        statement.name for statement in tree.body if isinstance(statement, ast.FunctionDef | ast.ClassDef)
    }
    taken |= {node.asname or node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    new = outer.name + old if old in taken else old
    classes = [node for node in all_statements(tree.body) if isinstance(node, ast.ClassDef)]
    is_subclassed = any(outer.name in map(path_of, statement.bases) for statement in classes)
    is_stored = any(not isinstance(use.ctx, ast.Load) for use in _uses(tree, old))
    is_mentioned = any(
        statement is not inner and statement in outer.body for statement in _class_statements_about(tree, old)
    )
    would_show = new != old and bool(_uses(tree, "__name__"))
    if is_subclassed or is_stored or is_mentioned or would_show or new in taken:
        return

    class Renamer(ast.NodeTransformer):
        def __init__(self, holder: str) -> None:
            self._holder = holder

        def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
            if node.attr == old and path_of(node.value) == self._holder:
                return ast.copy_location(ast.Name(new, ast.Load()), node)
            return self.generic_visit(node)

    inner.name = new
    outer.body = [statement for statement in outer.body if statement is not inner] or [
        ast.copy_location(ast.Pass(), inner)
    ]
    tree.body.insert(tree.body.index(outer), inner)
    Renamer("self").visit(outer)
    Renamer(outer.name).visit(tree)


def _move_default(
    tree: ast.Module, node: ast.ClassDef, constructor: ast.FunctionDef, statement: ast.stmt
) -> None:
    """A class's `count = 0` that instances set too is only their first value, unless the class is asked."""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Constant(int() | float() | str()) as value) | ast.AnnAssign(
            ast.Name(name), _, ast.Constant(int() | float() | str()) as value
        ):
            if not any(isinstance(use.ctx, ast.Store) for use in _uses(node, name)):
                return
        case _:
            return
    at = next((at + 1 for at, one in enumerate(constructor.body) if _uses(one, "__init__")), 0)
    is_early = any(_uses(before, name) for before in constructor.body[:at])
    is_own = _class_statements_about(tree, name) == [statement]
    if at and is_own and not is_early and all(is_member(use, name) for use in _uses(tree, name)):
        node.body.remove(statement)
        constructor.body.insert(at, parsed(f"self.{name} = VALUE", constructor.body[at - 1], VALUE=value))


def rewrite_named_tuples(tree: ast.Module) -> None:
    """`Box = namedtuple("Box", "x y")` becomes a class."""
    for at, statement in enumerate(tree.body):
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(callee, [_, listed], [])) if path_of(callee) in (
                "namedtuple",
                "collections.namedtuple",
            ):
                parts = listed.elts if isinstance(listed, ast.List | ast.Tuple) else [listed]
                texts = [str(part.value) if isinstance(part, ast.Constant) else "?" for part in parts]
                words = " ".join(texts).replace(",", " ").split()
                if words and all(word.isidentifier() and not iskeyword(word) for word in words):
                    fields_ = "; ".join(f"{word}: object" for word in words)
                    tree.body[at] = parsed(f"class {name}(typing.NamedTuple): {fields_}", statement)
