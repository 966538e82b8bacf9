"""Gives each definition, member and variable a name that C++ accepts and that nothing else has."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import count

from torchxref.translate import ir
from torchxref.translate.ir import types as t

# `cv_out` is the parameter of the lambdas in the rules for cv2.
_RESERVED = frozenset(
    """
    cv_out
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept
    const const_cast consteval constexpr constinit continue decltype default delete do double
    dynamic_cast else enum explicit export extern false float for friend goto if inline int int64_t long
    main mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public
    register reinterpret_cast requires return short signed size_t sizeof static static_assert
    static_cast struct switch template this thread_local throw true try typedef typeid typename union
    unsigned using virtual void volatile wchar_t while xor xor_eq assert errno linux unix stdin stdout
    stderr EOF INFINITY NAN NULL LOG CHECK M_PI M_E Slice Ellipsis
    """.split()  # noqa: SIM905
)
# Declared at global scope by the C library or by LibTorch.
_GLOBALS_OF_C = frozenset(
    """
    F at c10 pytorch standin std torch torchxref abs clock div exit exp floor gamma index link log pow
    rand random read remove round select signal sin cos sleep sqrt step swab system tanh time write
    y0 y1 yn j0 j1 jn
    """.split()  # noqa: SIM905
)
# A member of such a name would hide one that torch::nn::Module has.
_OF_MODULE = frozenset(
    """
    apply as buffers children clone eval forward is_training load modules name named_buffers
    named_children named_modules named_parameters options parameters pretty_print reset save to train
    zero_grad
    """.split()  # noqa: SIM905
)

STAND_INS = "standin"
"""The namespace of what the translator defines in place of a library's class or function."""
# The other records that the translator supplies are the reader's own configs, under the reader's names.
_NAMELESS_RECORDS = ("Fields", "Namespace")


def identifier(name: str) -> str:
    return f"{name}_" if name in _RESERVED else name


def _stands_in(definition: ir.Definition) -> bool:
    is_record = isinstance(definition, ir.Struct) and isinstance(definition.type, t.Record)
    return definition.symbol.file.startswith("<") and (
        not is_record or definition.symbol.name in _NAMELESS_RECORDS
    )


class GlobalNames:
    """All files share one C++ namespace, in which the source's own names come first."""

    def __init__(self, program: ir.Program) -> None:
        self._names: dict[t.Symbol, str] = {}
        self.taken: set[str] = set()
        for symbol in sorted(
            dict.fromkeys(own.symbol for own in program.definitions), key=lambda own: bool(own.file)
        ):
            name = identifier(symbol.name)
            further = (f"{identifier(symbol.name)}{number}" for number in count(2))
            name += "_" * (name in _GLOBALS_OF_C)
            while name in self.taken:
                name = next(further)
            self._names[symbol] = name
            self.taken.add(name)
        self.stand_ins = {own.symbol for own in program.definitions if _stands_in(own)}
        self._hiding = {
            self._names[own.symbol] for own in program.definitions if not isinstance(own, ir.Constant)
        }

    def declared(self, symbol: t.Symbol) -> str:
        """Without its namespace."""
        return self._names.get(symbol) or identifier(symbol.name)

    def of(self, symbol: t.Symbol) -> str:
        return f"{STAND_INS}::" * (symbol in self.stand_ins) + self.declared(symbol)

    def of_struct(self, type_: t.Defined, is_declared: bool = False) -> str:
        """A module's plain name is that of its holder."""
        return (self.declared if is_declared else self.of)(type_.symbol) + "Impl" * isinstance(
            type_, t.Module
        )

    def of_member(self, owner: t.Type, name: str, is_method: bool = False) -> str:
        is_inherited = name in _OF_MODULE and not (is_method and name in ("forward", "train"))
        if name in self._hiding or (is_inherited and isinstance(owner, t.Module)):
            return f"{name}_"
        return name if name == "main" else identifier(name)


class LocalNames:
    """Of one function. A variable gets its name where it is declared."""

    def __init__(self, variables: Iterable[ir.Variable], outer: Collection[str]) -> None:
        self._pythons = {identifier(own.name) for own in variables if not own.is_temporary}
        self._outer = outer
        self._visible: dict[ir.Variable, str] = {}

    def __getitem__(self, variable: ir.Variable) -> str:
        return self._visible[variable]

    def hides(self, name: str) -> bool:
        return name in self._pythons or name in self._visible.values()

    def declare(self, variable: ir.Variable) -> str:
        if variable not in self._visible:
            self._visible[variable] = self._free_name(variable)
        return self._visible[variable]

    def _free_name(self, variable: ir.Variable) -> str:
        name, taken = identifier(variable.name), set(self._visible.values())
        if not variable.is_temporary and name not in taken:
            return name
        other = next((own for own, its in self._visible.items() if its == name), variable)
        if not variable.is_temporary and type(other.type) is not type(variable.type):
            name += "_" + (
                "module" if isinstance(variable.type, t.Module) else type(variable.type).__name__.lower()
            )
        taken |= self._pythons
        numbered = (f"{name}{at if at > 1 else ''}" for at in range(1, len(taken) + len(self._outer) + 2))
        return next(own for own in numbered if own not in taken and own not in self._outer)

    @contextmanager
    def block(self, visible: Collection[ir.Variable] | None = None) -> Iterator[None]:
        """A lambda sees only what it captures, so its own variables may take the other names again."""
        outer = self._visible
        self._visible = {own: name for own, name in outer.items() if visible is None or own in visible}
        try:
            yield
        finally:
            self._visible = outer
