"""Values that nest: tuples, lists, dicts and output objects."""

import dataclasses
from collections.abc import Callable
from typing import Any


def is_record(value: Any) -> bool:
    return dataclasses.is_dataclass(value) and not isinstance(value, type)


def parts_of(value: Any) -> dict[Any, Any] | None:
    """By field, key or position. None for a leaf."""
    if is_record(value):
        return {own.name: getattr(value, own.name, None) for own in dataclasses.fields(value)}
    if isinstance(value, dict):
        return dict(value)
    return dict(enumerate(value)) if isinstance(value, tuple | list) else None


def rebuilt(value: Any, parts: dict[Any, Any]) -> Any:
    kind: Any = type(value)
    if is_record(value):
        return kind(**parts)
    if isinstance(value, dict):
        return kind(parts)
    if hasattr(value, "_fields"):
        return kind(*parts.values())
    return (list if isinstance(value, list) else tuple)(parts.values())


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """With each leaf changed. A part in which nothing changes, such as a config, stays the same object."""
    if (parts := parts_of(value)) is None:
        return change(value)
    changed = {key: mapped(part, change) for key, part in parts.items()}
    return value if all(changed[key] is part for key, part in parts.items()) else rebuilt(value, changed)


def leaves_of(value: Any) -> list[Any]:
    parts = parts_of(value)
    return [value] if parts is None else [leaf for part in parts.values() for leaf in leaves_of(part)]
