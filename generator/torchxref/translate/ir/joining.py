"""The narrowest type that holds two others. None where C++ has no such type."""

from collections.abc import Iterable

from torchxref.translate.ir import types as t


def join_all(types: Iterable[t.Type]) -> t.Type | None:
    joined: t.Type | None = t.UNKNOWN
    for one in types:
        joined = joined and join(joined, one)
    return joined


def join(a: t.Type, b: t.Type) -> t.Type | None:
    if a is b or isinstance(b, t.Unknown) or a == b:
        return a
    if isinstance(a, t.Unknown):
        return b
    if t.NONE in (a, b):
        return t.optional(a if b == t.NONE else b)
    joined = _join_present(a.present, b.present) or _join_present(b.present, a.present)
    return t.optional(joined) if joined and (a.nullable or b.nullable) else joined


def mixes_bool(a: t.Type, b: t.Type) -> bool:
    if isinstance(a, t.Container) and isinstance(b, t.Container):
        return mixes_bool(a.element, b.element)
    return (
        isinstance(a, t.Number) and isinstance(b, t.Number) and isinstance(a, t.Bool) != isinstance(b, t.Bool)
    )


def in_order(modules: Iterable[t.KnownModule]) -> tuple[t.KnownModule, ...]:
    """Each once, and in one order, so that equal sets of choices give equal types."""
    return tuple(sorted(set(modules), key=repr))


def _join_present(a: t.Type, b: t.Type) -> t.Type | None:
    match a, b:
        case _ if a == b:
            return a
        case t.Float(), t.Number():
            return t.INT_OR_FLOAT
        case t.Int(), t.Bool():
            return t.INT
        case t.Tensor(), t.Number():
            return t.NUMBER_OR_TENSOR
        case t.Tensor(), t.Tensor():
            return t.NUMBER_OR_TENSOR if t.NUMBER_OR_TENSOR in (a, b) else t.TENSOR
        case t.Array(), t.Array():
            return t.ARRAY
        case t.Dynamic(), t.Dynamic() if type(a) is type(b):
            return t.Dynamic()
        case t.Object("device"), t.Str():
            return t.DEVICE
        case t.Module(), t.Module():
            return _join_modules(a, b)
        case t.Function() | t.Class(), t.Function() | t.Class() | t.Runnable():
            return t.Function(tuple(sorted({*t.sites_of(a), *t.sites_of(b)})))
    return _join_collections(a, b)


def _join_modules(a: t.Type, b: t.Type) -> t.Type:
    if isinstance(a, t.Runnable) and isinstance(b, t.Runnable):
        are_sequential = isinstance(a, t.Sequential) and isinstance(b, t.Sequential)
        return (t.Sequential if are_sequential else t.AnyModule)(in_order(t.choices_of(a) + t.choices_of(b)))
    if isinstance(a, t.Container) and type(a) is type(b) and (element := join(*a.parts, *b.parts)):
        return type(a)(element)
    return t.SOME_MODULE


def _join_collections(a: t.Type, b: t.Type) -> t.Type | None:
    match a, b:
        case t.Tuple(), t.Tuple() if len(a.items) == len(b.items):
            items = [join(*pair) for pair in zip(a.items, b.items, strict=True)]
            return None if None in items else t.Tuple(tuple(filter(None, items)))
        case t.Tuple(), t.List() | t.Tuple() if element := join_all(a.items):
            return join(t.List(element, len(a.items), t.Flavour.TUPLE), b)
        case t.List(), t.List() if element := join(a.element, b.element):
            return t.List(element, a.length if a.length == b.length else None, _flavour(a.flavour, b.flavour))
        case t.Dict(), t.Dict() if a.missing != b.missing:
            return None
        case t.Dict(t.UNKNOWN), t.Dict():
            return b
        case t.Dict(), t.Dict() if a.key == b.key and (element := join(a.element, b.element)):
            return t.Dict(element, a.key, a.missing)
        case t.Set(), t.Set() if element := join(a.element, b.element):
            return t.Set(element)
        case t.IntOrTuple(), t.Int():
            return a
        case t.List(t.INT, int(length)), t.Int() if length > 1:
            return t.IntOrTuple(length, a.flavour)
        case t.IntOrTuple(), t.IntOrTuple() | t.List(t.INT) if a.length == b.length:
            return t.IntOrTuple(a.length, _flavour(a.flavour, b.flavour))
    return None


def _flavour(a: t.Flavour, b: t.Flavour) -> t.Flavour:
    return a if a == b else t.Flavour.EITHER
