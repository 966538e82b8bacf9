"""Pillow, as far as its images need more than rules."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.calls.arguments import arguments_of
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.libraries.arrays import call_with_arrays
from torchxref.translate.build.state.frame import Frame, library_name
from torchxref.translate.build.state.values import Value
from torchxref.translate.frontend.syntax import last_word
from torchxref.translate.ir import types as t

DRAWING = t.Object("PIL.ImageDraw.ImageDraw")


def convert_image(frame: Frame, image: Value, node: ast.Call) -> Value:
    """Straight after `open`, the file is read in that mode: C++ has no image with a palette."""
    arguments = arguments_of(frame, node)
    converted = call_library(frame, "PIL.Image.Image.convert", arguments, image)
    if isinstance(image.expr, ir.LibraryCall) and image.expr.name == "PIL.Image.open":
        return call_library(frame, "PIL.Image.open.convert", arguments.after(Value(image.expr.operands[0])))
    return converted


def call_with_places(frame: Frame, image: Value, node: ast.Call) -> Value:
    """A box or a size may be an array."""
    name = f"{library_name(image.type)}.{last_word(node.func)}"
    return call_with_arrays(frame, name, arguments_of(frame, node), image)


def change_image(frame: Frame, image: Value, node: ast.Call) -> Value:
    return call_with_places(frame, image, node).doing(frame.writing(image))
