"""Writes the port's sources, and around them a project that builds with CMake alone."""

from functools import partial
from pathlib import Path

from torchxref.header import HEADER_NAME, header_text
from torchxref.port.caller import CALLER_FILE, caller_source
from torchxref.port.cmake import cmake_lists, relative_path
from torchxref.port.folder import Folder, Writer
from torchxref.port.interface import Interface
from torchxref.port.program import TEMPLATES, Program
from torchxref.port.sources import ProjectSources
from torchxref.port.steps import History
from torchxref.port.tensor_files import CALLS_FILE, Contents, TensorFiles
from torchxref.verify.cpp.replay import encoded
from torchxref.verify.record import Original
from torchxref.verify.recording import Recording

_PACKAGE = Path(__file__).parents[1]
_SHARED_WITH_VERIFY = [
    _PACKAGE / "run/native/report.hpp",
    *(_PACKAGE / "verify/cpp/native" / name for name in ("members.hpp", "arguments.hpp", "replay.hpp")),
    *(_PACKAGE / "verify/cpp/native" / name for name in ("data.cpp", "describe.cpp", "state.cpp")),
]


def header_name(recording: Recording) -> str:
    return f"{recording.name.rpartition('.')[2]}.hpp"


def runtime_files() -> dict[str, str]:
    """Those that are the same in every project."""
    own = {f"parity/{path.name}": path for path in sorted((TEMPLATES / "parity").iterdir())}
    shared = {f"parity/native/{path.name}": path for path in _SHARED_WITH_VERIFY}
    texts = {name: path.read_text(encoding="utf-8") for name, path in (own | shared).items()}
    return texts | {HEADER_NAME: header_text()}


class Project:
    """It may be written several times in a run. Tensors are written again only if they changed."""

    def __init__(self, folder: Folder, original: Original) -> None:
        self._folder, self._original, self._contents = folder, original, Contents(original)
        self._written_steps = ""

    def write(self, sources: ProjectSources, interface: Interface) -> None:
        folder, original = self._folder, self._original
        tensors = TensorFiles(self._contents, original.final_weights, folder.place_for)
        steps = list(History(original, interface, tensors, "writes" not in sources.options.ignored).steps())
        program = Program(original.recording, sources, interface)
        caller = caller_source(original.recording, sources)
        texts = {
            **({CALLER_FILE: caller} if caller else {}),
            **sources.files,
            **program.files(steps, original.script.path.name, tensors.calls_file),
            "CMakeLists.txt": cmake_lists(sources, folder.path, has_caller=bool(caller)),
            **runtime_files(),
        }
        tree = {
            "working_folder": relative_path(Path.cwd(), folder.path),
            "steps": {step.label: step.data for step in steps},
        }
        text = b"".join(encoded(tree)).decode()
        folder.write(texts, self._changed_tensors(tensors, text))
        self._written_steps = text

    def _changed_tensors(self, tensors: TensorFiles, steps: str) -> dict[str, Writer]:
        save = self._original.save_tensors
        weights = {} if self._written_steps else tensors.weights
        writers: dict[str, Writer] = {
            file: partial(save, tensors=own, metadata={}) for file, own in weights.items()
        }
        if steps != self._written_steps:
            writers[CALLS_FILE] = partial(save, tensors=tensors.calls, metadata={"recording": steps})
        return writers
