"""The C++ names that an older release has for the same things."""

import re
from functools import cache

from torchxref.translate.cxx import tree as cx
from torchxref.translate.target import Target

# Today's spelling, the first release that has it, and the spelling before that.
_RENAMED = (
    (r"\bat::OptionalIntArrayRef\b", "1.12", "c10::optional<torch::IntArrayRef>"),
    (r"\bstd::optional$", "2.2", "c10::make_optional"),
    (r"\bstd::(optional|nullopt|make_optional)\b", "2.2", r"c10::\1"),
    (r"\bIntArrayRef\b", "1.1", "IntList"),
    (r"\bTORCH_(CHECK|WARN)\b", "1.2", r"AT_\1"),
    (r"\btorch::(GradMode|AutoGradMode)\b", "1.3", r"torch::autograd::\1"),
)
# torchxref.hpp needs 1.4. Before that, a translation brings the commonest helpers with it.
_BROUGHT = {
    "range": "range",
    "tolist": "tolist",
    "parameters": "distinct_parameters",
    "named_parameters": "parameters_by_name",
    "named_buffers": "buffers_by_name",
    "named_children": "children_by_name",
    "at": "item_at",
    "slice": "sliced",
    "concat": "joined",
    "repeat": "repeated",
    "pop": "popped",
    "sum": "total",
    "tensor_of": "tensor_of_ints",
    "items": "pairs_of",
    "dict": "dict_of",
    "floats": "numpy_floats",
}
_IN_PLACE = re.compile(r"[a-z]\w*[a-z0-9]_")
_HELPER = re.compile(r"^torchxref::(\w+)")


def brought_helper(target: Target, text: str) -> str:
    if (
        text in ("c10::starts_with", "c10::ends_with")
        and text.removeprefix("c10::") in target.knowledge.helpers
    ):
        return text.replace("c10", "pytorch")
    found = _HELPER.match(text) if target.is_before("1.4") else None
    return f"pytorch::{_BROUGHT[found[1]]}{text[found.end() :]}" if found and found[1] in _BROUGHT else text


@cache
def respelled_name(target: Target, text: str) -> str:
    for pattern, first, older in _RENAMED:
        text = re.sub(pattern, older, text) if target.is_before(first) else text
    return text


def respelled_call(target: Target, call: cx.Call) -> cx.Call:
    if not isinstance(member := call.callee, cx.Member) or member.arrow:
        return call
    name, arguments = member.name, call.arguments
    # Before these releases, the method takes no const handle.
    changes = "1.9" if name == "mutable_grad" else "1.3" if _IN_PLACE.fullmatch(name) else "1.0"
    if name == "requires_grad_" and target.is_before("1.4"):
        name, arguments, changes = "set_requires_grad", arguments or (cx.Name("true"),), "1.4"
    elif name == "mutable_grad" and target.is_before("1.7"):
        name = "grad"
    is_copied = target.is_before(changes) and _may_be_const(member.whole)
    return cx.method(
        cx.Call(cx.Name("torch::Tensor"), (member.whole,)) if is_copied else member.whole, name, *arguments
    )


def _may_be_const(tensor: cx.Expr) -> bool:
    match tensor:
        case cx.Call(cx.Member(name=name)):
            return name in ("at", "grad", "value", "front", "back")
        case cx.Call(cx.Name(name)):
            return name.startswith(("std::get", "pytorch::item_at"))
    return True
