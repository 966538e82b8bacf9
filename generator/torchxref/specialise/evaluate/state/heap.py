"""The Python containers that a function can reach. Each side of a dynamic branch gets its own contents."""

import functools
import types
from collections import OrderedDict, defaultdict, deque
from collections.abc import Iterator
from typing import Any

from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Closure, Dynamic, Frame, Known, Method

Heap = dict[int, tuple[Any, Any]]
"""By id: a container, and a shallow copy of it."""
_MUTABLE = (list, dict, set, OrderedDict, defaultdict, deque)


def reachable(run: Run, *roots: Any) -> Iterator[Any]:
    seen, waiting = set(), list(roots)
    while waiting:
        value = waiting.pop()
        if id(value) not in seen:
            seen.add(id(value))
            yield value
            waiting += _parts(run, value)


def _parts(run: Run, value: Any) -> list[Any]:
    match value:
        case Known() | Dynamic() | str():
            return []
        case dict() if id(value) in run.objects:
            return [*dict.values(value), vars(value)]
        case dict():
            return list(dict.values(value))
        case list() | tuple() | set() | deque():
            return list(value)
        case slice():
            return [value.start, value.stop, value.step]
        case Frame():
            return [value.names, value.yields, value.arguments, value.parent]
        case Closure():
            return [value.frame]
        case Method():
            return [value.receiver]
        case types.MethodType() | types.BuiltinMethodType():
            return [value.__self__]
        case functools.partial():
            return [value.func, value.args, value.keywords]
    return [vars(value)] if id(value) in run.objects and hasattr(value, "__dict__") else []


def contents(run: Run, *roots: Any) -> Heap:
    return {id(own): (own, own.copy()) for own in reachable(run, *roots) if type(own) in _MUTABLE}


def restore(heap: Heap) -> None:
    for container, saved in heap.values():
        fill(container, saved)


def fill(container: Any, items: Any) -> None:
    if not is_same(container, items):
        container.clear()
        (container.extend if isinstance(container, list | deque) else container.update)(items)


def is_same(one: Any, other: Any) -> bool:
    if len(one) != len(other):
        return False
    if isinstance(one, dict):
        return all(key in other and value is other[key] for key, value in one.items())
    return one == other if isinstance(one, set) else all(a is b for a, b in zip(one, other, strict=True))
