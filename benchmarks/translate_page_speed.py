"""Times the translate page on 100 lines in headless Chromium, beside the same call in CPython."""

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from torchxref.layout import find_layout
from torchxref.site.build import build_site
from torchxref.site.translator.answer import answer
from torchxref.translate import read_knowledge

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from site_support import served, small_project

ROUNDS = 9
# From the keystroke to the drawn C++, so with the page's pause for further keys.
TIME_ONE_EDIT = """(source) => new Promise((done) => {
  const [input, output] = ["input", "output"].map((id) => document.getElementById(`translate-${id}`));
  const times = {}, post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (text) { times.sent = performance.now(); post.call(this, text); };
  new MutationObserver((_, watcher) => {
    if (output.ariaBusy !== "false") return;
    watcher.disconnect();
    Worker.prototype.postMessage = post;
    done([performance.now() - times.sent, performance.now() - times.typed]);
  }).observe(output, { attributes: true });
  input.value = source;
  times.typed = performance.now();
  input.dispatchEvent(new Event("input"));
})"""


def hundred_lines(example: str, tag: int) -> str:
    """The page's example under new names each time, so that no cache knows the text."""
    imports, _, module = example.partition("class Attention")
    return imports + "".join(f"class Attention{tag}{copy}{module}" for copy in range(6))


def main() -> None:
    layout = find_layout()
    example = (layout.site_src / "translate-example.py.txt").read_text(encoding="utf-8")
    knowledge = read_knowledge(layout.evidence)
    answer(example, knowledge)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        small = small_project(Path(folder), "argsort")
        shutil.copytree(layout.evidence / "api", small.evidence / "api", dirs_exist_ok=True)
        (small.root / "node_modules").symlink_to(layout.root / "node_modules")
        build_site(small, small.root / "site")
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        with served(small.root / "site") as origin:
            start = time.perf_counter()
            page.goto(f"{origin}/translate/")
            page.wait_for_selector("#translate-output[aria-busy=false]", timeout=300_000)
            print(f"loading: {time.perf_counter() - start:.1f} s")
            rounds = []
            for tag in range(ROUNDS):
                source, start = hundred_lines(example, tag), time.perf_counter()
                answer(source, knowledge)
                rounds.append([1000 * (time.perf_counter() - start), *page.evaluate(TIME_ONE_EDIT, source)])
    cpython, drawn, from_key = map(statistics.median, zip(*rounds, strict=True))
    print(f"{len(source.splitlines())} lines, median of {ROUNDS}: CPython {cpython:.0f} ms")
    print(f"translated and drawn: {drawn:.0f} ms, {drawn / cpython:.1f} times")
    print(f"from the keystroke: {from_key:.0f} ms, {from_key / cpython:.1f} times")


if __name__ == "__main__":
    main()
