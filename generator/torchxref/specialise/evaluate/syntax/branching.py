"""Branches on values that depend on the input. Both sides are written.

The lanes part at a branch. A side that none of them takes is tried on a copy of one. If that fails, the
side becomes a `raise`, so the port refuses such a call and never answers it wrongly.
"""

import ast
import builtins
from collections.abc import Callable, Collection, Sequence
from typing import Any

from torchxref.specialise.evaluate.data.computing import assigned, compute, dynamic, raising, refusal
from torchxref.specialise.evaluate.data.lifting import lift
from torchxref.specialise.evaluate.data.sequences import fixed_length
from torchxref.specialise.evaluate.state import heap
from torchxref.specialise.evaluate.state.kinds import NUMBERS, is_sequence
from torchxref.specialise.evaluate.state.run import Facts, Path, Paths, Run
from torchxref.specialise.evaluate.state.values import Dynamic, Lane
from torchxref.specialise.evaluate.syntax.joining import CannotJoin, join, resume
from torchxref.specialise.residual.code import Block, Statement, call, negated
from torchxref.specialise.unsupported import Unsupported

Step = Callable[[], Paths]
_MOST_PATHS = 32


def suspend(run: Run, exit: str = "", value: Any = None) -> Path:
    contents = heap.contents(run, run.frame, value) if run.frame.open_forks else None
    return Path(exit, value, run.lanes, run.block, run.facts, contents)


def truth(run: Run, value: Any) -> Any:
    """A bool, or a dynamic one."""
    if not isinstance(value, Dynamic):
        return bool(value) if not _is_live_tensor(value) else run.call(bool, [value], {})
    if value.examples in run.facts.is_true:
        return run.facts.is_true[value.examples]
    if value.variable.kind == "bool":
        return value
    if run.may_be_none(value):
        return choose(run, is_none(run, value), lambda: False, lambda: truth(run, value))
    if value.kind in NUMBERS:
        return compute(run, ast.Compare(lift(run, value), [ast.NotEq()], [ast.Constant(0)]), bool, [value])
    if is_sequence(value.kind) and (length := fixed_length(run, value)) is not None:
        return length > 0
    if type(sample := run.samples(value)[0]) in run.program.structs:
        return truth(run, run.call(len, [value], {})) if hasattr(sample, "__len__") else True
    return compute(run, call("bool", lift(run, value)), bool, [value], "condition")


def _is_live_tensor(value: Any) -> bool:
    return hasattr(type(value), "__torch_function__")


def opposite(run: Run, test: Any) -> Any:
    if not isinstance(test, Dynamic):
        return not test
    result = compute(run, negated(lift(run, test)), lambda own: not own, [test], "condition")
    result.examples.implies = {not outcome: shown for outcome, shown in test.examples.implies.items()}
    return result


def is_none(run: Run, value: Any) -> Any:
    if not isinstance(value, Dynamic):
        return value is None
    if not value.examples.may_be_none or value.examples in run.facts.is_none:
        return run.facts.is_none.get(value.examples, False)
    test = dynamic(
        run, {lane: value.examples.at(lane) is None for lane in run.lanes}, f"{value.variable.hint}_is_none"
    )
    test.examples.implies = {True: {value.examples: True}, False: {value.examples: False}}
    return assigned(run, test, ast.Compare(lift(run, value), [ast.Is()], [ast.Constant(None)]))


def fork(run: Run, test: Dynamic, sides: Sequence[Step], *, is_expression: bool = False) -> list[Path]:
    """The paths that come out of the two sides. Those that raise are finished, and left out."""
    blocks: list[Block] = [[], []]
    run.emit(Statement("if", lift(run, test), blocks=blocks, is_expression=is_expression))
    lanes, facts, before = run.lanes, run.facts, heap.contents(run, run.frame)
    taking = [
        [lane for lane in lanes if bool(test.examples.at(lane)) is outcome] for outcome in (True, False)
    ]
    avoiding = [_in_words(run, test, outcome) for outcome in (False, True)]
    paths: list[Path] = []
    # A side that no lane takes goes first, while the values that it copies are still unchanged.
    for at in sorted((0, 1), key=lambda at: bool(taking[at])):
        outcome = at == 0
        shown = Facts(
            facts.is_none | test.examples.implies.get(outcome, {}),
            facts.is_true | {test.examples: outcome},
            avoiding[at],
        )
        start = Path("", None, taking[at] or [Lane(parent=lanes[0])], blocks[at], shown, before)
        found = follow(run, start, sides[at])
        paths = [*found, *paths] if outcome else [*paths, *found]
    return alive(paths)


def _in_words(run: Run, test: Dynamic, outcome: bool) -> str:
    tested, source = run.frame.tested or (None, None)
    if source is None or tested is not test:
        source = ast.Name(test.variable.hint or "condition")
    return f"`{ast.unparse(source if outcome else negated(source))}` in `{run.frame.name}`"


def alive(paths: list[Path]) -> list[Path]:
    living = [path for path in paths if path.exit != "raise"]
    if not living:
        raise paths[-1].value
    if len(living) > _MOST_PATHS:
        raise Unsupported("too many branches that depend on the input lead to different kinds of values")
    return living


def follow(run: Run, path: Path, step: Step) -> list[Path]:
    """Takes a path a step further."""
    resume(run, path)
    frame, comment = run.frame, run.comment
    frame.open_forks += 1
    run.open_forks += 1
    try:
        return step() or [suspend(run)]
    except Exception as error:
        is_librarys = getattr(error, "is_raised_by_library", False)
        if not is_librarys and any(lane.is_scripts for lane in path.lanes):
            raise
        run.block = path.block
        if is_librarys:
            kind = type(error).__name__ if hasattr(builtins, type(error).__name__) else "RuntimeError"
            run.emit(
                raising(run, kind, error.args[0] if error.args and isinstance(error.args[0], str) else "")
            )
        else:
            refuse(run, path)
        return [Path("raise", error, [], path.block, path.facts, None)]
    finally:
        frame.open_forks -= 1
        run.open_forks -= 1
        run.comment = comment


def refuse(run: Run, path: Path) -> None:
    limit = path.facts.avoided_if or f"`{run.frame.name}` takes the branches that the script's calls take"
    path.block[:] = [refusal(run, "NotImplementedError", limit)]


def in_turn(run: Run, steps: Sequence[Step]) -> Paths:
    """Where a step leaves several paths, each takes the remaining steps by itself."""
    for at, step in enumerate(steps):
        if (paths := step()) is None:
            continue
        if not (rest := steps[at + 1 :]) or all(path.exit for path in paths):
            return paths

        def remaining(rest: Sequence[Step] = rest) -> Paths:
            return in_turn(run, rest)

        return alive(
            [own for path in paths for own in ([path] if path.exit else follow(run, path, remaining))]
        )
    return None


def rejoined(
    run: Run, paths: Paths, block: Block, lanes: list[Lane], needed: Collection[str] | None
) -> Paths:
    """One path again, if all go on and can be joined."""
    if paths is None or any(path.exit for path in paths):
        return paths
    try:
        join(run, paths, block, lanes, needed)
    except CannotJoin:
        return paths
    return None


def joined_value(
    run: Run, paths: list[Path], block: Block, lanes: list[Lane], needed: Collection[str] | None
) -> Any:
    """Where the paths cannot be joined, those that the script did not take are refused."""
    for is_kept in (lambda lane: True, lambda lane: lane in lanes, lambda lane: lane.is_scripts):
        kept = [path for path in paths if any(map(is_kept, path.lanes))] or paths[:1]
        try:
            value = join(run, kept, block, lanes, needed)
        except CannotJoin as error:
            failure = error
            continue
        for path in paths:
            if path not in kept:
                refuse(run, path)
        return value
    raise failure


def choose(
    run: Run,
    test: Any,
    if_true: Callable[[], Any],
    if_false: Callable[[], Any],
    *,
    is_expression: bool = True,
) -> Any:
    if not isinstance(test, Dynamic):
        return if_true() if test else if_false()
    block, lanes = run.block, run.lanes
    sides = [lambda: [suspend(run, value=if_true())], lambda: [suspend(run, value=if_false())]]
    paths = fork(run, test, sides, is_expression=is_expression)
    result = joined_value(run, paths, block, lanes, None)
    if isinstance(result, Dynamic) and result.kind == "bool" and len(paths) > 1:
        result.variable.hint = result.variable.hint or "condition"
        result.examples.implies = {outcome: _implied(paths, outcome) for outcome in (True, False)}
    return result


def _implied(paths: list[Path], outcome: bool) -> dict[Any, bool]:
    """What all paths that can give this outcome agree on."""
    shown = [
        path.facts.is_none
        | (path.value.examples.implies.get(outcome, {}) if isinstance(path.value, Dynamic) else {})
        for path in paths
        if path.value is not (not outcome)
    ]
    return (
        {key: own for key, own in shown[0].items() if all(other.get(key) is own for other in shown)}
        if shown
        else {}
    )
