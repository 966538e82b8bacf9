"""The transforms and the operations on boxes give torchvision's results, to the last bit."""

import importlib
import sys
from functools import partial

import pytest
import torch
from header_driver import Refused, cases
from hypothesis import assume, given
from hypothesis import strategies as st
from images import assert_identical, operate, pictures, sides

FILTERS = ["nearest", "lanczos", "bilinear", "bicubic", "box", "hamming", "nearest-exact"]


@pytest.fixture(scope="module")
def torchvision(torchvision_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(torchvision_folder)
        importlib.import_module("torchvision.transforms.v2")
        yield sys.modules["torchvision"]


@pytest.fixture(scope="module")
def run(driver, folder):
    """The driver has one thread, and torch picks its kernel for resizing by their number."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield partial(operate, driver, folder)
    torch.set_num_threads(threads)


def noise(dtype, shape, seed):
    return (torch.rand(shape, generator=torch.Generator().manual_seed(seed)) * 255).to(dtype)


seeds = st.integers(0, 99)
sizes = st.lists(sides, min_size=1, max_size=2)
shapes = st.tuples(st.sampled_from([(1,), (3,), (2, 3)]), sides, sides).map(lambda s: (*s[0], *s[1:]))
tensors = st.builds(
    noise, st.sampled_from([torch.uint8, torch.float32, torch.float16, torch.int16]), shapes, seeds
)


def assert_same_outcome(ours, theirs):
    try:
        expected = theirs()
    except (ValueError, RuntimeError):
        with pytest.raises(Refused):
            ours()
    else:
        assert_identical(ours(), expected)


@cases(300)
@given(pictures, sizes, st.sampled_from(FILTERS), st.none() | st.none() | sides)
def test_resize_of_an_image(torchvision, run, image, size, name, limit):
    mode = torchvision.transforms.InterpolationMode(name)
    assert_same_outcome(
        lambda: run("Resize", [image], size, FILTERS.index(name), limit),
        lambda: torchvision.transforms.functional.resize(image, size, mode, limit),
    )


@pytest.mark.parametrize("version", ["", "v2."])
@cases(250)
@given(tensors, sizes, st.sampled_from(["nearest", "bilinear", "bicubic", "nearest-exact"]), st.booleans())
def test_resize_of_a_tensor(torchvision, run, version, image, size, name, antialias):
    transforms = torchvision.transforms.v2 if version else torchvision.transforms
    expected = transforms.Resize(size, transforms.InterpolationMode(name), antialias=antialias)(image)
    assert_identical(run(f"{version}Resize", [image], size, FILTERS.index(name), None, antialias), expected)


@cases(300)
@given(pictures | tensors, sizes)
def test_center_crop(torchvision, run, image, size):
    for transforms in (torchvision.transforms, torchvision.transforms.v2):
        assert_identical(run("CenterCrop", [image], size), transforms.functional.center_crop(image, size))


@cases(100)
@given(tensors, st.integers(-5, 0), st.integers(-5, 0), st.integers(6, 40), st.integers(6, 40))
def test_crop(torchvision, run, image, top, left, height, width):
    expected = torchvision.transforms.functional.crop(image, top, left, height, width)
    assert_identical(run("crop", [image], top, left, height, width), expected)


@cases(60)
@given(pictures)
def test_from_an_image_to_a_tensor_and_back(torchvision, run, image):
    functional = torchvision.transforms.functional
    tensor = functional.to_tensor(image)
    assert_identical(run("ToTensor", [image]), tensor)
    assert_identical(run("PILToTensor", [image]), functional.pil_to_tensor(image))
    assert_identical(
        run("ToPILImage", [tensor.clamp(0, 1) * 0.9]), functional.to_pil_image(tensor.clamp(0, 1) * 0.9)
    )


@cases(100)
@given(
    tensors,
    st.sampled_from([[0.5], [0.485, 0.456, 0.406]]),
    st.sampled_from([[0.0], [0.3], [0.229, 0.224, 0.2]]),
)
def test_normalize(torchvision, run, image, mean, deviation):
    def theirs():
        if not image.is_floating_point():
            raise ValueError
        return torchvision.transforms.Normalize(mean, deviation)(image)

    values = (torch.tensor(numbers, dtype=torch.float64) for numbers in (mean, deviation))
    assert_same_outcome(lambda: run("Normalize", [image, *values]), theirs)


def boxes_of(dtype, count, seed):
    corner, sides = noise(torch.float64, (2, count, 2), seed) - 20
    return torch.cat([corner, corner + sides], 1).to(dtype)


BOX_DTYPES = [torch.float32, torch.float64, torch.float16, torch.int64, torch.int16]
FORMATS = ["xyxy", "xywh", "cxcywh"]


@pytest.mark.parametrize("dtype", BOX_DTYPES)
@cases(12)
@given(st.integers(0, 30), st.integers(0, 5), seeds)
def test_boxes(torchvision, run, dtype, count, other_count, seed):
    a, b, ops = boxes_of(dtype, count, seed), boxes_of(dtype, other_count, seed + 1), torchvision.ops
    for old in FORMATS:
        for new in FORMATS:
            assert_identical(run("box_convert", [a], old, new), ops.box_convert(a, old, new))
    assert_identical(run("box_area", [a]), ops.box_area(a))
    assert_identical(run("box_iou", [a, b]), ops.box_iou(a, b))
    assert_identical(run("generalized_box_iou", [a, b]), ops.generalized_box_iou(a, b))
    assert_identical(run("clip_boxes_to_image", [a], 100, 200), ops.clip_boxes_to_image(a, (100, 200)))
    assert_identical(run("remove_small_boxes", [a], 40.5), ops.remove_small_boxes(a, 40.5))


@cases(60)
@given(st.integers(0, 4), st.integers(1, 7), st.integers(1, 7), seeds)
def test_masks_to_boxes(torchvision, run, count, height, width, seed):
    masks = noise(torch.float32, (count, height, width), seed) > 230
    assert_identical(run("masks_to_boxes", [masks]), torchvision.ops.masks_to_boxes(masks))


@pytest.mark.parametrize("count", [0, 1, 200, 1000, 1001])
def test_batched_nms(torchvision, run, count):
    given = (
        boxes_of(torch.float32, count, 0),
        noise(torch.uint8, count, 1).float(),
        noise(torch.int64, count, 2) % 5,
    )
    assert_identical(run("batched_nms", given, 0.4), torchvision.ops.batched_nms(*given, 0.4))


paddings = st.sampled_from([1, 2, 4]).flatmap(lambda n: st.lists(st.integers(0, 4), min_size=n, max_size=n))


@cases(150)
@given(tensors | pictures, paddings, st.sampled_from(["constant", "edge", "reflect", "symmetric"]))
def test_pad(torchvision, run, image, padding, mode):
    functional = torchvision.transforms.functional
    assume(min(functional.get_image_size(image)) > max(padding))
    assert_identical(run("Pad", [image], padding, 114, mode), functional.pad(image, padding, 114, mode))


@cases(60)
@given(tensors, st.sampled_from([1, 3]))
def test_grayscale(torchvision, run, image, channels):
    expected = torchvision.transforms.functional.rgb_to_grayscale(image, channels)
    assert_identical(run("Grayscale", [image], channels), expected)


@pytest.mark.parametrize("as_v2", [False, True])
def test_a_change_of_dtype(torchvision, run, as_v2):
    v1, v2 = torchvision.transforms.functional, torchvision.transforms.v2.functional
    convert = partial(v2.to_dtype, scale=True) if as_v2 else v1.convert_image_dtype
    for image in (torch.arange(256, dtype=torch.uint8)[None, None], torch.linspace(0, 1, 999)[None, None]):
        for name in ("uint8", "float32"):
            assert_identical(run("ToDtype", [image], name, as_v2), convert(image, getattr(torch, name)))


@cases(80)
@given(st.integers(1, 7), st.sampled_from([1, 3]), st.integers(1, 8), st.integers(0, 3), st.booleans())
def test_make_grid(torchvision, run, count, channels, columns, padding, normalises):
    batch = noise(torch.float32, (count, channels, 3, 5), count)
    expected = torchvision.utils.make_grid(batch, columns, padding, normalises, pad_value=0.25)
    assert_identical(run("make_grid", [batch], columns, padding, normalises), expected)
