"""Whether a release is known to have each library name that a template or a type brings into the C++."""

import re
from collections.abc import Iterator, Sequence

from torchxref.translate.cxx import tree as cx
from torchxref.translate.cxx.layout import flat
from torchxref.translate.cxx.releases.lacks import Lack, until
from torchxref.translate.knowledge import Overload, Parameter
from torchxref.translate.target import Target

Arguments = Sequence[cx.Expr]

LIBRARY_NAME = re.compile(
    r"\b(?:(?:torch|at|c10|F|torchxref)(?:::\w+)+|(?:TORCH|AT|C10|FORWARD)_[A-Z0-9_]+)\b"
)
# The first release with each name that the translator writes by itself, where the tables do not settle it.
_FIRST = {
    name: first
    for first, names in {
        "1.0": """
            torch::tensor torch::IntList torch::TensorList torch::nn::functional torch::indexing c10::optional
            c10::nullopt c10::make_optional c10::str torch::ExpandingArray torch::autograd::AutoGradMode
            torch::autograd::GradMode::is_enabled AT_WARN register_module register_parameter register_buffer
            is_training ->is_training .ptr .is_same torch::kSparse c10::scalarTypeToTypeMeta
            .layout torch::kStrided c10::isFloatingType c10::DeviceTypeName AT_DISPATCH_INTEGRAL_TYPES .isNone
            torch::autograd::AnomalyMode::set_enabled
        """,
        "1.2": "c10::isIntegralType",
        "1.4": """
            at::infer_size .set_data .str ->register_module ->register_parameter ->register_buffer
            torch::MemoryFormat torch::kMean
        """,
        "1.5": """
            Slice None Ellipsis torch::indexing::TensorIndex torch::nn::AnyValue FORWARD_HAS_DEFAULT_ARGS
            .head_bias
        """,
        "1.6": """
            torch::Generator at::detail::createCPUGenerator at::detail::getDefaultCPUGenerator .set_options
            .storage
        """,
        "1.7": "torch::nn::TransformerImpl::generate_square_subsequent_mask .setAllowTF32CuBLAS",
        "1.9": "c10::multiply_integers torch::kSparseCsr torch::jit::optimize_for_inference",
        "1.12": "at::OptionalIntArrayRef",
        "2.2": "torch::nn::BatchNorm1dImpl torch::nn::BatchNorm2dImpl torch::nn::BatchNorm3dImpl",
        "2.6": "std::optional<std::string_view>",
        "2.13": "torch::stft",
    }.items()
    for name in names.split()
}
# Methods of the standard library's classes.
_STANDARD_METHODS = frozenset(
    """
    at back begin c_str clear count emplace_back empty end erase extension find first front generic_string get
    has_value insert is_absolute lexically_normal parent_path push_back rbegin remove rend
    replace_extension reset second seekg size substr value value_or what
    """.split()  # noqa: SIM905
)


def lacks_of_name(target: Target, text: str, arguments: Arguments | None) -> Iterator[Lack]:
    """`text` is a name, a type or a declaration. It has `arguments` where it is called."""
    for name in [text] if text in _FIRST else LIBRARY_NAME.findall(text):
        lack = _name_lack(name, arguments if text.partition("<")[0] == name else None)
        if not lack.is_in(target):
            yield lack


def lacks_of_method(target: Target, name: str, arguments: Arguments, access: str) -> Iterator[Lack]:
    """`access` is `.` or `->`, or empty where a module calls its own."""
    word, count = name.partition("<")[0], len(arguments)
    if first := _FIRST.get(access + word):
        yield from [until(first, word)] * target.is_before(first)
        return

    def tensors(one: Target) -> list[Overload]:
        return _taking(one.signatures(f".{word}"), count, name) if access == "." else []

    def is_in(one: Target) -> bool:
        if word in _STANDARD_METHODS:
            return True
        if tensors(one.reference):
            return _takes_as_today(one, f".{word}", arguments, name)
        return one.has_name(f".{word}/{count}") or one.has_name(f".{word}") or bool(tensors(one))

    if not is_in(target):
        yield Lack(word, is_in)


def _name_lack(name: str, arguments: Arguments | None) -> Lack:
    if name in _FIRST:
        return until(_FIRST[name], name)
    full = re.sub("^F::", "torch::nn::functional::", name)
    operator = re.sub("^at::", "torch::", full)
    if name.startswith("torchxref::"):
        full = re.sub(r"(::[A-Z]\w*)::.*", r"\1", name)  # What a class holds comes with it.

    def is_in(target: Target) -> bool:
        if name.startswith("torch::fft::") and target.is_before("1.8"):
            return False  # There `torch::fft` is a function, unless a further header is included.
        if arguments is not None and _taking(target.reference.signatures(operator), len(arguments), name):
            return _takes_as_today(target, operator, arguments, name)
        layer = re.sub(r"(Impl(::forward)?|Options)$", "", full).replace("::", ".")
        return target.has_name(full) or bool(target.signatures(operator) or target.wrapper(layer))

    return Lack(name, is_in)


def _taking(overloads: list[Overload], count: int, written: str) -> list[Overload]:
    return [
        overload
        for overload in overloads
        if sum(parameter.default is None for parameter in overload.parameters)
        <= count
        <= len(overload.parameters)
        and ("<" not in written or overload.returns == "template")
    ]


def _takes_as_today(target: Target, name: str, arguments: Arguments, written: str) -> bool:
    """Some overload takes that many arguments, of the kinds that one of today's takes."""

    def kinds(one: Target) -> set[tuple[str, ...]]:
        return {
            tuple(map(_kind_for, overload.parameters, arguments))
            for overload in _taking(one.signatures(name), len(arguments), written)
        }

    return not kinds(target).isdisjoint(kinds(target.reference))


def _kind_for(parameter: Parameter, argument: cx.Expr) -> str:
    """Whether it is optional matters only if the argument may be absent. One number also serves as a list."""
    written = argument.inner if isinstance(argument, cx.Phrase) else argument
    if parameter.kind.rstrip("?") in ("int", "ints") and re.fullmatch(r"-?\d+", flat(written)):
        return "int"
    is_literal = isinstance(written, cx.Name) and re.fullmatch(r"true|false|\d.*|torch::k\w+", written.text)
    kind = parameter.kind.replace("Indices", "Tensors")
    is_bound = parameter.name in ("start", "end")
    return kind.rstrip("?") if is_literal or is_bound or kind in ("Tensor?", "ints?") else kind
