"""The types of Python values, as far as C++ must know them. `joining.py` finds the type that holds two."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache
from typing import Self


@dataclass(frozen=True, order=True)
class Symbol:
    """A class, function or constant of the Python. The source itself is the file ""."""

    file: str
    name: str


@dataclass(frozen=True, order=True)
class Site:
    """Where a function value is made. All that may reach one variable share a signature."""

    label: str
    file: str = ""
    line: int = 0
    column: int = 0


class Elements(Enum):
    UNKNOWN = auto()
    BOOL = auto()
    INT = auto()
    FLOAT = auto()


class Flavour(Enum):
    """Python's tuples of numbers are lists here, and `isinstance` must still tell the two apart."""

    LIST = auto()
    TUPLE = auto()
    EITHER = auto()


@dataclass(frozen=True)
class Type:
    nullable: bool = field(default=False, kw_only=True)

    @property
    def present(self) -> Self:
        return replace(self, nullable=False) if self.nullable else self

    @property
    def is_boxed(self) -> bool:
        """It may be None and needs a flag for that. Tensors, modules and functions can be empty instead."""
        return self.nullable and not isinstance(self, Tensor | Array | Module | Function | Instance)

    @property
    def parts(self) -> tuple["Type", ...]:
        """The types of the values inside it."""
        return ()


@dataclass(frozen=True)
class Unknown(Type):
    """Nothing has reached it yet."""


@dataclass(frozen=True)
class Nothing(Type):
    """Only ever None."""


@dataclass(frozen=True)
class Number(Type):
    pass


@dataclass(frozen=True)
class Bool(Number):
    pass


@dataclass(frozen=True)
class Int(Number):
    pass


@dataclass(frozen=True)
class Float(Number):
    may_be_int: bool = False


@dataclass(frozen=True)
class Complex(Type):
    pass


@dataclass(frozen=True)
class Str(Type):
    pass


@dataclass(frozen=True)
class Tensor(Type):
    elements: Elements = Elements.UNKNOWN
    is_parameter: bool = False
    may_be_number: bool = False
    """As a sum that starts as 0."""


@dataclass(frozen=True)
class Array(Type):
    """NumPy's. C++ holds it as a tensor."""

    elements: Elements = Elements.UNKNOWN


@dataclass(frozen=True)
class Container(Type):
    element: Type

    @property
    def parts(self) -> tuple[Type, ...]:
        return (self.element,)


@dataclass(frozen=True)
class List(Container):
    length: int | None = None
    flavour: Flavour = Flavour.LIST


@dataclass(frozen=True)
class Set(Container):
    pass


@dataclass(frozen=True)
class Dict(Container):
    key: Type = Str()
    """A string or an int."""
    missing: str = ""
    """What a `defaultdict` stores for a key that it lacks, in Python; or COUNTED."""


COUNTED = "counted"
"""A `Counter` gives 0 for a key that it lacks, and stores nothing."""


@dataclass(frozen=True)
class Tuple(Type):
    items: tuple[Type, ...]
    fields: tuple[str, ...] = ()

    @property
    def parts(self) -> tuple[Type, ...]:
        return self.items


@dataclass(frozen=True)
class Keywords(Type):
    """`**kwargs`, or a dict of mixed types that is written out. Only its items reach the C++."""


@dataclass(frozen=True)
class Dynamic(Type):
    """Only the run shows what it holds, as with parsed JSON."""

    seen: str = ""
    """What it held under `port`, as an annotation in which a dict of unlike values is written out."""


@dataclass(frozen=True)
class SharedDict(Dynamic):
    """A dict of unlike values that changes. Its names share it."""


@dataclass(frozen=True)
class IntOrTuple(Type):
    """A kernel's size that is 3 in one call and (1, 7) in another."""

    length: int
    flavour: Flavour


@dataclass(frozen=True)
class Defined(Type):
    """Of a class that the Python defines."""

    symbol: Symbol


@dataclass(frozen=True)
class Instance(Defined):
    """A plain object, which its names share."""


@dataclass(frozen=True)
class Record(Defined):
    """A dataclass or named tuple that never changes, so that a copy is as good as the original."""


@dataclass(frozen=True)
class AutogradContext(Defined):
    """The `ctx` of an autograd function."""


@dataclass(frozen=True)
class Module(Type):
    pass


@dataclass(frozen=True)
class SomeModule(Module):
    """What `modules()` yields: it can be inspected, and not called."""


@dataclass(frozen=True)
class Runnable(Module):
    pass


@dataclass(frozen=True)
class KnownModule(Runnable):
    is_pointer: bool = field(default=False, kw_only=True)
    """Borrowed from a module of unknown class after `isinstance`."""


@dataclass(frozen=True)
class Layer(KnownModule):
    name: str
    """Such as `torch.nn.Linear`."""
    wrapper: str = ""
    """`weight_norm` or `spectral_norm`, if one was applied."""


@dataclass(frozen=True)
class OwnModule(KnownModule, Defined):
    pass


@dataclass(frozen=True)
class ErasedModule(Runnable):
    choices: tuple[KnownModule, ...] = ()
    """The modules that a call may run."""

    @property
    def parts(self) -> tuple[Type, ...]:
        return self.choices


@dataclass(frozen=True)
class Sequential(ErasedModule):
    pass


@dataclass(frozen=True)
class AnyModule(ErasedModule):
    pass


@dataclass(frozen=True)
class ModuleList(Module, Container):
    pass


@dataclass(frozen=True)
class ModuleDict(Module, Container):
    pass


@dataclass(frozen=True)
class Function(Type):
    sites: tuple[Site, ...]


@dataclass(frozen=True)
class Class(Type):
    """A class as a value."""

    made: Layer | Defined


@dataclass(frozen=True)
class Object(Type):
    """Of a library class that the entries' rules describe, such as `dtype` or `Optimizer`."""

    name: str


UNKNOWN, NONE, KEYWORDS = Unknown(), Nothing(), Keywords()
BOOL, INT, FLOAT, INT_OR_FLOAT, COMPLEX, STR = Bool(), Int(), Float(), Float(True), Complex(), Str()
TENSOR, PARAMETER, NUMBER_OR_TENSOR = Tensor(), Tensor(is_parameter=True), Tensor(may_be_number=True)
BOOL_TENSOR, INT_TENSOR, FLOAT_TENSOR = Tensor(Elements.BOOL), Tensor(Elements.INT), Tensor(Elements.FLOAT)
ARRAY, BOOL_ARRAY, INT_ARRAY, FLOAT_ARRAY = map(Array, Elements)
INTS, SHAPE, TENSORS = List(INT), List(INT, flavour=Flavour.TUPLE), List(TENSOR)
SOME_MODULE, ANY_MODULE, SEQUENTIAL = SomeModule(), AnyModule(), Sequential()
DTYPE, DEVICE, OPTIONS = Object("dtype"), Object("device"), Object("options")
SLICE, INDEX, ERROR, GUARD = Object("slice"), Object("index"), Object("Error"), Object("Guard")
INNER_FUNCTION = Object("inner function")
OPTIMIZER, STATE_DICT = Object("Optimizer"), Object("StateDict")

SCRIPT_MODULE, SCRIPT_RESULT = Object("ScriptModule"), Object("ScriptResult")
IMAGE, TEXT_FILE, PATH, LOGGER = Object("Image"), Object("TextIO"), Object("Path"), Object("Logger")
PACKAGE, WAVE_FILE, SHARED_DICT = Object("AOTICompiledModel"), Object("Wave_read"), SharedDict()
STORABLE_OBJECTS = frozenset(
    [
        "ScriptModule",
        "Image",
        "Resampling",
        "TextIO",
        "Path",
        "Logger",
        "Wave_read",
        "cv2.CLAHE",
        "AOTICompiledModel",
        "dtype",
        "device",
        "layout",
        "memory_format",
        "slice",
        "Generator",
        "PackedSequence",
        "Optimizer",
        "ParamGroup",
        "LRScheduler",
    ]
)
"""A member or a parameter can have these. Other objects fit only a local variable."""


def optional(inner: Type) -> Type:
    return NONE if isinstance(inner, Nothing | Unknown) else replace(inner, nullable=True)


def choices_of(module: Type) -> tuple[KnownModule, ...]:
    """The modules whose `forward` runs when this one is called."""
    if isinstance(module, KnownModule):
        return (module.present,)
    return module.choices if isinstance(module, ErasedModule) else ()


def sites_of(callee: Type) -> tuple[Site, ...]:
    """A class or a module that stands among functions has one site for its type."""
    if isinstance(callee, Function):
        return callee.sites
    if isinstance(callee, ErasedModule):
        return (Site(type(callee).__name__),)
    return (Site(repr(callee.present)),)


def key_of(table: Type) -> Type:
    return table.key if isinstance(table, Dict) else STR


def holds_module(type_: Type) -> bool:
    return isinstance(type_, Module) or any(map(holds_module, type_.parts))


@lru_cache(maxsize=4096)
def storage(type_: Type) -> Type:
    """Without the details that change nothing in C++. One variable holds all types of one storage."""
    if type_.is_boxed:
        return replace(storage(type_.present), nullable=True)
    match type_:
        case Tensor() | Array() | Unknown():
            return TENSOR
        case Float():
            return FLOAT
        case Dynamic():
            return Dynamic()
        case ModuleList(Unknown()) | ModuleDict(Unknown()):
            return type(type_)(ANY_MODULE)
        case Dict(element, key):
            return Dict(storage(element), key)
        case Container(element):
            return type(type_)(storage(element))
        case Tuple(items):
            return Tuple(tuple(map(storage, items)))
        case IntOrTuple(length):
            return IntOrTuple(length, Flavour.EITHER)
        case ErasedModule():
            return type(type_)()
        case Function():
            return Function(())
        case KnownModule():
            return replace(type_, is_pointer=False, nullable=False)
    return type_.present


_WORDS: dict[type[Type], str] = {
    Nothing: "None",
    AnyModule: "module",
    SomeModule: "module",
    IntOrTuple: "int or tuple",
    ModuleList: "ModuleList",
    ModuleDict: "ModuleDict",
    Sequential: "Sequential",
    Keywords: "dict of mixed types",
    Array: "NumPy array",
    Dynamic: "value of JSON",
    SharedDict: "dict of mixed types",
}


def describe(type_: Type) -> str:
    """In words, for gaps and assumptions."""
    match type_:
        case List(element) | Dict(element) | Set(element) if element != UNKNOWN:
            text = f"{type(type_).__name__.lower()} of {describe(element)}"
        case Layer(name) | Object(name) | Defined(Symbol(name=name)):
            text = name.rpartition(".")[2]
        case _:
            text = _WORDS.get(type(type_), type(type_).__name__.lower())
    return f"{text} or None" if type_.nullable else text
