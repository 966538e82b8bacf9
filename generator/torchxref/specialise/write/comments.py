"""Drops the library's comments that speak of what the written file does not have."""

import itertools
import re

_LONGEST = 3
"""In lines. A longer one is the history of cases that are gone."""
_OTHER_SETTINGS = re.compile(
    r"\b(cuda|gpus?|[nxt]pus?|mps|xla|onnx|jit|torchscript|dynamo|compil\w+|trac(e|ed|ing)|export\w*|flash"
    r"|deprecat\w+|backwards? compat\w+|bc|deepspeed|fsdp|checkpointing|config)\b",
    re.IGNORECASE,
)
_NAMES = re.compile(r"`([A-Za-z_]\w*)|\b((?:[A-Z][a-z]+){2,}?)s?\b")
"""In backticks, or spelled like a class."""


def without_stale_comments(text: str) -> str:
    runs = [(is_comment, list(own)) for is_comment, own in itertools.groupby(text.split("\n"), _is_comment)]
    code = "\n".join(line for is_comment, lines in runs if not is_comment for line in lines)
    kept = (lines for is_comment, lines in runs if not (is_comment and _is_stale(lines, code)))
    return "\n".join(itertools.chain.from_iterable(kept))


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _is_stale(lines: list[str], code: str) -> bool:
    comment = " ".join(lines)
    names = (quoted or spelled for quoted, spelled in _NAMES.findall(comment))
    return len(lines) > _LONGEST or bool(_OTHER_SETTINGS.search(comment)) or any(n not in code for n in names)
