"""The two lists of names from A to Z."""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from torchxref.entry.fields import last_part
from torchxref.evidence.releases import RELEASES
from torchxref.site.api_names import ApiName, api_names, by_cpp_name
from torchxref.site.catalog import Catalog, CheckedEntry
from torchxref.site.links import NameLinks
from torchxref.site.releases.facts import ReleaseFacts
from torchxref.site.releases.symbols import presence_letters


@dataclass(frozen=True)
class NameRow:
    name: str
    url: str
    code: str = ""
    """The other language's side of the verified plain call."""
    item: CheckedEntry | None = None
    """Without such a call, an entry that lists the name."""
    letters: str = ""
    is_lacking: bool = False

    @property
    def mark(self) -> str:
        """The letters, if it fails on some release."""
        return self.letters if set(self.letters) & set("dtxo") else ""


def alphabets(
    catalog: Catalog, links: NameLinks, releases: ReleaseFacts
) -> dict[str, dict[str, list[NameRow]]]:
    return {
        "python": _by_initial(_python_rows(catalog, links, releases)),
        "cpp": _by_initial(_cpp_rows(catalog, links, releases)),
    }


def _python_rows(catalog: Catalog, links: NameLinks, releases: ReleaseFacts) -> Iterator[NameRow]:
    for name, own in api_names(catalog).items():
        letters = _letters(own, releases)
        yield NameRow(name, own.url, own.cpp, links.home.get(name), letters, own.status == "no_equivalent")


def _letters(own: ApiName, releases: ReleaseFacts) -> str:
    """Those of its plain call's strip, with `o` where an older spelling does the job."""
    if not (own.plain and own.cpp):
        return ""
    served = {release for older in own.older for release in older.measured}
    letters = zip(RELEASES, releases.strip(own.plain).letters, strict=True)
    return "".join("o" if release in served and letter != "s" else letter for release, letter in letters)


def _cpp_rows(catalog: Catalog, links: NameLinks, releases: ReleaseFacts) -> Iterator[NameRow]:
    """A C++ row is marked where the release lacks the name itself, whatever becomes of one call."""
    called = by_cpp_name(catalog)
    for name in called.keys() | {name for name in links.home if not name.startswith("torch.")}:
        letters = presence_letters(releases.symbols.get(name, {}))
        if own := called.get(name):
            yield NameRow(name, own.url, own.python, letters=letters)
        else:
            yield NameRow(
                name, _where_spelled(name, links.home[name]), item=links.home[name], letters=letters
            )


def _where_spelled(name: str, item: CheckedEntry) -> str:
    word = re.escape(last_part(name).removeprefix("operator"))
    for example in item.examples:
        code = " ".join(
            [*(own.spelling.cpp_text for own in example.right_spellings), example.example.code or ""]
        )
        if re.search(rf"(?<!\w){word}(?!\w)" if word.isidentifier() else word, code):
            return f"{item.url}#{example.main.anchor}"
    return item.url


def _by_initial(rows: Iterable[NameRow]) -> dict[str, list[NameRow]]:
    """Under the initial of their last part."""

    def last(row: NameRow) -> str:
        return last_part(row.name).strip("_").upper()

    ordered = sorted(rows, key=lambda row: (last(row), row.name))
    return {letter: list(group) for letter, group in itertools.groupby(ordered, lambda row: last(row)[:1])}
