"""Which functions to translate although nothing calls them, and in which order."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from torchxref.translate.build.state import facts
from torchxref.translate.build.state.session import Session
from torchxref.translate.frontend.constructors import constructor_of
from torchxref.translate.frontend.files import Class, Function
from torchxref.translate.frontend.project import AUTOGRAD
from torchxref.translate.frontend.syntax import all_nodes, free_names, path_of
from torchxref.translate.ir import types as t

# They only describe a module, or rebuild one from a file.
_LEFT_OUT = (
    "__repr__",
    "__str__",
    "extra_repr",
    "__setstate__",
    "__getstate__",
    "_load_from_state_dict",
    "__hash__",
    "__eq__",
)


def unreached_functions(
    session: Session, wanted: Sequence[Function | Class], used: Iterable[Class], reached: Collection[Function]
) -> list[Function]:
    used = list(used)
    # LibTorch calls these, so that no call of the reader's shows the need.
    needed = [cls.methods["train"] for cls in used if "train" in cls.methods]
    classes = [definition for definition in wanted if isinstance(definition, Class)]
    classes += [cls for cls in used if cls not in classes and not cls.file.is_supplied]
    for class_ in [] if session.observed and session.observed.only_what_ran else classes:
        if session.project.library_base(class_) != AUTOGRAD and not isinstance(
            session.type_of_class(class_), t.Record
        ):
            constructor_of(session.project, class_)
        needed += [method for method in class_.methods.values() if method.name not in _LEFT_OUT]
    functions = [definition for definition in wanted if isinstance(definition, Function)]
    unreached = [function for function in dict.fromkeys(functions + needed) if function not in reached]
    # These come last, as any other function may yet call them, and so give them their types.
    return unreached or [function for function in _needed_forwards(session, used) if function not in reached]


def _needed_forwards(session: Session, used: Iterable[Class]) -> list[Function]:
    held = (cls for cls in used if session.table.holds(facts.NeedsForward(session.type_of_class(cls))))
    return list(dict.fromkeys(filter(None, (session.project.method(cls, "forward") for cls in held))))


def next_roots(unreached: list[Function]) -> list[Function]:
    """First those that no other unreached code mentions, as their calls may give the rest their types."""
    users: dict[str, set[Function]] = defaultdict(set)
    for function in unreached:
        for word in _words_of(function):
            users[word].add(function)

    def is_awaited(function: Function) -> bool:
        owner = function.owner
        if owner is None:
            return bool(users[function.name] - {function})
        if any(other.owner is not owner for other in users[owner.name]):
            return True
        return function.name not in ("__init__", "forward") and bool(users[f".{function.name}"] - {function})

    return [function for function in unreached if not is_awaited(function)] or unreached[-1:]


@lru_cache(maxsize=4096)
def _words_of(function: Function) -> frozenset[str]:
    """The global names that it mentions, and with a dot before them the attributes."""
    bases = function.owner.node.bases if function.owner else []
    attributes = [f".{node.attr}" for node in all_nodes(function.node) if isinstance(node, ast.Attribute)]
    return free_names(function.node).union(attributes, map(path_of, bases))
