"""Sorts the modules into classes. Instances share one if their methods merge and their members match."""

import itertools
import re
from dataclasses import dataclass, field, replace
from typing import Any

from torch import nn

from torchxref.specialise.program import Instance, Program, are_alike
from torchxref.specialise.residual.code import Function, attributes_of_self
from torchxref.specialise.residual.merging import merged, without_settled
from torchxref.specialise.write.sharing import Holders, holders_of_shared, needs_its_parent

_CONTAINERS = (nn.Sequential, nn.ModuleList, nn.ModuleDict, nn.ParameterList, nn.ParameterDict, nn.Module)
_TENSOR_TO_TENSOR = frozenset({("forward", (("Tensor",), "Tensor"))})


@dataclass(eq=False)
class WrittenClass:
    name: str
    instances: list[Instance]
    methods: dict[str, Function] = field(default_factory=dict)

    @property
    def is_sequential(self) -> bool:
        return self.instances[0].is_indexable

    def attributes_read(self) -> list[str]:
        names = [name for method in self.methods.values() for name in attributes_of_self(method.body)]
        names += [name for own in self.instances for name in own.read_from_outside]
        return [name for name in dict.fromkeys(names) if name not in self.methods]


def is_plain_container(instance: Instance) -> bool:
    return type(instance.module) in _CONTAINERS and instance.is_indexable


def is_kept(instance: Instance | None) -> bool:
    """A module that nothing calls still stays if a checkpoint has something for it."""
    return instance is not None and (instance.is_used or bool(nn.Module.state_dict(instance.module)))


def sort_into_classes(program: Program, taken: set[str]) -> dict[Instance, WrittenClass]:
    groups: dict[object, list[WrittenClass]] = {}
    classes: dict[Instance, WrittenClass] = {}
    instances = [
        own
        for own in program.instances.values()
        if own is program.root or not (own.options is not None or is_plain_container(own))
    ]
    # Children come before their parents, and last those that nothing calls, which fit any class.
    from_the_leaves, holders = instances[::-1], holders_of_shared(program)
    for instance in sorted(from_the_leaves, key=lambda own: not own.is_used):
        group = groups.setdefault((instance.family, _title(instance), _layout(instance)), [])
        fitting = (
            own
            for own in group
            if _has_like_members(own, instance, classes, holders) and _joins(own, instance)
        )
        if not (home := next(fitting, None)):
            group.append(home := WrittenClass("", [instance], dict(instance.methods.by_name)))
        classes[instance] = home
    names = set(taken)
    for own in dict.fromkeys(classes[instance] for instance in instances):
        own.instances.reverse()
        own.name = _free_name(_title(own.instances[0]), names)
        own.methods = {name: replace(f, body=without_settled(f.body)) for name, f in own.methods.items()}
        names.add(own.name)
    return classes


def _free_name(title: str, taken: set[str]) -> str:
    numbered = (f"{title}{'_' * title[-1].isdigit()}{number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([title], numbered) if name not in taken)


def _title(instance: Instance) -> str:
    kind = type(instance.module)
    if instance is instance.program.root:
        return str(kind.__name__)
    if kind in _CONTAINERS:
        holder = next(part for part in reversed(["layer", *instance.path.split(".")]) if not part.isdigit())
        title = re.sub(r"[^A-Za-z0-9]", "", holder.title())
        return title if title.endswith("s") else f"{title}List"
    if getattr(nn, kind.__name__, None) is kind:
        return f"Custom{kind.__name__}"
    return str(kind.__name__.lstrip("_"))


def _layout(instance: Instance) -> object:
    module = instance.module
    tensors = {**module._parameters, **module._buffers}
    forms = tuple(
        (name, own.dim(), own.dtype, own.requires_grad) for name, own in tensors.items() if own is not None
    )
    if instance.is_indexable:
        return forms, len(_outline(instance))
    containers = tuple(
        (name, len(_outline(own)))
        for name, own in instance.children.items()
        if own and is_plain_container(own)
    )
    positions = tuple(name for name in instance.children if not name.isidentifier() or name[-1].isdigit())
    return (
        forms,
        instance is instance.program.root,
        instance.has_like_tail,
        tuple(own for own in containers if own[1] > 1),
        positions,
    )


def _outline(container: Instance) -> tuple[Any, ...]:
    """Its children's classes. Any number of one class counts as one."""
    kinds = tuple(own and own.family for own in container.children.values())
    return kinds if len(set(kinds)) > 1 else kinds[:1]


def _has_like_members(
    home: WrittenClass, instance: Instance, classes: dict[Instance, WrittenClass], holders: Holders
) -> bool:
    """A member of another class in each instance is passed in, and must take one tensor and give one."""
    for name, member in instance.children.items():
        members = [own.children.get(name) for own in (*home.instances, instance)]
        used = [own for own in members if own and own.is_used]
        is_one_class = len({classes.get(own) for own in used}) <= 1
        if not (are_alike(iter(used)) and (is_one_class or used[0].interface == _TENSOR_TO_TENSOR)):
            return False
        if not is_one_class and member and needs_its_parent(member, instance, holders):
            return False
    return True


def _joins(home: WrittenClass, instance: Instance) -> bool:
    methods = dict(home.methods)
    for name, method in instance.methods.by_name.items() if not instance.is_indexable else ():
        earlier = methods.get(name, method)
        is_alike = earlier.signature == method.signature and _names(earlier) == _names(method)
        if not is_alike or (body := merged(earlier.body, method.body)) is None:
            return False
        methods[name] = replace(earlier, body=body)
    if instance.is_indexable and instance.is_used and instance.interface != home.instances[0].interface:
        return False
    home.methods = methods
    home.instances.append(instance)
    return True


def _names(method: Function) -> list[str]:
    return [parameter.name for parameter in method.parameters]
