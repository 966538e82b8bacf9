"""What a reader copies from a cheat sheet, a fix or a complete program."""

import re

import pytest
from playwright.sync_api import expect
from site_support import ParsedPage, add_entry, copy_with, record, served, small_project

from torchxref.site.build import build_site
from torchxref.site.pages.code import complete_program, program_example
from torchxref.site.settings import read_topics


def row_of(page, entry_id):
    return page.locator(".x-sheet-row", has=page.locator(f".x-sheet-title > a[href$='/{entry_id}/']"))


def test_a_row_copies_its_using_line_and_its_class(page, sample_url):
    page.goto(f"{sample_url}topics/topic/")
    sliced = copy_with(row_of(page, "index-slices").get_by_role("button").last)
    assert sliced.count("using namespace torch::indexing;") == 1
    assert "#include <torch/script.h>" in copy_with(row_of(page, "jit-load").get_by_role("button").last)
    python, cpp = map(copy_with, row_of(page, "define-module").get_by_role("button").all())
    assert "from torch import nn" in python
    assert "class Net(nn.Module)" in python
    assert "struct NetImpl" in cpp


def test_a_long_row_is_folded_and_whole(page, sample_url, catalog):
    page.goto(f"{sample_url}topics/topic/")
    row, example = row_of(page, "transformer-block"), catalog.entries["transformer-block"].entry.examples[0]
    expect(row.locator("pre").last).to_be_hidden()
    row.locator("summary").click()
    assert copy_with(row.get_by_role("button").last).endswith(f"{example.definitions}\n\n{example.cpp}")


def test_every_sheet_shows_each_first_example_whole(site, catalog):
    for topic, items in catalog.by_topic.items():
        blocks = ParsedPage(site / f"topics/{topic}/index.html").code_blocks
        for first in (item.examples[0].main for item in items):
            program = first.cpp_program
            if program.code and first.spelling.example.kind != "no_equivalent":
                parts = (*program.usings, program.definitions, program.code)
                assert any(all(part in block for part in parts) for block in blocks), first.spelling.file.id


def test_sheets_start_with_what_is_needed_first(catalog):
    first = read_topics(catalog.layout).first
    assert {t: [item.id for item in catalog.by_topic[t]][: len(ids)] for t, ids in first.items()} == first
    layers = [item.id for item in catalog.by_topic["layers"]]
    assert layers.index("conv2d") < layers.index("bilinear")


def test_every_complete_program_prints(catalog):
    examples = {item.id: program_example(item) for item in catalog.entries.values()}
    programs = {name: complete_program(example.main).code for name, example in examples.items() if example}
    assert [name for name, code in programs.items() if not re.search(r"cout|print\w*\(", code)] == []


@pytest.mark.parametrize("entry_id", ["jit-load-checkpoint", "whole-model-pickle"])
def test_a_fix_that_reads_another_file_shows_how_to_write_it(page, sample_url, entry_id):
    page.goto(f"{sample_url}entries/{entry_id}/")
    fix = page.locator("#pitfall-1-1 .x-wrong-right > :last-child")
    expect(fix.locator(".x-snippet")).to_contain_text(['.save("model.pt")', 'jit::load("model.pt")'])


@pytest.mark.parametrize("entry_id", ["cpp-standard", "torch-h-not-found"])
def test_the_fix_of_a_build_changes_no_source_file(page, site_url, entry_id):
    page.goto(f"{site_url}entries/{entry_id}/")
    expect(page.locator("#example-1")).to_contain_text("torch/torch.h")
    # Only the parts that differ are shown, so no source file may be among them.
    [differing] = page.locator("#pitfall-1-1 .x-wrong-right").all()
    expect(differing).not_to_contain_text("#include")


def test_a_pitfall_s_own_fix_takes_the_example_s_place_under_its_own_label(page, tmp_path):
    layout, fix = (
        small_project(tmp_path),
        {"python": "out = x.half()", "cpp": "auto out = x.to(torch::kHalf);"},
    )
    pitfall = {"why": "w", "cpp": "auto out = x.half();", "outcome": {"compile_error": "half"}, "fix": fix}
    example = {
        "given": {"x": [1]},
        "python": "out = x + 1",
        "cpp": "auto out = x + 1;",
        "pitfalls": [pitfall],
    }
    add_entry(layout, "checked", example, [record(), record("reproduced"), record()])
    add_entry(layout, "unchecked", example, [record(), record("reproduced")])
    build_site(layout, tmp_path / "site")
    with served(tmp_path / "site") as origin:
        for entry_id, label in (("checked", "verified"), ("unchecked", "not checked")):
            page.goto(f"{origin}/entries/{entry_id}/")
            shown = page.locator(".x-wrong-right > :last-child")
            expect(shown.locator(".x-snippet")).to_have_text(list(fix.values()))
            expect(shown.locator(".x-label")).to_have_text(label)
