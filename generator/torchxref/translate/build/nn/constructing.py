"""Constructs the reader's classes and the library's layers."""

import re

from torchxref.translate import ir
from torchxref.translate.build.basics.absence import is_present, present
from torchxref.translate.build.basics.conversions import items_of
from torchxref.translate.build.basics.records import make_record
from torchxref.translate.build.basics.sequences import tuple_of
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.calls.invoking import call_function, invoke
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.calls.matching import is_own_definition
from torchxref.translate.build.calls.wrappers import passed_argument
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame, library_name
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Arguments, Value, constant, primitive
from torchxref.translate.frontend.constructors import constructor_of
from torchxref.translate.frontend.decorators import is_harmless
from torchxref.translate.frontend.files import Class, Function
from torchxref.translate.frontend.project import AUTOGRAD, MODULE, SEQUENTIAL
from torchxref.translate.frontend.records import has_fields, unfollowed_feature
from torchxref.translate.frontend.syntax import last_word
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.knowledge import Overload

_FLOAT32 = ("torch.float32", "torch.float")
_PADDING = re.compile(r"torch\.nn\.(Zero|Constant|Reflection|Replication)Pad(\d)d")


def construct(frame: Frame, cls: Class, arguments: Arguments) -> Value:
    session = frame.session
    check_class(frame, cls)
    type_ = session.type_of_class(cls)
    if isinstance(type_, t.Record):
        return make_record(frame, cls, arguments)
    session.use(cls)
    made = invoke(frame, constructor_of(frame.project, cls), arguments)
    # What a constructor stores is the new object's own.
    effects = made.effects - {ir.Effect.DISPATCHES}
    return Value(ir.Construct(type_, made.operands, made.labels, effects=effects))


def check_class(frame: Frame, cls: Class) -> None:
    """Refuses a class that C++ would get wrong."""
    project = frame.project
    lineage = project.lineage(cls)
    for one in lineage:
        if len(project.bases(one)) > 1:
            raise Unsupported("`{}` has several bases", one.name)
        for decorator in one.node.decorator_list:
            if not is_harmless(project, one.file, decorator):
                raise Unsupported("the decorator `{}` may change the class `{}`", decorator, one.name)
        if any(last_word(keyword.value) != "ABCMeta" for keyword in one.node.keywords):
            raise Unsupported("the metaclass of `{}` may change it", one.name)
        if has_fields(one) and (feature := unfollowed_feature(one)):
            raise Unsupported("`{}` of a dataclass is not translated", feature)
        if one is not cls and has_fields(cls) and has_fields(one) and "__post_init__" in one.methods:
            raise Unsupported("`{}` of a dataclass is not translated", f"{one.name}.__post_init__")
        if one in project.stand_ins:
            frame.session.output.rules.add(project.stand_ins[one])
    base = project.library_base(cls)
    if base not in ("", MODULE, SEQUENTIAL, AUTOGRAD) and base not in frame.knowledge.layers:
        raise Unsupported("a class that derives from `{}` is not translated", base, see=base)


def call_name(frame: Frame, name: str, arguments: Arguments) -> Value:
    """Of any library function or class. An entry's Python definition stands in where C++ has too little."""
    is_layer = name in frame.knowledge.layers
    placing = {word: value for word, value in arguments.keywords.items() if word in ("device", "dtype")}
    if is_layer and any(not value.is_none for value in placing.values()):
        return _placed_layer(frame, name, arguments, placing)
    if padded := _PADDING.fullmatch(name):
        arguments = _on_every_side(frame, name, arguments, 2 * int(padded[2]))
    try:
        value = call_library(frame, name, arguments)
    except Unsupported:
        rule = frame.knowledge.definition_of(name)
        if rule is None or rule.row["python"] in frame.expanding or is_own_definition(frame, name):
            raise
        return _stand_in(frame, name, rule, arguments)
    return _made_layer(frame, name, value) if is_layer else value


def _stand_in(frame: Frame, name: str, rule: Overload, arguments: Arguments) -> Value:
    definition = frame.project.supplied_definition(name, rule)
    frame.apply_rule(rule)
    if isinstance(definition, Class):
        return frame.cite(construct(frame, definition, arguments), name, rule.row["entry"])
    assert isinstance(definition, Function)
    return frame.cite(call_function(frame, definition, arguments), name, rule.row["entry"])


def _made_layer(frame: Frame, name: str, layer: Value) -> Value:
    frame.table.add(facts.MadeLayers(), name)
    flag = passed_argument(layer.expr, "inplace")
    if flag and not (isinstance(flag, ir.Literal) and not flag.value):
        frame.table.note(facts.InPlace(name))
    inputs, observed = passed_argument(layer.expr, "in_features"), frame.session.observed
    may_be_empty = (isinstance(inputs, ir.Literal) and inputs.value == 0) or (
        observed and observed.has_empty_weights
    )
    if name == "torch.nn.Linear" and may_be_empty:
        return primitive(Op.LINEAR_OF_MAYBE_NO_INPUTS, layer.type, layer)
    return layer


def _on_every_side(frame: Frame, name: str, arguments: Arguments, sides: int) -> Arguments:
    """Python's padding layers take a tuple of any length, and C++'s one number for each side."""
    padding = next(iter(arguments.positional), arguments.keywords.get("padding"))
    count = padding.type.length if padding and isinstance(padding.type, t.List) else None
    if padding is None or count is None or count == sides:
        return arguments
    if count > sides or not name.startswith(("torch.nn.Zero", "torch.nn.Constant")):
        raise Unsupported("the C++ layer takes one number or {}, and not {}", sides, count, see=name)
    frame.assume("what this layer pads has {} dimensions or more; the C++ throws otherwise", sides // 2)
    full = tuple_of(frame, [*(items_of(frame, padding) or []), *[constant(0)] * (sides - count)])
    if arguments.positional:
        return Arguments([full, *arguments.positional[1:]], arguments.keywords)
    return Arguments([], arguments.keywords | {"padding": full})


def _placed_layer(frame: Frame, name: str, arguments: Arguments, placing: dict[str, Value]) -> Value:
    """A C++ layer takes no device or dtype, so it is moved afterwards."""
    others = {word: value for word, value in arguments.keywords.items() if word not in placing}
    layer = named(frame, call_name(frame, name, Arguments(arguments.positional, others)), "layer")
    if not frame.session.observed and _is_seeded(frame) and not all(map(_is_default_place, placing.values())):
        raise Unsupported("C++ would draw other first weights from the seed; call `to` on the finished layer")
    frame.assume("a layer's first weights may be drawn on the CPU in the default dtype, and then moved")
    for part in (named(frame, value, "place") for value in placing.values() if not value.is_none):
        with frame.nested() as moving:
            frame.evaluate("layer.to(place)", layer=layer, place=present(part))
        if part.type.nullable:
            frame.branch(is_present(part), moving)
        else:
            frame.out += moving
    return layer


def _is_seeded(frame: Frame) -> bool:
    return any(last_word(node) == "manual_seed" for node in frame.project.nodes_in_files_with("manual_seed"))


def _is_default_place(place: Value) -> bool:
    is_float32 = isinstance(place.expr, ir.LibraryConstant) and place.expr.name in _FLOAT32
    return place.is_none or place.constant == "cpu" or is_float32


def construct_through(frame: Frame, factory: Value, arguments: Arguments) -> Value:
    """`factory` is a class as a value."""
    assert isinstance(factory.type, t.Class)
    made, cls = factory.type.made, frame.session.class_of(factory.type)
    value = construct(frame, cls, arguments) if cls else call_name(frame, library_name(made), arguments)
    is_direct = isinstance(value.expr, ir.Construct | ir.LibraryCall) and value.type == made
    if factory.slots and is_direct and isinstance(made, t.Module):
        return primitive(Op.THROUGH_FACTORY, made, factory, value)
    return value
