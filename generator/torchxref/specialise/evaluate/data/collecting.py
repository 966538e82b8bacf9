"""A tuple that a loop adds tensors to is written as a list, so that the loop can stay a loop.

states = states + (x,)     becomes     states.append(x)
return states                          return tuple(states)
"""

import ast
from typing import Any

from torchxref.specialise.evaluate.data.computing import compute
from torchxref.specialise.evaluate.data.lifting import lift
from torchxref.specialise.evaluate.data.sequences import change_list, growing_list, is_tensor
from torchxref.specialise.evaluate.state.run import Run, StartAgain
from torchxref.specialise.evaluate.state.values import Dynamic
from torchxref.specialise.residual.code import call

_FEWEST_PASSES = 3


def has_appended(run: Run, statement: ast.stmt) -> bool:
    """Runs the statement, if it adds an item to such a list."""
    if not (added := _added_by(statement)):
        return False
    name, item = added
    whole, key = run.frame.names.get(name), (run.frame.node, name)
    if isinstance(whole, Dynamic) and whole.examples.stands_for_tuple:
        change_list(run, whole, "append", [run.evaluate(item)])
        return True
    run.frame.passes[statement] += 1
    is_long = run.frame.passes[statement] >= _FEWEST_PASSES
    if is_long and _holds_tensors(run, whole) and key not in run.lessons.growing_tuples:
        run.lessons.growing_tuples.add(key)
        raise StartAgain
    return False


def _added_by(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    """The variable and the item of `t += (x,)`, `t = t + (x,)` or `t = (*t, x)`."""
    match statement:
        case ast.AugAssign(ast.Name(name), ast.Add(), ast.Tuple([item])):
            old = name
        case ast.Assign(
            [ast.Name(name)],
            ast.BinOp(ast.Name(old), ast.Add(), ast.Tuple([item]))
            | ast.Tuple([ast.Starred(ast.Name(old)), item]),
        ):
            pass
        case _:
            return None
    return (name, item) if old == name and not isinstance(item, ast.Starred) else None


def as_stored(run: Run, name: str, value: Any) -> Any:
    """What the variable is to hold for this value."""
    function = run.frame.node
    grows = (function, name) in run.lessons.growing_tuples and function not in run.lessons.static_lists
    if not (grows and _holds_tensors(run, value)):
        return value
    whole = growing_list(run, function, list(value))
    whole.examples.stands_for_tuple = True
    return whole


def as_read(run: Run, value: Any) -> Any:
    """Whoever reads such a list gets a tuple, which later items do not change."""
    if not (isinstance(value, Dynamic) and value.examples.stands_for_tuple):
        return value
    items = compute(run, call("tuple", lift(run, value)), tuple, [value], value.variable.hint)
    items.examples.has_fixed_length = value.examples.has_fixed_length
    return items


def _holds_tensors(run: Run, value: Any) -> bool:
    return type(value) is tuple and all(is_tensor(run, item) for item in value)
