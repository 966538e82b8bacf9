"""What the evaluation finds, and the writer turns into a file."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from torch import nn

from torchxref.specialise.layers import family_of, layer_options
from torchxref.specialise.residual.code import Function
from torchxref.specialise.residual.printing import function_lines, is_numbered
from torchxref.specialise.ways import Ways

_PLAIN_CONTAINERS = (nn.Sequential, nn.ModuleList)


class Functions:
    """Keeps one of each text. Another text for a name gets a number after the name."""

    def __init__(self) -> None:
        self.by_name: dict[str, Function] = {}
        self._by_text: dict[str, Function] = {}

    def add(self, function: Function) -> Function:
        text = "\n".join(function_lines(function, is_method=False))
        if text not in self._by_text:
            name, number = function.name, 1
            while name in self.by_name:
                number += 1
                name = f"{function.name}_{number}"
            self._by_text[text] = self.by_name[name] = replace(function, name=name)
        return self._by_text[text]


@dataclass(eq=False)
class Instance:
    """One module of the model."""

    module: Any
    program: "Program"
    path: str
    methods: Functions = field(default_factory=Functions)
    attributes: dict[str, Any] = field(default_factory=dict)
    """Tensors that are neither parameters nor buffers, and what calls assign, with their first values."""
    kinds: dict[str, set[str]] = field(default_factory=dict)
    """The annotations of what calls assign."""
    tensors_read: set[str] = field(default_factory=set)
    read_from_outside: dict[str, None] = field(default_factory=dict)
    """Attributes that a method reads, which was too small to stay one."""
    layer_calls: set[object] = field(default_factory=set)
    """The signatures that a layer of torch was called with."""
    is_looked_into: bool = False
    """Code outside it does more than call it."""

    @cached_property
    def family(self) -> object:
        return family_of(self.module)

    @cached_property
    def options(self) -> dict[str, Any] | None:
        """Those of its constructor, if it is a layer of torch that can be written as one."""
        return None if id(self.module) in self.program.spelled_out else layer_options(self.module)

    @cached_property
    def children(self) -> dict[str, "Instance | None"]:
        modules = self.module._modules.items()
        return {name: None if own is None else self.program.instances[id(own)] for name, own in modules}

    @cached_property
    def child_names(self) -> list[str]:
        return list(self.children)

    @cached_property
    def routes(self) -> dict[int, list[tuple["Instance", str]]]:
        """How to get to each module beneath it: the holders on the way, each with the child's name."""
        found: dict[int, list[tuple[Instance, str]]] = {id(self.module): []}
        for holder in (queue := [self]):
            for name, own in holder.children.items():
                if own and id(own.module) not in found:
                    found[id(own.module)] = [*found[id(holder.module)], (holder, name)]
                    queue.append(own)
        return found

    @property
    def is_used(self) -> bool:
        return bool(self.layer_calls or self.methods.by_name or self.is_looked_into)

    @property
    def interface(self) -> object:
        """Modules with equal interfaces can stand in one variable of a typed language."""
        signatures = self.layer_calls or {(name, own.signature) for name, own in self.methods.by_name.items()}
        if not self.is_looked_into:
            return frozenset(signatures)
        used = {name: own.interface for name, own in self.children.items() if own and own.is_used}
        return (
            self.family,
            frozenset(signatures),
            frozenset(used.values() if self.is_indexable else used.items()),
        )

    @property
    def has_like_children(self) -> bool:
        return None not in self.children.values() and are_alike(self._children())

    @property
    def has_like_tail(self) -> bool:
        """Its children are numbered, and only the first is unlike the others."""
        rest = list(self._children())[1:]
        is_long = is_numbered(self.child_names) and len(rest) == len(self.children) - 1 > 1
        is_one_class = len({own.family for own in rest}) == 1
        return is_long and is_one_class and are_alike(iter(rest)) and not self.has_like_children

    @property
    def is_indexable(self) -> bool:
        """It is written as an `nn.ModuleList`, an `nn.Sequential` or a subclass of that."""
        module = self.module
        is_sequence = type(module).forward is nn.Sequential.forward and is_numbered(self.child_names)
        is_bare = not (module._parameters or module._buffers or self.attributes or self is self.program.root)
        if not (is_bare and (type(module) in _PLAIN_CONTAINERS or is_sequence) and self.has_like_children):
            return False
        forwards = [own.signature for own in self.methods.by_name.values()]
        is_chain = all(taken == (given,) for taken, given in forwards) and set(self.methods.by_name) <= {
            "forward"
        }
        return is_chain and (
            isinstance(module, nn.Sequential) or is_numbered(self.child_names) or not self.children
        )

    def _children(self) -> Iterator["Instance"]:
        return (own for own in self.children.values() if own)


def are_alike(instances: Iterator[Instance]) -> bool:
    return len({own.interface for own in instances if own.is_used}) <= 1


@dataclass(eq=False)
class Struct:
    """An object that calls take, change and return, such as a cache of keys and values."""

    name: str
    methods: Functions = field(default_factory=Functions)
    kinds: dict[str, set[str]] = field(default_factory=dict)
    """The annotations of each field that the code uses."""
    order: dict[str, None] = field(default_factory=dict)
    """The fields as the library's objects have them."""


class Program:
    def __init__(self, model: Any, spelled_out: set[int], has_both_modes: bool, ways: Ways) -> None:
        self.ways = ways
        self.has_both_modes = has_both_modes
        """`self.training` is left open. Otherwise the model's present mode is settled."""
        self.spelled_out = spelled_out
        """Layers of torch, by id, that need a class of their own."""
        self.instances = {id(own): Instance(own, self, path) for path, own in model.named_modules()}
        self.root = self.instances[id(model)]
        self._families: dict[object, list[Any]] = {}
        for own in self.instances.values():
            self._families.setdefault(own.family, []).append(own.module)
        self.functions = Functions()
        self.structs: dict[type, Struct] = {}
        self.records: dict[tuple[str, tuple[tuple[str, str], ...]], str] = {}
        """The name of each output object, by the library's name for it and its fields."""
        self.fixed: set[str] = set()
        """What folded branches relied on: `mode`, `gradients`, `dtype`, `device` or `sizes`."""
        self.limits: dict[str, None] = {}
        """Sentences that say what else was fixed. Each has its check in the code."""
        self.rounds_alike = True
        """The code does the very operations of the original, so its results are equal to the last bit."""
        self.packages: dict[str, None] = {}
        """Those whose source the code derives from."""

    def fellows_of(self, module: Any) -> list[Any]:
        """All modules of its class, itself included."""
        return self._families[family_of(module)]

    def record_name(self, name: str, fields: dict[str, str]) -> str:
        key = name, tuple(fields.items())
        earlier = sum(other == name for other, _ in self.records)
        return self.records.setdefault(key, f"{name}{earlier + 1 if earlier else ''}")
