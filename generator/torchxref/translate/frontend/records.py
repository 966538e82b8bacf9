"""The fields of dataclasses and named tuples."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from torchxref.translate.frontend.files import Class, File
from torchxref.translate.frontend.project import Project
from torchxref.translate.frontend.syntax import MUTATORS, all_nodes, last_word, path_of, placed

_DATACLASS = ("dataclasses.dataclass", "dataclass")
_UNFOLLOWED_OPTIONS = ("init", "kw_only")
FIELDS = "Fields"
"""The name of the class that stands for a dict of unlike values."""


@dataclass(frozen=True)
class RecordField:
    name: str
    annotation: ast.expr | None
    default: ast.expr | None


def is_dataclass(cls: Class) -> bool:
    return any(name in _DATACLASS for name in cls.file.decorators_of(cls.node))


def is_named_tuple(cls: Class) -> bool:
    return any(last_word(base) == "NamedTuple" for base in cls.node.bases)


def has_fields(cls: Class) -> bool:
    return is_dataclass(cls) or is_named_tuple(cls)


def fields_of(project: Project, cls: Class) -> list[RecordField]:
    """Its bases' come first. One that a subclass declares again keeps its place."""
    found = {}
    for base in filter(has_fields, reversed(project.lineage(cls))):
        for statement in base.node.body:
            match statement:
                case ast.AnnAssign(ast.Name(name), annotation, value) if "ClassVar" not in ast.unparse(
                    annotation
                ):
                    found[name] = RecordField(name, annotation, _default(value))
                    base.constants.pop(name, None)
    return list(found.values())


def _default(value: ast.expr | None) -> ast.expr | None:
    if not (isinstance(value, ast.Call) and last_word(value.func) == "field"):
        return value
    options = {keyword.arg: keyword.value for keyword in value.keywords}
    match options.get("default_factory"):
        case None:
            return options.get("default")
        case ast.Lambda(body=body):
            return body
        case factory:
            return placed(ast.Call(factory, [], []), value)


def unfollowed_feature(cls: Class) -> str | None:
    """Something that changes a dataclass's constructor in a way that the translation would miss."""
    for statement in [
        *cls.node.decorator_list,
        *(one for one in cls.node.body if isinstance(one, ast.AnnAssign)),
    ]:
        for node in all_nodes(statement):
            if last_word(node) in ("InitVar", "KW_ONLY"):
                return last_word(node)
            if isinstance(node, ast.keyword) and node.arg in _UNFOLLOWED_OPTIONS:
                return node.arg
    return None


def is_unchanging(project: Project, cls: Class, has_run: Callable[[File, int], bool]) -> bool:
    """Whether no code sets or changes a field after construction, so that C++ may copy such an object."""
    if not has_fields(cls) or project.bases(cls) or {"__init__", "__post_init__"} & set(cls.methods):
        return False
    if any(
        cls.name in map(last_word, getattr(node, "bases", ()))
        for node in project.nodes_in_files_with(cls.name)
    ):
        return False
    names = {one.name for one in fields_of(project, cls)}
    for file in [
        file for file in project.files.values() if not file.is_supplied and any(map(file.text.count, names))
    ]:
        inside = set(all_nodes(cls.node))
        for node in all_nodes(file.source.tree):
            changed = _changed_attribute(node)
            if changed is None or changed.attr not in names or not has_run(file, changed.lineno):
                continue
            if changed in inside or path_of(changed.value) != "self":
                return False
    return True


def _changed_attribute(node: ast.AST) -> ast.Attribute | None:
    match node:
        case ast.Attribute(ctx=ast.Store() | ast.Del()):
            return node
        case ast.Subscript(ast.Attribute() as whole, ctx=ast.Store()):
            return whole
        case ast.Attribute(ast.Attribute() as whole, method) if method in MUTATORS and method != "add":
            return whole
    return None


def supplied_record(project: Project, name: str, fields: Sequence[str]) -> Class:
    """A class for data that has none in the Python, such as a dict of mixed types or a namespace."""
    body = "".join(f"    {one}: object\n" for one in fields) or "    pass\n"
    file = project.supplied_file(f"{name} {' '.join(fields)}", f"@dataclass\nclass {name}:\n{body}")
    made = file.definition(name)
    assert isinstance(made, Class)
    return made
