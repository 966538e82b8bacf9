"""Gives results today's dtypes, where an older release would pick others or truncate.

x / 2               ->     pytorch::floating(x) / 2              before 1.7
x * 0.5             ->     pytorch::floating(x) * 0.5            before 1.3
torch.arange(3)     ->     torch::arange(3, torch::kInt64)       before 1.4

The helpers are in `torchxref/knowledge/releases/helpers/`.
"""

import re

from torchxref.translate import ir
from torchxref.translate.cxx.releases.operators import passed_by_name, with_passed
from torchxref.translate.cxx.releases.templated import is_none, templated
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.knowledge import Parameter
from torchxref.translate.target import Target

SYMBOLS = {
    "add": "+",
    "sub": "-",
    "mul": "*",
    "div": "/",
    "pow": "**",
    "remainder": "%",
    "floor_divide": "//",
    "eq": "==",
    "ne": "!=",
    "lt": "<",
    "le": "<=",
    "gt": ">",
    "ge": ">=",
}
# The first release on which each operation promotes its operands.
_PROMOTES = {
    **dict.fromkeys(("+", "-", "*", "/", "rsub"), "1.3"),
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), "1.4"),
    **dict.fromkeys(("**", "%", "fmod"), "1.9"),
    **dict.fromkeys(("clamp", "clamp_min", "clamp_max", "clip"), "1.12"),
}
_OF_FRACTIONS = re.compile(
    r"a?(sin|cos|tan)h?|exp(2|m1)?|log(2|10|1p)?|r?sqrt|reciprocal|sigmoid|erfc?|deg2rad|rad2deg"
)
_GIVES_FRACTIONS = re.compile(
    rf"{_OF_FRACTIONS.pattern}|mean|std|var|(log_)?softmax|randn?|linspace|float|double"
)


def word_of(call: ir.LibraryCall) -> str:
    return call.name.rpartition(".")[2]


def holds_fractions(expr: ir.Expr) -> bool:
    match expr:
        case ir.Expr(t.Tensor(t.Elements.FLOAT) | t.Float(may_be_int=False)):
            return True
        case ir.Binary(symbol="+" | "-" | "*" | "/" | "**"):
            return expr.symbol == "/" or any(map(holds_fractions, expr.operands))
        case ir.LibraryCall():
            receiver = expr.operand(ir.RECEIVER.name)
            is_layer = receiver is not None and re.search(r"Conv|Linear|Norm", t.describe(receiver.type))
            return bool(is_layer or _GIVES_FRACTIONS.fullmatch(word_of(expr)))
    return False


def _is_tensor(expr: ir.Expr) -> bool:
    return isinstance(expr.type, t.Tensor | t.Array)


def _holds_whole_numbers(expr: ir.Expr) -> bool:
    return isinstance(expr.type, t.Tensor) and expr.type.elements in (t.Elements.INT, t.Elements.BOOL)


def _floating(tensor: ir.Expr) -> ir.Expr:
    if holds_fractions(tensor):
        return tensor
    cpp = "$x.to(torch::kFloat)" if _holds_whole_numbers(tensor) else "pytorch::floating($x)"
    return templated(cpp, t.FLOAT_TENSOR, x=tensor)


def binary_on(target: Target, expr: ir.Binary) -> ir.Expr:
    (left, right), symbol = expr.operands, expr.symbol
    if not (_is_tensor(left) or _is_tensor(right)):
        return expr
    if symbol == "//" and target.is_before("1.13"):
        return templated("pytorch::floor_quotient($a, $b)", expr.type, a=left, b=right)
    if symbol == "%" and not _is_tensor(left) and target.is_before("1.10"):
        return templated("pytorch::remainder_of($a, $b)", expr.type, a=left, b=right)
    if symbol in ("&", "|", "^") and target.is_before("1.6"):
        left, right = (left, right) if _is_tensor(left) else (right, left)
        word = {"&": "and", "|": "or", "^": "xor"}[symbol]
        return templated(f"$a.__{word}__($b)", expr.type, a=left, b=right)
    is_early = symbol in _PROMOTES and target.is_before(_PROMOTES[symbol])
    if _is_tensor(left) and _is_tensor(right):
        if symbol == "/" and target.is_before("1.7") and not holds_fractions(right):
            left = _floating(left)
        return expr.but(operands=(templated("pytorch::Promoting{$x}", x=left) if is_early else left, right))
    tensor, number = (left, right) if _is_tensor(left) else (right, left)
    # A number over a tensor is written with `reciprocal`, which took no integers before 1.8.
    truncates = symbol == "/" and target.is_before("1.7" if tensor is left else "1.8")
    if truncates or (is_early and isinstance(number.type, t.Float)):
        return expr.but(operands=(_floating(left), right) if tensor is left else (left, _floating(right)))
    return expr


def in_place_on(target: Target, expr: ir.Primitive) -> ir.Expr:
    symbol, changed, other = expr.operands
    if (
        isinstance(symbol, ir.Literal)
        and symbol.value == "//"
        and target.is_before("1.13")
        and ir.is_plain(changed)
    ):
        return templated("$a.copy_(pytorch::floor_quotient($a, $b))", a=changed, b=other)
    if target.is_before("1.3") and _holds_whole_numbers(other) and ir.is_plain(changed):
        return expr.but(operands=(symbol, changed, templated("$b.type_as($a)", b=other, a=changed)))
    return expr


def as_binary(target: Target, call: ir.LibraryCall) -> ir.Expr | None:
    """`torch.div(a, b)` as `a / b`, where the operator needs help."""
    if word_of(call) not in SYMBOLS or len(call.operands) != 2:
        return None
    plain = ir.Binary(call.type, call.operands, SYMBOLS[word_of(call)])
    helped = binary_on(target, plain)
    return helped if helped is not plain else None


def with_todays_dtype(target: Target, call: ir.LibraryCall) -> ir.LibraryCall:
    word, passed = word_of(call), passed_by_name(call)
    subject = next((name for name in (ir.RECEIVER.name, "self") if name in passed), "")
    if subject and _is_tensor(tensor := passed[subject][1]):
        first = _PROMOTES.get(SYMBOLS.get(word, word), "1.0")
        meets_fraction = any(isinstance(operand.type, t.Float) for operand in call.operands)
        takes_no_integers = _OF_FRACTIONS.fullmatch(word) and target.is_before("1.9")
        if (meets_fraction and target.is_before(first)) or (
            takes_no_integers and _holds_whole_numbers(tensor)
        ):
            passed[subject] = passed[subject][0], _floating(tensor)
        elif (
            word in ("any", "all")
            and target.is_before("1.8")
            and tensor.type in (t.INT_TENSOR, t.FLOAT_TENSOR)
        ):
            passed[subject] = passed[subject][0], templated("$x.ne(0)", x=tensor)
    listed = call.operand("tensors") if word in ("cat", "stack") and target.is_before("1.7") else None
    if isinstance(listed, ir.Display) and any(map(holds_fractions, listed.operands)):
        tensors = tuple(_floating(one) if _holds_whole_numbers(one) else one for one in listed.operands)
        passed["tensors"] = passed["tensors"][0], listed.but(operands=tensors)
    dtype = call.operand("dtype")
    if (dtype is None or is_none(dtype)) and "out" not in passed and (name := made_dtype(target, call)):
        passed["dtype"] = ir.Argument(Parameter("dtype", "dtype?")), ir.LibraryConstant(t.DTYPE, name)
    return with_passed(call, passed)


def made_dtype(target: Target, call: ir.LibraryCall) -> str | None:
    """The dtype that a factory gives today, if the release must be told."""
    numbers = [call.operand(name) for name in ("start", "end", "step", "fill_value")]
    types = {number.type for number in numbers if number}
    match call.name.removeprefix("torch."):
        case "arange" if target.is_before("1.4") and types == {t.INT}:
            return "torch.int64"
        case "full" if target.is_before("1.7") and types in ({t.INT}, {t.BOOL}):
            return "torch.int64" if types == {t.INT} else "torch.bool"
        case "randint" | "randperm" | "tril_indices" | "triu_indices" if target.is_before("1.13"):
            return "torch.int64"
        case name if name.endswith("_window") and target.is_before("1.13"):
            return "torch.float32"
    return None


def written_tensor(expr: ir.Primitive) -> ir.Expr | None:
    """`torch.tensor` before 1.4, which took only a flat list, and kept its C++ type as the dtype."""
    data, *options = expr.operands
    dtype, device = options[0].operands if options else (None, None)
    if options and not (isinstance(options[0], ir.Primitive) and options[0].op == Op.TENSOR_OPTIONS):
        return None
    shape, items = [], [data]
    while items and all(isinstance(item, ir.Display) for item in items):
        shape.append(len(items[0].operands))
        items = [inner for item in items for inner in item.operands]
    numbers = {item.type for item in items} if shape else {*(data.type.parts or [data.type])}
    if not all(isinstance(number, t.Number) and not number.nullable for number in numbers):
        return None
    if any(given and given.type.is_boxed for given in (dtype, device)):
        return None
    is_whole = bool(numbers) and not any(isinstance(number, t.Float) for number in numbers)
    if dtype is None or is_none(dtype):
        name = "torch.bool" if numbers == {t.BOOL} else "torch.int64" if is_whole else "torch.float32"
        dtype = ir.LibraryConstant(t.DTYPE, name)
    if shape:
        element = t.INT if is_whole else t.FLOAT
        widened = (item if item.type == element else ir.Widen(element, (item,)) for item in items)
        data = ir.Display(t.List(element), tuple(widened))
    elif data.type.parts == (t.BOOL,):
        return None
    cpp = "torch::tensor($data, $dtype)" if data.type.parts else "torch::full({}, $data, $dtype)"
    cpp += f".view({{{', '.join(map(str, shape))}}})" * (len(shape) > 1)
    if device is None or is_none(device):
        return templated(cpp, expr.type, data=data, dtype=dtype)
    return templated(f"{cpp}.to(torch::Device($device))", expr.type, data=data, dtype=dtype, device=device)
