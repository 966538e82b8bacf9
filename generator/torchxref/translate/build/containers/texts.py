"""The methods of `str` that options and names need."""

import ast

from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.calls.arguments import positional_arguments
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, primitive
from torchxref.translate.frontend.syntax import last_word
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_SEARCHES = {
    "find": (Op.FIND_TEXT, t.INT),
    "startswith": (Op.STARTS_WITH, t.BOOL),
    "endswith": (Op.ENDS_WITH, t.BOOL),
}


def change_case(frame: Frame, text: Value, node: ast.Call) -> Value:
    positional_arguments(frame, node, 0)
    return primitive(Op.LOWER if last_word(node.func) == "lower" else Op.UPPER, t.STR, text)


def search_text(frame: Frame, text: Value, node: ast.Call) -> Value:
    values, word = positional_arguments(frame, node), last_word(node.func)
    if word != "find" and len(values) == 1 and values[0].type.parts == (t.STR,):
        return frame.evaluate(
            f"any(text.{word}(part) for part in parts)", text=named(frame, text, "text"), parts=values[0]
        )
    if [value.type for value in values] != [t.STR]:
        raise Unsupported("`{}` is translated for one string only", word)
    return primitive(*_SEARCHES[word], text, values[0])
