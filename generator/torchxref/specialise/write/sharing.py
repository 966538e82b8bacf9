"""Modules with weights that stand in several places. One constructor makes each, and hands it down."""

from collections.abc import Collection

from torch import nn

from torchxref.specialise.program import Instance, Program

Holders = dict[Instance, list[Instance]]


def holders_of_shared(program: Program) -> Holders:
    holders: Holders = {}
    for holder in program.instances.values():
        for own in filter(None, holder.children.values()):
            holders.setdefault(own, []).append(holder)
    return {
        own: holders[own] for own in holders if len(holders[own]) > 1 and nn.Module.state_dict(own.module)
    }


def makers_of_shared(program: Program, able: Collection[Instance]) -> dict[Instance, Instance]:
    """For each, the innermost instance above all its places, of those that are `able` to make one."""

    def maker(holders: list[Instance]) -> Instance:
        return min((own for own in able if _is_above(own, holders)), key=lambda own: len(own.routes))

    return {shared: maker(holders) for shared, holders in holders_of_shared(program).items()}


def needs_its_parent(member: Instance, parent: Instance, holders: Holders) -> bool:
    """It holds a shared module that the parent makes, so no constructor further up can make it."""
    return any(
        id(shared.module) in member.routes and _is_above(parent, own) and not _is_above(member, own)
        for shared, own in holders.items()
    )


def _is_above(instance: Instance, holders: list[Instance]) -> bool:
    return all(id(holder.module) in instance.routes for holder in holders)
