"""The translate page, with the real translator on Pyodide."""

import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from search_support import LOADING_MS
from site_support import pick_release, served, small_project
from support import ROOT, missing

from torchxref.evidence.releases import RELEASES
from torchxref.header import header_text
from torchxref.site.build import build_site
from torchxref.translate import read_knowledge, translate
from torchxref.translate.target import RUN_RELEASES

SOURCE = """\
import torch
import torchvision

def rank(scores, boxes):
    order = torch.argsort(scores, dim=-1, descending=True)  # <b>最好的</b> 100%+
    boxes = torchvision.ops.roi_align(boxes, order.argsort())
    return order
"""
# It gives the source back as C++, and all that it was sent as the reason of a gap.
ECHOING_WORKER = {
    "content_type": "text/javascript",
    "body": """
        self.onmessage = ({ data }) => {
          const gaps = [Object.values(data).join(" "), "中文"].map((reason) => ({ line: 1, reason }));
          const lines = [{ text: data.source, python_line: 1 }];
          const translation = { lines, calls: [], gaps, assumptions: [], statements: "", name: "" };
          postMessage({ answer: JSON.stringify({ translation }) });
        };
        postMessage({ step: 3 });""",
}


def project(root, with_pyodide):
    layout = small_project(root, "argsort", "max-min", "max-min-by-dim")
    shutil.copytree(ROOT / "evidence/api", layout.evidence / "api", dirs_exist_ok=True)
    if with_pyodide:
        if not (ROOT / "node_modules/pyodide").is_dir():
            missing("Pyodide is missing: install Node.js and run `npm ci`")
        (root / "node_modules").symlink_to(ROOT / "node_modules")
    build_site(layout, root / "host/some/path")
    return root / "host"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with served(project(tmp_path_factory.mktemp("translate"), with_pyodide=True)) as origin:
        yield f"{origin}/some/path/"


@pytest.fixture(scope="module")
def loaded(browser, url):
    """One page for most tests, as Pyodide takes seconds to start. It opens from a shared link."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page, requests, errors = context.new_page(), [], []
        context.on(
            "request", lambda request: requests.append((request.method, request.url.partition("#")[0]))
        )
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(f"{url}translate/#code={quote(SOURCE, safe='')}")
        expect(page.locator("#translate-output")).to_contain_text("torch::argsort(", timeout=LOADING_MS)
        yield page
        assert errors == []
        assert [(m, address) for m, address in requests if m != "GET" or not address.startswith(url)] == []
        assert [address for _, address in requests if "?" in address] == []


def enter(page, source):
    page.locator("#translate-input").fill(source)
    expect(page.locator("#translate-output")).to_have_attribute("aria-busy", "false", timeout=LOADING_MS)


def expected_cpp(source):
    return translate(source, read_knowledge(ROOT / "evidence")).text


def test_a_shared_link_gives_what_the_package_gives(loaded):
    expect(loaded.locator("#translate-input")).to_have_value(SOURCE)
    assert loaded.locator("#translate-output").text_content() == expected_cpp(SOURCE)
    expect(loaded.locator("#translate-output b")).to_have_count(0)


def test_calls_gaps_pitfalls_and_assumptions_stand_at_their_lines(loaded, url):
    enter(loaded, SOURCE)
    call = loaded.locator(".x-line[data-line='5']").get_by_role("link", name="argsort", exact=True)
    assert call.evaluate("link => link.href") == f"{url}api/torch.argsort/"
    expect(loaded.locator(".x-remark-pitfalls[href*='argsort/#pitfall-']").first).to_be_visible()
    assert set(loaded.locator("#translate-pitfalls button").all_inner_texts()) == {"Line 6:"}
    assert {row.get_attribute("data-line") for row in loaded.locator(".x-line.x-gap").all()} == {"6"}
    expect(loaded.locator("#translate-gaps li")).to_contain_text("torchvision.ops.roi_align")
    expect(loaded.locator("#translate-assumptions")).to_contain_text("scores")


def test_a_method_and_a_function_link_to_their_own_pages(loaded):
    enter(loaded, "def f(x):\n    top = x.max()\n    low = torch.min(x)\n    return top - low\n")
    for line, name in ((2, "torch.Tensor.max"), (3, "torch.min")):
        link = loaded.locator(f".x-line[data-line='{line}']").get_by_role("link", name=name[-3:])
        expect(link).to_have_attribute("href", f"../api/{name}/")


def test_indexing_and_operators_link_to_their_entries(loaded):
    enter(loaded, "def f(x, w):\n    y = (x @ w)[:, 0]\n    y[1:] = 0\n    return y\n")
    for word, entry in (("matmul", "matmul"), ("index", "index-slices"), ("index_put_", "slice-assign")):
        link = loaded.locator("#translate-output").get_by_role("link", name=word, exact=True)
        expect(link).to_have_attribute("href", f"../entries/{entry}/")


def test_a_translated_line_gets_no_pitfall(loaded):
    enter(loaded, "def f(x):\n    return torch.argsort(x, descending=True).max(1)\n")
    expect(loaded.locator("#translate-calls")).to_contain_text("argsort")
    expect(loaded.locator(".x-remark")).to_have_count(0)
    expect(loaded.locator("#translate-pitfalls")).to_be_hidden()


def test_the_worker_gets_the_release_and_the_language_and_its_words_are_marked(page, url):
    page.context.route("**/translate/worker.js", lambda route: route.fulfill(**ECHOING_WORKER))
    page.goto(f"{url}zh/translate/?release=1.4#code=x")
    said = page.locator("#translate-gaps li [lang]")
    expect(said).to_have_text(["x 1.4 zh", "中文"])
    assert [each.get_attribute("lang") for each in said.all()] == ["en", "zh"]
    expect(page).to_have_url(f"{url}zh/translate/?release=1.4#code=x")
    pick_release(page, "1.7")
    expect(said.first).to_have_text("x 1.7 zh")
    expect(page).to_have_url(f"{url}zh/translate/?release=1.7#code=x")


def test_the_cpp_is_for_the_picked_release_or_says_that_it_is_not(loaded):
    output, status = loaded.locator("#translate-output"), loaded.locator(".x-translate-status")
    enter(loaded, "y = x.arcsin()")
    pick_release(loaded, "1.4")
    expect(output).to_contain_text("x.asin()", timeout=LOADING_MS)
    expect(status).not_to_contain_text("does not write for")
    pick_release(loaded, next(release for release in RELEASES if release not in RUN_RELEASES))
    expect(status).to_contain_text("the translator does not write for", timeout=LOADING_MS)
    pick_release(loaded, "")
    expect(status).not_to_contain_text("does not write for")
    expect(output).to_contain_text("x.arcsin()")


def test_skipping_to_the_content_keeps_the_code_in_the_address(loaded, url):
    enter(loaded, "y = x")
    expect(loaded).to_have_url(f"{url}translate/#code=y%20%3D%20x")
    loaded.get_by_role("link", name="Skip to content").press("Enter")
    expect(loaded.locator("#content")).to_be_focused()
    assert loaded.url == f"{url}translate/#code=y%20%3D%20x"


def test_copy_works_without_the_clipboard_api(page, url):
    page.context.route("**/translate/worker.js", lambda route: route.abort())
    page.goto(f"{url}translate/")
    page.evaluate("""() => {
        Object.defineProperty(navigator, "clipboard", { value: undefined });
        document.addEventListener("copy", () => (window.copied = document.activeElement.value));
    }""")
    button = page.locator(".x-panes").get_by_role("button", name="Copy", exact=True)
    button.click()
    assert page.wait_for_function("window.copied").json_value() == page.text_content("#translate-output")
    expect(button).to_be_focused()


def test_a_phone_shows_the_status_and_never_the_example_s_cpp_beside_the_reader_s_python(page, url):
    page.context.route("**/translate/worker.js", lambda route: route.abort())
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{url}translate/#code=y%20%3D%20x")
    status = page.locator(".x-translate-status .x-message")
    expect(status).to_contain_text("could not be loaded")
    expect(page.locator("#translate-output")).to_be_empty()
    for pane in ("#translate-input", "#translate-output"):
        page.locator(pane).evaluate("pane => pane.scrollIntoView({block: 'center'})")
        expect(status).to_be_in_viewport(ratio=1)
        assert status.bounding_box()["y"] >= page.locator("header").bounding_box()["height"]


def test_it_says_that_nothing_was_run_and_how_to_prove_it(loaded):
    enter(loaded, SOURCE)
    said = loaded.locator("body").inner_text()
    assert "This C++ has not been run." in said
    assert "torchxref verify SCRIPT rank rank.hpp" in said
    assert "verified" not in said.lower()


def test_a_picked_release_marks_the_names_that_it_lacks(page, url):
    page.context.route("**/translate/worker.js", lambda route: route.fulfill(**ECHOING_WORKER))
    page.goto(f"{url}translate/?release=1.0#code={quote('torch::argsort(x);')}")
    expect(page.locator(".x-lacked")).to_have_text("argsort")
    expect(page.locator("#translate-lacking li")).to_contain_text("1.0 lacks torch::argsort; 1.1 has it")
    pick_release(page, "1.1")
    expect(page.locator(".x-lacked")).to_have_count(0)


def test_the_cpp_stands_level_with_the_line_being_edited(loaded):
    enter(loaded, "def f(x):\n" + "".join(f"    x = x * {n}\n" for n in range(2, 80)) + "    return x\n")
    loaded.locator("#translate-input").press("ArrowUp")
    loaded.keyboard.press("ArrowUp")
    python, cpp = (loaded.locator(f"{pane} .x-current") for pane in (".x-editor", "#translate-output"))
    expect(cpp).to_contain_text("79")
    assert python.bounding_box()["y"] == pytest.approx(cpp.bounding_box()["y"], abs=2)


def test_typing_goes_to_the_address_and_the_buttons_give_the_cpp(loaded, url):
    enter(loaded, "def half(x):\n    return x")
    loaded.keyboard.type(" / 2")
    source = "def half(x):\n    return x / 2"
    expect(loaded).to_have_url(f"{url}translate/#code={quote(source, safe='()')}")
    expect(loaded.locator("#translate-output")).to_contain_text("x / 2")
    loaded.evaluate("() => { navigator.clipboard.writeText = async (text) => (window.copied = text) }")
    loaded.locator(".x-panes").get_by_role("button", name="Copy", exact=True).click()
    assert loaded.evaluate("window.copied") == expected_cpp(source)
    header = loaded.get_by_role("link", name="torchxref.hpp")
    assert header.evaluate("async (link) => (await fetch(link.href)).text()") == header_text()


@pytest.mark.parametrize(
    ("source", "file_name"),
    [
        (SOURCE, "rank.hpp"),
        ("def f(x):\n    return x\nprint(f(torch.ones(2)))", "main.cpp"),
        ("y = x", "main.cpp"),
    ],
    ids=["function", "script", "lines"],
)
def test_save_gives_the_file_that_the_command_names(loaded, source, file_name):
    if loaded.context.browser.browser_type.name == "firefox":
        pytest.skip("Playwright does not report Firefox's download of a blob")
    enter(loaded, source)
    with loaded.expect_download() as saved:
        loaded.get_by_role("button", name="Save").click()
    assert (
        saved.value.suggested_filename
        == file_name
        == loaded.inner_text("#translate-command code").split()[-1]
    )
    assert saved.value.path().read_text(encoding="utf-8") == expected_cpp(source)
    expect(loaded.locator("#translate-unnamed")).to_be_visible(visible="def " not in source)


@pytest.mark.parametrize("source", ["x = 1\ny = (", "x = 1\ny = " + "-" * 20_000 + "x"], ids=["cut", "deep"])
def test_code_that_cannot_be_read_is_named_and_leaves_nothing_to_copy(loaded, source):
    enter(loaded, source)
    expect(loaded.locator(".x-translate-status .x-message")).not_to_be_empty()
    expect(loaded.locator(".x-panes").get_by_role("button", name="Copy", exact=True)).to_be_disabled()
    enter(loaded, SOURCE)
    assert loaded.locator("#translate-output").text_content() == expected_cpp(SOURCE)


def test_only_this_page_loads_the_translator_and_the_home_page_offers_it(page, url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(url)
    assert [address for address in requests if "translate" in address] == []
    offer = page.locator(".x-hero").get_by_role("link", name="Translate Python to C++")
    assert offer.evaluate("link => link.href") == f"{url}translate/"


def test_the_example_shows_while_loading_and_a_failed_load_is_said(page, url):
    held = []
    page.context.route("**/translate/worker.js", lambda route: held.append(route))
    page.goto(f"{url}zh/translate/", wait_until="domcontentloaded")
    expect(page.locator("progress")).to_be_visible()
    expect(page.locator("#translate-output")).to_contain_text("TORCH_MODULE(Attention);")
    expect(page.locator(".x-line.x-gap")).to_have_count(0)
    while not held:
        page.wait_for_timeout(50)
    held[0].abort()
    expect(page.locator(".x-translate-status")).to_contain_text("无法加载翻译器")


def test_without_pyodide_the_page_says_how_to_get_it(page, tmp_path):
    with served(project(tmp_path, with_pyodide=False)) as origin:
        page.set_viewport_size({"width": 360, "height": 740})
        page.goto(f"{origin}/some/path/translate/")
        expect(page.locator("#no-translator")).to_contain_text("torchxref translate model.py")
        expect(page.locator("#no-translator")).to_contain_text("npm")
        expect(page.locator("#translate-output")).to_contain_text("TORCH_MODULE(Attention);")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
