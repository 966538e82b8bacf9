"""Looking up names, and assigning to targets."""

import ast
import builtins
from typing import Any

from torchxref.specialise.evaluate.data.collecting import as_read, as_stored
from torchxref.specialise.evaluate.data.sequences import is_number, items_of, packed, unpacked
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Dynamic, Frame, Known
from torchxref.specialise.evaluate.syntax.attributes import set_attribute
from torchxref.specialise.evaluate.syntax.operators import set_item
from torchxref.specialise.unsupported import Unsupported


def look_up(run: Run, name: str) -> Any:
    frame: Frame | None = run.frame
    while frame:
        if name in frame.names:
            value = as_read(run, frame.names[name])
            return None if isinstance(value, Dynamic) and run.facts.is_none.get(value.examples) else value
        if name in frame.cells:
            return frame.cells[name].cell_contents
        frame = frame.parent
    for names in (run.frame.globals, vars(builtins)):
        if name in names:
            return names[name]
    raise NameError(f"name '{name}' is not defined")


def assign(run: Run, target: ast.expr, value: Any) -> None:
    match target:
        case ast.Name(name):
            _bind(run, name, value)
        case ast.Attribute(holder, name):
            set_attribute(run, run.evaluate(holder), name, value)
        case ast.Subscript(whole, index):
            set_item(run, run.evaluate(whole), run.evaluate(index), value)
        case ast.Tuple(targets) | ast.List(targets):
            _unpack(run, targets, value)
        case _:
            raise Unsupported(f"an assignment to `{ast.unparse(target)}` is not followed")


def _bind(run: Run, name: str, value: Any) -> None:
    frame = run.frame
    while name in frame.nonlocals and frame.parent:
        frame = frame.parent
    is_sizes = (
        type(value) is tuple and all(map(is_number, value)) and any(isinstance(v, Dynamic) for v in value)
    )
    value = packed(run, list(value), tuple) if is_sizes else as_stored(run, name, value)
    if isinstance(value, Known) and value.variable.count is not None:
        value.variable.hint = value.variable.hint or name
    elif isinstance(value, Dynamic | Known) and not (frame.is_wrapper or value.variable.is_out_of_scope):
        value = _in_variable(run, value, name)
    elif type(value) in (tuple, list):
        for item in value:
            if isinstance(item, Dynamic) and not item.variable.is_named:
                item.variable.hint = item.variable.hint or name
    frame.names[name] = value


def _in_variable(run: Run, value: Any, name: str) -> Any:
    """What has just been computed takes the name itself. Anything else is copied."""
    variable, last = value.variable, run.block[-1] if run.block else None
    if is_number(value) and (
        variable.is_named or (variable.is_alias and variable not in getattr(last, "targets", ()))
    ):
        return value  # a second name for a number is only noise
    if (
        (variable.is_named or variable.is_alias)
        and variable.kind.startswith("list[")
        and not variable.is_carried
    ):
        return value  # a list is a value in a typed language, where a second name would be a copy
    if variable.is_named or not last or variable not in last.targets:
        return run.copy(value, name, is_named=True)
    variable.hint, variable.is_named = name, True
    return value


def _unpack(run: Run, targets: list[ast.expr], value: Any) -> None:
    stars = [at for at, target in enumerate(targets) if isinstance(target, ast.Starred)]
    items = (
        unpacked(run, value, len(targets))
        if isinstance(value, Dynamic) and not stars
        else items_of(run, value)
    )
    for at in stars:
        end = len(items) - (len(targets) - at - 1)
        items[at:end] = [items[at:end]]
    if len(items) != len(targets):
        raise ValueError(f"expected {len(targets)} values to unpack, and got {len(items)}")
    for target, item in zip(targets, items, strict=True):
        assign(run, target.value if isinstance(target, ast.Starred) else target, item)
