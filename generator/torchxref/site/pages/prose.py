"""Renders an entry's text so that it stays text: a small Markdown, and nothing that could run or include."""

import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from torchxref.site.links import NameLinks


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(r"https?://|entry:[\w-]+$", url))


_LINE_END = re.compile(r"\r\n?|\n")
_AFTER_A_JOINT = re.compile(r"(?<=::)|(?<=\()|(?<=[\w)]\.)(?=[A-Za-z_])")
_AFTER_A_WORD = re.compile(rf"{_AFTER_A_JOINT.pattern}|(?<=[a-z]_)(?=[a-z])|(?<=[a-z])(?=[A-Z])")
_PARSER = _Parser("zero").enable(["backticks", "emphasis", "link", "list", "escape", "newline"])


def one_line(text: object) -> Markup:
    """Escaped, and without the line starts at which the page's own Markdown could find a fence."""
    escaped = escape(text)
    return Markup(_LINE_END.sub("&#10;", escaped)) if _LINE_END.search(escaped) else escaped


def fence(code: str, language: str = "text") -> Markup:
    """A code block whose fence is longer than any inside it."""
    # Python-Markdown drops its placeholder marks, which would join the backticks on both sides of one.
    code = re.sub("[\x01-\x04]", "\ufffd", code)
    ticks = "`" * max(3, max(map(len, re.findall("`+", code)), default=0) + 1)
    return Markup(f"\n{ticks}{language}\n{code}\n{ticks}\n")


def heading(text: str) -> Markup:
    """Code spans only, since a title is often inside a link and may hold `*` or `[`."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(one_line(text))))


def breakable(code: str, by_word: bool = False) -> Markup:
    """Lets a narrow column break code between the parts of a name; a very narrow one, between their words."""
    return Markup((_AFTER_A_WORD if by_word else _AFTER_A_JOINT).sub("<wbr>", one_line(code)))


def render_prose(text: str, links: NameLinks, edition_root: str, own_id: str) -> Markup:
    environment = {"links": links, "root": edition_root, "own_id": own_id}
    return one_line(Markup(_PARSER.render(text, environment).strip()))


def _link_open(
    _: Any, tokens: Sequence[Token], index: int, _options: Any, environment: dict[str, Any]
) -> str:
    address = str(tokens[index].attrs["href"])
    if address.startswith("entry:"):
        address = f"{environment['root']}entries/{address.removeprefix('entry:')}/"
    return f'<a href="{escape(address)}">'


def _code(_: Any, tokens: Sequence[Token], index: int, _options: Any, environment: dict[str, Any]) -> str:
    token = tokens[index]
    links: NameLinks = environment["links"]
    code, name = f"<code>{escape(token.content)}</code>", links.full_name(token.content)
    inside_link = sum(t.nesting for t in tokens[:index] if t.tag == "a")
    # An entry's prose names its own subject too often for each mention to be a link.
    if not name or inside_link or (name in links.home and links.home[name].id == environment["own_id"]):
        return code
    return f'<a href="{environment["root"]}{links.url[name]}">{code}</a>'


_PARSER.add_render_rule("link_open", _link_open)
_PARSER.add_render_rule("code_inline", _code)
