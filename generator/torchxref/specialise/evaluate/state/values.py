"""The values that the evaluator has beside Python's own."""

import ast
import copy
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NoReturn

import torch

from torchxref.specialise.residual.code import Variable
from torchxref.specialise.unsupported import Unsupported


@dataclass(eq=False)
class Lane:
    """One example call, followed through the model."""

    is_scripts: bool = False
    parent: "Lane | None" = None
    """A branch that no call takes is tried on a copy of this lane's values."""
    members: dict[tuple[int, str], Any] = field(default_factory=dict)
    """What calls have stored on modules, by the module's id and the attribute."""
    copies: dict[int, Any] = field(default_factory=dict)
    failure: Exception | None = None
    """Why it was left behind."""

    def copied(self, example: Any) -> Any:
        return example if isinstance(example, torch.nn.Parameter) else copy.deepcopy(example, self.copies)

    def member(self, key: tuple[int, str], initial: Any) -> Any:
        if key not in self.members:
            self.members[key] = self.copied(self.parent.member(key, initial) if self.parent else initial)
        return self.members[key]


@dataclass(eq=False)
class Examples:
    """What is known of a dynamic value. All variables that hold that value share it."""

    by_lane: dict[Lane, Any]
    may_be_none: bool = False
    is_regular: bool = True
    """Its rank and dtype are the same in every call."""
    has_fixed_length: bool = False
    forks: int = 0
    """How many dynamic branches were open when it was made."""
    origin: object = None
    """The display that made a list, the bounds of a range, or the sequence and position of an item."""
    stands_for_tuple: bool = False
    """It is a list, where the source has a tuple that grows."""
    changes: int = 0
    """How often a list has been changed."""
    spent_by: object = None
    """The function that was written to change a copy of this list, on the bet that nobody reads it again."""
    implies: dict[bool, dict["Examples", bool]] = field(default_factory=dict)
    """For each outcome of a test, which values are then None and which are not."""

    def at(self, lane: Lane) -> Any:
        if lane not in self.by_lane and lane.parent:
            self.by_lane[lane] = lane.copied(self.at(lane.parent))
        return self.by_lane[lane]


class Dynamic:
    """A value that depends on the inputs. Code that simply runs may hold one, but not look into it."""

    __slots__ = ("examples", "variable")

    def __init__(self, variable: Variable, examples: Examples) -> None:
        self.variable, self.examples = variable, examples

    @property
    def kind(self) -> str:
        return self.variable.kind.removesuffix(" | None")

    def _refuse(self, *_: object) -> NoReturn:
        raise Unsupported("a value that depends on the input goes into code that has no Python source")

    __bool__ = __index__ = __float__ = __deepcopy__ = __lt__ = __gt__ = __array__ = _refuse

    def __eq__(self, other: object) -> bool:
        return self is other or self._refuse()

    def __hash__(self) -> int:
        self._refuse()


class Known:
    """A number, or a tuple of numbers, that is settled and also has a name, such as `self.head_dim`."""

    variable: Variable


class KnownInt(int, Known):
    pass


class KnownFloat(float, Known):
    pass


class KnownTuple(tuple[Any, ...], Known):
    pass


_KNOWN_TYPES = {int: KnownInt, float: KnownFloat, tuple: KnownTuple}
_PLAIN_TYPES: dict[type, type] = {known_type: own for own, known_type in _KNOWN_TYPES.items()}


def can_be_known(value: Any) -> bool:
    if type(plain(value)) is tuple:
        return bool(value) and all(type(plain(item)) is int for item in value)
    return type(plain(value)) in (int, float)


def known(value: Any, variable: Variable) -> Any:
    twin = _KNOWN_TYPES[type(plain(value))](value)
    twin.variable = variable
    return twin


def plain(value: Any) -> Any:
    return _PLAIN_TYPES[type(value)](value) if isinstance(value, Known) else value


@dataclass(frozen=True, eq=False)
class Method:
    """A method of a dynamic tensor or list, which has yet to be called."""

    receiver: Dynamic
    name: str


class Message(str):
    """Text with dynamic values in it. It can be raised or logged, and nothing may depend on it."""

    parts: list[str | Dynamic]

    def __eq__(self, other: object) -> bool:
        raise Unsupported("the code depends on text that is made from its input")

    def __hash__(self) -> int:
        return self == self


def message(parts: list[str | Dynamic]) -> Message:
    text = Message("".join("..." if isinstance(part, Dynamic) else part for part in parts))
    text.parts = parts
    return text


@dataclass(eq=False)
class Frame:
    """One call of a function."""

    node: ast.FunctionDef | ast.Lambda
    file: str
    globals: dict[str, Any]
    names: dict[str, Any] = field(default_factory=dict)
    cells: dict[str, Any] = field(default_factory=dict)
    parent: "Frame | None" = None
    """The frame that a nested function or a comprehension stands in."""
    arguments: Any = None
    """The caller sees what the function does to them."""
    is_wrapper: bool = False
    """It belongs to a decorator, whose variables are of no interest to a reader."""
    nonlocals: set[str] = field(default_factory=set)
    yields: list[Any] = field(default_factory=list)
    passes: Counter[ast.stmt] = field(default_factory=Counter)
    """How often each statement that adds to a tuple has run."""
    open_forks: int = 0
    tested: tuple[Any, ast.expr] | None = None
    """The outcome of the last test, with its source."""

    @property
    def name(self) -> str:
        return getattr(self.node, "name", "a lambda")


@dataclass(eq=False)
class Closure:
    """A function that evaluated code has defined."""

    node: ast.FunctionDef | ast.Lambda
    frame: Frame
    defaults: dict[str, Any]
    call: Any

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.call(self, list(args), kwargs)
