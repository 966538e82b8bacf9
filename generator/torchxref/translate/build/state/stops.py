"""The two ways in which building a statement can stop. Any other exception is a fault of the translator."""

import ast
import re

from torchxref.translate.build.state.values import Value
from torchxref.translate.frontend.syntax import excerpt
from torchxref.translate.ir import types as t
from torchxref.translate.ir.printer import show
from torchxref.translate.reasons import Reason

_TEMPORARY = re.compile(r"(?<![\w'\"])%\w+")


def reason(template: str, *subjects: object) -> Reason:
    """A subject may be a type, a value, a piece of Python's tree, another reason, or text."""
    return Reason(template, tuple(map(_words, subjects)))


def _words(subject: object) -> str:
    match subject:
        case t.Type():
            return t.describe(subject)
        case Value():
            return _TEMPORARY.sub("...", show(subject.expr))[:60]
        case ast.AST():
            return excerpt(subject)
        case Reason():
            return subject.text
    return str(subject)


class Unsupported(Exception):
    """Makes the statement a gap. `see` is the PyTorch name whose entry is nearest."""

    def __init__(self, template: str, *subjects: object, see: str = "") -> None:
        self._template, self._subjects, self.see = template, subjects, see

    @property
    def reason(self) -> Reason:
        return reason(self._template, *self._subjects)


class Pending(Exception):
    """A type is not known yet. The function is built again once it is."""


def known(type_: t.Type) -> t.Type:
    if isinstance(type_, t.Unknown):
        raise Pending
    return type_
