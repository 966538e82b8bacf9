"""Code and errors in search: the reader's own translation first, and then the pages of its calls."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect
from search_support import (
    FIRST_CARD_SETS,
    TRANSLATION,
    first_card_misses,
    open_search,
    open_search_page,
    retype,
    retype_and_translate,
)
from support import ROOT, missing

FUNCTION = """\
def decode(pred, k):
    # torch.sort is only in a comment
    if k < 0:
        raise ValueError("error: negative")
    scores = F.softmax(pred, dim=1)
    return scores.topk(k).indices"""
CPP = """\
#include <torch/torch.h>
void rank(torch::Tensor scores) {
  // torch::sort is only in a comment
  try {
    std::cout << torch::argsort(scores).unsqueeze(0).size(0);
  } catch (const c10::Error& problem) { std::cerr << "error: " << problem.what(); }
}"""


@pytest.fixture(scope="module")
def searching(browser, site_url):
    """One page for most tests, as Pyodide takes seconds to start."""
    if not (ROOT / "node_modules/pyodide").is_dir():
        missing("Pyodide is missing: install Node.js and run `npm ci`")
    with open_search_page(browser, site_url) as shared:
        yield shared


@pytest.mark.parametrize("path", FIRST_CARD_SETS, ids=lambda path: path.stem)
def test_the_first_card_shows_the_right_thing(searching, path):
    wrong, count = first_card_misses(searching, path)
    assert len(wrong) <= (0 if path.stem == "tuning" else 0.1 * count), wrong


def test_a_function_is_translated_labelled_and_followed_by_its_calls(searching):
    names, entries = ["torch.nn.functional.softmax", "torch.Tensor.topk"], ["softmax"]
    assert retype_and_translate(searching, FUNCTION) == names + entries
    card = searching.locator(TRANSLATION)
    expect(card.locator("code").last).to_contain_text("std::get<1>")
    expect(card.locator(".x-label")).to_have_text("not run")
    expect(card).to_contain_text("Assumed:")


def test_the_card_leads_to_the_translate_page_with_the_code_and_the_release(searching, site_url):
    code = "    y = x.view(-1)  # 50% & more\n    z = y + 1"
    retype(searching, code)
    searching.locator(".x-search-page input").press("ArrowDown")
    address, _, fragment = searching.evaluate("document.activeElement.href").partition("#code=")
    assert (address, unquote(fragment)) == (f"{site_url}translate/", code)
    retype(searching, "y = x.t() in libtorch 1.4")
    assert "translate/?release=1.4#code=y%20" in searching.locator(TRANSLATION).get_attribute("href")


@pytest.mark.parametrize(
    "query",
    ["x.max", "max of a row", "auto y = x.max(1);", "convert tensor - vector", "y = x.zzz_unknown(1)", CPP],
    ids=["name", "prose", "cpp", "dash", "only-a-gap", "cpp-program"],
)
def test_what_has_no_translation_gets_no_card(searching, query):
    retype_and_translate(searching, query)
    expect(searching.locator(TRANSLATION)).to_have_count(0)


def test_the_variables_in_a_question_are_not_searched_for(searching):
    retype(searching, "how do I write zzgrid[:, 0] in C++")
    expect(searching.locator(".x-search-page .x-hit-status")).to_be_empty()


@pytest.mark.parametrize(
    ("query", "unrelated"),
    [("how do I write x[:, 0] in C++", "save-module"), ("m = x.max(1).values", "torch.Tensor.values")],
)
def test_words_that_only_look_like_a_subject_find_nothing(searching, query, unrelated):
    found = retype_and_translate(searching, query)
    assert found and unrelated not in found


def test_pasted_cpp_leads_to_the_pages_of_its_names(searching):
    leading, entries = (
        ["torch.argsort", "torch.Tensor.unsqueeze", "catch-c10-error"],
        ["argsort", "unsqueeze"],
    )
    assert retype(searching, CPP) == leading + entries
    expect(searching.locator(".x-search-page .x-hit-status")).to_be_empty()


def test_the_results_do_not_wait_for_the_translator_and_outlast_its_failure(page, site_url):
    held = []
    page.context.route("**/translate/worker.js", lambda route: held.append(route))
    assert open_search(page, site_url, FUNCTION) == ["torch.nn.functional.softmax", "softmax"]
    expect(page.locator(TRANSLATION)).to_contain_text("Translating")
    while not held:
        page.wait_for_timeout(50)
    held[0].abort()
    expect(page.locator(TRANSLATION)).to_have_text("Open this code in the translator →")
    expect(page.locator("#search-results a")).to_have_count(2)


def test_a_site_without_the_translator_asks_for_none(page, sample_url):
    assert "argsort" in open_search(page, sample_url, "y = x.argsort()")
    expect(page.locator(TRANSLATION)).to_have_count(0)
