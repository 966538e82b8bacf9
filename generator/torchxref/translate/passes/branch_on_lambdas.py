"""Chooses between lambdas with an `if`, since C++'s `?:` needs a cast round each.

f = (lambda: a) if c else (lambda: b)          if c:
                                         ->        f = lambda: a
                                               else:
                                                   f = lambda: b
"""

from torchxref.translate import ir
from torchxref.translate.passes.regions import rewrite_statements


def branch_on_lambdas(program: ir.Program) -> None:
    rewrite_statements(program, _branching)


def _branching(statement: ir.Statement) -> ir.Statement:
    match statement:
        case ir.Assign((ir.Conditional(operands=(test, *arms)),)):
            if any(isinstance(arm, ir.Closure) for arm in arms):
                bodies = tuple((_branching(statement.but(operands=(arm,))),) for arm in arms)
                return ir.If((test,), bodies, line=statement.line)
    return statement
