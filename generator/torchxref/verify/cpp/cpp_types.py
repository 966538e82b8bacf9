"""The C++ type that is closest to a recorded value. The harness tries it first, and then others."""

from torchxref.run.reports import Json
from torchxref.verify.recording import described_children

NONE, MIXED, TENSOR = "xref::replay::None", "xref::replay::Mixed", "torch::Tensor"

_SCALARS = {"bool": "bool", "int64": "int64_t", "float64": "double"}
_TEXTS = {"": "std::string", "Path": "std::string", "dtype": "torch::Dtype", "device": "torch::Device"}
_LONGEST_TUPLE = 12


def natural_type(value: Json) -> str:
    match value["type"]:
        case "tensor":
            return TENSOR
        case "scalar":
            return _SCALARS[value["dtype"]]
        case "text":
            return _TEXTS[value.get("stands_for", "")]
        case "sequence" | "mapping":
            return _container_type(value)
    return NONE


def _container_type(value: Json) -> str:
    items = [natural_type(item) for item in described_children(value).values()]
    common = _common_type(set(items))
    if "class" in value:
        return MIXED
    if value["type"] == "mapping":
        key = "int64_t" if value["has_integer_keys"] else "std::string"
        return f"std::map<{key}, {common}>" if common else MIXED
    is_struct = value["is_tuple"] and common not in _SCALARS.values()
    if 0 < len(items) <= _LONGEST_TUPLE and MIXED not in items and (is_struct or not common):
        return f"std::tuple<{', '.join(items)}>"
    return f"std::vector<{common}>" if common else MIXED


def _common_type(types: set[str]) -> str | None:
    if types <= {TENSOR, NONE}:
        return TENSOR
    if types == {"int64_t", "double"}:
        return "double"
    return types.pop() if len(types) == 1 and MIXED not in types else None


def shown_type(value: Json) -> str:
    if "class" in value:
        return str(value["class"])
    return (
        natural_type(value).replace(NONE, "None").replace(MIXED, "a mixed container").replace("torch::", "")
    )
