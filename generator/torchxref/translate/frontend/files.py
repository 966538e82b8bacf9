"""What a file defines and imports. A definition is read only when something asks for it."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from torchxref.translate.frontend.argument_parsers import rewrite_argument_parsers
from torchxref.translate.frontend.class_bodies import (
    hoist_inner_classes,
    rewrite_module_class,
    rewrite_named_tuples,
)
from torchxref.translate.frontend.idioms import rewrite_idioms
from torchxref.translate.frontend.source import Source, check_nesting, read_source
from torchxref.translate.frontend.syntax import (
    MUTATORS,
    all_nodes,
    all_statements,
    bound_names,
    free_names,
    last_word,
    path_of,
)
from torchxref.translate.knowledge import public_name
from torchxref.translate.result import Untranslatable

# A fragment rarely brings its imports.
_CUSTOMARY = {"torch": "torch", "nn": "torch.nn", "F": "torch.nn.functional", "np": "numpy", "math": "math"}
_CUSTOMARY |= {"transforms": "torchvision.transforms"}
_CUSTOMARY |= {
    name: name
    for name in ("argparse", "copy", "dataclasses", "json", "os", "sys", "cv2", "PIL", "torchvision")
}
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


@dataclass(eq=False)
class Function:
    node: ast.FunctionDef
    file: "File"
    owner: "Class | None" = None

    @property
    def name(self) -> str:
        return self.node.name

    @cached_property
    def decorators(self) -> list[str]:
        return self.file.decorators_of(self.node)

    @cached_property
    def takes_self(self) -> bool:
        """Or `cls`, or an autograd function's `ctx`."""
        first = [argument.arg for argument in self.node.args.args[:1]]
        takes_context = self.name in ("forward", "backward") and first in (["ctx"], ["self"])
        return self.owner is not None and ("staticmethod" not in self.decorators or takes_context)

    @property
    def is_static(self) -> bool:
        return "staticmethod" in self.decorators or "classmethod" in self.decorators

    @property
    def is_property(self) -> bool:
        return "property" in self.decorators


@dataclass(eq=False)
class Class:
    node: ast.ClassDef
    file: "File"
    methods: dict[str, Function] = field(default_factory=dict)
    constants: dict[str, "Constant"] = field(default_factory=dict)
    is_open: bool = False
    """The Python does not show it, so each attribute that is read is taken to exist."""

    @property
    def name(self) -> str:
        return self.node.name

    @cached_property
    def attributes(self) -> dict[str, tuple[int, int]]:
        """Where its methods first name each attribute: after `self.`, or as text to `register_buffer`."""
        found: dict[str, tuple[int, int]] = {}
        for node in (inner for method in self.methods.values() for inner in all_nodes(method.node)):
            if isinstance(node, ast.Attribute) and path_of(node.value) in ("self", "ctx"):
                names = [node.attr]
            elif isinstance(node, ast.Call):
                texts = [inner.value for inner in node.args[:2] if isinstance(inner, ast.Constant)]
                names = [text for text in texts if isinstance(text, str)]
            else:
                continue
            for name in names:
                place = (node.lineno, node.col_offset)
                found[name] = min(found.get(name, place), place)
        return found

    def add_method(self, node: ast.FunctionDef) -> Function:
        self.methods[node.name] = Function(node, self.file, self)
        vars(self).pop("attributes", None)
        return self.methods[node.name]


@dataclass(eq=False)
class Constant:
    """A name that the top level, or the body of a class, sets once."""

    name: str
    node: ast.stmt
    value: ast.expr
    file: "File"
    owner: Class | None = None


Definition = Function | Class | Constant


class File:
    def __init__(self, name: str, text: str, is_package: bool = False) -> None:
        self.name, self.text = name, text
        self._package = name if is_package else name.rpartition(".")[0]
        self._read: dict[str, Definition | None] = {}
        self._prepared: dict[ast.stmt, ast.stmt] = {}

    @property
    def is_supplied(self) -> bool:
        """An entry or the translator wrote it, and not the reader."""
        return self.name.startswith("<")

    @cached_property
    def source(self) -> Source:
        try:
            source = read_source(self.text)
        except Untranslatable as error:
            raise Untranslatable(error.line, error.message, self.name) from None
        hoist_inner_classes(source.tree)
        if "namedtuple(" in self.text:
            rewrite_named_tuples(source.tree)
        if "ArgumentParser" in self.text:
            rewrite_argument_parsers(source.tree)
        return source

    @cached_property
    def bindings(self) -> dict[str, list[ast.stmt]]:
        """For each name, the statements of the top level that set it, once for each time that they do."""
        found: dict[str, list[ast.stmt]] = {}
        for statement in self.source.tree.body:
            is_named = isinstance(statement, ast.FunctionDef | ast.ClassDef)
            for name in [getattr(statement, "name", "")] if is_named else bound_names(statement):
                found.setdefault(name, []).append(statement)
        return found

    @cached_property
    def imports(self) -> dict[str, str]:
        """The full name for which each imported one stands."""
        found = {}
        for node in all_statements(self.source.tree.body):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    root = alias.name.partition(".")[0]
                    found[alias.asname or root] = alias.name if alias.asname else root
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    full = f"{self._module_of(node)}.{alias.name}".lstrip(".")
                    found[alias.asname or alias.name] = public_name(full)
        return found

    @cached_property
    def starred(self) -> list[str]:
        """The modules of `from MODULE import *`."""
        imports = [node for node in all_statements(self.source.tree.body) if isinstance(node, ast.ImportFrom)]
        return [self._module_of(node) for node in imports if node.names[0].name == "*"]

    def _module_of(self, node: ast.ImportFrom) -> str:
        parents = self._package.split(".") if self._package and node.level else []
        return ".".join([*parents[: len(parents) - node.level + 1], *filter(None, [node.module])])

    def dotted(self, node: ast.expr) -> str | None:
        """The full name of an imported thing, such as `torch.nn.Linear`."""
        if isinstance(node, ast.Attribute):
            base = self.dotted(node.value)
            return base and public_name(f"{base}.{node.attr}")
        if not isinstance(node, ast.Name) or node.id in self.bindings:
            return None
        return self.imports.get(node.id) or _CUSTOMARY.get(node.id)

    def decorators_of(self, node: ast.FunctionDef | ast.ClassDef) -> list[str]:
        called = [inner.func if isinstance(inner, ast.Call) else inner for inner in node.decorator_list]
        return [self.dotted(inner) or ast.unparse(inner) for inner in called]

    def prepared(self, statement: ast.stmt) -> ast.stmt:
        """A statement of the top level, with its idioms rewritten."""
        if statement not in self._prepared:
            try:
                check_nesting(statement)
            except Untranslatable as error:
                raise Untranslatable(error.line, error.message, self.name) from None
            if isinstance(statement, ast.ClassDef):
                rewrite_module_class(self.source.tree, statement)
            self._prepared[statement] = rewrite_idioms(statement)
        return self._prepared[statement]

    def definition(self, name: str) -> Definition | None:
        if name not in self._read:
            self._read[name] = self._read_definition(name) if name in self.bindings else None
        return self._read[name]

    def define(self, name: str, definition: Definition | None) -> None:
        """With None, the name becomes a variable of the loose lines."""
        self.bindings.setdefault(name, [])
        self._read[name] = definition

    def _read_definition(self, name: str) -> Definition | None:
        replaced = self.replaced(name)
        statements = [statement for statement in self.bindings[name] if statement not in replaced]
        if len(statements) != 1:
            return None
        statement = self.prepared(statements[0])
        if isinstance(statement, ast.FunctionDef):
            return Function(statement, self)
        if isinstance(statement, ast.ClassDef):
            return self.read_class(statement)
        value = None if name in self._changed else dict(_simple_assignments(statement)).get(name)
        return Constant(name, statements[0], value, self) if value else None

    def replaced(self, name: str) -> list[ast.stmt]:
        """Definitions that the next one replaces before any line could use them, as in a notebook."""
        body = self.source.tree.body
        return [
            earlier
            for earlier, later in pairwise(self.bindings[name])
            if isinstance(earlier, _DEFINITIONS)
            and isinstance(later, _DEFINITIONS)
            and not any(map(self._may_use_definitions, body[body.index(earlier) + 1 : body.index(later) + 1]))
        ]

    def _may_use_definitions(self, statement: ast.stmt) -> bool:
        if isinstance(statement, _DEFINITIONS):
            parts = [*statement.decorator_list, *getattr(statement, "bases", ())]
            names = {name for part in parts for name in free_names(part)}
        else:
            names = set(free_names(statement))
        return any(
            isinstance(binding, _DEFINITIONS) for name in names for binding in self.bindings.get(name, ())
        )

    def read_class(self, node: ast.ClassDef) -> Class:
        made = Class(node, self)
        for statement in node.body:
            if isinstance(statement, ast.FunctionDef):
                made.add_method(statement)
            for name, value in _simple_assignments(statement):
                made.constants[name] = Constant(name, statement, value, self, made)
        return made

    @cached_property
    def _changed(self) -> set[str]:
        """Names whose value the file may change in place, or set from inside a function."""
        changed = set()
        for node in ast.walk(self.source.tree):
            if isinstance(node, ast.Global):
                changed.update(node.names)
            elif isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.value, ast.Name):
                method = last_word(node)
                if not isinstance(node.ctx, ast.Load) or method in MUTATORS or method.endswith("_"):
                    changed.add(node.value.id)
        return changed


def _simple_assignments(statement: ast.stmt) -> Iterator[tuple[str, ast.expr]]:
    if not isinstance(statement, ast.Assign | ast.AnnAssign) or statement.value is None:
        return
    for target in statement.targets if isinstance(statement, ast.Assign) else [statement.target]:
        match target, statement.value:
            case ast.Name(name), value:
                yield name, value
            case ast.Tuple(targets), ast.Tuple(values) if len(targets) == len(values):
                pairs = zip(targets, values, strict=True)
                yield from ((one.id, value) for one, value in pairs if isinstance(one, ast.Name))
