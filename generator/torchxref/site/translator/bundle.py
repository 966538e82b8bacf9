"""The files that the translate page's worker loads: Pyodide, and the package's own translator."""

import io
import zipfile
from importlib.resources import files
from pathlib import Path

from torchxref.layout import Layout
from torchxref.site.translator.answer import CHINESE_REASONS, CHINESE_RULES
from torchxref.translate.knowledge import OVERLOADS_FILE, RULES_FILE
from torchxref.translate.target import DECLARED_FILE, OLDER_FILE

FOLDER = "assets/translate"
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_KNOWLEDGE_FILES = (OVERLOADS_FILE, RULES_FILE, DECLARED_FILE, OLDER_FILE)


def has_knowledge(layout: Layout) -> bool:
    return all((layout.evidence / name).is_file() for name in _KNOWLEDGE_FILES)


def can_run_in_browser(layout: Layout) -> bool:
    return has_knowledge(layout) and all((_pyodide(layout) / name).is_file() for name in _PYODIDE_FILES)


def _pyodide(layout: Layout) -> Path:
    return layout.root / "node_modules/pyodide"


def worker_files(layout: Layout) -> dict[str, bytes]:
    """By address. There are none where npm has not fetched Pyodide."""
    if not can_run_in_browser(layout):
        return {}
    pyodide = {f"{FOLDER}/pyodide/{name}": (_pyodide(layout) / name).read_bytes() for name in _PYODIDE_FILES}
    return pyodide | {f"{FOLDER}/translator.zip": _translator_zip(layout)}


def _translator_zip(layout: Layout) -> bytes:
    package = Path(str(files("torchxref")))
    members = {f"evidence/{name}": layout.evidence / name for name in _KNOWLEDGE_FILES}
    members |= {
        path.name: path for path in (Path(__file__).with_name("answer.py"), CHINESE_REASONS, CHINESE_RULES)
    }
    # Without the package's own __init__.py, which may import what the browser lacks.
    for path in sorted((package / "translate").rglob("*.py")):
        members[f"torchxref/{path.relative_to(package).as_posix()}"] = path
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, path in members.items():
            # ZipInfo's date is fixed, so two builds give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
