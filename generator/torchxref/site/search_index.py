"""The data that the browser searches. static/assets/search/types.d.ts describes its shape."""

import json
import re
from importlib.resources import files
from typing import Any

from torchxref.entry.fields import Prose
from torchxref.site.catalog import Catalog, CheckedEntry, CheckedExample
from torchxref.site.links import NameLinks
from torchxref.site.messages import headline, known_errors
from torchxref.site.prose import plain
from torchxref.site.release_messages import release_messages
from torchxref.site.settings import read_search_settings
from torchxref.site.support import letters
from torchxref.site.uses import key_lines, use_of, use_of_entry
from torchxref.site.written import WrittenPage

_NOTES_KEPT = 300


def lunr_module() -> str:
    """MkDocs's copy of lunr, made importable."""
    source = (files("mkdocs") / "contrib/search/templates/search/lunr.js").read_text(encoding="utf-8")
    return f"const module = {{}}, exports = {{}};\n{source}\nexport default module.exports;\n"


def search_index(
    catalog: Catalog, links: NameLinks, written: list[WrittenPage], tables: dict[str, Prose]
) -> str:
    settings = read_search_settings(catalog.layout)
    position = {entry_id: index for index, entry_id in enumerate(catalog.entries)}
    pages = [_entry_page(item, catalog) for item in catalog.entries.values()]
    pages += [_page(page.url, page.title, _headings(page)) for page in written]
    pages += [_page(url, title, ["", ""]) for url, title in tables.items()]
    names = {name: _name(name, item, position[item.id]) for name, item in sorted(links.home.items())}
    idioms = {shape: [position[i] for i in ids if i in position] for shape, ids in settings.idioms.items()}
    on_releases = [
        [position[message.item.id], message.example.main.anchor, message.span, message.text]
        for message in release_messages(catalog)
    ]
    index = {"pages": pages, "names": names, "idioms": idioms, "synonyms": settings.synonyms}
    return json.dumps(index | {"releaseMessages": on_releases}, ensure_ascii=False, separators=(",", ":"))


def _both(*texts: Prose | None, limit: int | None = None) -> list[str]:
    present = [text for text in texts if text]
    return [
        plain(" ".join((getattr(t, language) or "")[:limit] for t in present)) for language in ("en", "zh")
    ]


def _page(url: str, title: Prose, text: list[str]) -> dict[str, Any]:
    blank = {"keywords": "", "python": "", "cpp": "", "label": "", "reference": False, "pitfalls": []}
    return {"url": url, "title": _both(title), "text": text, **blank}


def _headings(page: WrittenPage) -> list[str]:
    return [plain(" ".join(re.findall(r"(?m)^##+ (.*)", page.text(language)))) for language in ("en", "zh")]


def _entry_page(item: CheckedEntry, catalog: Catalog) -> dict[str, Any]:
    entry, use = item.entry, use_of_entry(item)
    reference = item.file.topic in catalog.reference_topics
    asides = [] if reference else [entry.notes, *(e.note or e.text for e in entry.examples)]
    titles = [example.title for example in entry.examples]
    pitfalls = {
        checked.anchor: {
            "title": _both(pitfall.title or entry.title),
            "text": _both(pitfall.why),
            "messages": [],
        }
        for checked in item.pitfalls
        if (pitfall := checked.spelling.pitfall)
    }
    for error in known_errors(item):
        place = pitfalls.setdefault(error.anchor, {"title": _both(error.title), "text": ["", ""]})
        place["messages"] = list(dict.fromkeys(map(headline, error.wordings.values())))
    return _page(item.url, entry.title, _both(entry.summary, *titles, *asides, limit=_NOTES_KEPT)) | {
        "keywords": " ".join(entry.keywords),
        "python": use.python,
        "cpp": use.cpp,
        "label": use.example.main.label,
        "reference": reference,
        "support": [_support(example) for example in item.examples],
        "pitfalls": [{"anchor": anchor, **pitfall} for anchor, pitfall in pitfalls.items()],
    }


def _support(example: CheckedExample) -> list[str]:
    """The first spelling's letters, then the letters and code of each other one that works where it fails."""
    found = [letters(example.main)]
    for other in (*example.with_role("also"), *example.with_role("older")):
        if any(own in "sc" and first in "dtx" for own, first in zip(letters(other), found[0], strict=True)):
            found += [letters(other), key_lines(other.spelling.cpp, "cpp")]
    return found


def _name(name: str, item: CheckedEntry, position: int) -> list[Any]:
    use, first = use_of(name, item), item.examples[0]
    if use.example is first and len(item.entry.python_api) <= 2:
        return [position]
    anchor = "" if use.example is first else use.example.main.anchor
    return [position, anchor, use.python[:160], use.cpp[:200], use.example.main.label]
