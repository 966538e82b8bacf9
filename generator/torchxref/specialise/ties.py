"""Parameters that several modules have, such as an embedding that is also the output layer."""

from typing import Any


def tied_groups(model: Any) -> list[list[str]]:
    """A module that has several names counts once."""
    names: dict[int, list[str]] = {}
    for path, module in model.named_modules():
        for name, parameter in module.named_parameters(path, recurse=False, remove_duplicate=False):
            names.setdefault(id(parameter), []).append(name)
    return [group for group in names.values() if len(group) > 1]
