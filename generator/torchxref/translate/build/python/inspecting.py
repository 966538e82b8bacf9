"""`isinstance` and its like. The types answer most of them; only a module's class is asked at run time."""

import ast

from torchxref.translate.build.basics.absence import is_present
from torchxref.translate.build.basics.int_or_tuple import INTEGER_CLASSES, SEQUENCE_CLASSES, holds_int
from torchxref.translate.build.basics.mixed_numbers import may_be_bool
from torchxref.translate.build.basics.truth import joined, negated
from torchxref.translate.build.calls.arguments import argument_nodes, positional_arguments
from torchxref.translate.build.nn.members import downcast, is_of_class
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.flow import Known, Narrowing
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value, constant
from torchxref.translate.frontend.files import Class
from torchxref.translate.frontend.project import SEQUENTIAL
from torchxref.translate.frontend.records import is_named_tuple
from torchxref.translate.frontend.syntax import bound_names, expression, last_word
from torchxref.translate.ir import types as t

_NUMBERS = (t.Int, t.Bool, t.Float)
_CLASSES: dict[str, tuple[type[t.Type], ...]] = {
    **dict.fromkeys(("int", "Integral"), (t.Int, t.Bool)),
    **dict.fromkeys(("Number", "Real"), _NUMBERS),
    **dict.fromkeys(("Tensor", "Variable"), (t.Tensor,)),
    **dict.fromkeys(("dict", "Mapping"), (t.Dict, t.Keywords)),
    **dict.fromkeys(("SymInt", "SymFloat", "SymBool"), ()),
    "float": (t.Float,),
    "bool": (t.Bool,),
    "str": (t.Str,),
    "set": (t.Set,),
    "ndarray": (t.Array,),
    "Sequence": (t.List, t.Tuple, t.Str),
    "Iterable": (t.List, t.Tuple, t.Str, t.Dict, t.Set, t.Tensor),
    "Module": (t.Module,),
    "ModuleList": (t.ModuleList,),
}
_ALIASES = {"Tuple": "tuple", "Size": "tuple", "List": "list", "Dict": "dict"}


def isinstance_call(frame: Frame, node: ast.Call) -> Value:
    subject, classes = argument_nodes(node, 2)
    return _is_instance(frame, frame.value(subject), classes)


def _choices(classes: ast.expr) -> list[ast.expr]:
    return classes.elts if isinstance(classes, ast.Tuple | ast.List) else [classes]


def _class_names(classes: ast.expr) -> list[str]:
    return [_ALIASES.get(last_word(node), last_word(node)) for node in _choices(classes)]


def _is_instance(frame: Frame, value: Value, classes: ast.expr) -> Value:
    choices, names = _choices(classes), _class_names(classes)
    if value.is_none:
        return constant(False)
    if any(frame.resolve(choice) in frame.project.mixins for choice in choices):
        raise Unsupported("C++ does not know this class as a base, since it is one of several")
    if value.has(t.AnyModule | t.SomeModule) and "Module" not in names:
        tests = [is_of_class(value, type_) for choice in choices for type_ in _modules(frame, choice)]
        return joined(tests, needs_all=False) if tests else Value(constant(False).expr)
    if isinstance(value.type, t.IntOrTuple):
        return _is_int_or_tuple(frame, value, value.type.flavour, set(names))
    asks_for_bool = "bool" in names and "int" not in names
    if _is_unsure(value.type.present, set(names)) or (asks_for_bool and may_be_bool(frame, value)):
        raise Unsupported("`{}` has different types in different calls, which C++ has made one", value)
    holds = any(_holds(frame, value.type, choice, name) for choice, name in zip(choices, names, strict=True))
    return is_present(value) if holds and value.type.nullable else constant(holds)


def _is_int_or_tuple(frame: Frame, value: Value, flavour: t.Flavour, names: set[str]) -> Value:
    flavours = {"list", "tuple"} if flavour == t.Flavour.EITHER else {flavour.name.lower()}
    takes_int, takes_tuple = (
        bool(names & INTEGER_CLASSES),
        bool(names & SEQUENCE_CLASSES) or flavours <= names,
    )
    if value.type.nullable or (not takes_tuple and (not takes_int or names & {"list", "tuple"})):
        raise Unsupported("`{}` has different types in different calls, which C++ has made one", value)
    if takes_int and takes_tuple:
        return constant(True)
    return holds_int(frame, value) if takes_int else negated(holds_int(frame, value))


def shown_by_isinstance(test: ast.Call, outcome: bool) -> set[Known]:
    match test:
        case ast.Call(ast.Name("isinstance"), [ast.Name(name), classes]):
            names = set(_class_names(classes))
        case _:
            return set()
    takes_int, takes_tuple = bool(names & INTEGER_CLASSES), bool(names & {*SEQUENCE_CLASSES, "list", "tuple"})
    shown = (
        {(name, Narrowing.INT if takes_int == outcome else Narrowing.TUPLE)}
        if takes_int != takes_tuple
        else set()
    )
    return shown | {(name, Narrowing.NOT_NONE)} if outcome else shown


def _is_unsure(type_: t.Type, names: set[str]) -> bool:
    if type_ == t.INT_OR_FLOAT:
        return len(names & {"int", "float"}) == 1
    if isinstance(type_, t.List) and type_.flavour == t.Flavour.EITHER:
        return len(names & {"list", "tuple"}) == 1
    return type_ == t.NUMBER_OR_TENSOR


def _holds(frame: Frame, type_: t.Type, choice: ast.expr, name: str) -> bool:
    meaning, cls = frame.resolve(choice), frame.session.class_of(type_)
    if isinstance(type_, t.Dynamic):
        raise Unsupported("C++ cannot tell whether {:a} is a `{}`", type_, choice)
    if isinstance(meaning, Class):
        return cls is not None and not isinstance(type_, t.Class) and meaning in frame.project.lineage(cls)
    if cls and isinstance(type_, t.Record) and name in ("tuple", "dict", "Mapping", "Sequence", "Iterable"):
        if cls.file.is_supplied:
            raise Unsupported("C++ cannot tell whether {:a} is a `{}`", type_, choice)
        return is_named_tuple(cls) and name not in ("dict", "Mapping")
    if name in ("list", "tuple"):
        flavour = type_.flavour if isinstance(type_, t.List) else t.Flavour.TUPLE
        return isinstance(type_, t.List | t.Tuple) and flavour.name.lower() in (name, "either")
    if name in _CLASSES:
        return isinstance(type_, _CLASSES[name])
    if name in ("PackedSequence", "Image", "Path"):
        return type_.present == t.Object(name)
    if name == "Parameter" and type_.present == t.PARAMETER:
        return True
    if isinstance(meaning, str) and meaning.startswith("torch.nn.") and name != "Parameter":
        layer = "" if isinstance(type_, t.Class) else frame.session.layer_of(type_)
        stands_in = cls is not None and any(
            one.file.is_supplied and one.name == name for one in frame.project.lineage(cls)
        )
        return stands_in or meaning in (layer, *frame.knowledge.layers.get(layer, {}).get("bases", ()))
    raise Unsupported("C++ cannot tell whether {:a} is a `{}`", type_, choice)


def _modules(frame: Frame, choice: ast.expr) -> list[t.Type]:
    """The classes that C++ must try: a layer's base stands for all layers that have it."""
    meaning = frame.resolve(choice)
    if isinstance(meaning, Class):
        frame.session.use(meaning)
        return [type_ for type_ in [frame.session.type_of_class(meaning)] if isinstance(type_, t.Module)]
    if meaning == SEQUENTIAL:
        return [t.SEQUENTIAL]
    layers = frame.knowledge.layers
    found: list[t.Type] = [
        t.Layer(name) for name, row in layers.items() if meaning == name or meaning in row["bases"]
    ]
    if not found and (not str(meaning).startswith("torch.nn.") or frame.knowledge.knows(str(meaning))):
        raise Unsupported("C++ cannot ask a module whether it is a `{}`", choice)
    return found


def narrowed_module(frame: Frame, statement: ast.If) -> tuple[str, Value] | None:
    """`if isinstance(m, nn.Conv2d)` gives the branch `m` as that class."""
    match statement.test:
        case ast.Call(ast.Name("isinstance"), [ast.Name() as subject, choice]) | ast.BoolOp(
            ast.And(), [ast.Call(ast.Name("isinstance"), [ast.Name() as subject, choice]), *_]
        ) if subject.id in frame.flow.names and subject.id not in bound_names(statement):
            module = frame.value(subject)
        case _:
            return None
    if not module.has(t.AnyModule | t.SomeModule) or isinstance(choice, ast.Tuple | ast.List):
        return None
    match _modules(frame, choice):
        case [t.KnownModule() as only]:
            return subject.id, downcast(module, only)
    return None


def compared_type(frame: Frame, node: ast.Compare) -> Value | None:
    """`type(x) is int`."""
    if frame.callee_name(node.left) != "builtins.type" or len(node.ops) != 1:
        return None
    assert isinstance(node.left, ast.Call)
    value, classes = frame.value(argument_nodes(node.left, 1)[0]), node.comparators[0]
    if value.has(t.Bool) or may_be_bool(frame, value) or isinstance(classes, ast.Call):
        raise Unsupported("comparing types in this way is not translated")
    if value.has(t.Module):
        compared = {frame.resolve(inner) for inner in _choices(classes)}
        if any(
            compared.intersection(frame.project.bases(cls)) for cls in frame.table.listed(facts.UsedClasses())
        ):
            raise Unsupported("this class has a subclass, which C++ would take for the class itself")
    return _is_instance(frame, value, classes)


def is_tensor_call(frame: Frame, node: ast.Call) -> Value:
    return _is_instance(frame, positional_arguments(frame, node, 1)[0], expression("torch.Tensor"))


def callable_call(frame: Frame, node: ast.Call) -> Value:
    (value,) = positional_arguments(frame, node, 1)
    holds = value.has(t.Module | t.Function | t.Class) or frame.has_method(value, "__call__")
    return is_present(value) if holds and value.type.nullable else constant(holds)
