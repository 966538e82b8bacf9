"""Lets a loop take its items apart in its head.

for %item in pairs:                  for name, weight in pairs:
    let name, weight = %item   ->        ...
"""

from torchxref.translate import ir
from torchxref.translate.passes.regions import rewrite_statements


def unpack_in_loop_heads(program: ir.Program) -> None:
    rewrite_statements(program, _unpacking)


def _unpacking(loop: ir.Statement) -> ir.Statement:
    match loop:
        case ir.ForEach(
            bodies=((ir.Assign((ir.Local(variable=item),), parts, unpacks=True, declares=True), *rest),)
        ):
            if loop.binds == (item,) and item not in ir.variables_read(rest):
                return loop.but(bodies=(tuple(rest),), binds=parts, unpacks=True)
    return loop
