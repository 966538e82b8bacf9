"""What the page of a name shows beside its recorded calls: its relatives, its badges and its pitfalls."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from torchxref.entry.fields import last_part
from torchxref.entry.givens import python_givens
from torchxref.evidence.calls import Call
from torchxref.site.api_names import ApiName
from torchxref.site.catalog import Checked, CheckedEntry, CheckedExample
from torchxref.site.pages.badges import Badge, grouped
from torchxref.site.python_names import names_in
from torchxref.site.translator.answer import in_chinese

_TENSOR, _FUNCTIONAL = "torch.Tensor.", "torch.nn.functional."


@dataclass(frozen=True)
class WholeRun:
    """A call's two programs, each with all that stands before the call."""

    python: str
    cpp: str
    baseline: str


class ApiPages:
    """Worked out once for both editions."""

    def __init__(self, names: Mapping[str, ApiName]) -> None:
        self.names = names
        self.pitfalls, self.whole_run = cache(self._pitfalls), cache(self._whole_run)

    def shown_at(self, own: ApiName) -> list[ApiName]:
        return [own, *(self.names[twin] for twin in own.case_twins)]

    def relatives(self, own: ApiName) -> list[ApiName]:
        """The function, the method and the in-place method that go by the same word."""
        word = last_part(own.name).removesuffix("_")
        spellings = [f"torch.{word}", f"{_TENSOR}{word}", f"{_TENSOR}{word}_", f"{_FUNCTIONAL}{word}"]
        others = [name for name in spellings if name in self.names and name != own.name]
        return [self.names[name] for name in others] if own.name in spellings else []

    def badges(self, own: ApiName) -> list[Badge]:
        plain = own.calls.plain
        observed = plain and plain.current
        return grouped(own.sharing, bool(observed and own.sharing.keys() >= observed.sharing.keys()))

    def row_badges(self, own: ApiName, call: Call) -> list[Badge]:
        """Where an argument changes what is shared or written, as `inplace=True` and `copy=True` do."""
        plain, varied = own.calls.plain and own.calls.plain.current, call.current
        if not (plain and varied):
            return []
        effects: dict[str, str] = {n: e for n, e in varied.sharing.items() if plain.sharing.get(n, e) != e}
        return grouped(effects | {n: "in_place" for n in varied.written if n not in plain.written}, False)

    def reason(self, call: Call, text: str, language: str) -> tuple[str, str]:
        """A call's gap or assumption, with the language that it could be given in."""
        chinese = in_chinese(*call.templates[text]) if language == "zh" and text in call.templates else None
        return (chinese, "zh") if chinese else (text, "en")

    def _whole_run(self, own: ApiName, index: int) -> WholeRun:
        call = own.calls.rows[index].call
        assert call and call.baseline
        checked = own.checked(call)
        python, cpp = checked.python_program, checked.cpp_program
        return WholeRun(
            python=f"{python.head(checked.draws_random)}\n{python.code}",
            cpp="\n".join(filter(None, (*cpp.header_lines, cpp.definitions, *_inputs(checked), cpp.code))),
            baseline="\n".join(filter(None, (python_givens(call.baseline.given), call.baseline.python))),
        )

    def _pitfalls(self, own: ApiName) -> list[tuple[CheckedEntry, Checked]]:
        """A function and its method share theirs."""
        word = last_part(own.name)
        forms = {f"torch.{word}", f"{_TENSOR}{word}"}
        names = [self.names[n] for n in sorted(forms) if n in self.names] if own.name in forms else [own]
        entries = dict.fromkeys(item for name in (own, *names) for item in name.entries)
        return [
            (item, wrong)
            for item in entries
            for example in item.examples
            for wrong in _pitfalls_of({name.name for name in names}, item, example)
        ]


def _inputs(checked: Checked) -> list[str]:
    program = checked.cpp_program
    return program.head(checked.draws_random).splitlines()[len(program.header_lines) :]


def _pitfalls_of(names: set[str], item: CheckedEntry, example: CheckedExample) -> Iterator[Checked]:
    """All, if the example uses no other listed name; else those that change a line with one of `names`."""
    spelled = set(map(last_part, names_in(example.example.python or "")))
    used = {word for word in map(last_part, item.entry.python_api) if word in spelled or word.endswith("__")}
    words = set(map(last_part, names))
    for wrong in example.with_role("pitfall") if used & words else ():
        texts = (f"{own.spelling.cpp_text}\n{own.spelling.python}" for own in (wrong, example.main))
        wrong_lines, right_lines = (set(text.splitlines()) for text in texts)
        if used <= words or words & set(re.findall(r"\w+", " ".join(wrong_lines ^ right_lines))):
            yield wrong
