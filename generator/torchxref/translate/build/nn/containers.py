"""Sequential, ModuleList and ModuleDict."""

import ast
from keyword import iskeyword

from torchxref.translate import ir
from torchxref.translate.build.basics.conversions import convert, element_of, written_out
from torchxref.translate.build.basics.sequences import as_list, spliced
from torchxref.translate.build.basics.temporaries import named
from torchxref.translate.build.basics.variables import change_container
from torchxref.translate.build.calls.arguments import arguments_of, named_arguments, positional_arguments
from torchxref.translate.build.containers.dicts import as_dict
from torchxref.translate.build.nn.constructing import construct
from torchxref.translate.build.nn.registering import may_be_taken
from torchxref.translate.build.state import facts
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.slots import LayersSlot
from torchxref.translate.build.state.stops import Unsupported, known
from torchxref.translate.build.state.values import NO_VALUE, Arguments, Value, primitive
from torchxref.translate.frontend.files import Class
from torchxref.translate.frontend.project import SEQUENTIAL
from torchxref.translate.frontend.syntax import last_word
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.ir.joining import in_order


def _runs(frame: Frame, layer: t.Type) -> tuple[t.KnownModule, ...]:
    """The modules that a Sequential runs for this item."""
    if not isinstance(layer, t.Runnable | t.Unknown):
        raise Unsupported("a Sequential cannot run {:a}", layer, see=SEQUENTIAL)
    has_no_forward = any(
        isinstance(choice, t.OwnModule) and not frame.session.method_of(choice, "forward")
        for choice in t.choices_of(layer)
    )
    if isinstance(layer, t.ErasedModule) or has_no_forward:
        frame.table.note(facts.NestsSequentials())
    for choice in t.choices_of(layer):
        frame.table.note(facts.NeedsForward(choice))
    return t.choices_of(layer)


def sequential_call(frame: Frame, node: ast.Call) -> Value:
    arguments = arguments_of(frame, node, in_order=True)
    layers = arguments.positional
    if arguments.keywords:
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    if len(layers) == 1 and layers[0].has(t.Dict) and layers[0].items:
        op, given = (
            Op.SEQUENTIAL_OF_NAMED,
            [value for pair in zip(layers[0].keys, layers[0].items, strict=True) for value in pair],
        )
        types = [value.type for value in layers[0].items]
    elif (len(layers) == 1 and layers[0].has(t.Dict)) or not arguments.are_counted:
        whole = layers[0] if layers[0].has(t.Dict) else as_list(frame, spliced(frame, layers, t.Flavour.LIST))
        op, given, types = Op.SEQUENTIAL_OF_CONTAINER, [whole], [element_of(whole)]
    else:
        op, given, types = Op.SEQUENTIAL, layers, [value.type for value in layers]
    if op == Op.SEQUENTIAL_OF_CONTAINER or not layers:
        frame.table.note(facts.NestsSequentials())
    choices = [_runs(frame, type_) for type_ in types]
    for first in choices[0] if choices else ():
        frame.table.note(facts.StartsSequential(first))
    type_ = t.Sequential(in_order(one for own in choices for one in own))
    return frame.cite(primitive(op, type_, *given), SEQUENTIAL)


def append_to_sequential(frame: Frame, sequential: Value, node: ast.Call) -> Value:
    names = ("module",) if last_word(node.func) == "append" else ("name", "module")
    given = named_arguments(frame, node, *names, needed=len(names))
    layers = t.Sequential(_runs(frame, given["module"].type))
    for first in layers.choices:
        frame.table.note(facts.StartsSequential(first))
    cls = frame.session.class_of(sequential.type)
    for slot in map(LayersSlot, frame.project.lineage(cls)) if cls else sequential.slots:
        frame.table.widen(slot, layers, what=sequential)
    is_taken = "name" in given and may_be_taken(frame, sequential, given["name"])
    return primitive(
        Op.REPLACE_LAYER if is_taken else Op.ADD_LAYER, t.NONE, sequential, *(given[name] for name in names)
    )


def module_container_call(frame: Frame, node: ast.Call) -> Value:
    name = frame.callee_name(node)
    kind = t.ModuleList if name.endswith("List") else t.ModuleDict
    given = named_arguments(frame, node, "modules").get("modules", NO_VALUE)
    if not given.is_none:
        given = as_list(frame, given) if kind is t.ModuleList else as_dict(frame, given)
    element = (
        given.type.element if isinstance(given.type, t.Container) else t.UNKNOWN if given.is_none else None
    )
    if isinstance(element, t.SomeModule | None) and given.keys:
        return frame.cite(_module_of_named_parts(frame, given.entries), name)
    if not isinstance(element, t.Module | t.Unknown) or isinstance(element, t.SomeModule):
        raise Unsupported("C++ has no container for these modules: {}", element or given.type, see=name)

    def rebuild(target: t.Type) -> ir.Expr:
        if not isinstance(target, kind):
            return convert(frame, Value(rebuild(kind(element))), target)
        if element == t.UNKNOWN:
            return ir.Display(target, ())
        if given.items and kind is t.ModuleList:
            return written_out(frame, given.items, target)
        wider = t.List(target.element) if kind is t.ModuleList else t.Dict(target.element)
        return primitive(Op.MODULE_CONTAINER, target, convert(frame, given, wider)).expr

    return frame.cite(Value(rebuild(kind(element)), rebuild=rebuild), name)


def _module_of_named_parts(frame: Frame, parts: dict[str, Value]) -> Value:
    """A ModuleDict of unlike modules, such as layers and a ModuleList, becomes a class with a member each."""
    if not all(
        name.isidentifier() and not iskeyword(name) and value.has(t.Module) for name, value in parts.items()
    ):
        raise Unsupported(
            "C++ has no container for these modules: {}", ", ".join(parts), see="torch.nn.ModuleDict"
        )
    stores = "".join(f"        self.{name} = {name}\n" for name in parts)
    text = f"class Parts(nn.Module):\n    def __init__(self, {', '.join(parts)}):\n{stores}"
    definition = frame.project.supplied_file(f"Parts {' '.join(parts)}", text).definition("Parts")
    assert isinstance(definition, Class)
    # C++ evaluates a call's arguments in no set order.
    return construct(
        frame,
        definition,
        Arguments([named(frame, part, name, always=not part.is_plain) for name, part in parts.items()]),
    )


def append_to_module_list(frame: Frame, modules: Value, node: ast.Call) -> Value:
    (module,) = positional_arguments(frame, node, 1)
    return primitive(
        Op.APPEND_MODULE, t.NONE, modules, convert(frame, module, _held(frame, modules, module.type))
    )


def extend_module_list(frame: Frame, modules: Value, node: ast.Call) -> Value:
    return extended_modules(frame, modules, positional_arguments(frame, node, 1)[0])


def extended_modules(frame: Frame, modules: Value, more: Value) -> Value:
    more = as_list(frame, more)
    return primitive(
        Op.EXTEND_MODULES,
        t.NONE,
        modules,
        convert(frame, more, t.List(_held(frame, modules, element_of(more)))),
    )


def _held(frame: Frame, modules: Value, element: t.Type) -> t.Type:
    held = known(change_container(frame, modules, element))
    if not isinstance(held, t.Module) or isinstance(held, t.SomeModule):
        raise Unsupported("C++ has no container for these modules: {}", held, see="torch.nn.ModuleList")
    return held
