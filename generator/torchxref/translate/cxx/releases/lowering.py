"""Rewrites an expression into what the target release has, and notes what it lacks."""

from collections.abc import Callable

from torchxref.translate import ir
from torchxref.translate.cxx.arguments import enumerator
from torchxref.translate.cxx.releases import dtypes, indexing
from torchxref.translate.cxx.releases.lacks import Lack, until
from torchxref.translate.cxx.releases.masks import Masks, is_mask
from torchxref.translate.cxx.releases.operators import operator_on
from torchxref.translate.cxx.releases.templated import templated
from torchxref.translate.cxx.releases.wrappers import option_on, wrapper_on
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.knowledge import Form
from torchxref.translate.target import Target

_LIKE_OPTIONS = ("dtype", "device", "layout", "requires_grad")


class Lowering:
    def __init__(self, target: Target, program: ir.Program) -> None:
        self._target = target
        self._escaping_masks = Masks(program).escaping if target.is_before("1.2") else set()
        self.lacks: list[Lack] = []
        self.declared: set[str] = set()
        """The C++ names of the calls that were held against the release's declarations."""

    def lowered(self, expr: ir.Expr) -> ir.Expr:
        """Not the statements inside it, which have gaps of their own."""
        if expr in self._escaping_masks:
            self.lacks.append(until("1.2", "torch.bool"))
        operands = tuple(self._operand(expr, operand) for operand in expr.operands)
        inner = expr.but(operands=operands) if operands != expr.operands else expr
        lowered = self._lowered(inner, expr)
        return lowered.but(origin=expr.origin, type=expr.type) if lowered is not inner else inner

    def _operand(self, parent: ir.Expr, operand: ir.Expr) -> ir.Expr:
        if isinstance(operand, ir.Options) and isinstance(parent, ir.LibraryCall):
            # The call arranges its options, with its plain arguments.
            return operand.but(operands=tuple(map(self.lowered, operand.operands)))
        return self.lowered(operand)

    def _lowered(self, expr: ir.Expr, original: ir.Expr) -> ir.Expr:
        target = self._target
        match expr:
            case ir.LibraryCall() if expr.overload.form == Form.OPERATOR:
                return dtypes.as_binary(target, expr) or self._call(expr, _operator)
            case ir.LibraryCall() if expr.overload.form == Form.WRAPPER:
                return self._call(expr, wrapper_on)
            case ir.LayerOption(layer=layer, parameter=parameter):
                if option := option_on(target, layer, parameter):
                    self.declared.add(option.place if option.place.startswith(".") else f".{option.name}")
                    return expr.but(parameter=option)
                self.lacks.append(
                    Lack(f"{layer}.{parameter.name}", lambda one: option_on(one, layer, parameter))
                )
            case ir.Member(operands=(ir.Expr(t.Layer(layer)),), name=name, is_library=True):
                lack = Lack(f"{layer}.{name}", lambda one: _has_member(one, layer, name))
                self.lacks += [] if lack.is_in(target) else [lack]
            case ir.Binary(t.INT, (a, b), "//" | "%", is_nonnegative=False) if target.is_before("1.4"):
                return templated(
                    f"pytorch::floor_{'div' if expr.symbol == '//' else 'mod'}($a, $b)", a=a, b=b
                )
            case ir.Binary():
                return dtypes.binary_on(target, expr)
            case ir.Unary(t.Tensor(), symbol="~") if target.is_before("1.6"):
                is_bytes = target.is_before("1.2") and is_mask(original.operands[0])
                return templated("$x.eq(0)" if is_bytes else "$x.bitwise_not()", x=expr.operands[0])
            case ir.Primitive():
                return self._primitive(expr)
        return expr

    def _call(
        self, call: ir.LibraryCall, counterpart: Callable[[Target, ir.LibraryCall], ir.LibraryCall | None]
    ) -> ir.Expr:
        theirs = counterpart(self._target, call)
        if theirs is None:
            self.lacks.append(Lack(call.name, lambda one: counterpart(one, call)))
        row = (theirs or call).overload.row
        self.declared |= {row["cpp"], f"{row['cpp']}_out", row.get("options", "")}
        self.declared |= {parameter.place for parameter in (theirs or call).overload.parameters}
        if call.overload.form == Form.WRAPPER:
            words = [node.value for node in ir.walk([theirs or call]) if isinstance(node, ir.Literal)]
            self.declared |= {f"torch::k{enumerator(word)}" for word in words if isinstance(word, str)}
        return theirs or call

    def _primitive(self, expr: ir.Primitive) -> ir.Expr:
        target = self._target
        match expr.op:
            case Op.INDEX if target.is_before(_first_with_index(expr)):
                return self._or_lack(indexing.indexed(*expr.operands), expr, until("1.5", "x[...]"))
            case Op.INDEX_PUT if target.is_before(_first_with_index(expr)):
                return self._or_lack(indexing.put(*expr.operands), expr, until("1.5", "x[...] = value"))
            case Op.TENSOR | Op.INDEX_TENSOR if target.is_before("1.4"):
                return self._or_lack(dtypes.written_tensor(expr), expr, until("1.4", "torch.tensor"))
            case Op.UNPACK if target.is_before("1.4") and not isinstance(expr.operands[0].type, t.Tensor):
                return templated(
                    "pytorch::unpack<$count>($items)", items=expr.operands[0], count=expr.operands[1]
                )
            case Op.MIXED_ARITHMETIC | Op.MIXED_IN_PLACE if target.is_before("1.8"):
                self.lacks.append(until("1.8", "a number or a tensor"))
            case Op.SUM if target.is_before("1.4") and not isinstance(expr.type, t.Number):
                self.lacks.append(until("1.4", "sum"))
            case Op.PRINT | Op.PRINT_ERROR | Op.JOIN_TEXT if target.is_before("1.4"):
                if any(isinstance(piece.type, t.Tensor | t.Module) for piece in expr.operands):
                    self.lacks.append(until("1.4", "print"))
            case Op.TENSOR if target.is_before("1.6") and expr.operands[0].type.parts == (t.FLOAT,):
                # A vector of doubles still gave doubles.
                return self._or_lack(dtypes.written_tensor(expr), expr, until("1.6", "torch.tensor"))
            case Op.TO_DEVICE if (
                target.is_before("1.11") and getattr(expr.operands[0], "value", "") == "meta"
            ):
                self.lacks.append(until("1.11", "meta"))
            case Op.IN_PLACE:
                return dtypes.in_place_on(target, expr)
            case Op.TENSOR_ITEM if expr.type == t.BOOL and target.is_before("1.1"):
                return templated("$x.item<double>() != 0", t.BOOL, x=expr.operands[0])
        return expr

    def _or_lack(self, lowered: ir.Expr | None, expr: ir.Expr, lack: Lack) -> ir.Expr:
        self.lacks += [] if lowered else [lack]
        return lowered or expr


def _first_with_index(expr: ir.Primitive) -> str:
    """Before 1.8, `{0, 1}` could also be a list of tensors."""
    return "1.8" if {index.type for index in expr.operands[1].operands} == {t.INT} else "1.5"


def _operator(target: Target, call: ir.LibraryCall) -> ir.LibraryCall | None:
    # Before 1.6, the options that such a call gives replace all of the tensor's own.
    if call.name.endswith("_like") and target.is_before("1.6") and any(map(call.operand, _LIKE_OPTIONS)):
        return None
    if call.name.startswith("torch.fft.") and target.is_before("1.8"):
        return None
    dtype = call.operand("dtype")
    if dtype and dtype.type.is_boxed and dtypes.made_dtype(target, call):
        return None
    return operator_on(target, dtypes.with_todays_dtype(target, call))


def _has_member(target: Target, layer: str, name: str) -> bool:
    """A layer that only rules describe has no row; the check of names speaks for it."""
    members = [(one.wrapper(layer) or {}).get("members", ()) for one in (target, target.reference)]
    return name in members[0] or name not in members[1]
