"""Before 1.2 a comparison gives bytes. They select as bools do, but add up and print otherwise.

x[x > 0]        stays
out = x > 0     is a gap, if anything but a selection reads `out`
"""

import re
from collections.abc import Iterable

from torchxref.translate import ir
from torchxref.translate.cxx.releases.dtypes import word_of
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_TESTS = re.compile(r"eq|ne|[gl][te]|is(nan|inf|finite|close)|all|any|logical_\w+")
_KEEPS = re.compile(
    r"(view|reshape|expand)(_as)?|(un)?squeeze|permute|transpose|t|flatten|contiguous|tri[lu]|repeat"
)
_READS = re.compile(
    r"(is_)?nonzero|sum|cumsum|float|double|long|int|type_as|device|shape|size|dim|numel|all|any"
)
_SELECTORS = ("mask", "condition")


class Masks:
    def __init__(self, program: ir.Program) -> None:
        self.escaping: set[ir.Expr] = set()
        """The masks that something reads as a value."""
        self._read_as_values: set[ir.Variable] = set(program.script.kept)
        roots = [*program.script.body, *(node for one in program.definitions for node in ir.nodes_of(one))]
        count = -1
        while count != len(self._read_as_values):
            count = len(self._read_as_values)
            self._visit(roots, is_selecting=False)

    def _visit(self, nodes: Iterable[ir.Node], is_selecting: bool) -> None:
        for node in nodes:
            if isinstance(node, ir.Local) and not is_selecting:
                self._read_as_values.add(node.variable)
            elif isinstance(node, ir.Expr) and not is_selecting and makes_mask(node):
                self.escaping.add(node)
            for at, operand in enumerate(node.operands):
                self._visit([operand], self._selects(node, at, is_selecting))
            for body in node.bodies:
                self._visit(body, is_selecting=False)

    def _selects(self, node: ir.Node, at: int, is_selecting: bool) -> bool:
        """Whether bytes do as well as bools for this operand."""
        match node:
            case ir.Assign(unpacks=False):
                return node.variables[0] not in self._read_as_values
            case ir.Binary(symbol="&" | "|" | "^") | ir.Display() | ir.Primitive(op=Op.ROW):
                return is_selecting
            case ir.Unary(symbol="~"):
                return is_selecting and is_mask(node.operands[0])
            case ir.Primitive(op=Op.INDEX | Op.INDEX_PUT):
                return at == 1 or (at == 0 and is_selecting)
            case ir.Primitive(op=Op.TENSOR_ITEM | Op.SIZE_AT | Op.RANK):
                return True
            case ir.LibraryCall():
                word = word_of(node)
                is_subject = at == 0 and (_READS.fullmatch(word) or (is_selecting and _KEEPS.fullmatch(word)))
                return bool(is_subject) or node.arguments[at].parameter.name in _SELECTORS
        return False


def makes_mask(expr: ir.Expr) -> bool:
    if not isinstance(expr.type, t.Tensor | t.Array):
        return False
    if isinstance(expr, ir.LibraryCall):
        return bool(_TESTS.fullmatch(word_of(expr)))
    if isinstance(expr, ir.Binary | ir.Unary):
        return expr.symbol in _COMPARISONS or (
            expr.symbol in ("&", "|", "^", "~") and is_mask(expr.operands[0])
        )
    return False


def is_mask(expr: ir.Expr) -> bool:
    return makes_mask(expr) or (isinstance(expr.type, t.Tensor) and expr.type.elements == t.Elements.BOOL)
