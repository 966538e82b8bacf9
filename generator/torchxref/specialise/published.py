"""How the checkpoints that a library publishes differ from the model's `state_dict`."""

import re
import sys
from typing import Any

import torch

_CONVERTING = "transformers.core_model_loading"
_NUMBER = re.compile(r"(?<![^.])\d+(?![^.])")


def published_weights(model: Any) -> tuple[dict[str, str], list[str]]:
    """The model's names by the checkpoint's, where they differ; and the weights that are converted."""
    revert = getattr(sys.modules.get(_CONVERTING), "revert_weight_conversion", None)
    if revert is None or not hasattr(model, "save_pretrained"):
        return {}, []
    state = {name: own.to("meta") for name, own in model.state_dict().items() if torch.is_tensor(own)}
    try:
        published = revert(model, dict(state))
    except Exception:  # not every conversion can be undone
        return {}, ["some weights"]
    names = {id(own): name for name, own in state.items()}
    kept = {old: names[id(own)] for old, own in published.items() if id(own) in names}
    converted = {_starred(name) for name in state.keys() - kept.values()}
    return _folded(kept), sorted(converted)


def _folded(names: dict[str, str]) -> dict[str, str]:
    """One pair stands for all layers, if each keeps its numbers and all get the same name."""
    families: dict[str, dict[str, str]] = {}
    for old, new in names.items():
        families.setdefault(_starred(old), {})[old] = new
    folded: dict[str, str] = {}
    for pattern, family in families.items():
        patterns = {_starred(new) for new in family.values()}
        keep_numbers = all(_NUMBER.findall(old) == _NUMBER.findall(new) for old, new in family.items())
        folded |= {pattern: patterns.pop()} if keep_numbers and len(patterns) == 1 else family
    return {old: new for old, new in folded.items() if old != new}


def _starred(name: str) -> str:
    return _NUMBER.sub("*", name)
