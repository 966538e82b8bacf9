"""Turns values into text as Python does: f-strings, `%`, `format`, `str`, messages and `print`."""

import ast
import re
import string
from contextlib import suppress

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import required
from torchxref.translate.build.basics.conversions import items_of
from torchxref.translate.build.basics.dynamic import unwrapped
from torchxref.translate.build.basics.mixed_numbers import may_be_bool
from torchxref.translate.build.basics.ordering import operands
from torchxref.translate.build.basics.sequences import tensor_with_shape
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.calls.arguments import arguments_of, positional_arguments
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, constant, is_primitive, primitive
from torchxref.translate.frontend.syntax import all_nodes, excerpt, placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_SPECIFICATION = re.compile(r"(.?[<>^=])?[-+ ]?0?\d*[,_]?(\.\d+)?[dfegsxb%]?")
_PERCENT = re.compile(r"%([-+ #\d.]*[a-zA-Z%])")
_STREAMS: dict[object, Op] = {"sys.stdout": Op.PRINT, "sys.stderr": Op.PRINT_ERROR}


def _piece(frame: Frame, value: Value, specification: str = "", is_message: bool = False) -> Value:
    """In a message, what Python alone can show may look as C++ shows it."""
    if value.is_none:
        return constant("None")
    if value.has(t.Dynamic) and specification[-1:] not in ("d", "f", "e", "g", "%"):
        value = primitive(Op.DYNAMIC_TEXT, t.STR, value)
    elif value.has(t.Dynamic):
        value = unwrapped(value, t.INT if specification.endswith("d") else t.FLOAT)
    elif value.type == t.INT_ARRAY and not specification and not is_message:
        value = named(frame, value, "element")
        frame.check(
            frame.evaluate("array.ndim == 0", array=value), "C++ formats only single elements of an array"
        )
        value = primitive(Op.TENSOR_ITEM, t.INT, value)
    elif value.type == t.PATH:
        value = primitive(Op.PATH_TEXT, t.STR, value)
    is_unsure = may_be_bool(frame, value) or value.type.present == t.INT_OR_FLOAT
    if is_unsure and specification[-1:] not in ("d", "f", "e", "g", "%"):
        if is_message:
            frame.assume("`{}` may be shown as {:a}, whatever it is in Python", value, value.type.present)
        elif value.has(t.Float):
            raise Unsupported("`{}` may be an int or a float, which Python formats differently", value)
        else:
            raise Unsupported("`{}` may be a bool or a number, which Python formats differently", value)
    if value.type in (t.STR, t.INT) and specification in ("", "d", "s"):
        return value
    if specification:
        return _specified(frame, required(value), specification)
    if value.type == t.DEVICE:
        return primitive(Op.DEVICE_TEXT, t.STR, value)
    if value.type == t.ERROR:
        return primitive(Op.ERROR_TEXT, t.STR, value)
    if tensor_with_shape(value) and not _prints_alike(value.type):
        return primitive(Op.SHAPE_TEXT, t.STR, value)
    if _prints_alike(value.type) or (is_message and _is_data(value.type)):
        return primitive(Op.TEXT_OF, t.STR, value)
    if is_message and (value.has(t.Tensor | t.Array) or value.type in (t.DTYPE, t.Object("layout"))):
        return value
    raise Unsupported("{:a} is not formatted in C++ as it is in Python", value.type)


def _is_data(type_: t.Type) -> bool:
    return isinstance(type_, t.Number | t.Str) or (
        isinstance(type_, t.List | t.Tuple) and all(map(_is_data, type_.parts))
    )


def _prints_alike(type_: t.Type) -> bool:
    """A tuple of numbers is a list in C++, and would get a list's brackets."""
    if isinstance(type_, t.List):
        return type_.flavour == t.Flavour.LIST and _prints_alike(type_.element)
    return isinstance(type_, t.Number | t.Str) and type_.present != t.INT_OR_FLOAT


def _specified(frame: Frame, value: Value, specification: str) -> Value:
    if value.has(t.Tensor | t.Array) and specification[-1] in "feg%":
        value = primitive(Op.TENSOR_ITEM, t.FLOAT, value)
    if value.has(t.Array) and specification[-1] == "d":
        value = primitive(Op.TENSOR_ITEM, t.INT, value)
    if value.has(t.Float) and specification[-1] in "dxb":
        frame.table.reconsider(value, t.INT)
    if not value.has(t.Number | t.Str) or not _SPECIFICATION.fullmatch(specification):
        raise Unsupported("the format `{}` is not translated for {:a}", specification, value.type)
    return primitive(Op.FORMAT, t.STR, value, constant(specification))


def _text(pieces: list[Value]) -> Value:
    pieces = [piece for piece in pieces if piece.constant != ""]
    if all(piece.constant is not None for piece in pieces):
        return constant("".join(str(piece.constant) for piece in pieces))
    if len(pieces) == 1 and pieces[0].type == t.STR:
        return pieces[0].but(slots=())
    return primitive(Op.JOIN_TEXT, t.STR, *pieces)


def _converted(frame: Frame, value: Value, conversion: str, specification: str, is_message: bool) -> Value:
    """`!s`, `!r` and `!a`. The last two quote a text."""
    if conversion in ("r", "a") and value.has(t.Str) and not is_message:
        raise Unsupported("the format `{}` is not translated for {:a}", f"!{conversion}", value.type)
    if conversion:
        value = _text([_piece(frame, value, is_message=is_message)])
    return _piece(frame, value, specification, is_message)


def f_string(frame: Frame, node: ast.JoinedStr, is_message: bool = False) -> Value:
    fields_ = [part.value for part in node.values if isinstance(part, ast.FormattedValue)]
    values, pieces = iter(operands(frame, fields_)), []
    for part in node.values:
        if isinstance(part, ast.FormattedValue):
            specification = _written_format(frame.value(part.format_spec)) if part.format_spec else ""
            conversion = chr(part.conversion) if part.conversion > 0 else ""
            pieces.append(_converted(frame, next(values), conversion, specification, is_message))
        else:
            pieces.append(frame.value(part))
    return _text(pieces)


def _written_format(text: Value) -> str:
    if not isinstance(text.constant, str):
        raise Unsupported("a format must be written out where it is used")
    return text.constant


def percent_formatted(frame: Frame, text: Value, given: Value, is_message: bool = False) -> Value:
    is_tuple = given.has(t.Tuple) or (
        isinstance(given.type, t.List) and given.type.flavour == t.Flavour.TUPLE
    )
    values = (items_of(frame, given) or []) if is_tuple else [given]
    first, *parts = _PERCENT.split(_written_format(text))
    pieces = [constant(first)]
    for field_, after in zip(parts[::2], parts[1::2], strict=True):
        if field_ != "%" and not values:
            raise Unsupported("this format has too few arguments")
        pieces += [
            constant("%") if field_ == "%" else _percent_field(frame, values.pop(0), field_, is_message),
            constant(after),
        ]
    return _text(pieces)


def _percent_field(frame: Frame, value: Value, field_: str, is_message: bool) -> Value:
    """Words a field of `%` for `format`. Unlike `format`, `%` puts text on the right, and `%d` cuts off."""
    flags, kind = field_[:-1], field_[-1].replace("i", "d")
    if flags.startswith("-"):
        flags = f"<{flags[1:].lstrip('0')}"
    elif flags[:1].isdigit() and kind in "sr":
        flags = f">{flags.lstrip('0')}"
    if kind in "sr":
        return _converted(frame, value, kind, flags, is_message)
    if kind == "d" and not value.has(t.Int):
        value = frame.evaluate("int(number)", number=value)
    return _piece(frame, value, flags + kind, is_message)


def format_method(frame: Frame, text: Value, node: ast.Call, is_message: bool = False) -> Value:
    arguments = arguments_of(frame, node)
    values = {str(index): value for index, value in enumerate(arguments.positional)} | arguments.keywords
    try:
        fields_ = list(string.Formatter().parse(_written_format(text)))
    except ValueError as error:
        raise Unsupported("this format is malformed: {}", error) from None
    pieces, count = [], 0
    for literal, name, specification, conversion in fields_:
        pieces.append(constant(literal))
        if name is not None:
            value = values.get(name or str(count))
            count += not name
            if value is None or not arguments.are_counted:
                raise Unsupported("the field `{}` of this format is not translated", f"{{{name}}}")
            pieces.append(_converted(frame, value, conversion or "", specification or "", is_message))
    return _text(pieces)


def str_call(frame: Frame, node: ast.Call) -> Value:
    return _text([_piece(frame, value) for value in positional_arguments(frame, node, 0, 1)])


def format_call(frame: Frame, node: ast.Call) -> Value:
    value, specification = [*positional_arguments(frame, node, 1, 2), constant("")][:2]
    return _text([_piece(frame, value, _written_format(specification))])


def _shown(frame: Frame, node: ast.expr) -> Value:
    """Text that a person reads, and no result depends on."""
    match node:
        case ast.JoinedStr():
            return f_string(frame, node, is_message=True)
        case ast.BinOp(ast.Constant(str(text)), ast.Mod(), given):
            return percent_formatted(frame, constant(text), frame.value(given), is_message=True)
        case ast.BinOp(ast.Constant(str()) | ast.JoinedStr() | ast.BinOp(op=ast.Add()), ast.Add(), right) if (
            _starts_with_text(node)
        ):
            return _text([_shown(frame, node.left), _shown(frame, right)])
        case ast.Call(ast.Attribute(ast.Constant(str(text)), "format")):
            return format_method(frame, constant(text), node, is_message=True)
        case ast.Call(ast.Name("str" | "repr"), [inner], []):
            return _shown(frame, inner)
    value = frame.value(node)
    return value if value.has(t.Layer | t.Sequential) else _piece(frame, value, is_message=True)


def _starts_with_text(node: ast.expr) -> bool:
    if isinstance(node, ast.BinOp):
        return _starts_with_text(node.left)
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str))


def message(frame: Frame, node: ast.expr) -> Value:
    """The text of an error. What cannot be formatted is left out of it, as no result depends on it."""
    with suppress(Unsupported), frame.nested() as early:
        text = _text([_shown(frame, node)])
        if not early:
            return text
    if isinstance(node, ast.JoinedStr):
        parts = [placed(ast.JoinedStr([inner]), node) for inner in node.values]
        return _text([message(frame, inner) for inner in parts]) if parts[1:] else constant("...")
    texts = [
        inner for inner in all_nodes(node) if isinstance(inner, ast.Constant) and isinstance(inner.value, str)
    ]
    first = min(texts, key=lambda inner: (inner.lineno, inner.col_offset), default=None)
    return constant(re.sub(r"\{[^{}]*\}|%[\d.]*[a-z]", "...", str(first.value)) if first else excerpt(node))


def warn_call(frame: Frame, node: ast.Call) -> Value:
    if not node.args:
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    return primitive(Op.WARN, t.NONE, message(frame, node.args[0]))


def print_call(frame: Frame, node: ast.Call) -> Value:
    options = {keyword.arg: keyword.value for keyword in node.keywords}
    stream = frame.resolve(options["file"]) if "file" in options else "sys.stdout"
    file = frame.value(options["file"]) if stream not in _STREAMS else None
    if file and file.type != t.TEXT_FILE:
        raise Unsupported("`print` is translated for standard output, standard error and text files only")
    if None in options or (len(node.args) > 1 and any(isinstance(inner, ast.Starred) for inner in node.args)):
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    between, end = (
        frame.value(options[word]) if word in options else constant(text)
        for word, text in [("sep", " "), ("end", "\n")]
    )
    pieces: list[Value] = []
    for argument in node.args:
        pieces += [between] * bool(pieces)
        if isinstance(argument, ast.Starred):
            items = frame.value(argument.value)
            pieces.append(
                frame.evaluate("between.join([str(each) for each in items])", between=between, items=items)
            )
        else:
            pieces.append(_piece(frame, frame.value(argument)) if file else _shown(frame, argument))
    if file:
        return frame.evaluate("file.write(text)", file=file, text=_text([*pieces, end]))
    parts = [
        operand
        for piece in pieces
        for operand in (piece.expr.operands if is_primitive(piece, Op.JOIN_TEXT) else [piece.expr])
    ]
    if any(operand.type.present not in (t.STR, t.INT) for operand in parts):
        frame.assume("a tensor, a dtype or a layer is printed in LibTorch's own format")
    return primitive(_STREAMS[stream], t.NONE, *pieces, end).doing([ir.Effect.USES_FILES])
