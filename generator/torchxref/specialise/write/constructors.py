"""Writes each class's constructor from its live instances. What differs among them becomes a parameter."""

import ast
import inspect
import itertools
import keyword
import re
from collections.abc import Callable, Iterator
from typing import Any

import torch

from torchxref.specialise.evaluate.state.kinds import common_kind, kind_of
from torchxref.specialise.literals import filled
from torchxref.specialise.program import Instance
from torchxref.specialise.residual.code import call
from torchxref.specialise.residual.printing import INDENT, LIKE_TAIL, NUMBERED_CHILDREN, is_numbered
from torchxref.specialise.unsupported import Unsupported
from torchxref.specialise.write.classes import WrittenClass, is_kept
from torchxref.specialise.write.generalising import Generaliser, NoPattern, Parameter, Spelled, is_same
from torchxref.specialise.write.sharing import makers_of_shared

_MOST_PARAMETERS_FOR_A_MEMBER = 8
_MISSING = object()


class Constructors:
    def __init__(
        self,
        classes: dict[Instance, WrittenClass],
        constant: Callable[[Any, str], ast.expr],
        as_constructed: Callable[[Any], Any],
    ) -> None:
        self._classes, self.constant, self.as_constructed = classes, constant, as_constructed
        able = [own for own, written in classes.items() if not written.is_sequential]
        self.makers = makers_of_shared(able[0].program, able)
        self.generaliser = Generaliser(self._arguments_of, self.makers)
        self._started: set[WrittenClass] = set()
        self.finished: dict[WrittenClass, Constructor] = {}
        """Each comes after those that it calls."""

    def of(self, written: WrittenClass) -> "Constructor | None":
        """None while it is being written: a class cannot construct itself."""
        if written not in self._started:
            self._started.add(written)
            self.finished[written] = Constructor(written, self)
        return self.finished.get(written)

    def class_name(self, instance: Instance) -> str:
        written = self._classes.get(instance)
        return written.name if written else f"nn.{type(instance.module).__name__}"

    def _arguments_of(self, instances: list[Instance]) -> tuple[str, list[Parameter]] | None:
        written = self._classes.get(instances[0])
        is_one_class = written and all(self._classes.get(own) is written for own in instances)
        if not (written and is_one_class and (constructor := self.of(written))):
            return None
        return written.name, constructor.signature(instances)


class Constructor:
    counters = "ijk"

    def __init__(self, written: WrittenClass, others: Constructors) -> None:
        self._written, self._others = written, others
        self._modules = [own.module for own in written.instances]
        self._member = ""
        self.parameters: dict[str, list[Any]] = {}
        """The value of each in each instance."""
        self._shared: dict[tuple[Instance, ...], tuple[str, str]] = {}
        """The shared modules that it makes: the variable and the expression for each."""
        if written.is_sequential:
            items = others.generaliser.items(written.instances, "layer", self)
            self._body = [ast.unparse(call("super().__init__", *items))]
        else:
            members = [*self._settings(), *self._tensors(), *self._children()]
            self._body = ["super().__init__()", *map(" = ".join, self._shared.values()), *members]

    def lines(self, last: list[str]) -> list[str]:
        if self._body + last == ["super().__init__()"]:
            return []
        parameters = [
            f"{own.name}: {self._annotation(own.values)}" + ("" if own.is_required else f" = {own.default!r}")
            for own in self.signature(self._written.instances)
        ]
        head = f"def __init__({', '.join(['self', *parameters])}) -> None:"
        return [head, *(INDENT + line for line in self._body + last)]

    def signature(self, instances: list[Instance]) -> list[Parameter]:
        """With the values that these instances give."""
        places = [self._written.instances.index(own) for own in instances]
        found = [
            Parameter(name, [column[at] for at in places], _usual_value(column))
            for name, column in self.parameters.items()
        ]
        return sorted(found, key=lambda own: not own.is_required)

    def attempt(self, make: Callable[[], ast.expr]) -> ast.expr | None:
        before, shared = dict(self.parameters), dict(self._shared)
        try:
            found = make()
            if len(self.parameters) - len(before) <= _MOST_PARAMETERS_FOR_A_MEMBER:
                return found
        except NoPattern:
            pass
        self.parameters, self._shared = before, shared
        return None

    def expression(self, values: list[Any], hint: str) -> ast.expr:
        makers = [self._others.makers.get(own) if isinstance(own, Instance) else None for own in values]
        if set(makers) & set(self._written.instances):
            return self._made_here(values, hint)
        for name, column in self.parameters.items():
            if all(map(is_same, column, values)) and (
                all(makers) or not any(isinstance(own, Instance) for own in values)
            ):
                return ast.Name(name, ast.Load())
        hint = self._own_name_for(values) or hint.lstrip("_")
        hint = hint if hint.isidentifier() and not keyword.iskeyword(hint) else "layer"
        wishes = (
            [hint, f"{self._member}_{hint}"]
            if self._member.isidentifier() and self._member != hint
            else [hint]
        )
        name = next(
            n
            for n in itertools.chain(wishes, (f"{hint}_{at}" for at in itertools.count(2)))
            if n not in self.parameters
        )
        self.parameters[name] = values
        return ast.Name(name, ast.Load())

    def _made_here(self, shared: list[Instance], hint: str) -> ast.expr:
        if (key := tuple(shared)) not in self._shared:
            try:
                code = ast.unparse(self._others.generaliser.module(shared, hint, self))
            except NoPattern:
                raise Unsupported(f"the instances of `{self._written.name}` share unlike modules") from None
            name = next(own for own in reversed(["layer", *shared[0].path.split(".")]) if own.isidentifier())
            earlier = sum(own.startswith(f"shared_{name}") for own, _ in self._shared.values())
            self._shared[key] = f"shared_{name}{f'_{earlier + 1}' if earlier else ''}", code
        return ast.Name(self._shared[key][0], ast.Load())

    def _own_name_for(self, values: list[Any]) -> str:
        """A parameter of the library's constructor, if the instances keep these values under its name."""
        names = list(inspect.signature(type(self._modules[0]).__init__).parameters)[1:]
        columns = ((name, [vars(module).get(name, _MISSING) for module in self._modules]) for name in names)
        return next((name for name, column in columns if all(map(is_same, column, values))), "")

    def _value(self, member: str, values: list[Any], hint: str = "") -> str:
        self._member = member
        return ast.unparse(self._others.generaliser.expression(values, hint or member, self))

    def _annotation(self, values: list[Any]) -> str:
        shared = [own for own in values if isinstance(own, Instance) and own in self._others.makers]
        if len(shared) == len(values) and len(names := set(map(self._others.class_name, shared))) == 1:
            return names.pop()

        def kind(value: Any) -> str:
            if isinstance(value, Instance | Spelled | str):
                return {Instance: "nn.Module", Spelled: "Tensor", str: "str"}[type(value)]
            return kind_of(self._written.instances[0].program, value)

        return " | ".join(sorted({kind(value) for value in values}, key=lambda own: (own == "None", own)))

    def _settings(self) -> Iterator[str]:
        instances = self._written.instances
        registered = {
            name
            for m in self._modules
            for name in (*m._modules, *m._parameters, *m._buffers)
            if getattr(m, name) is not None
        }
        stored = [name for own in instances for name in own.attributes]
        for name in dict.fromkeys([*self._written.attributes_read(), *stored]):
            values = [own.attributes.get(name, getattr(own.module, name, None)) for own in instances]
            is_children = name == NUMBERED_CHILDREN and is_numbered(instances[0].child_names)
            if is_children or name in registered or name == "training" or any(map(callable, values)):
                continue
            values = [self._constant(own, name) if isinstance(own, torch.Tensor) else own for own in values]
            kinds = {kind for own in instances for kind in own.kinds.get(name, ())}
            yield f"self.{name}{f': {common_kind(kinds)}' if kinds else ''} = {self._value(name, values)}"

    def _constant(self, tensor: Any, name: str) -> Spelled:
        return Spelled(ast.unparse(self._others.constant(tensor, name)))

    def _tensors(self) -> Iterator[str]:
        first = self._modules[0]
        for name, tensor in (*first._parameters.items(), *first._buffers.items()):
            is_read = any(name in own.tensors_read for own in self._written.instances)
            if tensor is None or (name in first._non_persistent_buffers_set and not is_read):
                continue
            tensors = [getattr(module, name) for module in self._modules]
            if name in first._non_persistent_buffers_set:
                value = self._value(name, [self._constant(own, name) for own in tensors])
                yield f"self.register_buffer({name!r}, {value}, persistent=False)"
                continue
            sizes = [
                self._value(name, list(column), "size")
                for column in zip(*(own.shape for own in tensors), strict=True)
            ]
            firsts = [getattr(self._others.as_constructed(own), name, tensor) for own in self._modules]
            start = _first_values(
                [own.to(tensor.dtype) if torch.is_tensor(own) else tensor for own in firsts],
                [ast.Name(size, ast.Load()) for size in sizes or ["()"]],
            )
            if name in first._buffers:
                yield f"self.register_buffer({name!r}, {start})"
                continue
            parameter = f"nn.Parameter({start}{'' if tensor.requires_grad else ', requires_grad=False'})"
            yield (
                f"self.{name} = {parameter}"
                if name.isidentifier()
                else f"self.register_parameter({name!r}, {parameter})"
            )

    def _children(self) -> Iterator[str]:
        instances = self._written.instances
        if lines := self._numbered_children() or self._series():
            yield from lines
            return
        for name in dict.fromkeys(name for own in instances for name in own.children):
            column = [own.children.get(name) for own in instances]
            if any(map(is_kept, column)) or name in self._written.attributes_read():
                value = self._value(name, column)
                yield (
                    f"self.{name} = {value}" if name.isidentifier() else f"self.add_module({name!r}, {value})"
                )

    def _numbered_children(self) -> list[str]:
        instances, member = self._written.instances, f"self.{NUMBERED_CHILDREN}"
        if not is_numbered(names := instances[0].child_names):
            return []
        if all(own.has_like_children for own in instances):
            return self._listed(NUMBERED_CHILDREN, start=0)
        tail = self._listed(LIKE_TAIL, start=1) if instances[0].has_like_tail else []
        items = {
            name: self._value("layer", [own.children[name] for own in instances])
            for name in names[: 1 if tail else None]
        }
        added = [
            f"self.add_module({name!r}, {member}[{name}])" for name, own in items.items() if own != "None"
        ]
        return [f"{member} = ({', '.join(items.values())}{',' * (len(items) == 1)})", *added, *tail]

    def _listed(self, name: str, start: int) -> list[str]:
        instances = self._written.instances
        columns = [[own.children[key] for own in instances] for key in instances[0].child_names[start:]]
        run = self._repetition(start) if len(columns) > 1 else None
        items = ast.unparse(run) if run else f"[{', '.join(self._value('layer', own) for own in columns)}]"
        added = f"self.add_module(str({f'i + {start}' if start else 'i'}), layer)"
        return [f"self.{name} = {items}", f"for i, layer in enumerate(self.{name}):", INDENT + added]

    def _repetition(self, start: int = 0) -> ast.expr | None:
        runs = [list(own.children.values())[start:] for own in self._written.instances]
        return self._others.generaliser.repetition(runs, "layers", self)

    def _series(self) -> list[str]:
        """Such as `layer1` to `layer12`, where the class only ever loops over them."""
        first = self._written.instances[0]
        start = re.fullmatch(r"(.*?)(\d+)", first.child_names[0]) if first.children else None
        if not start or "children" not in self._written.attributes_read():
            return []
        prefix, number = start[1], int(start[2])
        if first.child_names != [f"{prefix}{number + at}" for at in range(len(first.children))]:
            return []
        if not isinstance(run := self._repetition(), ast.ListComp):
            return []
        name = f"f{prefix + ('{i + ' + str(number) + '}' if number else '{i}')!r}"
        return [
            f"for i in {ast.unparse(run.generators[0].iter)}:",
            f"{INDENT}self.add_module({name}, {ast.unparse(run.elt)})",
        ]


def _usual_value(column: list[Any]) -> Any:
    """The commonest of the values that usually mean "nothing special"."""
    neutral = [
        own for own in column if own is None or type(own) is bool or (own in (0, 1) and column.count(own) > 1)
    ]
    return max(neutral, key=neutral.count) if neutral else inspect.Parameter.empty


def _first_values(tensors: list[Any], sizes: list[ast.expr]) -> str:
    """Of what a checkpoint will replace. It is a fair start for training, though not the library's."""
    if all(bool((own == 1).all()) for own in tensors):
        return ast.unparse(filled(tensors[0], "ones", *sizes))
    number = tensors[0].flatten()[:1].tolist()
    if (
        any(number)
        and tensors[0].dtype == torch.float32
        and tensors[0].numel() > 1
        and all(bool((own == number[0]).all()) for own in tensors)
    ):
        return f"{number[0]:.7g} * {ast.unparse(filled(tensors[0], 'ones', *sizes))}"
    if (
        isinstance(tensors[0], torch.nn.Parameter)
        and tensors[0].is_floating_point()
        and any(map(torch.any, tensors))
    ):
        return f"0.02 * {ast.unparse(filled(tensors[0], 'randn', *sizes))}"
    return ast.unparse(filled(tensors[0], "zeros", *sizes))
