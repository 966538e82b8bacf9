"""What spelling shares: the names in force, what the file must include, and the forms of an operand."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from torchxref.translate import ir
from torchxref.translate.cxx import tree as cx
from torchxref.translate.cxx.layout import flat
from torchxref.translate.cxx.names import GlobalNames, LocalNames
from torchxref.translate.cxx.templates import PLACEHOLDER, Hole, parse_template
from torchxref.translate.cxx.types import is_holder, spell_type
from torchxref.translate.ir import Op
from torchxref.translate.ir import types as t
from torchxref.translate.knowledge import Form, Knowledge, Overload

_INCLUDES = {
    r"std::c(out|err)": "<iostream>",
    r"std::(gcd|accumulate)": "<numeric>",
    r"std::set<": "<set>",
    r"torch::jit::": "<torch/script.h>",
    r"torch::inductor::": "<torch/csrc/inductor/aoti_package/model_package_loader.h>",
    r"at::autocast": "<ATen/autocast_mode.h>",
    r"at::(to|from)DLPack": "<ATen/DLConvertor.h>",
    r"std::filesystem::": "<filesystem>",
    r"cv::(im|IM)|torchxref::((open|save)_image|cv2::im)": "<opencv2/imgcodecs.hpp>",
    r"\bcv::(?!im|IM)|\bCV_|torchxref::cv2::(?!im)": "<opencv2/imgproc.hpp>",
    r"torchxref::": '"torchxref.hpp"',
}
INCLUDE_ORDER = list(_INCLUDES.values())
FUNCTIONAL, INDEXING = "namespace F = torch::nn::functional;", "using namespace torch::indexing;"
_OPERAND = re.compile(r"([a-z]*)(\d+)")


@lru_cache(maxsize=4096)
def _includes_for(name: str) -> list[str]:
    return [header for pattern, header in _INCLUDES.items() if re.search(pattern, name)]


class Writer:
    """For the reference release. `releases/writer.py` has the one for the others."""

    first_includes: tuple[str, ...] = ()
    """Those that must stand before LibTorch's."""
    calls_holders = True
    """`layer(x)` compiles, and not only `layer->forward(x)`."""

    def __init__(
        self,
        program: ir.Program,
        knowledge: Knowledge,
        namespace: str,
        spell_expr: Callable[["Writer", ir.Expr], cx.Expr],
        spell_body: Callable[["Writer", ir.Body], list[cx.Statement]],
    ) -> None:
        self.program, self.knowledge, self.namespace = program, knowledge, namespace
        self._spell_expr, self._spell_body = spell_expr, spell_body
        self.globals = GlobalNames(program)
        self.structs = {own.symbol: own for own in program.definitions if isinstance(own, ir.Struct)}
        self.functions: dict[t.Symbol, list[ir.Function]] = defaultdict(list)
        for function in (own for own in program.definitions if isinstance(own, ir.Function)):
            self.functions[function.symbol].append(function)
        self.includes: set[str] = set()
        self.reads_arguments = False
        self.helpers: dict[str, None] = {}
        """The names in `pytorch::` that rules' templates use."""
        self.calls: dict[ir.Origin, str] = {}
        """The C++ name that each use of a PyTorch name became."""
        self.struct: ir.Struct | None = None
        self.members: set[str] = set()
        """The names that the struct and its bases declare."""
        self.locals = LocalNames((), ())
        self.usings: set[str] | None = None
        """What the function's body declares for short names. Outside a body, names are written in full."""
        self._types: dict[t.Type, str] = {}

    def definition(
        self, definition: ir.Definition, spell: Callable[[], list[cx.Statement]]
    ) -> list[cx.Statement]:
        """Each function, struct and constant is spelled through here."""
        return spell()

    def rivals(self, call: ir.LibraryCall) -> list[Overload]:
        """The overloads among which C++ will choose for this call of an operator."""
        overloads, name = self.knowledge.overloads(call.name), call.overload.row["cpp"]
        return [one for one in overloads if one.form == Form.OPERATOR and one.row["cpp"] == name]

    def constructors(self, type_: t.Type) -> list[ir.Function]:
        assert isinstance(type_, t.Defined)
        return [own for own in self.structs[type_.symbol].methods if own.role == ir.Role.CONSTRUCTOR]

    def name(self, text: str) -> cx.Name:
        """Of something that a library defines. Notes what it needs."""
        self.includes.update(_includes_for(text))
        if text.startswith("pytorch::"):
            self.helpers[text.removeprefix("pytorch::")] = None
        is_short = self.usings is not None and not (text.startswith("F::") and self.locals.hides("F"))
        using = (
            FUNCTIONAL
            if text.startswith("F::")
            else INDEXING
            if text in ("Slice", "None", "Ellipsis")
            else ""
        )
        if using and is_short and self.usings is not None:
            self.usings.add(using)
        elif using:
            text = f"torch::nn::functional::{text[3:]}" if using == FUNCTIONAL else f"torch::indexing::{text}"
        return cx.Name(text)

    def call(self, function: str, *arguments: cx.Expr) -> cx.Call:
        return cx.Call(self.name(function), arguments)

    def type(self, type_: t.Type) -> str:
        if type_ not in self._types:
            self._types[type_] = spell_type(self.program, self.globals, type_)
        return self.name(self._types[type_]).text

    def cast(self, type_: t.Type, expr: cx.Expr) -> cx.Expr:
        return self.call(f"static_cast<{self.type(type_)}>", expr)

    def global_name(self, symbol: t.Symbol, is_ambiguous: bool = False) -> cx.Name:
        name = self.globals.of(symbol)
        is_hidden = is_ambiguous or self.locals.hides(name) or name in self.members
        return cx.Name(f"{self.namespace}::{name}" if is_hidden else name)

    def member(self, whole: cx.Expr, name: str, arrow: bool = False) -> cx.Expr:
        is_implied = whole == cx.THIS and not self.locals.hides(name) and "<" not in name
        return cx.Name(name) if is_implied else cx.member(whole, name, arrow)

    def body(self, body: ir.Body) -> list[cx.Statement]:
        with self.locals.block():
            return self._spell_body(self, body)

    def expr(self, expr: ir.Expr) -> cx.Expr:
        """For a place that converts by itself, such as an int to a double."""
        tree = self._spell_expr(self, expr)
        if expr.origin:
            self.calls[expr.origin] = headline(expr, tree)
        return tree

    def item(self, expr: ir.Expr) -> cx.Expr:
        """For braces, which refuse to make a double of an int."""
        match expr:
            case ir.Widen(t.Float(nullable=False)):
                return self.expr(ir.Primitive(t.FLOAT, expr.operands, Op.TO_FLOAT))
            case ir.Widen(operands=(inner,)):
                return self.item(inner)
        return self.expr(expr)

    def exact(self, expr: ir.Expr) -> cx.Expr:
        """For a place that converts nothing, such as an arm of `?:`."""
        is_loose = expr.type.is_boxed or isinstance(expr.type, t.IntOrTuple | t.Function)
        is_typed = isinstance(expr, ir.Local | ir.Member | ir.Display) or (
            isinstance(expr, ir.Literal) and expr.value is None
        )
        return (
            self.call(self.type(expr.type), self.item(expr)) if is_loose and not is_typed else self.item(expr)
        )

    def untyped(self, expr: ir.Expr) -> cx.Expr:
        """For a place that knows its type: an assignment, a default, `return`."""
        match expr:
            case ir.Literal(value=None) if not expr.type.is_boxed:
                return cx.NULLPTR if is_holder(expr.type) or expr.type == t.NONE else cx.Braces()
            case ir.Display(t.Dict(), ()):
                # OrderedDict's default constructor is explicit.
                return self.call(self.type(expr.type))
            case ir.Display() if not isinstance(expr.type, t.Module | t.Record):
                return cx.Braces(self.items(expr))
        return self.expr(expr)

    def items(self, display: ir.Display) -> tuple[cx.Expr, ...]:
        items = tuple(map(self.item, display.operands))
        return pairwise(items) if isinstance(display.type, t.Dict) else items

    def view(self, expr: ir.Expr) -> cx.Expr:
        """A list of ints without its copy, for a place that only looks at it."""
        match tree := self.expr(expr):
            case cx.Call(cx.Member(whole, "vec"), ()):
                return whole
        return tree

    def pointer(self, module: ir.Expr) -> cx.Expr:
        """Ready for `->`."""
        tree = self.expr(module)
        return cx.method(tree, "ptr") if isinstance(module.type, t.AnyModule) else tree

    def reference(self, module: ir.Expr) -> cx.Expr:
        """For a parameter of type `Module&`."""
        return cx.unary("*", self.pointer(module))

    def table(self, expr: ir.Expr) -> cx.Expr:
        """The OrderedDict of a dict or a ModuleDict."""
        tree = self.expr(expr)
        return cx.member(tree, "items", arrow=True) if isinstance(expr.type, t.ModuleDict) else tree

    def text(self, expr: ir.Expr) -> cx.Expr:
        """A literal is only a pointer, with no methods."""
        return self.call("std::string", self.expr(expr)) if isinstance(expr, ir.Literal) else self.expr(expr)

    def fill(self, template: str, expr: ir.Primitive) -> cx.Expr:
        """Spells a primitive by its template, whose placeholders are these:

        - `$0`, the first operand; `$rest1`, the second and all after it
        - `$pointer0` and its like, an operand in the form of this class's method of that name
        - `$word0`, a literal operand as a part of a name
        - `$type`, `$element` and `$subject`, the primitive's type, its element's, and its subject
        """

        def hole(name: str) -> list[cx.Expr]:
            if found := _OPERAND.fullmatch(name):
                form, given = found[1], expr.operands[int(found[2]) :]
                if form == "word":
                    return [cx.Name(str(getattr(given[0], "value", "")))]
                return (
                    list(map(self.expr, given))
                    if form == "rest"
                    else [getattr(self, form or "expr")(given[0])]
                )
            types = {
                "type": (expr.type,),
                "element": expr.type.parts,
                "subject": (expr.subject or expr.type,),
            }
            return [cx.Name(self.type(types[name][0]))]

        return self.instantiate(parse_template(template), hole)

    def instantiate(self, template: cx.Expr, hole: Callable[[str], list[cx.Expr]]) -> cx.Expr:
        def inner(own: cx.Expr) -> cx.Expr:
            return self.instantiate(own, hole)

        def listed(items: Iterable[cx.Expr]) -> tuple[cx.Expr, ...]:
            return tuple(
                one for own in items for one in (hole(own.name) if isinstance(own, Hole) else [inner(own)])
            )

        def word(text: str) -> str:
            return PLACEHOLDER.sub(lambda found: flat(hole(found[1])[0]), text) if "$" in text else text

        match template:
            case Hole():
                return hole(template.name)[0]
            case cx.Name():
                return template if template.text.startswith('"') else self.name(word(template.text))
            case cx.Call():
                return cx.call(inner(template.callee), *listed(template.arguments))
            case cx.Member():
                return self.member(inner(template.whole), word(template.name), template.arrow)
            case cx.Braces():
                return cx.Braces(listed(template.items), self.name(word(template.type)).text)
            case cx.Index():
                return cx.index(inner(template.whole), inner(template.index))
            case cx.Unary():
                return cx.unary(template.symbol, inner(template.operand))
            case cx.Binary():
                return cx.binary(inner(template.left), template.symbol, inner(template.right))
            case cx.Ternary():
                return cx.ternary(inner(template.test), inner(template.first), inner(template.second))
            case cx.Parens():
                return inner(template.inner)
            case cx.Phrase():
                return replace(template, inner=inner(template.inner))
        assert isinstance(template, cx.Verbatim)
        for text in (part for part in template.parts if isinstance(part, str)):
            self.includes.update(_includes_for(text))
        return cx.Verbatim(
            tuple(
                own if isinstance(own, str) else cx.at_least(cx.POSTFIX, inner(own)) for own in template.parts
            )
        )


def pairwise(items: Sequence[cx.Expr]) -> tuple[cx.Expr, ...]:
    """`{key, value}` for each two."""
    return tuple(cx.Braces(pair) for pair in zip(items[::2], items[1::2], strict=True))


def headline(expr: ir.Expr, tree: cx.Expr) -> str:
    """The function, method or operator by which a reader would know this C++."""
    match tree:
        case cx.Call(cx.Member(name=name)) | cx.Member(name=name):
            receiver = next((own.type for own in expr.operands if not isinstance(own, ir.Literal)), None)
            holder = (
                "torch::Tensor::"
                if isinstance(receiver, t.Tensor)
                else "torch::nn::Module::" * isinstance(receiver, t.Module)
            )
            return holder + name.partition("<")[0]
        case cx.Call(callee=inner) | cx.Phrase(inner=inner) | cx.Parens(inner):
            return headline(expr, inner)
        case cx.Name(name) | cx.Braces(type=name):
            return name.partition("<")[0]
        case cx.Binary(symbol=symbol) | cx.Unary(symbol):
            return f"operator{symbol}"
    return "operator[]" if isinstance(tree, cx.Index) else "?:"
