"""A slot is something that has one type, such as a parameter, a member, or one assignment to a name."""

from dataclasses import dataclass
from enum import Enum, auto

from torchxref.translate.frontend.files import Class, Constant, Function
from torchxref.translate.ir import types as t


@dataclass(eq=False)
class Variant:
    """One C++ overload of a Python function. Most functions have only one."""

    function: Function
    index: int = 0
    starred: int = 0
    """How many arguments `*args` takes."""

    def slot(self, name: str) -> "ParameterSlot":
        return ParameterSlot(self, name)

    @property
    def result(self) -> "ResultSlot":
        return ResultSlot(self)


class LooseLines(Enum):
    SCRIPT = auto()


SCRIPT = LooseLines.SCRIPT
Unit = Variant | LooseLines
"""What is built as a whole, and built again when something that it read has changed."""
Scope = Unit | t.Site | Constant | Function
"""What holds local variables. A site is a lambda, and a function stands for its defaults."""


@dataclass(frozen=True, slots=True)
class Slot:
    pass


@dataclass(frozen=True, slots=True)
class LocalSlot(Slot):
    scope: Scope
    line: int
    column: int
    name: str


@dataclass(frozen=True, slots=True)
class ElementSlot(Slot):
    """The items of a comprehension, or what `item()` takes out of a tensor."""

    scope: Scope
    line: int
    column: int


class DictSlot(ElementSlot):
    """A dict that is written out. It is revised if it later gets values of another kind."""


@dataclass(frozen=True, slots=True)
class ShapeSlot(Slot):
    """All dicts of unlike values that are written with these keys. It is revised if one of them changes."""

    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ParameterSlot(Slot):
    variant: Variant
    name: str


@dataclass(frozen=True, slots=True)
class ArgumentSlot(Slot):
    """A parameter of a function value."""

    site: t.Site
    index: int


@dataclass(frozen=True, slots=True)
class ResultSlot(Slot):
    scope: Scope


@dataclass(frozen=True, slots=True)
class MemberSlot(Slot):
    owner: Class
    name: str


@dataclass(frozen=True, slots=True)
class LayersSlot(Slot):
    """The layers of a class that derives from `Sequential`."""

    owner: Class


@dataclass(frozen=True, slots=True)
class GlobalSlot(Slot):
    constant: Constant


@dataclass(frozen=True, slots=True)
class InputSlot(Slot):
    """A variable that loose lines read and do not set."""

    name: str


@dataclass(frozen=True, slots=True)
class Mark(Slot):
    """Stands among a value's origins for something that has no slot."""

    meaning: str


NAMED_ELSEWHERE: frozenset[Slot] = frozenset([Mark("a tensor that may have a name")])
OF_A_LAYER: frozenset[Slot] = frozenset([Mark("a tensor of a layer")])
A_BOOL_AT_TIMES = Mark("a number that may be a bool")
