"""What one piece of code finds out and another must know. A fact that is noted stays true."""

import ast
from dataclasses import dataclass
from typing import Generic, TypeVar

from torchxref.translate import ir
from torchxref.translate.build.state.flow import Flow
from torchxref.translate.build.state.slots import Scope, Slot, Variant
from torchxref.translate.frontend.files import Class, Function
from torchxref.translate.ir import types as t

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Fact:
    pass


@dataclass(frozen=True)
class Setting(Generic[T]):
    """A fact that has a value."""


@dataclass(frozen=True)
class Listing(Generic[T]):
    """A list that only grows."""


@dataclass(frozen=True, slots=True)
class Settled(Fact):
    """Nothing more will be guessed, so a type that is still unknown is a gap."""


@dataclass(frozen=True, slots=True)
class NestsSequentials(Fact):
    """Some Sequential is used in a way that LibTorch's own does not allow."""


@dataclass(frozen=True, slots=True)
class TellsIntFromTuple(Fact):
    pass


@dataclass(frozen=True, slots=True)
class HoldsNonzeroNumber(Fact):
    """Some variable that may hold a tensor also holds a number other than 0."""


@dataclass(frozen=True, slots=True)
class SlotFact(Fact):
    slot: Slot


class MayBeBool(SlotFact):
    """It holds numbers, and at times `True` or `False`."""


class Changed(SlotFact):
    """Its list or dict is changed in place."""


class ChangedByMethod(SlotFact):
    """This member's list or dict is changed after construction."""


class Kept(SlotFact):
    """Its list or dict becomes a member."""


class ChangedAsMember(SlotFact):
    """Its list or dict becomes a member that is changed."""


class Copied(SlotFact):
    """This parameter is taken by value, as it or its override is written."""


class Lent(SlotFact):
    """This parameter is a reference to the caller's list."""


class Stored(SlotFact):
    """Some method assigns this member, or a gap would."""


class Buffer(SlotFact):
    pass


class Registered(SlotFact):
    """This member is a parameter or a buffer."""


class LoopVariable(SlotFact):
    pass


class CountsUp(SlotFact):
    """This loop's variable is never negative."""


class OutlivesLoop(SlotFact):
    pass


@dataclass(frozen=True, slots=True)
class SetIn(Fact):
    """This function, or a method of this class, gives the member a value other than None."""

    slot: Slot
    setter: Scope | Class


@dataclass(frozen=True, slots=True)
class Varies(Fact):
    """Some member of this name changes after construction."""

    name: str


@dataclass(frozen=True, slots=True)
class ScopeFact(Fact):
    scope: Scope


class WritesArguments(ScopeFact):
    """It changes in place a tensor that is not its own."""


class ReturnsAlias(ScopeFact):
    """Its result may have another name."""


class Captures(ScopeFact):
    pass


class Constructs(ScopeFact):
    """A constructor calls this method."""


class Virtual(ScopeFact):
    pass


class Overrides(ScopeFact):
    pass


class Erased(ScopeFact):
    """A container runs this `forward` without knowing its class."""


class Called(ScopeFact):
    pass


@dataclass(frozen=True, slots=True)
class DeepCopied(Fact):
    owner: Class


@dataclass(frozen=True, slots=True)
class InPlace(Fact):
    """Some layer of this class has `inplace=True`."""

    layer: str


@dataclass(frozen=True, slots=True)
class NeedsForward(Fact):
    """Such a module goes into a Sequential or an AnyModule, which compiles only if it has a `forward`."""

    module: t.Type


@dataclass(frozen=True, slots=True)
class StartsSequential(Fact):
    """Such a module may be the first of a Sequential, and so may write to the caller's tensor."""

    module: t.Type


@dataclass(frozen=True, slots=True)
class Uses(Fact):
    """Some code calls this library name."""

    name: str


@dataclass(frozen=True)
class CallShape(Setting[tuple[str, ...]]):
    """For each argument that callers pass to a function value: its keyword, or nothing."""

    site: t.Site


@dataclass(frozen=True)
class KeywordDefault(Setting[ast.expr]):
    """What a parameter that stands for an item of `**kwargs` is where a call leaves it out."""

    slot: Slot


@dataclass(frozen=True)
class LoopEnd(Setting[Flow]):
    """What holds at the end of a loop's body, and so at its head the next time round."""

    loop: Slot


@dataclass(frozen=True)
class AfterGap(Setting[tuple[str, int]]):
    """The file and line of the gap that would have set this slot."""

    slot: Slot


@dataclass(frozen=True)
class EffectsOf(Listing[ir.Effect | ir.Runs]):
    scope: Scope


@dataclass(frozen=True)
class Variants(Listing[Variant]):
    function: Function


@dataclass(frozen=True)
class KeywordNames(Listing[str]):
    """What callers pass to `**kwargs`."""

    variant: Variant


@dataclass(frozen=True)
class Members(Listing[str]):
    owner: Class


@dataclass(frozen=True)
class Subclasses(Listing[Class]):
    """Those that are used, at any depth."""

    base: Class


@dataclass(frozen=True)
class UsedClasses(Listing[Class]):
    pass


@dataclass(frozen=True)
class MadeLayers(Listing[str]):
    pass


@dataclass(frozen=True)
class WrappedLayers(Listing[str]):
    """The classes to which `weight_norm` or `spectral_norm` is applied."""


@dataclass(frozen=True)
class TypesUnder(Listing[t.Type]):
    """Of the values that dicts of unlike values keep under this key."""

    key: str
