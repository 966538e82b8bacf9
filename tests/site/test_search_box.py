"""The search boxes: keys, the address, history, and loading that is slow or fails."""

import gzip
import re

import pytest
from playwright.sync_api import expect
from search_support import SETTLED, open_search, retype, shown_pages


def test_the_header_search_works_by_keyboard_alone(page, site_url):
    page.goto(f"{site_url}zh/entries/sort/")
    page.keyboard.press("/")
    page.keyboard.type("topk")
    page.wait_for_selector("header form[aria-busy=false]")
    page.keyboard.press("Escape")
    expect(page.locator("header .x-hits")).to_be_hidden()
    page.keyboard.press("/")
    page.keyboard.type("torch::argsort")
    page.wait_for_selector("header form[aria-busy=false]")
    expect(page.locator("header .x-hit").nth(1)).to_contain_text("得到排序后的下标")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(f"{site_url}zh/api/torch.argsort/")


@pytest.mark.parametrize(("address", "place"), [("", ".x-hero"), ("entries/sort/", "header")])
def test_a_query_outlasts_back_and_reload_and_leads_to_the_search_page(page, site_url, address, place):
    box = page.locator(f"{place} form[role=search]")
    page.goto(site_url + address)
    box.locator("input").fill("topk")
    box.locator("input").press("Enter")
    page.wait_for_url(re.compile("api/torch.topk/"))
    page.go_back()
    page.reload()
    expect(box.locator("input")).to_have_value("topk")
    box.locator(".x-hit").first.wait_for()
    box.get_by_role("link", name="Open the search page").click()
    expect(page).to_have_url(f"{site_url}search/?q=topk")


def test_a_drop_down_shows_the_start_of_the_search_page_s_results(page, site_url):
    on_page = open_search(page, site_url, "sort")
    page.locator("header input[name=q]").fill("sort")
    expect(page.locator("header .x-hit")).to_have_count(6)
    assert len(on_page) > 6
    shown = page.locator("header .x-hit").evaluate_all("links => links.map(link => link.pathname)")
    assert [path.split("/")[-2] for path in shown] == on_page[:6]


def test_a_huge_paste_keeps_its_lines_and_replaces_the_query_in_the_address(browser, page, site_url):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium lets a test write to the clipboard")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.context.route("**/translate/worker.js", lambda route: route.abort())
    open_search(page, site_url, "argsort")
    page.keyboard.press("/")
    pasted = "y = torch.topk(x, 3)\n" * 500 + "torch.unsqueeze(x, 0)\n" * 4500
    page.evaluate("text => navigator.clipboard.writeText(text)", pasted)
    page.keyboard.press("Control+V")
    page.wait_for_selector(SETTLED)
    assert shown_pages(page) == ["torch.topk", "torch.unsqueeze", "topk", "unsqueeze"]
    expect(page).to_have_url(re.compile("search/#q=y"))
    other = page.context.new_page()
    other.goto(page.url)
    other.wait_for_selector(SETTLED)
    assert shown_pages(other) == ["torch.topk", "torch.unsqueeze", "topk", "unsqueeze"]


def test_a_result_opened_in_a_new_tab_keeps_its_release(page, site_url):
    open_search(page, site_url, "argsort libtorch 1.0")
    other = page.context.new_page()
    other.goto(page.locator("#search-results a").first.evaluate("link => link.href"))
    expect(other.get_by_label("Your LibTorch")).to_have_value("1.0")
    other.get_by_label("Your LibTorch").select_option("1.4")
    other.reload()
    expect(other.get_by_label("Your LibTorch")).to_have_value("1.4")


def test_both_boxes_say_that_they_wait_and_both_get_their_answer(page, site_url):
    held = []
    page.context.route("**/index.json", lambda route: held.append(route))
    page.goto(f"{site_url}search/?q=argsort")
    expect(page.locator(".x-search-page").get_by_text("Loading the search index")).to_be_visible()
    page.locator("header input[name=q]").fill("topk")
    expect(page.locator("header").get_by_text("Loading the search index")).to_be_visible()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    page.wait_for_selector(SETTLED)
    expect(page.locator("header .x-hit").first).to_contain_text("topk")
    expect(page.locator("#search-results a").first).to_contain_text("argsort")


def test_a_failure_is_shown_and_enter_tries_again(page, site_url):
    lost = ["worker.bundle.js", "index.json", "words-a.json"]
    page.context.route(lambda url: lost and url.endswith(lost[0]), lambda route: route.abort())
    open_search(page, site_url, "argsort")
    while lost:
        page.wait_for_selector(SETTLED)
        expect(page.get_by_text("Search could not be loaded")).to_be_visible()
        lost.pop(0)
        page.locator(".x-search-page input").press("Enter")
    page.wait_for_url(f"{site_url}api/torch.argsort/")


def test_a_box_whose_script_is_lost_says_so(page, site_url):
    page.context.route("**/site.bundle.js", lambda route: route.abort())
    page.goto(f"{site_url}search/")
    expect(page.locator(".x-search-page").get_by_text("Search has not started")).to_be_visible()
    notice = page.locator("header").get_by_text("Search has not started")
    expect(notice).to_be_hidden()
    page.locator("header input[name=q]").fill("topk")
    expect(notice).to_be_visible()


def test_pinyin_is_searched_only_once_it_is_committed(browser, page, site_url):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium lets a test act as an input method")
    open_search(page, f"{site_url}zh/", "sort")
    retype(page, "")
    box = page.locator(".x-search-page input")
    box.focus()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "qiankaobei", "selectionStart": 10, "selectionEnd": 10})
    expect(box).to_have_value("qiankaobei")
    assert page.locator(SETTLED).count() == 1
    assert page.url == f"{site_url}zh/search/"
    keyboard.send("Input.insertText", {"text": "浅拷贝"})
    page.wait_for_selector(f"{SETTLED} .x-hit:visible")
    expect(page.locator("#search-results a").first).to_have_attribute("href", re.compile("shallow-deep-copy"))


def test_a_query_fetches_only_the_shards_that_it_needs(page, site, site_url):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url.removeprefix(site_url)))
    page.goto(f"{site_url}search/")
    assert not [address for address in fetched if address.endswith(".json")]
    retype(page, "张量 argsort")
    shards = [site / address for address in fetched if address.endswith(".json")]
    everything = (site / "assets/search").rglob("*.json")
    size, whole = (sum(len(gzip.compress(p.read_bytes())) for p in paths) for paths in (shards, everything))
    assert 0 < size < whole / 4


def test_a_query_that_the_reader_has_typed_past_loads_no_cards(page, site_url):
    held, fetched = [], []
    page.context.route("**/words-a.json", lambda route: held.append(route))
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{site_url}search/")
    box = page.locator(".x-search-page input")
    box.fill("argsort")
    while not held:
        page.wait_for_timeout(50)
    box.fill("")
    page.wait_for_timeout(200)  # for the worker to hear of it
    held[0].continue_()
    page.wait_for_selector(SETTLED, state="attached")
    assert [address for address in fetched if "/cards-" in address] == []
    assert retype(page, "argsort")[0] == "torch.argsort"
