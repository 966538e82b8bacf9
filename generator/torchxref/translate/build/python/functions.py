"""Definitions of functions, methods and constructors, and of functions inside functions."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.basics.blocks import build_block, comments_above, docstring_comments, is_final
from torchxref.translate.build.basics.conversions import convert
from torchxref.translate.build.basics.gaps import gap
from torchxref.translate.build.basics.records import storable
from torchxref.translate.build.basics.returning import publish_effects, return_value
from torchxref.translate.build.basics.sequences import tuple_of
from torchxref.translate.build.basics.temporaries import deferred
from torchxref.translate.build.basics.variables import variable
from torchxref.translate.build.calls.closures import escaping
from torchxref.translate.build.calls.variants import default_value, formals
from torchxref.translate.build.nn.overriding import overrides_train
from torchxref.translate.build.python.base_constructor import construct_base, is_base_call
from torchxref.translate.build.python.branches import enter_guard
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.flow import InnerFunction
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.session import Session
from torchxref.translate.build.state.slots import Variant
from torchxref.translate.build.state.stops import Pending, Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Value, constant, keywords
from torchxref.translate.frontend.decorators import is_harmless
from torchxref.translate.frontend.files import Function
from torchxref.translate.frontend.generators import was_generator
from torchxref.translate.frontend.syntax import all_nodes, bound_names, docstring, free_names, own_nodes
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import join

# PyTorch calls these by itself, and LibTorch would not.
_RUN_BY_TORCH = ("_apply", "state_dict", "__getattr__", "__getattribute__")


def build_function(session: Session, variant: Variant) -> ir.Function:
    frame, function = _enter(session, variant, None), variant.function
    parameters, base, body = _build(frame, variant)
    result, line = frame.table.type_of(variant.result), function.node.lineno
    is_written = (
        function.owner is None
        or function.node.col_offset > function.owner.node.col_offset
        or function.owner.is_open
    )
    comments = comments_above(function.file, function.node) if is_written and not variant.index else []
    return ir.Function(
        t.Symbol(function.file.name, function.name),
        line,
        _role(frame, variant),
        parameters,
        result,
        body,
        variant.index,
        (*comments, *docstring_comments(function.node.body[0], line)),
        base,
        is_erased=frame.table.holds(facts.Erased(variant)),
    )


def _role(frame: Frame, variant: Variant) -> ir.Role:
    function = variant.function
    if function.owner is None:
        return ir.Role.FUNCTION
    if function.name == "__init__":
        return ir.Role.CONSTRUCTOR
    if frame.project.is_autograd_method(function):
        return ir.Role.AUTOGRAD
    if function.is_static:
        return ir.Role.STATIC
    if frame.table.holds(facts.Overrides(variant)) or overrides_train(frame.session, function):
        return ir.Role.OVERRIDE
    return ir.Role.VIRTUAL if frame.table.holds(facts.Virtual(function)) else ir.Role.METHOD


def _enter(session: Session, variant: Variant, parent: Frame | None) -> Frame:
    function = variant.function
    frame = Frame(session, function.file, function.node, variant, parent)
    frame.commented = function.node.lineno - 1
    if owner := function.owner:
        frame.owner, type_ = owner, session.type_of_class(owner)
        if session.project.is_autograd_method(function):
            itself: ir.Expr = ir.This(t.AutogradContext(type_.symbol))
        else:
            itself = ir.ClassValue(t.Class(type_)) if function.is_static else ir.This(type_)
        for argument in function.node.args.args[: function.takes_self]:
            frame.flow.names[argument.arg] = Value(itself)
    for formal in formals(frame.table, variant):
        frame.flow.names[formal.name] = frozenset([variant.slot(formal.name)])
    return frame


def _build(
    frame: Frame, variant: Variant
) -> tuple[tuple[ir.FunctionParameter, ...], ir.Expr | None, ir.Body]:
    table, function = frame.table, variant.function
    defaults = _defaults(frame, variant)
    variables = {
        formal.name: variable(frame, formal.name, table.type_of(variant.slot(formal.name)))
        for formal in formals(table, variant)
    }
    statements, base = function.node.body[docstring(function.node.body[0]) is not None :], None
    try:
        _bind_variadics(frame, variant, variables)
        _decorate(frame, function)
        if function.name == "__init__" and function.owner:
            base, statements = construct_base(frame, function.owner, statements)
    except (Unsupported, Pending) as stop:
        if is_final(frame, stop):
            frame.out.append(gap(frame, stop, frame.line, frame.line))
        statements = [statement for statement in statements if not is_base_call(statement)]
    frame.out += build_block(frame, statements)
    if was_generator(function.node):
        _check_generator(frame, function)
    _finish(frame, variant)
    publish_effects(frame, [*frame.out, *([ir.Evaluate((base,), line=frame.line)] if base else [])])
    parameters = []
    for name, held in variables.items():
        slot = variant.slot(name)
        if held.is_written:
            table.note(facts.Copied(slot))
        is_lent = table.holds(facts.Lent(slot))
        parameters.append(
            ir.FunctionParameter(held, defaults.get(name), table.holds(facts.Copied(slot)), is_lent)
        )
    return tuple(parameters), base, tuple(frame.out)


def _defaults(frame: Frame, variant: Variant) -> dict[str, ir.Expr]:
    """C++ allows defaults on the last parameters only."""
    defaults: dict[str, ir.Expr] = {}
    for formal in reversed(formals(frame.table, variant)):
        slot = variant.slot(formal.name)
        if formal.default is None:
            break
        try:
            with frame.nested() as early:
                value = storable(
                    frame, default_value(frame.session, variant.function, formal.default, frame.parent)
                )
                if join(frame.table.type_of(slot), value.type) is None or (frame.parent and value.slots):
                    break
                converted = Value(convert(frame, value, frame.table.widen(slot, value.type)))
            defaults[formal.name] = deferred(frame, early, converted).expr
        except (Unsupported, Pending):
            break
    return defaults


def _bind_variadics(frame: Frame, variant: Variant, variables: dict[str, ir.Variable]) -> None:
    def passed(name: str) -> Value:
        held = variables[name]
        value = NO_VALUE if held.type == t.NONE else Value(ir.Local(known(held.type), held))
        return value.but(origins=frozenset([variant.slot(name)]))

    given = variant.function.node.args
    if given.vararg:
        items = [passed(f"{given.vararg.arg}{index}") for index in range(variant.starred)]
        frame.flow.names[given.vararg.arg] = tuple_of(frame, items)
    if given.kwarg:
        names = frame.table.listed(facts.KeywordNames(variant))
        frame.flow.names[given.kwarg.arg] = keywords(
            {word: passed(word).but(keyword_slot=variant.slot(word)) for word in names}
        )


def _decorate(frame: Frame, function: Function) -> None:
    for node in function.node.decorator_list:
        if not is_harmless(frame.project, function.file, node):
            frame.line = node.lineno
            enter_guard(
                frame, node if isinstance(node, ast.Call) else ast.copy_location(ast.Call(node, [], []), node)
            )
    frame.line = function.node.lineno
    if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in all_nodes(function.node)):
        raise Unsupported("a generator is not translated")
    is_of_module = frame.owner is not None and isinstance(frame.session.type_of_class(frame.owner), t.Module)
    is_other_train = function.name == "train" and not overrides_train(frame.session, function)
    if is_of_module and function.owner and (function.name in _RUN_BY_TORCH or is_other_train):
        raise Unsupported("PyTorch calls your `{}` by itself, and LibTorch would not", function.name)


def _check_generator(frame: Frame, function: Function) -> None:
    """In C++ it runs to its end before the loop that reads it begins."""
    frame.line = function.node.lineno
    if ir.effects_of(frame.out) & {*ir.CHANGING, ir.Effect.DRAWS, ir.Effect.USES_FILES}:
        stop = Unsupported("a generator is translated if it changes nothing, draws nothing and uses no file")
        if is_final(frame, stop):
            frame.out.insert(0, gap(frame, stop, frame.line, frame.line))
    frame.assume(
        "what `{}` reads does not change under another name while its items are in use", function.name
    )


def _finish(frame: Frame, variant: Variant) -> None:
    """Python returns None where a function's end is reached."""
    if frame.is_incomplete:
        if not frame.flow.is_dead:
            # Its type is not known while a gap holds a `return`, and C++ must not run off the end.
            frame.out.append(
                ir.Raise((constant("this function returns None here").expr,), "", line=frame.line)
            )
        return
    if not frame.flow.is_dead:
        frame.line = variant.function.node.end_lineno or frame.line
        return_value(frame, NO_VALUE)
    elif frame.table.type_of(variant.result) == t.UNKNOWN:
        # It always raises.
        frame.session.output.unset[variant.result] = None


def inner_function(frame: Frame, node: ast.FunctionDef) -> None:
    """It becomes a lambda."""
    session = frame.session
    function = session.inner_functions.setdefault((frame.scope, node), Function(node, frame.file))
    if node.name in free_names(node):
        raise Unsupported("a function inside another cannot call itself in C++")
    if bound_names(frame.node).count(node.name) > 1 and frame.variant is None:
        raise Unsupported("`{}` is defined more than once", node.name)
    if any(frame.holder_of(name) for default in node.args.defaults for name in free_names(default)):
        raise Unsupported("a default cannot be a local variable in C++")
    held = ir.Variable(node.name, t.INNER_FUNCTION)
    frame.flow.names[node.name] = InnerFunction(function, held)
    if not frame.table.listed(facts.Variants(function)):
        frame.assume("`{}` is never called, and is left out", node.name)
        return
    variant = session.first_variant(function)
    parameters, _, body = _build(_enter(session, variant, frame), variant)
    frame.commented = node.end_lineno or frame.commented
    frame.closed_over |= free_names(node)
    closure = ir.Closure(held.type, (body,), parameters, frame.table.type_of(variant.result), escapes=False)
    if frame.variant and _escapes(frame.node, node.name):
        closure = escaping(frame, node, closure)
    frame.assign(held, closure)


def _escapes(scope: ast.AST, name: str) -> bool:
    """Whether the function is used other than by calling it right there."""
    called = {node.func for node in own_nodes(scope) if isinstance(node, ast.Call)}
    return any(
        isinstance(node, ast.Name) and node.id == name and node not in called for node in all_nodes(scope)
    )
