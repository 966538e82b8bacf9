"""Evaluates expressions."""

import ast
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from torchxref.specialise.evaluate.data.computing import STAR
from torchxref.specialise.evaluate.data.lifting import is_dynamic
from torchxref.specialise.evaluate.data.sequences import (
    change_list,
    growing_list,
    is_number,
    is_tensor,
    items_of,
    packed,
)
from torchxref.specialise.evaluate.state.kinds import NUMBERS, SIZES, TENSORS
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import (
    Closure,
    Dynamic,
    Frame,
    Message,
    Method,
    message,
    plain,
)
from torchxref.specialise.evaluate.syntax import operators
from torchxref.specialise.evaluate.syntax.attributes import Super, get_attribute
from torchxref.specialise.evaluate.syntax.branching import choose, opposite, truth
from torchxref.specialise.evaluate.syntax.loops import run_loop
from torchxref.specialise.evaluate.syntax.variables import assign, look_up
from torchxref.specialise.unsupported import Unsupported


def evaluate(run: Run, node: ast.expr) -> Any:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return look_up(run, name)
        case ast.Attribute(holder, name):
            return get_attribute(run, evaluate(run, holder), name)
        case ast.Call():
            return _call(run, node)
        case ast.Subscript(whole, index):
            return operators.subscript(run, evaluate(run, whole), evaluate(run, index))
        case ast.Slice(lower, upper, step):
            return slice(*(own and evaluate(run, own) for own in (lower, upper, step)))
        case ast.BinOp(left, sign, right):
            return operators.binary(run, sign, evaluate(run, left), evaluate(run, right))
        case ast.UnaryOp(ast.Not()):
            return condition(run, node)
        case ast.UnaryOp(sign, operand):
            return operators.unary(run, sign, evaluate(run, operand))
        case ast.Compare(left, signs, others):
            return _comparisons(run, evaluate(run, left), signs, others)
        case ast.BoolOp(sign, operands):
            return _short_circuit(run, isinstance(sign, ast.Or), operands, evaluate)
        case ast.IfExp(test, yes, no):
            return choose(run, condition(run, test), partial(evaluate, run, yes), partial(evaluate, run, no))
        case ast.Tuple(items) | ast.List(items):
            return _display(run, items, tuple if isinstance(node, ast.Tuple) else list)
        case ast.Set(items):
            return set(_display(run, items, list))
        case ast.Dict(keys, values):
            return _dict(run, keys, values)
        case ast.ListComp():
            return _list_comprehension(run, node)
        case ast.GeneratorExp(item, loops):
            return _lazily(run, _inner_frame(run), loops, partial(evaluate, run, item))
        case ast.SetComp(item, loops):
            return set(_lazily(run, _inner_frame(run), loops, partial(evaluate, run, item)))
        case ast.DictComp(key, item, loops):
            return dict(
                _lazily(run, _inner_frame(run), loops, lambda: (evaluate(run, key), evaluate(run, item)))
            )
        case ast.JoinedStr(pieces):
            return _text(run, pieces)
        case ast.NamedExpr(target, value):
            assign(run, target, evaluate(run, value))
            return look_up(run, target.id)
        case ast.Lambda():
            return closure(run, node)
        case ast.Yield(value):
            return run.frame.yields.append(value and evaluate(run, value))
        case ast.YieldFrom(value):
            return run.frame.yields.extend(items_of(run, evaluate(run, value)))
    raise Unsupported(f"`{ast.unparse(node)}` is not followed")


def condition(run: Run, node: ast.expr) -> Any:
    """A bool, or a dynamic one."""
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            outcome = opposite(run, condition(run, operand))
        case ast.BoolOp(sign, operands):
            outcome = _short_circuit(run, isinstance(sign, ast.Or), operands, condition)
        case _:
            outcome = truth(run, evaluate(run, node))
    run.frame.tested = outcome, node
    return outcome


def _short_circuit(
    run: Run, is_or: bool, operands: list[ast.expr], way: Callable[[Run, ast.expr], Any]
) -> Any:
    first = way(run, operands[0])
    if len(operands) == 1:
        return first
    is_flag = isinstance(first, Dynamic) and first.kind == "bool"

    def stop() -> Any:
        return is_or if is_flag else first

    def go_on() -> Any:
        rest = _short_circuit(run, is_or, operands[1:], way)
        return truth(run, rest) if is_flag and is_tensor(run, rest) else rest

    return choose(run, truth(run, first), *((stop, go_on) if is_or else (go_on, stop)))


def _comparisons(run: Run, left: Any, signs: list[ast.cmpop], others: list[ast.expr]) -> Any:
    right = evaluate(run, others[0])
    result = operators.comparison(run, signs[0], left, right)
    if len(signs) == 1:
        return result
    return choose(
        run, truth(run, result), lambda: _comparisons(run, right, signs[1:], others[1:]), lambda: False
    )


def _items(run: Run, nodes: list[ast.expr], keeps_stars: bool) -> list[Any]:
    items: list[Any] = []
    for node in nodes:
        if not isinstance(node, ast.Starred):
            items.append(evaluate(run, node))
            continue
        value = evaluate(run, node.value)
        is_kept = keeps_stars and isinstance(value, Dynamic) and value.kind in (SIZES, "list[int]", TENSORS)
        items += [STAR, value] if is_kept else items_of(run, value)
    return items


def _display(run: Run, nodes: list[ast.expr], as_type: type) -> Any:
    items = _items(run, nodes, keeps_stars=True)
    if not any(item is STAR for item in items):
        return as_type(items)
    marked = [
        (mark is STAR, item) for mark, item in zip([None, *items], items, strict=False) if item is not STAR
    ]
    if all(item.kind != TENSORS if is_starred else is_number(item) for is_starred, item in marked):
        return packed(run, items, as_type)
    return as_type(
        own for is_starred, item in marked for own in (items_of(run, item) if is_starred else [item])
    )


def _dict(run: Run, keys: list[ast.expr | None], values: list[ast.expr]) -> dict[Any, Any]:
    result: dict[Any, Any] = {}
    for key, value in zip(keys, values, strict=True):
        result.update({evaluate(run, key): evaluate(run, value)} if key else evaluate(run, value))
    return result


def _call(run: Run, node: ast.Call) -> Any:
    function = evaluate(run, node.func)
    if function is super:
        given = _items(run, node.args, keeps_stars=False)
        return Super(*(given or [look_up(run, "__class__"), look_up(run, run.frame.node.args.args[0].arg)]))
    is_list = isinstance(function, Method) and function.receiver.kind == TENSORS
    if is_list and function.name == "extend" and isinstance(items := node.args[0], ast.GeneratorExp):
        # Each item may read those before it.
        return _each(run, items, lambda item: change_list(run, function.receiver, "append", [item]))
    args = _items(run, node.args, keeps_stars=isinstance(function, Method) and not is_list)
    names = [keyword.arg and ast.Constant(keyword.arg) for keyword in node.keywords]
    return run.call(
        function, args, _dict(run, [n or None for n in names], [own.value for own in node.keywords])
    )


def closure(run: Run, node: ast.FunctionDef | ast.Lambda) -> Closure:
    positional = [own.arg for own in (*node.args.posonlyargs, *node.args.args)]
    defaults = [*zip(positional[::-1], node.args.defaults[::-1], strict=False)]
    defaults += [
        (own.arg, d) for own, d in zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True) if d
    ]
    return Closure(node, run.frame, {name: evaluate(run, default) for name, default in defaults}, run.call)


def _inner_frame(run: Run) -> Frame:
    outer = run.frame
    return Frame(outer.node, outer.file, outer.globals, parent=outer, is_wrapper=True)


def _lazily(run: Run, frame: Frame, loops: list[ast.comprehension], item: Callable[[], Any]) -> Iterator[Any]:
    with run.inside(frame):
        values = items_of(run, run.evaluate(loops[0].iter))

    def produced() -> Iterator[Any]:
        for value in values:
            with run.inside(frame):
                assign(run, loops[0].target, value)
                if not all(_settled_condition(run, test) for test in loops[0].ifs):
                    continue
                found = _lazily(run, frame, loops[1:], item) if loops[1:] else [item()]
            yield from found

    return produced()


def _settled_condition(run: Run, test: ast.expr) -> bool:
    if isinstance(outcome := condition(run, test), Dynamic):
        raise Unsupported("a comprehension picks its items by something that depends on the input")
    return bool(outcome)


def _each(run: Run, node: ast.ListComp | ast.GeneratorExp, take: Callable[[Any], object]) -> None:
    def inside(loops: list[ast.comprehension]) -> None:
        if not loops:
            take(evaluate(run, node.elt))
            return

        def body() -> None:
            if all(_settled_condition(run, test) for test in loops[0].ifs):
                inside(loops[1:])

        run_loop(run, loops[0].target, evaluate(run, loops[0].iter), body, [])

    with run.inside(_inner_frame(run)):
        inside(node.generators)


def _list_comprehension(run: Run, node: ast.ListComp) -> Any:
    """It is dynamic if its first item is a tensor."""
    whole, items, count = growing_list(run, node, []), list[Any](), 0
    run.frame.names[".items"] = items  # a dynamic loop must notice that it grows

    def take(item: Any) -> None:
        nonlocal count
        if not items and node not in run.lessons.static_lists and (count or is_tensor(run, item)):
            change_list(run, whole, "append", [item])
            count += 1
        else:
            items.append(item)

    _each(run, node, take)
    run.frame.names.pop(".items", None)
    return whole if count else items


def _text(run: Run, pieces: list[ast.expr]) -> str:
    parts = [
        _formatted(run, own) if isinstance(own, ast.FormattedValue) else evaluate(run, own) for own in pieces
    ]
    if not any(isinstance(part, Dynamic | Message) for part in parts):
        return "".join(parts)
    return message([own for part in parts for own in (part.parts if isinstance(part, Message) else [part])])


def _formatted(run: Run, piece: ast.FormattedValue) -> Any:
    value = evaluate(run, piece.value)
    if isinstance(value, Message) or (isinstance(value, Dynamic) and value.kind in NUMBERS):
        return value
    if is_dynamic(value):
        return message([f"<{ast.unparse(piece.value)}>"])
    conversions: dict[int, Callable[[Any], Any]] = {ord("r"): repr, ord("s"): str, ord("a"): ascii}
    converted = conversions.get(piece.conversion, plain)(value)
    return format(converted, evaluate(run, piece.format_spec) if piece.format_spec else "")
