"""Reads any release's headers as if they used today's words, so that they compare with today's."""

import re
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from torchxref.libtorch.declarations import Function, Parameter
from torchxref.libtorch.headers import Headers

_TODAYS_WORDS = {
    r"\b(CAFFE2|AT)_API\b": "TORCH_API",
    r"(?<![\w:])(c10::|at::|torch::)?(optional(?=<)|nullopt\b)": r"std::\2",
    r"(?m)^TORCH_NN_FUNCTIONAL_USE_MODULE_OPTIONS\((\w+), (\w+)\)": (
        r"namespace functional { using \2 = \1Options; }"
    ),
    r"= (torch::)?Tensor\(\);": "= {};",
    r"\bIntList\b": "IntArrayRef",
    r"\b(at::)?Generator ?\* ?(\w+) ?= ?nullptr": r"std::optional<Generator> \2 = std::nullopt",
    r"\b(torch::|at::)?Reduction::Mean\b": "at::Reduction::Mean",
}
RENAMED_OPTIONS = {
    "with_bias": "bias",
    "in": "in_features",
    "out": "out_features",
    "input_channels": "in_channels",
    "output_channels": "out_channels",
    "count": "num_embeddings",
    "dimension": "embedding_dim",
    "rate": "p",
    "learning_rate": "lr",
}
"""Today's name for each option that had another."""
_OPTION_HEADERS = "torch/csrc/api/include/torch/nn/options/*.h"


class ReleaseHeaders(Headers):
    def tensor_methods(self) -> dict[str, list[Function]]:
        declared = self._declared("ATen/core/Tensor.h", "ATen/core/TensorBody.h", "ATen/core/TensorBase.h")
        base, own = (
            {
                name.removeprefix(scope): functions
                for name, functions in declared.functions.items()
                if name.startswith(scope)
            }
            for scope in ("at::TensorBase::", "at::Tensor::")
        )
        # A method hides those of its name in the base class, unless `using` brings them in.
        body = self._folder / "ATen/core/TensorBody.h"
        brought = re.findall(r"using TensorBase::(\w+);", self._text(body)) if body.exists() else []
        return base | own | {name: own.get(name, []) + base.get(name, []) for name in brought}

    def constructors(self, name: str) -> list[Function]:
        return [
            replace(function, parameters=tuple(map(_renamed, function.parameters)))
            for function in super().constructors(name)
        ]

    def options(self, name: str) -> list[Parameter]:
        return list(map(_renamed, super().options(name)))

    def setters(self, name: str) -> dict[str, str]:
        """How this release spells each setter of an Options class, by today's name."""
        return {_renamed(option).name: option.name for option in super().options(name)}

    def enumerators(self, name: str) -> list[str]:
        """Those that the header of an Options class mentions, such as `kReflect`."""
        word = re.compile(rf"\b(struct|using) (TORCH_API )?{name.rpartition('::')[2]}\b")
        text = next(filter(word.search, self._option_texts), "")
        return sorted(set(re.findall(r"enumtype::(k\w+)", text)))

    @cached_property
    def _option_texts(self) -> list[str]:
        return [self._text(path) for path in sorted(self._folder.glob(_OPTION_HEADERS))]

    def _text(self, path: Path) -> str:
        text = super()._text(path)
        for pattern, replacement in _TODAYS_WORDS.items():
            text = re.sub(pattern, replacement, text)
        return text


def _renamed(parameter: Parameter) -> Parameter:
    return replace(parameter, name=RENAMED_OPTIONS.get(parameter.name, parameter.name))
