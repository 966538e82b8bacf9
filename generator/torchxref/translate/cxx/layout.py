"""Prints the C++ tree, indented, and wraps each line that is too long."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from torchxref.translate.cxx import tree as cx

WIDTH = 100
_STEP, _CONTINUED = "  ", "    "
_Piece = tuple[str, cx.Expr, str]
"""An expression, with the text before and after it."""


def print_statements(body: Iterable[cx.Statement], margin: str = "") -> Iterator[tuple[str, int | None]]:
    """Each line with that of the Python which it comes from."""
    for statement in _without_stray_blanks(body):
        match statement:
            case cx.Blank():
                yield "", None
            case cx.Comment():
                yield from ((text, statement.line) for text in _wrap_comment(statement.text, margin))
            case cx.Line():
                yield from ((text, statement.line) for text in _wrap(statement.expr, margin, ""))
            case cx.Block(((head, inner),)) if not _without_stray_blanks(inner):
                yield from ((text, statement.line) for text in _opening(head, margin, "{" + statement.end))
            case cx.Block():
                for index, (head, inner) in enumerate(statement.branches):
                    yield from (
                        (text, statement.line) for text in _opening(head, margin + "} " * bool(index), "{")
                    )
                    yield from print_statements(inner, margin + _STEP)
                yield margin + statement.end, None


def _opening(head: cx.Expr, first: str, brace: str) -> list[str]:
    return [first + brace] if head == cx.Name("") else _wrap(head, first, f" {brace}")


def _without_stray_blanks(body: Iterable[cx.Statement]) -> list[cx.Statement]:
    kept: list[cx.Statement] = []
    for statement in body:
        if not isinstance(statement, cx.Blank) or (kept and not isinstance(kept[-1], cx.Blank)):
            kept.append(statement)
    return kept[:-1] if kept and isinstance(kept[-1], cx.Blank) else kept


def _wrap_comment(text: str, margin: str) -> list[str]:
    visible = "".join(character if character.isprintable() else " " for character in text).rstrip()
    # A backslash at the end would swallow the next line.
    whole = f"//{visible}" + " ." * visible.endswith(("\\", "??/"))
    if len(margin + whole) <= WIDTH or "\\" in text or "??/" in text:
        return [margin + whole]
    return textwrap.wrap(
        whole, WIDTH, initial_indent=margin, subsequent_indent=f"{margin}// ", break_long_words=False
    )


_BREAK = "\n"


def flat(expr: cx.Expr) -> str:
    """On one line. It has a line break where a lambda needs several."""
    match expr:
        case cx.Name():
            return expr.text
        case cx.Call():
            return f"{flat(expr.callee)}({', '.join(map(flat, expr.arguments))})"
        case cx.Member():
            return flat(expr.whole) + _link(expr)
        case cx.Phrase():
            return expr.before + flat(expr.inner) + expr.after
        case cx.Binary():
            return f"{flat(expr.left)} {expr.symbol} {flat(expr.right)}"
        case cx.Braces():
            return f"{expr.type}{{{', '.join(map(flat, expr.items))}}}"
        case cx.Index():
            return f"{flat(expr.whole)}[{flat(expr.index)}]"
        case cx.Unary():
            return expr.symbol + flat(expr.operand)
        case cx.Ternary():
            return f"{flat(expr.test)} ? {flat(expr.first)} : {flat(expr.second)}"
        case cx.Parens():
            return f"({flat(expr.inner)})"
        case cx.Clauses():
            return "; ".join(map(flat, expr.items))
        case cx.Verbatim():
            return "".join(part if isinstance(part, str) else flat(part) for part in expr.parts)
        case cx.Signature():
            listed = f" : {', '.join(map(flat, expr.initialisers))}" if expr.initialisers else ""
            return f"{expr.result} {flat(expr.call)}{listed}".lstrip()
        case cx.Lambda(head, ()):
            return f"{flat(head)} {{}}"
        case cx.Lambda(head, (cx.Line(only),)):
            return f"{flat(head)} {{ {flat(only)} }}"
        case cx.Lambda():
            return _BREAK
    raise TypeError(f"no such expression: {expr!r}")


def _link(member: cx.Member) -> str:
    return ("->" if member.arrow else ".") + member.name


def _fits(line: str) -> bool:
    return len(line) <= WIDTH and _BREAK not in line


def _margin_of(line: str) -> str:
    return " " * (len(line) - len(line.lstrip()))


def _wrap(expr: cx.Expr, first: str, after: str) -> list[str]:
    """`first` is what the line holds so far. Breaks at the loosest operator, else in a chain or brackets."""
    whole, margin = first + flat(expr) + after, _margin_of(first)
    if _fits(whole) or (len(margin) > WIDTH // 2 and _BREAK not in whole):
        return [whole]
    deeper = margin + _CONTINUED
    match expr:
        case cx.Phrase():
            return _wrap(expr.inner, first + expr.before, expr.after + after)
        case cx.Parens():
            return _wrap(expr.inner, f"{first}(", f"){after}")
        case cx.Unary():
            return _wrap(expr.operand, first + expr.symbol, after)
        case cx.Member():
            return _wrap(expr.whole, first, _link(expr) + after)
        case cx.Index():
            *lines, last = _wrap(expr.whole, first, "[")
            return lines + _wrap(expr.index, last, f"]{after}")
        case cx.Binary() if cx.precedence(expr) == cx.PRECEDENCE["="] or len(flat(expr.left)) <= len(
            _CONTINUED
        ):
            # A short first operand, as in `0.5 * f(...)`, is not left alone on its line.
            *lines, last = _wrap(expr.left, first, f" {expr.symbol} ")
            return lines + _wrap(expr.right, last, after)
        case cx.Binary() | cx.Ternary():
            return _fill(_operands(expr), first, deeper, after)
        case cx.Clauses():
            return _fill(_separated(expr.items, ";"), first, " " * len(first), after)
        case cx.Lambda():
            body = [text for text, _ in print_statements(expr.body, margin + _STEP)]
            return [*_wrap(expr.head, first, " {"), *body, f"{margin}}}{after}"]
        case cx.Signature():
            return _wrap_signature(expr, first, after)
        case cx.Call():
            return _wrap_call(expr, first, after)
        case cx.Braces() if expr.items:
            return _in_brackets([f"{first}{expr.type}{{"], expr.items, f"}}{after}")
    return [whole]


def _wrap_signature(signature: cx.Signature, first: str, after: str) -> list[str]:
    margin = _margin_of(first)
    ending = "" if signature.initialisers else after
    if len(signature.result) > WIDTH // 2:
        lines = textwrap.wrap(
            first + signature.result, WIDTH, subsequent_indent=margin + _CONTINUED, break_long_words=False
        )
        lines += _wrap(signature.call, margin, ending)
    else:
        lines = _wrap(signature.call, first + f"{signature.result} ".lstrip(), ending)
    if signature.initialisers:
        indent = margin + _CONTINUED
        lines += _fill(_separated(signature.initialisers, ","), f"{indent}: ", f"{indent}  ", after)
    return lines


def _wrap_call(call: cx.Call, first: str, after: str) -> list[str]:
    start: cx.Expr = call
    links: list[_Piece] = []
    while (
        isinstance(start, cx.Call)
        and isinstance(start.callee, cx.Member)
        and isinstance(start.callee.whole, cx.Call)
    ):
        links.insert(0, ("", cx.Call(cx.Name(_link(start.callee)), start.arguments), ""))
        start = start.callee.whole
    if links and (len(links) > 1 or _fits(first + flat(start))):
        return _fill([("", start, ""), *links], first, _margin_of(first) + _CONTINUED, after, glue="")
    arguments = ", ".join(map(flat, call.arguments))
    # What comes before a link takes several lines anyway, so it has room for longer arguments.
    if len(arguments) < (WIDTH // 3 if links else 7) and _BREAK not in arguments:
        return _wrap(call.callee, first, f"({arguments}){after}")
    match call.arguments:
        case (cx.Braces(items, type=""),) if items:
            return _in_brackets(_wrap(call.callee, first, "({"), items, f"}}){after}")
    return _in_brackets(_wrap(call.callee, first, "("), call.arguments, f"){after}")


def _in_brackets(opening: list[str], items: Sequence[cx.Expr], closing: str) -> list[str]:
    indent, pieces = _margin_of(opening[-1]) + _CONTINUED, _separated(items, ",")
    is_table = len(items) > 2 and sum(len(flat(item)) for item in items) > 30 * len(items)
    return opening + _fill(pieces, indent, indent, closing, packs=not is_table)


def _separated(items: Sequence[cx.Expr], separator: str) -> list[_Piece]:
    return [("", item, separator * (at < len(items) - 1)) for at, item in enumerate(items)]


def _operands(expr: cx.Expr) -> list[_Piece]:
    """Of all operators at its own level."""
    if isinstance(expr, cx.Ternary):
        (_, second, _), *others = (
            _operands(expr.second) if isinstance(expr.second, cx.Ternary) else [("", expr.second, "")]
        )
        return [("", expr.test, ""), ("? ", expr.first, ""), (": ", second, ""), *others]
    assert isinstance(expr, cx.Binary)
    is_same = cx.precedence(expr.left) == cx.precedence(expr)
    return [
        *(_operands(expr.left) if is_same else [("", expr.left, "")]),
        (f"{expr.symbol} ", expr.right, ""),
    ]


def _fill(
    pieces: list[_Piece], first: str, rest: str, after: str, glue: str = " ", packs: bool = True
) -> list[str]:
    """As many pieces on each line as fit. One that needs several lines has them to itself."""
    lines: list[str] = []
    is_open = False
    for at, (before, expr, ending) in enumerate(pieces):
        ending += after if at == len(pieces) - 1 else ""
        if is_open and _fits(longer := lines[-1] + glue + before + flat(expr) + ending):
            lines[-1] = longer
        else:
            wrapped = _wrap(expr, (rest if at else first) + before, ending)
            lines, is_open = lines + wrapped, packs and len(wrapped) == 1
    return lines
