"""Reads a type from an annotation: the reader's, a rule's, or one that `port` wrote for a value it saw."""

import ast

from torchxref.translate.build.state.session import Session
from torchxref.translate.frontend.files import Class, File
from torchxref.translate.frontend.project import SEQUENTIAL
from torchxref.translate.frontend.syntax import expression, is_literal, last_word, path_of
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import join, join_all

_SIMPLE: dict[str, t.Type] = {
    "int": t.INT,
    "float": t.FLOAT,
    "bool": t.BOOL,
    "complex": t.COMPLEX,
    "str": t.STR,
    "None": t.NONE,
    "Tensor": t.TENSOR,
    "FloatTensor": t.FLOAT_TENSOR,
    "LongTensor": t.INT_TENSOR,
    "BoolTensor": t.BOOL_TENSOR,
    "Size": t.SHAPE,
    "ndarray": t.ARRAY,
    "Json": t.Dynamic(),
    **{name: t.Object(name) for name in t.STORABLE_OBJECTS},
}
_LISTS = ("list", "List", "Sequence", "Iterable")


def annotated(session: Session, file: File, node: ast.expr | None) -> t.Type | None:
    """Nothing, where the annotation says too little or too much."""
    match node:
        case ast.Constant(str(text)):
            return _quoted(session, file, text)
        case ast.Constant(None):
            return t.NONE
        case ast.BinOp():
            left, right = annotated(session, file, node.left), annotated(session, file, node.right)
            return left and right and join(left, right)
        case ast.Subscript():
            return _generic(session, file, node)
        case ast.Name() | ast.Attribute():
            return _named(session, file, node)
    return None


def _quoted(session: Session, file: File, text: str) -> t.Type | None:
    try:
        node = expression(text)
    except (SyntaxError, ValueError):
        return None
    return annotated(session, file, node)


def _named(session: Session, file: File, node: ast.expr) -> t.Type | None:
    project = session.project
    if file.is_supplied and last_word(node) in _SIMPLE:
        return _SIMPLE[last_word(node)]
    meaning = (
        project.resolve(file, node) or project.resolve(project.main, node) or project.imported(path_of(node))
    )
    if isinstance(meaning, Class):
        return session.type_of_class(meaning)
    if isinstance(meaning, str) and meaning in session.knowledge.layers:
        return t.Layer(meaning)
    return t.SEQUENTIAL if meaning == SEQUENTIAL else _SIMPLE.get(last_word(node))


def _generic(session: Session, file: File, node: ast.Subscript) -> t.Type | None:
    name = last_word(node.value)
    parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    is_open = bool(parts) and is_literal(parts[-1], Ellipsis)
    items = [item for part in parts[: len(parts) - is_open] if (item := annotated(session, file, part))]
    if len(items) != len(parts) - is_open:
        return None
    if name in ("dict", "Dict", "Mapping", "OrderedDict"):
        return t.Dict(items[-1], items[0]) if items[:1] in ([t.STR], [t.INT]) else None
    element = join_all(items)
    if name in ("tuple", "Tuple") and not is_open and items and not isinstance(element, t.Number):
        return t.Tuple(tuple(items))
    if element is None:
        return None
    if name in ("tuple", "Tuple"):
        return t.List(element, None if is_open else len(items), t.Flavour.TUPLE)
    if name in ("type", "Type") and isinstance(element, t.Layer | t.OwnModule):
        return t.Class(element)
    others = {"Optional": t.optional(element), "Union": element, "set": t.Set(element), "Set": t.Set(element)}
    return t.List(element) if name in _LISTS else others.get(name)
