"""Makes records: dataclasses and named tuples that never change, namespaces, and dicts of mixed types."""

import ast
from keyword import iskeyword

from torchxref.translate import ir
from torchxref.translate.build.basics.annotations import annotated
from torchxref.translate.build.basics.conversions import convert
from torchxref.translate.build.basics.sequences import sequence
from torchxref.translate.build.basics.temporaries import lazily
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.session import Session
from torchxref.translate.build.state.slots import MemberSlot
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Arguments, Plain, Value, constant
from torchxref.translate.frontend.files import Class
from torchxref.translate.frontend.records import FIELDS, fields_of, supplied_record
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import join

# Each lives only as long as the statement that makes it.
_FLEETING = ("Guard", "Error", "PostAccumulateHandle", "OptimizerState")


def declare_record(session: Session, cls: Class) -> None:
    """Its fields get the types of their annotations and defaults, whatever else is passed."""
    session.use(cls)
    for one in fields_of(session.project, cls):
        slot = MemberSlot(cls, one.name)
        session.table.add(facts.Members(cls), one.name)
        stated = [annotated(session, cls.file, one.annotation)]
        if isinstance(one.default, ast.Constant) and isinstance(one.default.value, Plain):
            default = constant(one.default.value).type
            # `rate: float = 0` is a float.
            stated += [default] * (stated != [t.FLOAT] or default != t.INT)
        for type_ in filter(None, stated):
            if join(session.table.type_of(slot), type_):
                session.table.widen(slot, type_)


def field_storage(type_: t.Type) -> t.Type:
    """A field that is only ever None keeps its place, as a tensor that is absent."""
    return t.optional(t.TENSOR) if isinstance(type_, t.Nothing | t.Unknown) else type_


def make_record(frame: Frame, cls: Class, arguments: Arguments) -> Value:
    declare_record(frame.session, cls)
    fields = fields_of(frame.project, cls)
    names = [one.name for one in fields]
    given = dict(zip(names, arguments.positional, strict=False)) | arguments.keywords
    if not arguments.are_counted or len(given) != len(arguments.values) or set(given) - set(names):
        raise Unsupported("`{}` is translated with the arguments ({}) only", cls.name, ", ".join(names))
    operands = []
    for one in fields:
        if one.name not in given and one.default is None:
            raise Unsupported("`{}` needs `{}`", cls.name, one.name)
        if one.name not in given and one.default:
            given[one.name] = lazily(Frame(frame.session, cls.file, one.default, frame.scope), one.default)
        value = storable(frame, given[one.name])
        if value.has(t.Container):
            frame.flow.share(value.slots)
        type_ = frame.table.widen(MemberSlot(cls, one.name), value.type, value.origins, one.name)
        operands.append(convert(frame, value, field_storage(type_)))
    return Value(ir.Display(frame.session.type_of_class(cls), tuple(operands)))


def namespace(frame: Frame, name: str, entries: dict[str, Value]) -> Value:
    if not all(key.isidentifier() and not iskeyword(key) for key in entries):
        raise Unsupported("a dict of mixed types is translated where each key could be a variable's name")
    return make_record(frame, supplied_record(frame.project, name, list(entries)), Arguments([], entries))


def storable(frame: Frame, value: Value) -> Value:
    """For a value that is stored, returned or passed to the reader's function."""
    if value.has(t.Keywords) and all(key.constant is not None for key in value.keys):
        return namespace(frame, FIELDS, value.entries)
    if value.has(t.List | t.Tuple) and value.items and _holds_keywords(value.type):
        flavour = value.type.flavour if isinstance(value.type, t.List) else t.Flavour.TUPLE
        return sequence(frame, [storable(frame, item) for item in value.items], flavour)
    check_usable(value)
    return value


def _holds_keywords(type_: t.Type) -> bool:
    return isinstance(type_, t.Keywords) or any(map(_holds_keywords, type_.parts))


def check_usable(value: Value) -> None:
    if value.type == t.Object("Checkpoint"):
        raise Unsupported(
            "only the file tells what `torch.load` returns; it is translated inside `load_state_dict(...)`",
            see="torch.load",
        )
    is_fleeting = isinstance(value.type, t.Object) and value.type.name in _FLEETING
    if is_fleeting or value.has(t.Keywords | t.AutogradContext):
        raise Unsupported("this value has no C++ type in which it could be stored")
    for item in value.items or ():
        check_usable(item)
