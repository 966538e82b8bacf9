"""The page of a name shows that name's own call, and every list leads there."""

import json
import re

import pytest
from playwright.sync_api import expect
from site_support import pick_release

from torchxref.site.api_names import api_names


def plain_code(page):
    """The Python and the C++ of the first card, without their grey lines."""
    return page.locator(".x-plain").first.locator(".x-column .x-snippet pre")


def index_row(page, name):
    return page.locator("tr", has=page.get_by_role("link", name=name, exact=True))


@pytest.mark.parametrize("edition", ["", "zh/"])
@pytest.mark.parametrize(
    ("name", "python", "cpp"),
    [
        ("torch.topk", r"torch\.topk\(x, 2\)", r"topk\(x, 2\b(?!.*false)"),
        ("torch.Tensor.log", r"out = x\.log\(\)", r"x\.log\(\);"),
        ("torch.nn.Module.train", r"layer\.train\(\)", r"train\((true)?\)"),
    ],
)
def test_the_first_call_is_the_plain_one(page, site_url, edition, name, python, cpp):
    page.goto(f"{site_url}{edition}api/{name}/")
    expect(plain_code(page)).to_have_text([re.compile(python), re.compile(cpp)])


def test_a_name_does_not_land_on_a_neighbour_that_returns_something_else(page, site_url):
    page.goto(f"{site_url}python-index/")
    row = index_row(page, "torch.Tensor.svd")
    expect(row).not_to_contain_text("linalg")
    row.get_by_role("link").click()
    expect(page).to_have_url(f"{site_url}api/torch.Tensor.svd/")
    expect(plain_code(page).last).to_contain_text("x.svd(")
    expect(page.locator(".x-plain .x-name")).to_have_text(["U", "S", "V"])


def test_a_name_in_code_leads_to_its_own_page(page, site_url):
    page.goto(f"{site_url}entries/argmax-to-mat/")
    page.locator("#example-1 [data-language=python] .x-snippet").get_by_role(
        "link", name="argmax"
    ).first.click()
    expect(page).to_have_url(f"{site_url}api/torch.Tensor.argmax/")


def test_a_release_is_blamed_only_for_the_name_s_own_call(page, site_url):
    page.goto(f"{site_url}python-index/")
    pick_release(page, "1.4")
    expect(index_row(page, "torch.linalg.inv").locator(".x-mark")).to_contain_text("LibTorch 1.4 lacks this")
    expect(index_row(page, "torch.arccos").locator(".x-mark")).to_contain_text("1.4 needs another spelling")
    for name in ("torch.abs", "torch.Tensor.abs", "torch.sqrt", "torch.Tensor.sqrt"):
        expect(index_row(page, name)).to_have_count(1)
        expect(index_row(page, name).locator(".x-mark")).to_have_count(0)


@pytest.mark.parametrize("edition", ["", "zh/"])
def test_a_release_on_which_the_call_fails_gets_its_own_spelling(page, site_url, edition):
    page.goto(f"{site_url}{edition}api/torch.arccos/")
    older = page.locator(".x-plain .x-also", has_text=re.compile(r"1\.0.1\.6"))
    expect(older.locator(".x-snippet")).to_contain_text("acos(")
    pick_release(page, "1.4")
    expect(page.locator(".x-plain .x-lead code")).to_have_text("auto out = x.acos();")


def test_an_assumption_is_in_the_language_of_the_edition(page, site_url):
    for edition, said in (("", "are floats"), ("zh/", "的元素是")):
        page.goto(f"{site_url}{edition}api/torch.Tensor.item/")
        expect(page.locator(".x-plain .x-text [lang]")).to_contain_text(said)


def test_a_release_that_was_not_run_is_unknown(page, site_url):
    page.goto(f"{site_url}api/torch.abs/")
    pick_release(page, "1.4")
    expect(page.locator(".x-plain .x-chosen")).to_have_class(re.compile("x-on-same"))
    expect(page.locator(".x-plain .x-lead")).to_have_count(0)
    # Only the plain call is swept.
    expect(page.locator(".x-card:has(.x-parameters) .x-lead")).to_have_text("Not checked on LibTorch 1.4.")


def test_a_row_says_how_cpp_takes_its_parameter(page, site_url):
    page.goto(f"{site_url}api/torch.topk/")
    row = page.locator("#parameter-largest")
    expect(row).to_contain_text("argument 4 of torch::topk")
    expect(row.locator(".x-label")).to_have_text("verified")
    row.get_by_text("The code that ran").click()
    expect(row.locator("pre")).to_contain_text(["largest=False", "false", "torch.topk(x, 2)"])
    page.goto(f"{site_url}api/torch.nn.functional.dropout/")
    expect(page.locator("#parameter-p")).to_contain_text(".p() of F::DropoutFuncOptions")
    page.goto(f"{site_url}api/torch.optim.Adam/")
    expect(page.locator("#parameter-capturable")).to_contain_text("not at all")
    page.goto(f"{site_url}api/torch.Tensor.copy_/")
    expect(page.locator("#parameter-non_blocking .x-label")).to_have_text("agrees, result unchanged")


@pytest.mark.parametrize(
    ("address", "badges"),
    [
        ("api/torch.nn.functional.dropout/", ["a copy"]),
        ("api/torch.clamp_min/", ["a copy"]),
        ("api/torch.stack/", ["a copy"]),
        ("api/torch.Tensor.crow_indices/", []),
        ("api/torch.Tensor.t/", ["a view"]),
        ("api/torch.Tensor.contiguous/", ["a view when possible"]),
        ("api/torch.Tensor.add_/", ["in-place"]),
        ("api/torch.zeros_like/", []),
    ],
)
def test_a_name_s_badge_is_that_of_its_own_result(page, site_url, address, badges):
    page.goto(site_url + address)
    expect(page.locator(".x-plain").first.locator(".x-badge")).to_have_text(badges)


@pytest.mark.parametrize(
    ("entry_id", "code", "badges"),
    [
        ("dropout", "F.dropout(x, training=False)", ["out: a view"]),
        ("function-or-method", "torch.clamp_min(", ["fixed: a view"]),
        ("meshgrid", "torch.stack(", [re.compile(r"^(g[xy](, )?)+: a view$")]),
        ("detach", "w.detach().clone()", ["out: a copy", "w: in-place"]),
        ("sparse-csr", "s.crow_indices()", ["crow_copy, col_copy: a copy"]),
    ],
)
def test_an_example_s_badge_names_its_result(page, site_url, entry_id, code, badges):
    page.goto(f"{site_url}entries/{entry_id}/")
    card = page.locator(".x-card:not(.x-pitfall)", has_text=code).first
    expect(card.locator(".x-badge")).to_have_text(badges)


def test_what_cpp_lacks_leads_to_the_name(page, site_url):
    page.goto(f"{site_url}not-in-cpp/")
    page.get_by_role("link", name="nn.DataParallel", exact=True).first.click()
    expect(page).to_have_url(f"{site_url}api/torch.nn.DataParallel/")
    expect(page.locator(".x-api .x-no_equivalent")).to_be_visible()


def test_names_that_differ_in_case_survive_a_file_system_that_ignores_it(site, catalog):
    twins = [own for own in api_names(catalog).values() if own.case_twins]
    assert {"torch.tensor", "torch.Tensor", "torch.Tensor.T"} <= {own.name for own in twins}
    for own in twins:
        # Whichever is written last takes the folder, so each must hold what the other's links lead to.
        for name in (own.name, *own.case_twins):
            text = (site / "api" / name / "index.html").read_text(encoding="utf-8")
            assert re.findall(r'class="x-api" id="([^"]+)"', text)[0] == name
            assert f'id="{own.url.partition("#")[2]}"' in text


@pytest.mark.parametrize("name", ["torch.nn.MultiheadAttention", "torch.nn.functional.fractional_max_pool3d"])
def test_a_phone_needs_no_sideways_scrolling(page, site_url, name):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"{site_url}api/{name}/")
    page.locator(".x-parameters summary").first.click()
    overflowing = "all => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length"
    assert page.locator("html, .x-card").evaluate_all(overflowing) == 0


def test_api_json_holds_every_name_with_its_page(site, catalog):
    export = json.loads((site / "api.json").read_text(encoding="utf-8"), parse_constant=pytest.fail)
    names = {own["name"]: own for own in export["names"]}
    assert (export["format"], sorted(catalog.scope.keys() - names.keys())) == (1, [])
    for edition in ("", "zh"):
        assert [name for name in names if not (site / edition / "api" / name / "index.html").is_file()] == []
    topk = names["torch.topk"]
    assert (topk["url"], topk["call"]["python"]) == ("api/torch.topk/", "values, indices = torch.topk(x, 2)")
    largest = next(row for row in topk["parameters"] if row["name"] == "largest")
    assert (largest["in_cpp"]["position"], largest["label"]) == (4, "verified")
