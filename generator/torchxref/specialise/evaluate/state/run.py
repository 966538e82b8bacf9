"""The state of one evaluation of a model."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from torchxref.specialise.evaluate.state.values import Dynamic, Examples, Frame, Known, Lane, known
from torchxref.specialise.program import Instance, Program
from torchxref.specialise.residual.code import Block, Comment, Statement, Variable, read


@dataclass
class Lessons:
    """What shows only after code that depends on it has been written. The evaluation then starts again."""

    changing: dict[tuple[object, str], set[str]] = field(default_factory=dict)
    """Attributes that a call assigns, by a module's family or a struct's name, with their annotations."""
    static_lists: set[object] = field(default_factory=set)
    """Displays of lists that come to hold more than tensors."""
    growing_tuples: set[tuple[ast.AST, str]] = field(default_factory=set)
    """Variables that a loop adds tensors to, each with its function."""
    shared_lists: set[object] = field(default_factory=set)
    """Functions that change a list which their caller goes on to read."""
    inlined: set[object] = field(default_factory=set)
    """Functions from which a tensor gets out by another way than the result, as into a hook's list."""
    peeled_loops: set[ast.AST] = field(default_factory=set)
    """Loops over something dynamic, whose first pass gives a variable another type, as from 0 or None."""
    unrolled_loops: set[ast.AST] = field(default_factory=set)
    """Loops over something dynamic, whose bodies need each item to be settled."""


class StartAgain(BaseException):
    """It passes through the library's own `except Exception`."""


@dataclass(eq=False)
class Path:
    """One way through the dynamic branches of a function, set aside while another is followed."""

    exit: str
    """`return`, `break`, `continue` or `raise`; empty if it goes on to the next statement."""
    value: Any
    lanes: list[Lane]
    block: Block
    facts: "Facts"
    heap: Any
    """The contents of the containers that it can reach; None where there is no other path."""


Paths = list[Path] | None
"""None stands for the usual case: one path, which goes on, and which is the run's present state."""


@dataclass(frozen=True)
class Facts:
    """What the branches that led here have shown."""

    is_none: dict[Examples, bool] = field(default_factory=dict)
    is_true: dict[Examples, bool] = field(default_factory=dict)
    avoided_if: str = ""
    """In the library's words: what holds for a call that does not take the last of those branches."""


class Run(ABC):
    """The three abstract methods are the recursion between expressions, statements and calls."""

    def __init__(self, program: Program, lessons: Lessons, lanes: list[Lane]) -> None:
        self.program, self.lessons, self.lanes = program, lessons, lanes
        self.frame = Frame(
            ast.Lambda(ast.arguments([], [], None, [], [], None, []), ast.Constant(None)), "", {}
        )
        """That of the function at hand; at first an empty one."""
        self.block: Block = []
        self.facts = Facts()
        self.owner: Instance = program.root
        """The module that `self` means in the code that is being written."""
        self.picked: dict[int, ast.expr] = {}
        """Submodules that were picked by a loop's counter, by id, with the expression that picked them."""
        self.objects: dict[int, Any] = {}
        """Objects that may hold dynamic values, as evaluated code has made or changed them."""
        self.tables: dict[tuple[int, str], dict[Any, Any]] = {}
        """Stand-ins for the dicts in which modules keep results, by the module's id and the attribute."""
        self.wrapped: list[Any] = []
        """The functions whose decorators are running."""
        self.writing: list[tuple[object, str]] = []
        """The functions that are being written, each with its module or struct."""
        self.comment: Comment | None = None
        self.open_forks = 0
        self.required: list[str] = []
        """The limits that `require` has written so far."""
        self.undo: list[Any] = []
        """Callables that put back what was changed on the live model."""

    @abstractmethod
    def evaluate(self, node: ast.expr) -> Any: ...

    @abstractmethod
    def execute(self, statements: list[ast.stmt]) -> Paths: ...

    @abstractmethod
    def call(self, function: Any, args: list[Any], kwargs: dict[str, Any]) -> Any: ...

    def emit(self, statement: Statement) -> None:
        statement.comment = self.comment
        self.block.append(statement)

    def let(self, code: ast.expr, kind: str, hint: str = "", *, is_alias: bool = False) -> Variable:
        variable = Variable(kind, hint, is_alias=is_alias)
        self.emit(Statement("let", code, [variable]))
        return variable

    def copy(self, value: Any, hint: str, *, is_named: bool = False) -> Any:
        """The same dynamic or known value, in a variable of its own."""
        source: Variable = value.variable
        self.require_unspent(value)
        is_alias = isinstance(value, Known) or not (is_named or source.is_carried)
        variable = Variable(source.kind, hint, is_named, is_alias)
        self.emit(Statement("let", read(source), [variable]))
        if not (source.is_named or source.is_alias) and source.count is None:
            source.hint = hint or source.hint
        return known(value, variable) if isinstance(value, Known) else Dynamic(variable, value.examples)

    def require_unspent(self, value: Any) -> None:
        if isinstance(value, Dynamic) and value.examples.spent_by:
            self.lessons.shared_lists.add(value.examples.spent_by)
            raise StartAgain

    def may_be_none(self, value: Dynamic) -> bool:
        return value.examples.may_be_none and self.facts.is_none.get(value.examples, True)

    def samples(self, value: Dynamic) -> list[Any]:
        """Its examples that are not None."""
        return [found for lane in self.lanes if (found := value.examples.at(lane)) is not None]

    @contextmanager
    def inside(self, frame: Frame) -> Iterator[None]:
        outer, self.frame = self.frame, frame
        try:
            yield
        finally:
            self.frame = outer
