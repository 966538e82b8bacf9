"""Holds the reader's C++ against a recording."""

import tempfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from torchxref.libtorch.installation import LibTorch, installed_libtorch
from torchxref.progress import Progress
from torchxref.run.cpp.compiler import find_compiler
from torchxref.run.cpp.toolchain import Toolchain
from torchxref.run.limits import Limits
from torchxref.verify.bench import Bench
from torchxref.verify.cpp.build import DoesNotCompile, PortBuilder, prepare_replay_program
from torchxref.verify.cpp.diagnostics import Diagnostic
from torchxref.verify.cpp.harness import Harness
from torchxref.verify.cpp.opencv import opencv_flags, opencv_modules, opencv_version
from torchxref.verify.cpp.replay import DoesNotLoad
from torchxref.verify.cpp.sources import sort_sources
from torchxref.verify.examination import Examination
from torchxref.verify.finding import Finding, Verdict
from torchxref.verify.known_errors import entries_that_know
from torchxref.verify.options import Options, with_comment_flags
from torchxref.verify.planning import add_calls
from torchxref.verify.record import Original
from torchxref.verify.recording import FORWARD


def check(
    original: Original,
    files: Sequence[Path],
    options: Options | None = None,
    libtorch: LibTorch | None = None,
    progress: Progress | None = None,
) -> Verdict:
    """One recording serves any number of checks. The default LibTorch is that of the installed torch."""
    recording, progress = original.recording, progress or Progress()
    options = with_comment_flags(options or Options(), files)
    options = replace(options, inference=options.inference or original.inference)
    sources = sort_sources(files, recording.name, recording.is_module, options.cpp_name)
    harness = Harness(recording, options, sources.cpp_name, bool(opencv_modules(sources.headers)))
    add_calls(harness, recording)
    toolchain = Toolchain(find_compiler(), libtorch or installed_libtorch(), Limits())
    name = recording.name if recording.method == FORWARD else f"{recording.name}.{recording.method}"
    verdict = Verdict(name, toolchain.libtorch.version, flags=options.narrowing_flags)
    try:
        program = prepare_replay_program(toolchain, progress.announce)
        with tempfile.TemporaryDirectory(dir=recording.folder) as work:
            builder = PortBuilder(
                toolchain, sources, [*options.cxxflags, *opencv_flags(sources.headers)], Path(work)
            )
            with closing(Bench(original, harness, builder, program, Path(work), options)) as bench:
                try:
                    Examination(bench, verdict, progress).run()
                except DoesNotLoad as failure:
                    raise DoesNotCompile(
                        builder.explain_missing_symbols() or [Diagnostic(failure.reason)]
                    ) from None
    except DoesNotCompile as failure:
        verdict.findings = [
            Finding("compile_error", e.message, file=e.file, line=e.line) for e in failure.errors
        ]
    finally:
        toolchain.stop()
    verdict.findings = [_with_entries(finding) for finding in verdict.findings]
    if opencv_modules(sources.headers) and verdict.status != "does_not_compile":
        _compare_opencv_versions(recording.opencv, verdict)
    return verdict


def _compare_opencv_versions(python: str, verdict: Verdict) -> None:
    python, cpp = ".".join(python.split(".")[:2]), opencv_version()
    if not (python and cpp) or python == cpp:
        return
    versions = f"Python has OpenCV {python} and the C++ has {cpp}"
    if verdict.findings:
        verdict.notes.append(f"{versions}; a few of its functions round otherwise from version to version.")
    else:
        verdict.not_proven.append(f"that other images round alike, as {versions}")


def _with_entries(finding: Finding) -> Finding:
    is_error = finding.kind in ("compile_error", "throws")
    return replace(finding, entries=entries_that_know(finding.message)) if is_error else finding
