"""The way that each module's methods are written. A module that fails one way takes the next."""

import enum
from dataclasses import dataclass, field
from typing import Any

from torchxref.specialise.layers import family_of


class Way(enum.IntEnum):
    SOURCE = enum.auto()
    GRAPH = enum.auto()
    """From the example call that leaves the most sizes open."""
    FIXED_GRAPH = enum.auto()
    """For the sizes of the script's call alone."""
    STUB = enum.auto()


@dataclass
class Ways:
    _by_module: dict[int, Way] = field(default_factory=dict)
    _causes: dict[int, str] = field(default_factory=dict)
    _failures: list[tuple[object, Way]] = field(default_factory=list)

    def of(self, module: Any) -> Way:
        return self._by_module.get(id(module), Way.SOURCE)

    def cause(self, module: Any) -> str:
        """Why its source was given up."""
        return self._causes[id(module)]

    def give_up(self, module: Any, cause: str, fellows: list[Any]) -> None:
        """Each failure costs a new evaluation, so a second one in a class takes all its `fellows` along."""
        way = self.of(module)
        for own in fellows if (family_of(module), way) in self._failures else [module]:
            if self.of(own) is way:
                self._by_module[id(own)] = Way(way + 1)
                self._causes.setdefault(id(own), cause)
        self._failures.append((family_of(module), way))
