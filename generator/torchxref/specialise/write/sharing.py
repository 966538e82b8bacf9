"""Modules with weights that stand in several places. One constructor makes each, and hands it down."""

from collections.abc import Collection

from torch import nn

from torchxref.specialise.program import Instance, Program


def makers_of_shared(program: Program, able: Collection[Instance]) -> dict[Instance, Instance]:
    """For each, the innermost instance above all its places, of those that are `able` to make one."""
    holders: dict[Instance, list[Instance]] = {}
    for holder in program.instances.values():
        for own in filter(None, holder.children.values()):
            holders.setdefault(own, []).append(holder)

    def maker(shared: Instance) -> Instance:
        above = [own for own in able if all(id(holder.module) in own.routes for holder in holders[shared])]
        return min(above, key=lambda own: len(own.routes))

    return {own: maker(own) for own in holders if len(holders[own]) > 1 and nn.Module.state_dict(own.module)}
