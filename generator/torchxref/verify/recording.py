"""What was recorded, as both processes see it. On disk: JSON files, and one file of numbers.

A value is described as `run/worker/observe.py` describes it, and `Recording.decoder` gives it a type. Equal
numbers are stored once, so two tensors may have one offset. Three kinds of value say more about themselves:

- A named tuple or a dataclass is a sequence with the `names` of its items.
- A dataclass that is also a dict is a mapping with the `names` of all its members, those that are None too.
- A plain object, such as a config or a cache, is a mapping with its `class`. It holds the attributes that
  can be described, and names the others that hold data as `left_out`.
"""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from torchxref.run.outcome import Observation
from torchxref.run.reports import NUMBERS_FILE, Json, ValueDecoder

RECORDING_FILE = "recording.json"
VARIATIONS_FILE = "variations.json"
FORWARD = "forward"
SMALL_VALUES = "small values"
BATCH_OF_ONE, LARGER_BATCH, OTHER_SIZES = SIZE_VARIATIONS = "a batch of 1", "a larger batch", "other sizes"
OTHER_CONSTRUCTION = "other constructor arguments"
DEPLOYED = "eval mode under no_grad"
OTHER_DTYPE = "bfloat16"
OTHER_DTYPE_VARIATION = f"dtypes in {OTHER_DTYPE}"

Comparison = Literal[
    "everything",
    "values",  # and not strides or shared memory, which a size of 1 or a fused kernel may change
    "dtypes",
]


@dataclass(frozen=True)
class RecordingLimits:
    calls: int = 20
    """Of one method of one instance. Later ones are recorded only if they can show something new."""
    instances: int = 8
    bytes: int = 2 * 1024**3
    """No further call is recorded once the numbers take this much."""


@dataclass(frozen=True)
class Argument:
    name: str
    value: Json
    """One that cannot be recorded is `{"type": "opaque", "name": ...}`."""
    is_variadic: bool = False
    """All that `*args` or `**kwargs` took."""
    is_skipped: bool = False
    """The script passed a later one by keyword, and this is Python's default."""


@dataclass(frozen=True)
class Slot:
    """A parameter or a buffer."""

    kind: Literal["parameter", "buffer"]
    dtype: str
    shape: list[int]
    requires_grad: bool
    is_persistent: bool
    first_name: str
    """The same for tied ones."""


@dataclass(frozen=True)
class Instance:
    """One constructed module. A function has a single one, with no arguments and no slots."""

    arguments: list[Argument] | None
    """In the constructor's order, up to the last that was given. None if it was never seen constructed."""
    slots: dict[str, Slot]
    """At the first call. By then the script may have converted, frozen or replaced some."""
    random_state: Json
    default_dtype: str
    constructed_slots: dict[str, Slot] = field(default_factory=dict)
    """As the constructor left them."""
    initial_values: dict[str, list[float]] = field(default_factory=dict)
    """The mean and the standard deviation that the constructor gave each."""
    submodules: dict[str, str] = field(default_factory=dict)
    """The name of each one's class, by path."""


@dataclass(frozen=True)
class Step:
    """One call: what the script did to the module before it, and what Python made of it.

    A replay applies `replaced`, `settings`, `training`, `modes` and `state` in that order, and then calls.
    """

    path: str
    """The submodule that was called; empty for the module itself."""
    method: str
    """`forward` also for a function."""
    source: str
    arguments: list[Argument]
    omitted: list[str]
    """The parameters after the last argument whose default is None."""
    replaced: dict[str, str]
    """The submodules that were replaced or added since the last step, by path, as Python prints them."""
    settings: dict[str, Json]
    """The plain attributes that were set since the last step, by path, such as `blocks.0.drop.p`.

    Those in which a replaced submodule differs from the old one are among them.
    """
    state: dict[str, Json]
    """The parameters and buffers to load. A replaced layer's may have new shapes."""
    training: bool | None
    """What to pass to `train` of the module itself, if anything."""
    modes: dict[str, bool]
    """Submodules that were then put in another mode."""
    grad_enabled: bool
    gradients: bool
    random_state: Json
    default_dtype: str
    variables: dict[str, Json]
    """The `output`, the `state` that the call changed, and the `gradients`."""
    as_given: dict[str, Json]
    """The arguments after the call."""
    drew_random: bool
    seconds: float
    converts_to: str = ""
    """A dtype that a variation first converts the module to."""


@dataclass(frozen=True)
class Trial:
    """Calls in order on one fresh instance."""

    number: int
    instance: int
    variation: str
    """Empty for the script's own calls."""
    steps: list[Step]
    leeway: float = 0
    """The share of a result's largest value by which it may differ in any case."""
    constructed: Instance | None = None
    """One with other arguments, which takes the instance's place."""
    compares: Comparison = "everything"


@dataclass(frozen=True)
class Plan:
    """What the C++ offers, and so which variations it can be given."""

    methods: list[str]
    inference: bool
    fixed_sizes: bool
    fixed_dtype: bool
    constructor_arguments: list[str]
    """The names of those that reach it."""


@dataclass(frozen=True)
class Skipped:
    """A variation that could not be made."""

    variation: str
    reason: str


@dataclass(frozen=True)
class Computed:
    """A tensor that one of the reader's lines made during a call."""

    file: str
    line: int
    operation: str
    value: Json
    sources: list[int]
    """The positions of the earlier ones that it was made from."""
    is_array: bool = False
    """One of NumPy's, whose `operation` is the variable that holds it."""


@dataclass(frozen=True)
class Variations:
    """What was seen of the script, and of the variations of values of NAME's own method."""

    reached: dict[str, list[int]]
    """Lines by file."""
    observations: dict[str, Any]
    """What each observer found, by the name that it was given under."""


@dataclass(frozen=True)
class Recording:
    folder: Path
    name: str
    """That of the class or the function, without a method."""
    is_module: bool
    instances: list[Instance]
    trials: list[Trial]
    """The history of each instance: the script's calls of its public methods, in order.

    A call that a method makes is part of that method's step. For C++ that lacks some of the methods,
    `Original.histories` gives the calls inside them instead.
    """
    left_out: dict[str, int] = field(default_factory=dict)
    """How many calls were not recorded, by the reason."""
    method: str = FORWARD
    """The one that NAME asks for."""
    calls: list[tuple[int, Step]] = field(default_factory=list)
    """With its instance, one call of each method for each kind of arguments, the inner calls too."""
    stateful: list[int] = field(default_factory=list)
    """The instances in which a call changed what no checkpoint holds, such as a cache."""
    opencv: str = ""
    """The version of `cv2`, if the script imported it."""

    def instance_of(self, trial: Trial) -> Instance:
        return trial.constructed or self.instances[trial.instance]

    def decoder(self) -> ValueDecoder:
        """Sees the numbers written so far."""
        return ValueDecoder(self.folder / NUMBERS_FILE, [])

    def observation(self, step: Step) -> Observation:
        """What Python made of the call, as the checker's comparisons take it."""
        decoder = self.decoder()
        inputs = {argument.name: decoder.value(argument.value) for argument in step.arguments}
        return Observation(inputs, decoder.fields(step.variables), decoder.fields(step.as_given), {})


def write_json(path: Path, recorded: Recording | Variations) -> None:
    path.write_text(json.dumps(recorded, default=plain_data), encoding="utf-8")


def plain_data(value: Any) -> Any:
    """For `json.dumps`. `asdict` would copy every description first, which takes long for a deep model."""
    return str(value) if isinstance(value, Path) else vars(value)


def read_recording(folder: Path) -> Recording:
    data = json.loads((folder / RECORDING_FILE).read_text(encoding="utf-8"))
    typed = {
        "instances": list(map(_instance, data["instances"])),
        "trials": list(map(trial_from, data["trials"])),
        "calls": [(instance, _step(step)) for instance, step in data["calls"]],
    }
    return Recording(**data | typed | {"folder": folder})


def read_variations(folder: Path) -> Variations:
    return Variations(**json.loads((folder / VARIATIONS_FILE).read_text(encoding="utf-8")))


def trial_from(data: Json) -> Trial:
    constructed = data["constructed"] and _instance(data["constructed"])
    return replace(Trial(**data), steps=list(map(_step, data["steps"])), constructed=constructed)


def arguments_from(data: list[Json]) -> list[Argument]:
    return [Argument(**argument) for argument in data]


def _step(data: Json) -> Step:
    return replace(Step(**data), arguments=arguments_from(data["arguments"]))


def _instance(data: Json) -> Instance:
    return replace(
        Instance(**data),
        arguments=data["arguments"] and arguments_from(data["arguments"]),
        slots=_slots(data["slots"]),
        constructed_slots=_slots(data["constructed_slots"]),
    )


def _slots(data: Json) -> dict[str, Slot]:
    return {name: Slot(**slot) for name, slot in data.items()}


def described_children(value: Json) -> dict[str, Json]:
    """By the step that leads to each, as `compare.places.children` names them."""
    if value["type"] == "sequence":
        return {f"[{index}]": item for index, item in enumerate(value["items"])}
    return {f".{key}": item for key, item in value.get("fields", {}).items()}


def described_leaves(place: str, value: Json) -> dict[str, Json]:
    if value["type"] not in ("sequence", "mapping"):
        return {place: value}
    children = described_children(value).items()
    return {p: leaf for step, child in children for p, leaf in described_leaves(place + step, child).items()}


def described_kind(value: Json) -> object:
    """Equal for values that one C++ type holds."""
    children = {step: described_kind(child) for step, child in described_children(value).items()}
    scalar = value["dtype"] if value["type"] == "scalar" else ""
    return [value["type"], scalar, *map(value.get, ("name", "is_tuple", "stands_for")), children]
