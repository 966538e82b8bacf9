"""The constructor that Python implies for a class that has no `__init__`."""

import ast

from torchxref.translate.frontend.files import Class, Function
from torchxref.translate.frontend.project import Project
from torchxref.translate.frontend.records import fields_of, has_fields
from torchxref.translate.frontend.syntax import parsed


def constructor_of(project: Project, cls: Class) -> Function:
    project.bases(cls)
    if "__init__" in cls.methods:
        return cls.methods["__init__"]
    base = project.own_base(cls)
    if has_fields(cls):
        return _of_fields(project, cls, base)
    if base and any("__init__" in one.methods or has_fields(one) for one in project.lineage(base)):
        return _handing_on(cls, constructor_of(project, base).node.args)
    names = [one for one in project.knowledge.layer_parameters(project.library_base(cls)) if one.kind]
    parameters = [one.name if one.default is None else f"{one.name}={one.default}" for one in names]
    passed = ", ".join(f"{one.name}={one.name}" for one in names)
    return _add(cls, parameters, [f"super().__init__({passed})"])


def _add(cls: Class, parameters: list[str], body: list[str]) -> Function:
    text = f"def __init__({', '.join(['self', *parameters])}): {'; '.join(body) or 'pass'}"
    # On the class's first line alone, or it would take the comments of all the others.
    node = parsed(text, ast.Pass(lineno=cls.node.lineno, end_lineno=cls.node.lineno, col_offset=0))
    # Members are declared in the order in which they are first named.
    for column, statement in enumerate(node.body):
        for inner in ast.walk(statement):
            inner.col_offset = column  # type: ignore[attr-defined]
    return cls.add_method(node)


def _of_fields(project: Project, cls: Class, base: Class | None) -> Function:
    fields = fields_of(project, cls)
    inherited = [one.name for one in fields_of(project, base)] if base else []
    body = [f"super().__init__({', '.join(inherited)})"] * bool(inherited)
    body += [f"self.{one.name} = {one.name}" for one in fields if one.name not in inherited]
    body += ["self.__post_init__()"] * ("__post_init__" in cls.methods)
    made = _add(cls, [one.name for one in fields], body)
    for argument, one in zip(made.node.args.args[1:], fields, strict=True):
        argument.annotation = one.annotation
    made.node.args.defaults = [one.default for one in fields if one.default]
    return made


def _handing_on(cls: Class, given: ast.arguments) -> Function:
    passed = [one.arg for one in given.args[1:]] + [f"*{one.arg}" for one in filter(None, [given.vararg])]
    passed += [f"{one.arg}={one.arg}" for one in given.kwonlyargs]
    passed += [f"**{one.arg}" for one in filter(None, [given.kwarg])]
    made = _add(cls, [], [f"super().__init__({', '.join(passed)})"])
    # With the base's very defaults, which Python shares.
    made.node.args = given
    return made
