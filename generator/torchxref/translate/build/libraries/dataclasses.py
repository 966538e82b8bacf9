"""A dataclass or a named tuple as a dict."""

import ast

from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.calls.arguments import plain_arguments, positional_arguments
from torchxref.translate.build.containers.dicts import dictionary
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, constant
from torchxref.translate.frontend.records import fields_of, has_fields
from torchxref.translate.ir import types as t


def asdict_call(frame: Frame, node: ast.Call) -> Value:
    return _as_dict(frame, plain_arguments(frame, node, 1)[0], is_deep=True)


def named_tuple_as_dict(frame: Frame, record: Value, node: ast.Call) -> Value:
    positional_arguments(frame, node, 0)
    return _as_dict(frame, record, is_deep=False)


def _as_dict(frame: Frame, record: Value, is_deep: bool) -> Value:
    cls = frame.session.class_of(record.type)
    if cls is None or not has_fields(cls):
        raise Unsupported("`{}` is not translated for {:a}", "asdict", record.type)
    record, names = named(frame, record, "record"), [one.name for one in fields_of(frame.project, cls)]
    items = [frame.evaluate(f"record.{name}", record=record) for name in names]
    return dictionary(
        frame, list(map(constant, names)), [_copied(frame, item) if is_deep else item for item in items]
    )


def _copied(frame: Frame, value: Value) -> Value:
    match value.type:
        case t.Record() | t.Instance():
            return _as_dict(frame, value, is_deep=True)
        case t.List(t.Record() | t.Instance()):
            return frame.evaluate("[dataclasses.asdict(each) for each in items]", items=value)
        case t.Array():
            return frame.evaluate("array.copy()", array=value)
    return frame.evaluate("copy.deepcopy(value)", value=value)
