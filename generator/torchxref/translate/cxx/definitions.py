"""Spells functions, structs and constants."""

from collections.abc import Iterable

from torchxref.translate import ir
from torchxref.translate.cxx import tree as cx
from torchxref.translate.cxx.closures import declare_parameter, initial_value
from torchxref.translate.cxx.expressions import base_class
from torchxref.translate.cxx.literals import number_literal
from torchxref.translate.cxx.names import LocalNames
from torchxref.translate.cxx.own_calls import constructor_arguments
from torchxref.translate.cxx.primitives import with_callee
from torchxref.translate.cxx.types import empty_initialiser, is_void
from torchxref.translate.cxx.writer import Writer
from torchxref.translate.ir import types as t

_CLONE = "std::shared_ptr<torch::nn::Module> clone(const std::optional<torch::Device>& = {}) const override"
_OF_LAYERS = ("weight", "bias", "options")
_PREFIXES = {
    ir.Role.FUNCTION: "inline ",
    ir.Role.STATIC: "static ",
    ir.Role.AUTOGRAD: "static ",
    ir.Role.VIRTUAL: "virtual ",
}


def spell_definition(w: Writer, definition: ir.Definition) -> list[cx.Statement]:
    comments = w.body(definition.comments)
    return comments + w.definition(definition, lambda: _definition(w, definition))


def _definition(w: Writer, definition: ir.Definition) -> list[cx.Statement]:
    if isinstance(definition, ir.Struct):
        return _struct(w, definition)
    return _function(w, definition) if isinstance(definition, ir.Function) else _constant(w, definition)


def start_function(w: Writer, nodes: Iterable[ir.Node], given: Iterable[ir.Variable] = ()) -> None:
    nodes = list(nodes)
    variables = [*given, *ir.variables_set(nodes)]
    w.locals, w.usings = (
        LocalNames(variables, w.globals.taken | w.members if w.members else w.globals.taken),
        None,
    )


def body_with_usings(w: Writer, body: ir.Body) -> tuple[list[cx.Statement], list[cx.Statement]]:
    """First the lines that declare its short names, which so stay out of the includer's scope."""
    w.usings = set()
    spelled = w.body(body)
    usings, w.usings = sorted(w.usings), None
    return [cx.Line(cx.Name(own)) for own in usings], spelled


def _constant(w: Writer, constant: ir.Constant) -> list[cx.Statement]:
    if constant.value is None:
        return []
    start_function(w, [constant.value])
    is_computed = not all(
        isinstance(own, ir.Literal | ir.Widen) or (isinstance(own, ir.Binary) and own.symbol in "+-*/")
        for own in ir.walk([constant.value])
    )
    is_fixed = not t.holds_module(constant.type) and not isinstance(constant.type, t.Tensor | t.Array)
    is_fixed &= constant.type != t.SCRIPT_MODULE
    qualifier = (
        "constexpr " if isinstance(constant.type, t.Number) and not is_computed else "const " * is_fixed
    )
    storage = "inline" if not w.struct else "static" if qualifier == "constexpr " else "static inline"
    name = (
        w.globals.of_member(w.struct.type, constant.symbol.name)
        if w.struct
        else w.globals.declared(constant.symbol)
    )
    declared = f"{storage} {qualifier}{w.type(constant.type)} {name} = "
    value = initial_value(w, constant.value)
    rules = [own.overload.row for own in ir.walk([constant.value]) if isinstance(own, ir.LibraryCall)]
    if any("[&]" in rule.get("cpp", "") for rule in rules):
        # A lambda may capture only inside a function.
        value = cx.Phrase(f"[]() -> {w.type(constant.type)} {{ return ", value, "; }()")
    return [cx.Line(cx.Phrase(declared, value, ";"), constant.line)]


def _function(w: Writer, function: ir.Function) -> list[cx.Statement]:
    start_function(w, ir.nodes_of(function), (own.variable for own in function.parameters))
    parameters = [declare_parameter(w, own) for own in function.parameters]
    opening: list[cx.Statement] = []
    if function.role == ir.Role.AUTOGRAD and function.symbol.name == "backward":
        names = [w.locals[own.variable] for own in function.parameters]
        opening = [cx.Line(cx.Name(f"auto {name} = grad_outputs[{at}];")) for at, name in enumerate(names)]
        parameters = [cx.Name("torch::autograd::variable_list grad_outputs")]
    if function.role == ir.Role.AUTOGRAD:
        parameters.insert(0, cx.Name("torch::autograd::AutogradContext* ctx"))
    head = _signature(w, function, parameters)
    macro = _default_arguments(w, function) if function.is_erased else []
    usings, body = body_with_usings(w, function.body)
    is_idle = function.role == ir.Role.CONSTRUCTOR and not (
        parameters or head.initialisers or any(not isinstance(own, cx.Blank) for own in body)
    )
    is_only = w.struct is not None and len(w.constructors(w.struct.type)) == 1
    return (
        []
        if is_idle and is_only
        else [cx.Block(((head, (*usings, *opening, *body)),), function.line), *macro]
    )


def _signature(w: Writer, function: ir.Function, parameters: list[cx.Expr]) -> cx.Signature:
    if w.struct and function.role == ir.Role.CONSTRUCTOR:
        is_converting = bool(parameters) and all(own.default for own in function.parameters[1:])
        call = cx.call(cx.Name(w.globals.of_struct(w.struct.type, is_declared=True)), *parameters)
        return cx.Signature("explicit" * is_converting, call, _initialisers(w, w.struct, function))
    symbol = function.symbol
    name = (
        w.globals.of_member(w.struct.type, symbol.name, is_method=True)
        if w.struct
        else w.globals.declared(symbol)
    )
    result = "void" if is_void(function.result) else w.type(function.result)
    is_const = (
        w.struct is not None and isinstance(w.struct.type, t.Record) and function.role == ir.Role.METHOD
    )
    suffix = " override" if function.role == ir.Role.OVERRIDE else " const" * is_const
    return cx.Signature(
        _PREFIXES.get(function.role, "") + result, cx.Phrase("", cx.call(cx.Name(name), *parameters), suffix)
    )


def _initialisers(w: Writer, struct: ir.Struct, constructor: ir.Function) -> tuple[cx.Expr, ...]:
    listed: list[cx.Expr] = []
    if constructor.base and constructor.base.operands and struct.base:
        base, name = constructor.base, cx.Name(base_class(w, struct.base))
        is_own = isinstance(base, ir.Construct)
        listed.append(
            cx.call(name, *constructor_arguments(w, base))
            if is_own and isinstance(base, ir.Construct)
            else with_callee(w.expr(base), name)
        )
    for member, value in constructor.initialisers:
        spelled = w.globals.of_member(struct.type, member)
        listed.append(
            cx.Braces(w.items(value), spelled)
            if isinstance(value, ir.Display)
            else cx.call(cx.Name(spelled), w.expr(value))
        )
    return tuple(listed)


def _default_arguments(w: Writer, forward: ir.Function) -> list[cx.Statement]:
    """A Sequential or an AnyModule cannot see C++'s default arguments."""
    pairs = [
        cx.Braces(
            (
                number_literal(at),
                w.call("torch::nn::AnyValue", w.cast(own.variable.type, w.expr(own.default))),
            )
        )
        for at, own in enumerate(forward.parameters)
        if own.default
    ]
    return [cx.Blank(), cx.Line(w.call("FORWARD_HAS_DEFAULT_ARGS", *pairs))] if pairs else []


def _struct(w: Writer, struct: ir.Struct) -> list[cx.Statement]:
    name, holder = w.globals.of_struct(struct.type, is_declared=True), w.globals.declared(struct.symbol)
    w.struct, w.members = struct, _member_names(w, struct)
    body = [own for constant in struct.constants for own in spell_definition(w, constant)]
    body += [cx.Blank(), *(_field(w, struct, own) for own in struct.fields)]
    body += [own for method in struct.methods for own in (cx.Blank(), *spell_definition(w, method))]
    if struct.copied_fields is not None:
        members = [
            cx.Name(f"&{name}::{w.globals.of_member(struct.type, own)}") for own in struct.copied_fields
        ]
        copy = cx.Phrase("return ", w.call("torchxref::with_copies", cx.unary("*", cx.THIS), *members), ";")
        body += [cx.Blank(), cx.Block(((cx.Name(_CLONE), (cx.Line(copy),)),))]
    is_module = isinstance(struct.type, t.Module)
    if not is_module and any(own.role == ir.Role.VIRTUAL for own in struct.methods):
        body += [cx.Blank(), cx.Line(cx.Name(f"virtual ~{name}() = default;"))]
    w.struct, w.members = None, set()
    base = (
        f"torch::autograd::Function<{name}>"
        if struct.base == ir.AUTOGRAD_FUNCTION
        else struct.base and base_class(w, struct.base)
    )
    block = cx.Block(
        ((cx.Name(f"struct {name}" + (f" : {base}" if base else "")), tuple(body)),), struct.line, "};"
    )
    macro = cx.Line(cx.Name(f"TORCH_MODULE({holder});"), struct.line)
    if is_module and struct.is_recursive:
        # It holds or makes modules of its own class, so the holder must come first.
        return [cx.Line(cx.Name(f"struct {name};"), struct.line), macro, block]
    return [block, macro] if is_module else [block]


def _member_names(w: Writer, struct: ir.Struct) -> set[str]:
    own = {*(one.name for one in struct.fields), *(one.symbol.name for one in struct.constants)}
    if isinstance(struct.base, t.Defined):
        return own | _member_names(w, w.structs[struct.base.symbol])
    return own.union(_OF_LAYERS if isinstance(struct.base, t.Layer) else ())


def _field(w: Writer, struct: ir.Struct, one: ir.Field) -> cx.Statement:
    declared = f"{w.type(one.type)} {w.globals.of_member(struct.type, one.name)}"
    start_function(w, [])
    if one.initial and (one.initial.operands or not isinstance(one.initial, ir.Display)):
        return cx.Line(
            cx.Phrase(
                f"{declared} = ",
                w.expr(one.initial) if isinstance(one.initial, ir.Widen) else w.untyped(one.initial),
                ";",
            )
        )
    is_initialised = any(one.name in dict(own.initialisers) for own in struct.methods)
    return cx.Line(cx.Name(f"{declared}{'' if is_initialised else empty_initialiser(one.type)};"))
