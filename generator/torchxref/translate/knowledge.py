"""The tables that say what PyTorch's names are in C++.

They arrive as JSON; `torchxref.knowledge` makes them.
"""

import ast
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

OVERLOADS_FILE = "api/overloads.json"
RULES_FILE = "api/rules.json"
ENUM_WORDS = frozenset(
    """
    zeros reflect replicate circular constant border reflection nearest nearest-exact linear bilinear
    bicubic trilinear area sum mean batchmean max none valid same tanh sigmoid relu gelu leaky_relu fan_in
    fan_out conv1d conv2d conv3d conv_transpose1d conv_transpose2d conv_transpose3d
    """.split()  # noqa: SIM905
)
"""The texts for which LibTorch has an enumerator."""
_DEFINED = re.compile(r"^(?:struct|using|inline [^(=]*) (\w+)", re.MULTILINE)
_PRIVATE_PATHS = [
    (r"torch\.nn\.(modules(\.[a-z_]+)?|parameter)\.(?=_?[A-Z])", "torch.nn."),
    (r"torch\.autograd\.(function|variable)\.", "torch.autograd."),
    (r"torch\.functional\.F\.", "torch.nn.functional."),
    (r"torch\.utils\.data\.(dataset|dataloader|sampler|distributed)\.", "torch.utils.data."),
    (r"torch\.torch\.", "torch."),
    (r"torch\.distributions\.[a-z_]+\.(?=[A-Z])", "torch.distributions."),
    (r"torchvision\.ops\.boxes\.", "torchvision.ops."),
    (r"torchvision\.transforms\.transforms\.", "torchvision.transforms."),
    (r"torchvision\.transforms\.(v2\.)?(functional\.)?(?=InterpolationMode)", "torchvision.transforms."),
    (r"PIL\.Image\.(Resampling|Transpose)\.", "PIL.Image."),
]


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: str
    """What it accepts: see `build/calls/fitting.py`."""
    default: str | None = None
    """C++ for an operator, else Python."""
    place: str = ""
    """For a wrapper: see `torchxref.knowledge.wrappers`."""
    same_default: bool = True
    keyword_only: bool = False


class Form(Enum):
    OPERATOR = auto()
    """Generated, with plain arguments."""
    WRAPPER = auto()
    """Generated, with an object of options."""
    RULE = auto()
    ATTRIBUTE = auto()
    ASSIGNMENT = auto()
    DEFINITION = auto()
    """Python that stands in for what LibTorch lacks."""


CALLED_FORMS = (Form.OPERATOR, Form.WRAPPER, Form.RULE)


@dataclass(frozen=True, eq=False)
class Overload:
    form: Form
    parameters: tuple[Parameter, ...]
    returns: str
    row: Mapping[str, Any]


class Knowledge:
    def __init__(self, *parts: Mapping[str, Mapping[str, Any]], evidence: Path | None = None) -> None:
        """Takes the contents of OVERLOADS_FILE and of RULES_FILE. `evidence` has other releases' tables."""
        tables = {title: table for part in parts for title, table in part.items()}
        self.tables, self.evidence = tables, evidence
        self._calls, self._rules, self._entries = tables["calls"], tables["rules"], tables["entries"]
        self.layers, self.constants = tables["layers"], tables["constants"]
        self.attributes = {holder: frozenset(names) for holder, names in tables["attributes"].items()}
        """Every name that PyTorch gives a meaning to on a tensor, and on some module."""
        self.overloads = cache(self._overloads)
        self.layer_call = cache(lambda name: generated_overload(self.layers[name]["call"]))
        self.helpers: dict[str, str] = {
            name: row["helper"]
            for rows in self._rules.values()
            for row in rows
            for name in _DEFINED.findall(row.get("helper", ""))
        }
        """The C++ that rules bring, by each name that it defines."""

    def _overloads(self, name: str) -> list[Overload]:
        """The entries' rules first, as they say what no signature tells."""
        generated = self._calls.get(name, [])
        if name in self.layers:
            generated = [{**self.layers[name]["construct"], "returns": name}]
        return [*map(parse_rule, self._rules.get(name, [])), *map(generated_overload, generated)]

    def definition_of(self, name: str) -> Overload | None:
        return next((own for own in self.overloads(name) if own.form == Form.DEFINITION), None)

    def layer_parameters(self, name: str) -> tuple[Parameter, ...]:
        """Of its constructor. There are none if the name is no layer."""
        return self.overloads(name)[-1].parameters if name in self.layers else ()

    def knows(self, name: str) -> bool:
        return name in self._calls or name in self._rules or name in self.layers or name in self.constants

    def entry_for(self, name: str) -> str | None:
        """The entry that explains this name, else the one for its twin, as `torch.sum` is to `x.sum`."""
        last = name.rpartition(".")[2]
        twins = [f"{scope}.{last}" for scope in ("torch", "torch.Tensor", "torch.nn.functional")]
        candidates = [name, name.rstrip("_"), *twins] if name.startswith("torch.") else []
        ruled = [rule["entry"] for rule in self._rules.get(name, [])]
        return next(iter([self._entries[own] for own in candidates if own in self._entries] + ruled), None)


def read_knowledge(evidence: Path) -> Knowledge:
    texts = [(evidence / name).read_text(encoding="utf-8-sig") for name in (OVERLOADS_FILE, RULES_FILE)]
    return Knowledge(*map(json.loads, texts), evidence=evidence)


@lru_cache(maxsize=4096)
def public_name(name: str) -> str:
    for pattern, replacement in _PRIVATE_PATHS:
        name = re.sub(f"^{pattern}", replacement, name)
    return name


def generated_overload(row: Mapping[str, Any]) -> Overload:
    parameters = tuple(Parameter(*parameter) for parameter in row["parameters"])
    return Overload(Form.WRAPPER if "options" in row else Form.OPERATOR, parameters, row["returns"], row)


def parse_rule(row: Mapping[str, Any]) -> Overload:
    """`python` is `NAME(PARAMETERS) -> TYPE`, `NAME -> TYPE`, `NAME = KIND`, or a bare name for a class."""
    head, _, returns = row["python"].partition(" -> ")
    if "definition" in row and "same_as" not in row:
        return Overload(Form.DEFINITION, (), "", row)
    if "(" not in head and " = " in head:
        return Overload(
            Form.ASSIGNMENT,
            (Parameter("value", head.partition(" = ")[2].replace(" | None", "?")),),
            "None",
            row,
        )
    if "(" not in head:
        return Overload(Form.ATTRIBUTE, (), returns or "Tensor", row)
    function = ast.parse(f"def rule{head[head.index('(') :]}: ...").body[0]
    assert isinstance(function, ast.FunctionDef)
    given = function.args
    defaults = [*[None] * (len(given.args) - len(given.defaults)), *given.defaults]
    parameters = [_parameter(*pair, False) for pair in zip(given.args, defaults, strict=True)]
    if given.vararg:
        parameters.append(Parameter(f"*{given.vararg.arg}", _kind(given.vararg.annotation)))
    parameters += [_parameter(*pair, True) for pair in zip(given.kwonlyargs, given.kw_defaults, strict=True)]
    if given.kwarg:
        parameters.append(Parameter(f"**{given.kwarg.arg}", _kind(given.kwarg.annotation)))
    return Overload(Form.RULE, tuple(parameters), returns or "Tensor", row)


def _parameter(argument: ast.arg, default: ast.expr | None, keyword_only: bool) -> Parameter:
    text = ast.unparse(default) if default else None
    return Parameter(argument.arg, _kind(argument.annotation), text, keyword_only=keyword_only)


def _kind(annotation: ast.expr | None) -> str:
    return ast.unparse(annotation).replace(" | None", "?") if annotation else "any"
