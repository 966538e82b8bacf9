"""The written file, with what a reader must know about it."""

import textwrap
from dataclasses import dataclass


@dataclass(frozen=True)
class Specialised:
    name: str
    """Of the model's class, whose constructor takes no arguments."""
    code: str
    libraries: list[str]
    """Those that the code derives from, each with its version."""
    limits: list[str]
    """What was fixed. The code checks each, and raises on any other use."""
    classes: dict[str, list[str]]
    """The paths of each one's instances."""
    from_graphs: dict[str, str]
    """The classes whose methods come from `torch.export`, each with why its source would not do."""
    unported: dict[str, str]
    """The classes whose `forward` only raises, each with the cause."""
    computed_buffers: list[str]
    """The constructor makes them, and no checkpoint holds them."""
    agrees_on: list[str]
    """The kinds of call on which it gave the original's results."""
    fixed: list[str]
    """Of `mode`, `gradients`, `dtype`, `device` and `sizes`."""
    published_names: dict[str, str]
    """The model's name for each weight that the library's checkpoints name otherwise. `*` is a number."""
    converted_weights: list[str]
    """Those that the library joins, cuts or rearranges while it loads a checkpoint."""

    @property
    def is_for_one_mode(self) -> bool:
        return "mode" in self.fixed or "gradients" in self.fixed

    @property
    def ways(self) -> dict[str, str]:
        """What each class's methods come from."""
        others = dict.fromkeys(self.from_graphs, "graph") | dict.fromkeys(self.unported, "reader")
        return dict.fromkeys(self.classes, "source") | others

    @property
    def file_name(self) -> str:
        return f"{self.name}.py"

    @property
    def conversion_note(self) -> str:
        return (
            f"The library converts {', '.join(self.converted_weights)} while it loads them, "
            "so load what `state_dict()` gives, and not the published checkpoint."
        )

    @property
    def preface(self) -> str:
        lines = [f"{self.name}, specialised to one instance. Load its weights before use."]
        if self.libraries:
            whose = "whose licence applies" if len(self.libraries) == 1 else "whose licences apply"
            lines.append(f"It derives from {' and '.join(self.libraries)}, {whose} to it.")
        if self.from_graphs:
            lines.append(f"The methods of {', '.join(self.from_graphs)} come from torch.export's graph.")
        if self.computed_buffers:
            lines.append(
                f"It computes these buffers, which checkpoints lack: {', '.join(self.computed_buffers)}."
            )
        if self.converted_weights:
            lines += textwrap.wrap(self.conversion_note, 100)
        if self.is_for_one_mode:
            lines.append("It is for inference only: its gradients may not be the original's.")
        if self.limits:
            lines += ["", "Fixed, and checked at run time:"]
        for limit in self.limits:
            lines += textwrap.wrap(limit, 100, initial_indent="- ", subsequent_indent="  ")
        return "".join(f"# {line}".rstrip() + "\n" for line in lines)

    @property
    def source(self) -> str:
        return f"{self.preface}\n{self.code}"
