"""Which releases have each C++ name: by the spellings that compiled there, and by the header's own guards."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from torchxref.entry.loader import EntryFile
from torchxref.entry.spellings import Spelling, spellings_of
from torchxref.evidence import Evidence
from torchxref.evidence.releases import by_release
from torchxref.knowledge.releases.helper_names import releases_by_helper
from torchxref.reference import REFERENCE_RELEASE
from torchxref.translate.cxx.releases.vocabulary import LIBRARY_NAME
from torchxref.translate.cxx.writer import INCLUDE_ORDER

_NOT_CODE = re.compile(r'"(?:\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/', re.S)
_METHOD_CALL = re.compile(r"(?:\.|->)\s*([A-Za-z_]\w*)(?:<[^()]*>)?\(")


def releases_by_name(measured: Iterable[tuple[EntryFile, Evidence]]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for file, evidence in measured:
        spellings = [spelling for spelling in spellings_of(file) if not _has_further_header(spelling)]
        for spelling in spellings:
            cells = evidence.cells(spelling)
            compiled = {release for release, cell in cells.items() if cell.status != "does_not_compile"}
            for name in _names_in(spelling.cpp_text) if compiled else ():
                found[name] |= compiled
        symbols = {} if any(map(_has_further_header, spellings_of(file))) else evidence.symbols
        for name, answers in symbols.items():
            found[name] |= {release for release, exists in by_release(answers).items() if exists}
    for name, releases in list(found.items()):
        # `torch` uses the namespace `at`, which uses `c10`.
        for inner, outer in (("c10::", "at::"), ("c10::", "torch::"), ("at::", "torch::")):
            if name.startswith(inner):
                found[outer + name.removeprefix(inner)] |= releases
    library = {name: releases for name, releases in found.items() if not name.startswith("torchxref::")}
    return {name: releases | {REFERENCE_RELEASE} for name, releases in library.items()} | releases_by_helper()


def _has_further_header(spelling: Spelling) -> bool:
    """One of LibTorch's that a translation would not include, so that its names may be missing there."""
    further = [
        name for name in spelling.includes if f"<{name}>" not in INCLUDE_ORDER and name != "torch/torch.h"
    ]
    return any(name.startswith(("torch/", "ATen/", "c10/")) for name in further)


def _names_in(cpp: str) -> Iterator[str]:
    code = _NOT_CODE.sub('""', re.sub(r"/\*.*?\*/|^\s*//.*", "", cpp, flags=re.M))
    for name in LIBRARY_NAME.findall(code):
        yield re.sub("^F::", "torch::nn::functional::", name)
    for call in _METHOD_CALL.finditer(code):
        yield f".{call[1]}/{_count_arguments(code[call.end() :])}"


def _count_arguments(rest: str) -> int:
    """`rest` is the code after a call's opening parenthesis."""
    depth, count = 0, int(not rest.lstrip().startswith(")"))
    for character in rest:
        depth += (character in "([{") - (character in ")]}")
        if depth < 0:
            break
        count += character == "," and depth == 0
    return count
