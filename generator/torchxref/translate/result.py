"""What a translation is: plain data, which `dataclasses.asdict` turns into JSON."""

from dataclasses import dataclass, field


class Untranslatable(Exception):
    """The source as a whole cannot be read: a syntax error, or a limit exceeded."""

    def __init__(self, line: int, message: str, file: str = "") -> None:
        super().__init__(f"line {line}: {message}")
        self.line, self.message, self.file = line, message, file


@dataclass(frozen=True)
class CppLine:
    text: str
    python_line: int | None = None
    file: str = ""
    """The imported module that the line is in; empty for the source itself."""


@dataclass(frozen=True, order=True)
class TranslatedCall:
    line: int
    python: str
    cpp: str
    entry: str | None = field(compare=False)
    file: str = ""


@dataclass(frozen=True)
class Gap:
    line: int
    reason: str
    entry: str | None
    """The nearest entry."""
    throws: bool = False
    """It lies in code that never ran, and throws when reached. Any other gap fails compilation."""
    file: str = ""
    code: str = ""
    """The reason in English, with `{}` for each of the `arguments`. Other languages are looked up by it."""
    arguments: tuple[str, ...] = ()
    consequences: tuple[int, ...] = ()
    """The lines that are left out only because they use what this one would have made."""


@dataclass(frozen=True, order=True)
class Assumption:
    line: int
    text: str
    file: str = ""
    code: str = ""
    """As a gap's."""
    arguments: tuple[str, ...] = ()


@dataclass(frozen=True)
class Translation:
    lines: list[CppLine]
    calls: list[TranslatedCall]
    gaps: list[Gap]
    assumptions: list[Assumption]
    includes: list[str]
    definitions: str
    """What stands at namespace scope, without the includes and `main`."""
    statements: str
    """The loose lines."""
    rules: list[str] = field(default_factory=list)
    """The `python` of each entry's rule that was used."""

    @property
    def text(self) -> str:
        return "".join(f"{line.text}\n" for line in self.lines)


@dataclass(frozen=True)
class Observed:
    """What `port` saw when the script ran. Types are written as annotations, such as `list[int]`."""

    name: str
    """The class or function to translate, with all that it uses."""
    constructions: list[dict[str, str]] = field(default_factory=list)
    """For each construction, the type of each argument by its parameter's name."""
    calls: list[dict[str, str]] = field(default_factory=list)
    lines: dict[str, list[int]] = field(default_factory=dict)
    """The lines that ran, by module; the source itself is ""."""
    has_empty_weights: bool = False
    """Some parameter has no elements, as where `channels // 16` is 0."""
    left_out: list[tuple[str, int]] = field(default_factory=list)
    """Statements that never ran, by module and line. Each is a gap, with the rest of its block."""
    methods: dict[str, list[dict[str, str]]] = field(default_factory=dict)
    """The calls of each public method other than `forward`."""
    results: dict[tuple[str, int, int], str] = field(default_factory=dict)
    """What a call of TorchScript, `json` or `torch.load` gave, by where it ends: module, line, column."""
    only_what_ran: bool = False
    """Leaves out methods that nothing calls, and takes each argument to have only the types that it had."""
