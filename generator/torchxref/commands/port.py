"""torchxref port: records the script, makes the header, and then writes the folder and proves it."""

import argparse
import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from torchxref.commands.delivery import Delivery, Outcome, delivering
from torchxref.commands.recording import options_of, recorded
from torchxref.commands.translate import gap_lines, installed_knowledge, shown_files
from torchxref.port.folder import Folder, require_usable
from torchxref.port.header import Header, headers
from torchxref.port.merging import has_conflicts
from torchxref.port.observer import LINE_OBSERVER, RESULT_OBSERVER
from torchxref.port.project import header_name
from torchxref.port.sources import ProjectSources, translated_sources
from torchxref.port.specialised import is_from_library, report_fields, report_lines, specialised_header
from torchxref.problems import Unusable
from torchxref.progress import Progress
from torchxref.verify.record import Original


def run(arguments: argparse.Namespace) -> int:
    require_usable(arguments.out, arguments.name)
    progress = Progress()
    with (
        recorded(arguments, progress, [LINE_OBSERVER, RESULT_OBSERVER]) as original,
        delivering(arguments, original, progress) as delivery,
    ):
        folder = delivery.folder
        header, outcome = _deliver_best(_headers(arguments, original, folder, progress), delivery)
    translation = header.translation
    source = folder.path / header.specialised.file_name if header.specialised else original.script.path
    return delivery.report(
        outcome,
        lines=[
            *report_lines(header, folder.path),
            *gap_lines(translation, shown_files(str(source), header.paths)),
        ],
        fields={name: asdict(translation)[name] for name in ("gaps", "assumptions")} | report_fields(header),
    )


def _headers(
    arguments: argparse.Namespace, original: Original, folder: Folder, progress: Progress
) -> Iterator[Header]:
    """Each way to make the header, the best first. A later one is made only if those before it fail.

    `folder.preview` gives a file of `Header.companions` with the reader's edits merged in.
    """
    knowledge = installed_knowledge(arguments.release, will_be_proved=True)

    def specialised() -> Header:
        progress.expect("model specialised", 1)
        header = specialised_header(
            original, knowledge, folder.preview, arguments.namespace, arguments.release
        )
        progress.advance("model specialised")
        return header

    if is_from_library(original):
        yield specialised()
        return
    refusal = None
    try:
        yield from headers(original, knowledge, arguments.namespace, arguments.release)
    except Unusable as error:
        refusal = error
    # If this fails too, what is wrong with the reader's own source says more than its cause would.
    with contextlib.suppress(Unusable):
        if original.recording.is_module:
            yield specialised()
            return
    if refusal:
        raise refusal


def _deliver_best(candidates: Iterable[Header], delivery: Delivery) -> tuple[Header, Outcome]:
    """The first that merges, has no gap in code that ran, and compiles. Failing that, the first of all."""
    folder, name = delivery.folder, header_name(delivery.original.recording)
    tried: dict[str, tuple[Header, Outcome | None]] = {}
    for header in candidates:
        if header.text in tried:
            continue
        tried[header.text] = header, None
        # The reader may have filled the gaps.
        has_gaps = header.blocking_gaps and not folder.is_edited(name)
        if has_gaps or has_conflicts(folder.preview(name, header.text)):
            continue
        outcome = delivery.prove(_write(header, delivery), [folder.path / name])
        if outcome.status != "does_not_compile" or name in folder.kept:
            return header, outcome
        tried[header.text] = header, outcome
    first, failure = next(iter(tried.values()))
    _write(first, delivery)
    return first, failure or Outcome("has_conflicts" if folder.conflicts else "has_gaps")


def _write(header: Header, delivery: Delivery) -> ProjectSources:
    recording, options = delivery.original.recording, options_of(delivery.arguments)
    name = header_name(recording)
    files, merged = {name: header.text} | header.companions, delivery.folder.preview(name, header.text)
    sources = translated_sources(name, merged, files, recording, options)
    delivery.write(sources)
    return sources
