"""api.json: the pages of the names, for programs. docs/pages.md gives its keys."""

import json
from typing import Any

from torchxref.evidence.calls import Call, Row
from torchxref.evidence.releases import by_ranges
from torchxref.reference import REFERENCE_RELEASE
from torchxref.site.api_names import ApiName, api_names
from torchxref.site.catalog import Catalog, Checked

# Listed, so that a new field of the evidence does not change format 1 unnoticed.
_CODE = {"given", "python", "cpp", "definitions", "includes", "gap", "assumptions"}
_WAY = {"kind", "owner", "name", "position", "default"}


def api_json(catalog: Catalog) -> str:
    export = {
        "format": 1,
        "release": REFERENCE_RELEASE,
        "names": list(map(_name, api_names(catalog).values())),
    }
    return json.dumps(export, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def _name(own: ApiName) -> dict[str, Any]:
    calls = own.calls
    call = calls.plain and own.plain and _code(calls.plain) | {"releases": _releases(own.plain)}
    return {
        "name": own.name,
        "url": own.url,
        "label": own.label,
        "cpp_name": calls.cpp_name or None,
        "signatures": {"python": calls.python_signatures, "cpp": calls.cpp_signatures},
        "call": call,
        "older": [_code(call) | {"releases": _releases(older)} for older, call in own.older.items()],
        "sharing": own.sharing,
        "parameters": list(map(_parameter, calls.rows)),
        "entries": [item.id for item in own.entries],
    }


def _code(call: Call) -> dict[str, Any]:
    return call.model_dump(include=_CODE, exclude_defaults=True)


def _releases(checked: Checked) -> dict[str, str]:
    return by_ranges({release: cell.status for release, cell in checked.measured.items()})


def _parameter(row: Row) -> dict[str, Any]:
    return {
        "name": row.name,
        "default": row.default,
        "of_forward": row.of_forward,
        "in_cpp": row.way.model_dump(include=_WAY, exclude_defaults=True),
        "label": row.label,
        "call": row.call and _code(row.call),
    }
