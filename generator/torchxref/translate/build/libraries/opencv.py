"""What Python's cv2 does for all of OpenCV: its constants, and the arrays that a call writes into."""

import ast

from torchxref.translate.build.calls.arguments import arguments_of
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.libraries.arrays import call_with_arrays
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.values import NO_VALUE, Arguments, Value, constant, primitive
from torchxref.translate.frontend.syntax import placed
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

# Python also has each of these in capitals.
_MIXED_CASE = {"LAB": "Lab", "LUV": "Luv", "YCR_CB": "YCrCb", "BAYER_": "Bayer"}


def opencv_constant(name: str) -> Value | None:
    """They have the same names in both languages, give or take their case."""
    library, _, word = name.rpartition(".")
    if library != "cv2" or not (word.isupper() or word.startswith("COLOR_")):
        return None
    for capitals, mixed in _MIXED_CASE.items() if word.startswith("COLOR_") else ():
        word = word.replace(capitals, mixed)
    is_macro = word.startswith("CV_")
    return primitive(Op.OPENCV_CONSTANT, t.INT, constant(word if is_macro else f"cv::{word}"))


def call_opencv(frame: Frame, name: str, node: ast.Call) -> Value:
    arguments = arguments_of(frame, _without_tolist(node) if name == "cv2.dnn.NMSBoxes" else node)
    match name, [value.type for value in arguments.positional]:
        case "cv2.rectangle", [_, t.List(length=4), *_]:
            name += ".box"
    rule = frame.knowledge.overloads(name)[0]
    names = [parameter.name for parameter in rule.parameters]
    given = dict(zip(names, arguments.positional, strict=False)) | arguments.keywords
    target = given.get("dst", NO_VALUE)
    has_output = any(own.name == "dst" and own.kind == "None" for own in rule.parameters)
    if has_output and target.has(t.Number | t.Array) and len(given) == len(arguments.values):
        result = call_with_arrays(frame, name, Arguments([], given | {"dst": NO_VALUE}))
        # cv2 ignores a number there, as in `cv2.resize(image, size, cv2.INTER_AREA)`.
        if target.has(t.Number):
            return result
        return call_library(frame, "cv2.copyTo.dst", Arguments([target, result])).doing(frame.writing(target))
    result = call_with_arrays(frame, name, arguments)
    if "torchxref::drawn_on" in rule.row.get("cpp", ""):
        return result.doing(frame.writing(given[names[0]])).but(origins=given[names[0]].origins)
    return result


def _without_tolist(node: ast.Call) -> ast.Call:
    """C++ would have to know the depth of a list, only to make a tensor of it again."""

    def bare(argument: ast.expr) -> ast.expr:
        match argument:
            case ast.Call(ast.Attribute(whole, "tolist"), [], []):
                return whole
        return argument

    keywords = [ast.keyword(keyword.arg, bare(keyword.value)) for keyword in node.keywords]
    return placed(ast.Call(node.func, list(map(bare, node.args)), keywords), node)
