"""Badges, the look-up tables and the links to the official documentation say only what is known."""

import re

import pytest
from playwright.sync_api import expect

from torchxref.entry.fields import last_part
from torchxref.reference import REFERENCE_RELEASE
from torchxref.site.api_names import api_names
from torchxref.site.known_errors import known_errors
from torchxref.site.links import NameLinks
from torchxref.site.pages.official import OfficialDocs
from torchxref.site.pages.tables import LookUpTables
from torchxref.site.releases.facts import ReleaseFacts


@pytest.fixture(scope="module")
def tables(catalog):
    return LookUpTables(catalog, NameLinks(catalog), ReleaseFacts(catalog))


@pytest.mark.parametrize(
    ("entry_id", "badges"),
    [("convert-dtype", ["a view when possible"]), ("training-loop", []), ("clone", ["out: a copy"])],
)
def test_a_badge_holds_for_the_code_and_not_for_one_input(page, sample_url, entry_id, badges):
    page.goto(f"{sample_url}entries/{entry_id}/")
    expect(page.locator("#example-1 .x-badge")).to_have_text(badges)


def test_the_view_table_has_results_of_several_statements(page, sample_url):
    page.goto(f"{sample_url}view-or-copy/")
    for call in ("out = x.contiguous()", ".chunk(", "unbind(", "torch::from_blob("):
        expect(page.locator("tr", has_text=call).first).to_contain_text("a view")
    expect(page.locator("tr", has_text="fresh = x.to(")).to_contain_text("same: a viewfresh: a copy")
    converted = page.locator("tr", has_text="auto out = x.to(torch::kFloat32);")
    expect(converted.locator(".x-badge")).to_have_text(["a view when possible"])
    expect(converted).to_contain_text("here, a copy")


def test_a_tensor_that_is_made_from_no_input_is_no_copy(page, site_url):
    page.goto(f"{site_url}view-or-copy/")
    expect(page.locator("tr", has_text="x.clone()").first).to_contain_text("a copy")
    for factory in ("zeros", "ones", "full", "arange"):
        expect(page.locator("tr", has_text=f"out = torch.{factory}(")).to_have_count(0)


@pytest.mark.parametrize("address", ["not-in-cpp/", "file-formats/"])
@pytest.mark.parametrize("width", [768, 1000])
def test_a_small_window_shows_every_column(page, site_url, address, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.goto(site_url + address)
    overflowing = "all => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length"
    assert page.locator("html, .x-scroll").evaluate_all(overflowing) == 0


def test_the_a_to_z_shows_no_code_for_a_name_without_a_verified_call(page, site_url):
    page.goto(f"{site_url}python-index/")
    row = page.locator("tr", has=page.get_by_role("link", name="torch.jit.trace", exact=True))
    expect(row).to_contain_text("In the example for:")
    expect(row.locator("td > code")).to_have_count(0)
    expect(page.locator("tr", has_text="torch.argsort")).to_contain_text("torch::argsort(")


def test_every_cpp_name_lands_on_code_that_spells_it(tables, catalog):
    for row in (row for rows in tables.alphabets["cpp"].values() for row in rows):
        if row.item:
            checked = row.item.examples[int(row.url.partition("#example-")[2]) - 1]
            code = " ".join(
                [*(own.spelling.cpp_text for own in checked.right_spellings), checked.example.code or ""]
            )
        else:
            code = api_names(catalog)[row.url.split("/")[1]].cpp
        assert last_part(row.name).removeprefix("operator") in code, row.name


def test_a_lack_points_to_the_code_that_its_entry_checks(page, sample_url):
    page.goto(f"{sample_url}not-in-cpp/")
    page.locator("tr", has_text="nn.DataParallel").locator("td").last.get_by_role("link").click()
    expect(page).to_have_url(f"{sample_url}entries/data-parallel/#example-1")


@pytest.mark.parametrize(
    ("entry_id", "name", "address"),
    [
        ("argsort", "torch.argsort", "generated/torch.argsort.html"),
        ("register-parameter", "torch.nn.Parameter", "generated/torch.nn.parameter.Parameter.html"),
        ("inference-mode", "torch.inference_mode", "generated/torch.autograd.grad_mode.inference_mode.html"),
        ("jit-load", "torch.jit.load", "search.html?q=torch.jit.load"),
    ],
)
def test_an_official_link_leads_to_a_known_page_or_to_the_search(page, sample_url, entry_id, name, address):
    page.goto(f"{sample_url}entries/{entry_id}/")
    link = page.locator(".x-official").get_by_role("link", name=name, exact=True).get_attribute("href")
    assert link.partition("#")[0] == f"https://docs.pytorch.org/docs/{REFERENCE_RELEASE}/{address}"


def test_the_list_of_official_pages_is_the_reference_release_s(catalog):
    assert OfficialDocs(catalog.layout).pages.release == REFERENCE_RELEASE


def test_the_error_index_holds_each_message_once_and_whole(page, sample_url, catalog):
    page.goto(f"{sample_url}errors/")
    row = page.locator(".x-error", has_text="failed locating file constants.pkl")
    expect(row).to_have_count(1)
    assert row.get_by_role("link").count() > 1
    error = next(known_errors(catalog.entries["jit-load-checkpoint"]))
    expect(row.locator("samp")).to_have_text(error.wordings["cpp"])
    expect(page.locator(".x-error", has_text="no type named 'DataParallel'")).to_have_count(1)
    expect(page.locator(".x-error samp", has_text="c10.dll was not found")).to_have_count(1)


def test_the_filter_keeps_the_rows_with_all_its_words(page, sample_url):
    page.goto(f"{sample_url}errors/")
    field, shown = (
        page.get_by_label("Filter the rows"),
        page.locator(".x-error:visible, .x-changes > li:visible"),
    )
    before = shown.count()
    field.fill("LOCATING ‘constants.pkl’")
    expect(shown).to_have_count(1)
    expect(page.locator("#content h2:visible")).to_have_text("At run time")
    expect(page.locator(".x-filter")).to_contain_text("Rows that match: 1")
    field.fill("")
    expect(shown).to_have_count(before)


@pytest.mark.parametrize(
    ("address", "query", "entry_id"),
    [
        ("errors/", "segmentation fault", "find-a-crash"),
        ("errors/", "SIGSEGV", "find-a-crash"),
        ("errors/", "/home/a/main.cpp:7:3: error: ‘AT_CHECK’ was not declared in this scope", "at-check"),
        (
            "zh/errors/",
            "terminate called after throwing an instance of 'c10::Error' ⏎   what():  shape '[8, -1]' is"
            " invalid for input of size 30 ⏎ Exception raised from infer_size_impl at /p/InferSize.h:68",
            "view",
        ),
        ("view-or-copy/", "y = image[keep > 0]", "boolean-mask"),
        ("view-or-copy/", "x[mask]", "boolean-mask"),
    ],
    ids=["words", "synonym", "compiler", "terminal", "line", "idiom"],
)
def test_a_table_finds_what_search_finds(page, site_url, address, query, entry_id):
    page.goto(site_url + address)
    page.locator(".x-filter input").fill(query)
    page.wait_for_selector(".x-filter[aria-busy=false]")
    shown = page.locator(":is(.x-error, .x-changes > li, tbody tr):not([hidden])")
    assert shown.locator(f"a[href*='/{entry_id}/']").count() > 0
    assert shown.count() < 15


def test_the_view_table_keeps_indentation(page, site_url):
    page.goto(f"{site_url}view-or-copy/")
    blocks = page.locator("td:first-child", has_text=re.compile(r"^(with|for) .*:$", re.MULTILINE))
    assert blocks.count() > 0
    assert [text for text in blocks.all_inner_texts() if ":\n    " not in text] == []


def test_a_phone_shows_each_cell_of_the_files_with_its_writer_and_its_reader(page, site_url):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{site_url}file-formats/")
    row = page.locator(".x-matrix tbody tr", has_text="safetensors save_file")
    cell = row.locator("td").last
    cell.scroll_into_view_if_needed()
    for part in (row.locator("th"), cell):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert cell.get_attribute("data-reader") == "torchxref::load_checkpoint"
    assert cell.evaluate("cell => getComputedStyle(cell, '::before').content") != "none"


def test_the_table_of_files_has_safetensors_and_the_header_s_loader(tables):
    cells = tables.files["python_writes"].cells
    assert ("safetensors save_file", "torch::load") in cells
    for writer in ("safetensors save_file", "torch.save(state_dict)", "torch.save(model)"):
        assert (writer, "torchxref::load_checkpoint") in cells
    assert "safetensors load_file" in tables.files["cpp_writes"].readers
