"""`Counter` and `defaultdict`: dicts that have an answer for a key that they lack."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.basics.conversions import element_of
from torchxref.translate.build.basics.sequences import as_list
from torchxref.translate.build.calls.arguments import argument_nodes, plain_arguments
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import Value, primitive
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t

_EMPTY = {"builtins.list": "[]", "builtins.int": "0", "builtins.float": "0.0", "builtins.set": "set()"}


def defaultdict_call(frame: Frame, node: ast.Call) -> Value:
    (factory,) = argument_nodes(node, 1)
    if (missing := _EMPTY.get(str(frame.resolve(factory)))) is None:
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    return Value(ir.Display(t.Dict(t.UNKNOWN, missing=missing), ()))


def counter_call(frame: Frame, node: ast.Call) -> Value:
    given = plain_arguments(frame, node, 0, 1)
    if not given:
        return Value(ir.Display(t.Dict(t.UNKNOWN, missing=t.COUNTED), ()))
    if given[0].has(t.Dict | t.Dynamic):
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    listed = as_list(frame, given[0])
    if (key := known(element_of(listed))) not in (t.INT, t.STR):
        frame.table.reconsider(listed, t.INT)
        raise Unsupported("only dicts whose keys are all strings or all ints are translated")
    return primitive(Op.COUNTS, t.Dict(t.INT, key, t.COUNTED), listed)


def most_common(frame: Frame, table: Value, node: ast.Call) -> Value:
    ranked = frame.evaluate("sorted(table.items(), key=lambda pair: pair[1], reverse=True)", table=table)
    counts = plain_arguments(frame, node, 0, 1)
    return frame.evaluate("ranked[: max(count, 0)]", ranked=ranked, count=counts[0]) if counts else ranked
