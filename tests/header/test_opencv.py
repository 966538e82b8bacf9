"""A Mat and a tensor share memory safely, and files open as in Pillow."""

import io

import numpy as np
import pytest
import torch
from header_driver import Refused, cases, facts, tensor_of, tensors_in
from hypothesis import given
from hypothesis import strategies as st
from images import assert_identical, picture
from PIL import Image, ImageOps

pytestmark = pytest.mark.usefixtures("opencv")

DEPTHS = [
    torch.uint8,
    torch.int8,
    torch.uint16,
    torch.int16,
    torch.int32,
    torch.float32,
    torch.float64,
    torch.float16,
]
VIEWS = {
    "whole": lambda x: x,
    "region": lambda x: x[1:, 1:],
    "every other row": lambda x: x[::2],
    "every other column": lambda x: x[:, ::2],
    "transposed": lambda x: x.transpose(0, 1),
    "one channel": lambda x: x[..., 0],
    "one row repeated": lambda x: x[:1].expand_as(x),
}


def through_a_mat(driver, folder, tensor):
    torch.save(tensor, folder / "view")
    is_shared, channels, data, back = driver("through_a_mat", folder / "view")
    return is_shared, channels, bytes.fromhex(data), tensors_in(back)[""]


@cases(300)
@given(
    st.sampled_from(DEPTHS), st.lists(st.integers(1, 5), min_size=2, max_size=4), st.sampled_from(list(VIEWS))
)
def test_any_view_keeps_its_values(driver, folder, dtype, shape, view):
    tensor = VIEWS[view](tensor_of(dtype, shape))
    _, channels, data, back = through_a_mat(driver, folder, tensor)
    assert data == facts(tensor)[2] == facts(back)[2]
    assert back.dtype == dtype
    if tensor.numel():
        assert channels == (tensor.shape[2] if tensor.dim() == 3 else 1)
        assert back.squeeze().shape == tensor.squeeze().shape


def test_memory_is_shared_where_rows_are_whole(driver, folder):
    image = tensor_of(torch.uint8, [4, 5, 3])
    shared = [name for name, view in VIEWS.items() if through_a_mat(driver, folder, view(image))[0]]
    assert shared == ["whole", "region", "every other row"]


def test_a_tensor_outlives_its_mat_and_keeps_its_strides(driver):
    got, whole = tensors_in(driver("regions")), torch.arange(60, dtype=torch.uint8).view(4, 5, 3)
    assert_identical(got["wrapped"], whole[2:4, 1:4])
    whole[2, 1, 0] = 200
    assert_identical(got["whole"], whole)
    assert_identical(got["region"], whole[2:4, 1:4])
    assert_identical(got["diagonal"], whole.diagonal().T[:, None])


def test_int64_becomes_int32_as_in_cv2(driver, folder):
    labels = torch.arange(-3, 3).view(2, 3)
    assert_identical(through_a_mat(driver, folder, labels)[3], labels.int())


def test_what_cannot_be_converted(driver, folder):
    with pytest.raises(Refused, match="OpenCV has no Bool"):
        through_a_mat(driver, folder, torch.ones(2, 2, dtype=torch.bool))
    with pytest.raises(Refused, match="the Mat is empty"):
        driver("from_no_mat")
    with pytest.raises(Refused, match="not resizable"):
        driver("resize_under_a_mat")


def turned(orientation=6, order=">"):
    exif = Image.Exif()
    exif.endian = order
    exif[0x010F], exif[0x0112] = "a maker", orientation
    return exif


PHOTO = picture("RGB", 9, 7).resize((45, 34))
FILES = {
    **{f"{mode}.png": (picture(mode, 9, 7), {}) for mode in ("L", "LA", "RGB", "RGBA")},
    "colour key.png": (PHOTO, {"transparency": PHOTO.getpixel((0, 0))}),
    "photo.jpg": (PHOTO, {}),
    "grey.jpg": (PHOTO.convert("L"), {}),
    "progressive.jpg": (PHOTO, {"progressive": True, "subsampling": 0}),
    "turned.jpg": (PHOTO, {"exif": turned()}),
    "needs a mode: palette.png": (PHOTO.convert("P"), {}),
    "needs a mode: palette with alpha.png": (picture("RGBA", 9, 7).quantize(), {}),
    "needs a mode: bits.png": (PHOTO.convert("1"), {}),
    "needs a mode: photo.bmp": (PHOTO, {}),
    "needs a mode: photo.webp": (PHOTO, {"lossless": True}),
}


@pytest.mark.filterwarnings("ignore:Palette images")
@pytest.mark.parametrize("mode", ["", "RGB", "L", "RGBA"])
@pytest.mark.parametrize("name", FILES)
def test_a_file_opens_as_in_pillow(driver, folder, name, mode):
    FILES[name][0].save(folder / name, **FILES[name][1])
    if name.startswith("needs a mode") and not mode:
        with pytest.raises(Refused, match="pass a mode"):
            driver("open", folder / name, mode)
        return
    with Image.open(folder / name) as image:
        expected = image.convert(mode or image.mode)
    assert_identical(tensors_in(driver("open", folder / name, mode))[expected.mode], expected)


@pytest.mark.parametrize("orientation", range(10))
@pytest.mark.parametrize(("name", "order"), [("a.jpg", "<"), ("a.jpg", ">"), ("a.png", ">")])
def test_a_photo_is_set_upright(driver, folder, name, order, orientation):
    PHOTO.save(folder / name, exif=turned(orientation, order))
    with Image.open(folder / name) as image:
        assert_identical(
            tensors_in(driver("open_upright", folder / name))[""], ImageOps.exif_transpose(image)
        )


@pytest.mark.parametrize(("mode", "size"), [("RGB", (5, 5)), ("", (12, 12)), ("", (5, 9))])
def test_a_thumbnail_of_a_jpeg(driver, folder, mode, size):
    PHOTO.save(folder / "large.jpg")
    with Image.open(folder / "large.jpg") as image:
        expected = image.convert(mode) if mode else image
        expected.thumbnail(size)
        got = driver("open_small", folder / "large.jpg", mode, "{},{}".format(*size))
        assert_identical(tensors_in(got)[""], expected)
    with pytest.raises(Refused, match="at a smaller size"):
        driver("open_small", folder / "large.jpg", "", "5,5")


def encoded(image, kind):
    buffer = io.BytesIO()
    image.save(buffer, kind)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (encoded(PHOTO, "JPEG")[:-90], "cut short"),
        (encoded(PHOTO, "PNG")[:-90], "cut short"),
        (encoded(PHOTO.convert("CMYK"), "JPEG"), "CMYK"),
        (encoded(Image.fromarray(np.ones((2, 2), np.uint16)), "PNG"), "more than 8 bits"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        (b"", "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_would_give_other_pixels_is_refused(driver, folder, content, message):
    (folder / "wrong").write_bytes(content)
    with pytest.raises(Refused, match=message):
        driver("open", folder / "wrong", "RGB")


@pytest.mark.parametrize(("mode", "ending"), [("L", "png"), ("RGBA", "png"), ("RGB", "JPG"), ("L", "jpeg")])
def test_a_saved_file_holds_pillows_pixels(driver, folder, mode, ending):
    PHOTO.save(folder / "photo.png")
    PHOTO.convert(mode).save(folder / f"theirs.{ending}")
    driver("open", folder / "photo.png", mode, folder / f"ours.{ending}")
    with Image.open(folder / f"ours.{ending}") as ours, Image.open(folder / f"theirs.{ending}") as theirs:
        np.testing.assert_array_equal(np.array(ours), np.array(theirs), strict=True)
