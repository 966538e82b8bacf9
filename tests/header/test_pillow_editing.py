"""Pasting, blending, drawing and fitting give Pillow's pixels, to the last bit."""

from functools import partial

import pytest
from header_driver import Refused, cases
from hypothesis import assume, given
from hypothesis import strategies as st
from images import assert_identical, operate, picture, pictures, sides
from PIL import Image, ImageDraw, ImageOps

modes = st.sampled_from(["L", "LA", "RGB", "RGBA"])
seeds = st.integers(0, 99)
of_bytes = st.builds(picture, modes, sides, sides, seeds)
sizes = st.lists(sides, min_size=2, max_size=2)
filters = st.integers(0, 5)


@pytest.fixture(scope="module")
def run(driver, folder):
    return partial(operate, driver, folder)


def colours_for(image):
    numbers = st.lists(st.integers(0, 300), min_size=len(image.mode), max_size=len(image.mode))
    packed = st.integers(0, 255 if image.mode == "L" else 2**31 - 1).map(lambda number: [number])
    return numbers | packed | st.sampled_from(["red", "White", "green", "orange", "#10a0fF"])


def for_pillow(colour):
    return (tuple(colour) if colour[1:] else colour[0]) if isinstance(colour, list) else colour


@cases(60)
@given(pictures, st.integers(0, 6))
def test_transpose(run, image, turn):
    assert_identical(run("transpose", [image], turn), image.transpose(turn))


@pytest.mark.parametrize("old", ["L", "RGB", "RGBA"])
@pytest.mark.parametrize("new", ["YCbCr", "L", "LA", "RGB", "RGBA"])
def test_ycbcr(run, old, new):
    image = picture(old, 150, 100)
    assert_identical(run("through_ycbcr", [image], new), image.convert("YCbCr").convert(new))


@cases(100)
@given(of_bytes, st.sampled_from([1, 2, 4]), st.data())
def test_a_border_of_any_colour(run, image, count, data):
    border = data.draw(st.lists(st.integers(-1, 5), min_size=count, max_size=count))
    assume(min(image.size) > 2)
    colour = data.draw(colours_for(image))
    expected = ImageOps.expand(image, for_pillow(border), for_pillow(colour))
    assert_identical(run("expand", [image], border, colour), expected)


@cases(200)
@given(
    of_bytes, of_bytes, st.integers(-45, 45), st.integers(-45, 45), st.sampled_from(["", "L", "LA", "RGBA"])
)
def test_paste(run, page, image, left, top, mask_mode):
    masks = [picture(mask_mode, *image.size, seed=7)] if mask_mode else []
    got = run("paste_masked" if masks else "paste", [page, image, *masks], [left, top])
    expected = page.copy()
    expected.paste(image, (left, top), *masks)
    assert_identical(got, expected)


@cases(60)
@given(of_bytes, st.floats(-0.5, 1.5))
def test_blend_and_putalpha(run, image, part):
    other, alpha = picture(image.mode, *image.size, seed=100), picture("L", *image.size, seed=101)
    assert_identical(run("blend", [image, other], f"{part:.3f}"), Image.blend(image, other, round(part, 3)))
    expected = image.copy()
    expected.putalpha(alpha)
    assert_identical(run("putalpha", [image, alpha]), expected)


@pytest.mark.parametrize("mode", ["LA", "RGBA"])
def test_alpha_composite(run, mode):
    back, front = picture(mode, 150, 100), picture(mode, 150, 100, seed=1)
    assert_identical(run("alpha_composite", [back, front]), Image.alpha_composite(back, front))


@cases(60)
@given(of_bytes, st.lists(st.integers(0, 9), min_size=4, max_size=4), st.booleans())
def test_getbbox(run, image, border, is_blank):
    framed = ImageOps.expand(Image.new(image.mode, image.size) if is_blank else image, tuple(border))
    assert run("getbbox", [framed]).tolist() == list(framed.getbbox() or [-1])


@cases(250)
@given(of_bytes, st.lists(st.integers(-20, 100).map(lambda n: n / 2), min_size=4, max_size=4), st.data())
def test_rectangle(run, image, corners, data):
    (left, right), (top, bottom) = sorted(corners[:2]), sorted(corners[2:])
    fill, outline = data.draw(st.none() | colours_for(image)), data.draw(colours_for(image))
    width, expected = data.draw(st.integers(0, 6)), image.copy()
    ImageDraw.Draw(expected).rectangle(
        (left, top, right, bottom), for_pillow(fill), for_pillow(outline), width
    )
    assert_identical(run("rectangle", [image], left, top, right, bottom, fill, outline, width), expected)


@pytest.mark.parametrize("name", ["contain", "fit", "pad"])
@cases(100)
@given(pictures, sizes, filters)
def test_fitting(run, name, image, size, resample):
    expected = getattr(ImageOps, name)(image, tuple(size), resample)
    assume(min(expected.size) > 0)
    assert_identical(run(name, [image], size, resample), expected)


@cases(200)
@given(st.builds(picture, modes, st.integers(1, 150), st.integers(1, 150), seeds), sizes, filters)
def test_thumbnail(run, image, size, resample):
    expected = image.copy()
    expected.thumbnail(tuple(size), resample)
    assert_identical(run("thumbnail", [image], size, resample), expected)


@pytest.mark.parametrize(
    ("name", "others", "arguments", "message"),
    [
        ("blend", [picture("RGB", 4, 5)], [0.5], "differ in size or mode"),
        ("paste", [picture("RGB", 2, 2)], [[0, 0, 3, 3]], "the image's size"),
        ("paste_masked", [picture("RGB", 2, 2)] * 2, [[0, 0]], "a mask is L, LA or RGBA"),
        ("alpha_composite", [picture("RGB", 4, 4)], [], "an alpha channel"),
        ("expand", [], [[1], "teal"], "give its numbers"),
        ("expand", [], [[1], [1, 2]], "does not fit the mode RGB"),
        ("rectangle", [], [3, 0, 1, 2, None, "red", 1], "rising order"),
    ],
)
def test_what_is_refused(run, name, others, arguments, message):
    with pytest.raises(Refused, match=message):
        run(name, [picture("RGB", 4, 4), *others], *arguments)
