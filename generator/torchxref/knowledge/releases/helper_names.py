"""Which releases have each name of torchxref.hpp, by its guards. It counts on the layout of its parts."""

import re
from collections.abc import Iterator
from pathlib import Path

from torchxref.evidence.releases import RELEASES
from torchxref.reference import release_number

_HEADER_PARTS = Path(__file__).parents[2] / "include"
_FIRST_WITH_HEADER = 104
_FIRST_WITH_STD_OPTIONAL = 202
"""Before, a translation has LibTorch's own optional, which does not convert."""
_GUARD = re.compile(r"# *if .*?(?:TORCHXREF_RELEASE >= (\d+)|It came in (\d+\.\d+))")
_NAMESPACE = re.compile(r"namespace ([\w:]+) \{$")
_DEFINED = re.compile(
    r"(?:struct|class|using|enum(?: class)?) (\w+)|(?:(?:decltype\(auto\)|\w)[^(=\n]*?\b)?(\w+)[({]"
)
_METHOD = re.compile(r"  \w[^(=\n]*[ &*](\w+)\(")


def releases_by_helper() -> dict[str, set[str]]:
    """By qualified name, or by `.name` for a method of one of its classes."""
    firsts: dict[str, int] = {}
    with_optional: set[str] = set()
    for part in sorted(_HEADER_PARTS.rglob("*.hpp")):
        for name, first, line in _lines_by_name(part.read_text(encoding="utf-8")):
            firsts[name] = min(firsts.get(name, first), first)
            if "std::optional" in line:
                with_optional.add(name)
    firsts |= {name: max(firsts[name], _FIRST_WITH_STD_OPTIONAL) for name in with_optional}
    return {name: {one for one in RELEASES if release_number(one) >= first} for name, first in firsts.items()}


def _lines_by_name(text: str) -> Iterator[tuple[str, int, str]]:
    """Each line of a definition, after the name that it defines and the first release that has it."""
    # A namespace that a `using` opens is no part of a name.
    unseen = re.findall(r"^using namespace (\w+);", text, re.M)
    guards, namespaces, is_in_class = [_FIRST_WITH_HEADER], list[str](), False
    name, first = "", 0
    for line in text.splitlines():
        scope = "".join(f"{own}::" for own in namespaces if own not in unseen)
        if re.match(r"# *if", line):
            guard = _GUARD.match(line)
            guards.append(max(guards[-1], int(guard[1] or release_number(guard[2])) if guard else 0))
        elif re.match(r"# *endif", line):
            guards.pop()
        elif opened := _NAMESPACE.match(line):
            namespaces.append(opened[1])
        elif line.startswith("}  // namespace"):
            namespaces.pop()
        elif "detail::" in scope:
            name = ""
        elif defined := _DEFINED.match(line):
            name, first = scope + (defined[1] or defined[2]), guards[-1]
            is_in_class = line.startswith(("struct", "class"))
        elif is_in_class and (method := _METHOD.match(line)):
            yield f".{method[1]}", guards[-1], line
        if line.startswith("enum") and not line.startswith("enum class"):
            yield from ((scope + word, first, line) for word in re.findall(r"\bk[A-Z]\w*", line))
        if name:
            yield name, first, line
