"""Measures search in Chromium beside Material's stock search, and Pagefind where it is installed.

With --against, it measures search beside that of an earlier git revision instead.
"""

import argparse
import gzip
import importlib.util
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, Page, sync_playwright
from site_speed import compare_with

from torchxref.layout import Layout, find_layout
from torchxref.site.build import build_site

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from search_support import QUERY_SETS, misses, open_search, read_queries
from site_support import served

# The edition, and what is typed there.
FIRST_QUERIES = (("", "argsort"), ("", "memory keeps growing"), ("zh/", "张量切片"))
REPEATS = 3
ENTRY = "entries/sort/"
STOCK_RESULT, OUR_RESULT = ".md-search-result__link", "header form[aria-busy=false] .x-hit"
# Of each language, spread over the query sets. A longer query is pasted, not typed.
TYPED_QUERIES, LONGEST_TYPED = 15, 50
# Playwright's own waiting and locating would run a large script in the page, and count as the page's work.
FOCUS = "document.querySelector('header input[name^=q]').focus()"
APPEARS = """(selector) => new Promise((done, fail) => {
  const check = () => document.querySelector(selector) && done();
  new MutationObserver(check).observe(document.body, { subtree: true, childList: true, attributes: true });
  setTimeout(fail, 180_000, `no ${selector}`);
  check();
})"""
KEYSTROKE_TIMES = """async (query) => {
  const form = document.querySelector("header form"), input = form.querySelector("input"), times = [];
  for (let end = 1; end <= query.length; end++) {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const start = performance.now();
    await new Promise((done) => {
      const watcher = new MutationObserver(() => form.ariaBusy === "false" && done(watcher.disconnect()));
      watcher.observe(form, { attributes: true });
      input.value = query.slice(0, end);
      input.dispatchEvent(new Event("input"));
    });
    form.querySelector(".x-hits").offsetHeight; // lays the results out
    times.push(performance.now() - start);
  }
  return times;
}"""
PAGEFIND_TOP_THREE = """async (query) => {
  const { results } = await (await import("/pagefind/pagefind.js")).search(query);
  return Promise.all(results.slice(0, 3).map(async (result) => (await result.data()).url.split("/").at(-2)));
}"""


def build_with_stock_search(layout: Layout, root: Path) -> Path:
    shutil.copytree(layout.site_src, root / "site_src")
    for name in ("entries", "evidence", "examples"):
        shutil.copytree(layout.root / name, root / name)
    config = layout.mkdocs_config.read_text(encoding="utf-8").replace("[torchxref]", "[torchxref, search]")
    (root / "mkdocs.yml").write_text(config, encoding="utf-8")
    main_template = root / "site_src/theme/main.html"
    with_material_s_script = re.sub(r"{% block (config|scripts) %}.*", "", main_template.read_text("utf-8"))
    main_template.write_text(with_material_s_script, encoding="utf-8")
    (root / "site_src/theme/frame/search.html").write_text('{% include "partials/search.html" %}')
    build_site(Layout(root), root / "site")
    return root / "site"


class Site(NamedTuple):
    origin: str
    folder: Path
    name: str = "ours"
    result: str = OUR_RESULT
    """The selector of a result."""


class ColdStart(NamedTuple):
    seconds: float
    cpu_seconds: float
    fetched: set[str]


def browser_cpu_seconds() -> dict[int, float]:
    """By process, since one may end meanwhile. A busy machine disturbs this less than it does the clock."""
    used = {}
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "chrom" in child.name():
                used[child.pid] = sum(child.cpu_times()[:2])
    return used


def first_result(browser: Browser, address: str, query: str, result: str) -> ColdStart:
    """From a cold load of a page to a result."""
    with browser.new_context() as context:
        page, fetched = context.new_page(), set()
        context.on("request", lambda request: fetched.add(urlsplit(request.url).path.lstrip("/")))
        page.wait_for_timeout(1000)  # for the last tab to be freed, and the new one to come to rest
        cpu_before, start = browser_cpu_seconds(), time.perf_counter()
        page.goto(address)
        page.evaluate(FOCUS)
        page.keyboard.type(query)
        page.evaluate(APPEARS, result)
        seconds = time.perf_counter() - start
        cpu_seconds = sum(used - cpu_before.get(pid, 0) for pid, used in browser_cpu_seconds().items())
    return ColdStart(seconds, cpu_seconds, {path for path in fetched if "search" in path})


def summary(runs: list[ColdStart], site: Path) -> tuple[float, float, int]:
    """Seconds by the clock, CPU seconds, and the gzipped kilobytes of the search's own files."""
    size = sum(len(gzip.compress((site / path).read_bytes())) for path in runs[-1].fetched)
    seconds = statistics.median(run.seconds for run in runs)
    return seconds, statistics.median(run.cpu_seconds for run in runs), size // 1000


def report_cold_start(browser: Browser, ours: Site, other: Site, edition: str, query: str) -> None:
    """The two take turns, so that a busy machine slows both alike."""
    other_runs, our_runs = [], []
    for _ in range(REPEATS):
        other_runs.append(first_result(browser, f"{other.origin}/{edition}{ENTRY}", query, other.result))
        our_runs.append(first_result(browser, f"{ours.origin}/{edition}{ENTRY}", query, ours.result))
    clock, cpu, size = summary(our_runs, ours.folder)
    other_clock, other_cpu, other_size = summary(other_runs, other.folder)
    print(
        f"cold, {query}: {clock:.2f} s against {other.name}'s {other_clock:.2f} ({clock / other_clock:.2f});"
    )
    print(
        f"  CPU {cpu:.2f} s against {other_cpu:.2f} ({cpu / other_cpu:.2f}); {size} KB against {other_size}"
    )


def is_chinese(query: str) -> bool:
    return any("\u3400" <= character <= "\u9fff" for character in query)


def typed_queries(chinese: bool) -> list[str]:
    queries = [query for path in QUERY_SETS for query, _ in read_queries(path)]
    short = [query for query in queries if len(query) <= LONGEST_TYPED and "\n" not in query]
    own = [query for query in short if is_chinese(query) == chinese]
    return own[:: max(1, len(own) // TYPED_QUERIES)][:TYPED_QUERIES]


def report_keystrokes(browser: Browser, origin: str, edition: str) -> None:
    """From a key to its results, laid out. Each query is typed twice on a page that is loaded for it."""
    first: list[float] = []
    again: list[float] = []
    with browser.new_context() as context:
        page = context.new_page()
        for query in typed_queries(chinese=bool(edition)):
            page.goto("about:blank")  # or the page would restore the last query
            page.goto(f"{origin}/{edition}{ENTRY}")
            page.evaluate(FOCUS)
            page.wait_for_timeout(200)  # a hand's way from the mouse to the keys
            first += page.evaluate(KEYSTROKE_TIMES, query)
            again += page.evaluate(KEYSTROKE_TIMES, query)
    for name, times in (("on a new page", first), ("with its shards loaded", again)):
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{len(times)} keystrokes under /{edition}, {name}:", end=" ")
        print(f"half within {median:.0f} ms, 95% within {slow:.0f} ms")


def report_pagefind(page: Page, origin: str, site: Path) -> None:
    command = [
        sys.executable,
        "-m",
        "pagefind",
        "--site",
        str(site),
        "--root-selector",
        "article",
        "--silent",
    ]
    subprocess.run(command, check=True)
    for path in QUERY_SETS:
        queries, found = read_queries(path), 0
        for edition, chinese in (("", False), ("zh/", True)):
            page.goto(f"{origin}/{edition}")
            own = [pair for pair in queries if is_chinese(pair[0]) == chinese]
            found += sum(bool(set(ids) & set(page.evaluate(PAGEFIND_TOP_THREE, query))) for query, ids in own)
        print(f"Pagefind, {path.stem}: {found} of {len(queries)} in the top 3")


def main(folder: Path) -> None:
    layout, site = find_layout(), folder / "ours"
    with ProcessPoolExecutor(max_workers=1) as other_core:
        stock_build = other_core.submit(build_with_stock_search, layout, folder / "stock")
        build_site(layout, site)
        stock_site = stock_build.result()
    with sync_playwright() as playwright, served(site) as origin, served(stock_site) as stock_origin:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        stock = Site(stock_origin, stock_site, "stock", STOCK_RESULT)
        for edition, query in FIRST_QUERIES:
            report_cold_start(browser, Site(origin, site), stock, edition, query)
        for edition in ("", "zh/"):
            report_keystrokes(browser, origin, edition)
        page = browser.new_page()
        open_search(page, f"{origin}/", "张量 tensor")
        for path in QUERY_SETS:
            queries = read_queries(path)
            first, top = (len(queries) - len(missed) for missed in misses(page, f"{origin}/", queries))
            print(f"ours, {path.stem}: {top} of {len(queries)} in the top 3, {first} first")
        if importlib.util.find_spec("pagefind"):
            report_pagefind(page, origin, site)


def compare_sites(today: Path, earlier: Path, revision: str) -> None:
    with sync_playwright() as playwright, served(today) as origin, served(earlier) as earlier_origin:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        sites = Site(origin, today), Site(earlier_origin, earlier, revision)
        for edition, query in FIRST_QUERIES:
            report_cold_start(browser, *sites, edition, query)
        for edition in ("", "zh/"):
            for site in sites:
                print(f"{site.name}:")
                report_keystrokes(browser, site.origin, edition)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="REV", help="compare with this git revision's search")
    against = parser.parse_args().against
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        if against:
            compare_with(against, work)
            compare_sites(work / "today", work / "earlier", against)
        else:
            main(work)
