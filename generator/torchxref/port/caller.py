"""Writes call.cpp, which calls a ported function with the arguments of its command line."""

from torchxref.port.program import escaped, filled
from torchxref.port.sources import ProjectSources
from torchxref.run.reports import Json
from torchxref.verify.recording import Recording, described_children

CALLER_FILE = "call.cpp"
_PRINTING = 'std::cout << torchxref::text_of(torchxref::to_ivalue(result)) << "\\n";'
_READERS = {"int64": "torchxref::to_int({})", "float64": "torchxref::to_float({})", "bool": '{} == "True"'}


def caller_source(recording: Recording, sources: ProjectSources) -> str | None:
    """Only for a translated function whose arguments are all texts and numbers."""
    if recording.is_module or not sources.is_translated or not recording.calls:
        return None
    step = recording.calls[0][1]
    values = [_from_command_line(argument.value, at) for at, argument in enumerate(step.arguments, 1)]
    if not all(values) or any(argument.is_variadic for argument in step.arguments):
        return None
    listed = ",".join(f"\n        {value}" for value in values)
    call = f"{sources.cpp_name}({listed})"
    output = step.variables["output"]
    is_printed = output["type"] != "none" and _is_plain(output)
    return filled(
        CALLER_FILE,
        name=recording.name,
        usage=" ".join(f"[{argument.name}]" for argument in step.arguments),
        includes="\n".join(f'#include "{name}"' for name in sources.included),
        statement=f"const auto result = {call};\n    {_PRINTING}" if is_printed else f"{call};",
    )


def _from_command_line(value: Json, at: int) -> str:
    """Empty for a value that a command line cannot give."""
    if value["type"] == "text" and value.get("stands_for") != "dtype":
        return f'argument({at}, "{escaped(value["text"])}")'
    if value["type"] == "scalar" and value["dtype"] in _READERS and not value.get("is_array"):
        number = bool(value["numbers"][0]) if value["dtype"] == "bool" else value["numbers"][0]
        return _READERS[value["dtype"]].format(f'argument({at}, "{number}")')
    return ""


def _is_plain(value: Json) -> bool:
    """A record is a struct in C++, and a dict may be one, which nothing prints by itself."""
    if value["type"] == "sequence":
        return "names" not in value and all(map(_is_plain, described_children(value).values()))
    return value["type"] in ("tensor", "scalar", "text", "none") and "stands_for" not in value
