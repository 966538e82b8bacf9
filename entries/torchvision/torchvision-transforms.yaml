title:
  en: torchvision's Resize, CenterCrop, ToTensor and Normalize in C++
  zh: 在 C++ 中使用 torchvision 的 Resize、CenterCrop、ToTensor 和 Normalize
summary:
  en: '`torchxref::transforms` has them with torchvision''s sizes and rounding. As there, an `Image` is resized by Pillow''s rules and a tensor by PyTorch''s, so keep the order that the Python has.'
  zh: '`torchxref::transforms` 提供了这些变换，尺寸计算和取整方式都与 torchvision 一致。和 torchvision 一样，`Image` 按 Pillow 的规则缩放，张量按 PyTorch 的规则缩放，所以请保持 Python 中的先后顺序。'
notes:
  en: The Python side spells out what each transform does, and needs Pillow; the project's tests compare these functions with torchvision itself. A size is one number, or the height and then the width. Resizing a tensor needs LibTorch 1.11. For a `uint8` tensor under `transforms.v2`, which rounds otherwise, use `resize_v2`.
  zh: Python 一侧写出了每个变换实际做的事，需要 Pillow；本项目的测试会把这些函数与 torchvision 本身作比较。尺寸可以是一个数，也可以是先高后宽的两个数。缩放张量需要 LibTorch 1.11。`transforms.v2` 对 `uint8` 张量的取整方式不同，这时请用 `resize_v2`。
python_api: []
cpp_api: ['torchxref::transforms::resize', 'torchxref::transforms::center_crop', 'torchxref::transforms::to_tensor', 'torchxref::transforms::normalize']
keywords: [transforms.Compose, transforms.CenterCrop, transforms.ToTensor, transforms.Normalize, ToPILImage, 中心裁剪]
related: [torchvision-to-tensor, pillow-resize, pillow-open, classify-image, preprocessing-differences]
examples:
  - needs: [pillow]
    includes: [torchxref.hpp]
    given:
      x: {value: [[0, 90, 10, 250, 20, 80, 7], [50, 0, 200, 10, 90, 30, 99], [20, 180, 0, 40, 10, 170, 3], [240, 5, 60, 130, 0, 70, 210]], dtype: uint8}
    python: |
      import numpy as np
      from PIL import Image

      img = Image.fromarray(x.numpy())
      # Resize(3): 3 * 7 / 4 is rounded down
      img = img.resize((5, 3), Image.BILINEAR)
      # CenterCrop(2): 1.5 goes to 2, and 0.5 to 0
      img = img.crop((2, 0, 4, 2))
      # ToTensor(), Normalize([0.45], [0.25])
      chw = torch.tensor(np.array(img))[None] / 255
      out = (chw - 0.45) / 0.25
    cpp: |
      torchxref::Image img(x);
      img = torchxref::transforms::resize(img, 3);
      img = torchxref::transforms::center_crop(img, 2);
      auto chw = torchxref::transforms::to_tensor(img);
      auto out = torchxref::transforms::normalize(
          chw, {0.45}, {0.25});
    expect:
      out: {shape: [1, 2, 2], dtype: float32}
    pitfalls:
      - title:
          en: The centre crop is one pixel off
          zh: 中心裁剪偏了一个像素
        why:
          en: torchvision rounds half of the margin as Python's `round` does, to the even neighbour. `(5 - 2) / 2` on integers is 1, where it takes 2.
          zh: torchvision 对边距的一半按 Python 的 `round` 取整，即取相邻的偶数。整数运算 `(5 - 2) / 2` 得 1，而它取的是 2。
        cpp: |
          namespace T = torchxref::transforms;
          auto img = T::resize(torchxref::Image(x), 3);
          img = T::crop(img, (img.height() - 2) / 2,
                        (img.width() - 2) / 2, 2, 2);
          auto out = T::normalize(T::to_tensor(img), {0.45}, {0.25});
        outcome: {differs: {out: value}}
      - title:
          en: Resize with one number does not give a square
          zh: Resize 只传一个数时得到的不是正方形
        why:
          en: One number is the shorter side, and the image keeps its proportions. Squeezing it into a square gives the same shape after the crop, and other pixels.
          zh: 一个数指的是短边，图像的宽高比保持不变。硬缩成正方形后，裁剪结果的形状虽然相同，像素却不同。
        cpp: |
          namespace T = torchxref::transforms;
          auto img = T::resize(torchxref::Image(x), {3, 3});
          img = T::center_crop(img, 2);
          auto out = T::normalize(T::to_tensor(img), {0.45}, {0.25});
        outcome: {differs: {out: value}}
  - title:
      en: Resize after ToTensor
      zh: 先 ToTensor 再 Resize
    includes: [torchxref.hpp]
    given:
      x: [[[0.0, 0.9, 0.1, 0.7, 0.2, 0.8], [0.5, 0.0, 0.6, 0.1, 0.9, 0.3], [0.2, 0.8, 0.0, 0.4, 0.1, 0.7]]]
    python: |
      # Resize(2) on a tensor
      out = F.interpolate(x[None], (2, 4), mode="bilinear",
                          antialias=True)[0]
    cpp: |
      auto out = torchxref::transforms::resize(x, 2);
    expect:
      out: {shape: [1, 2, 4]}
    note:
      en: Before torchvision 0.17, a tensor was not antialiased by default. For a script from then, pass `false` as the last argument.
      zh: torchvision 0.17 之前，张量默认不做抗锯齿。移植那时的脚本，请给最后一个参数传 `false`。
translate:
  - python: 'torchvision.transforms.functional.resize(img: Image, size: ints, interpolation: Resampling = torchvision.transforms.InterpolationMode.BILINEAR, max_size: int | None = None, antialias=True) -> Image'
    cpp: torchxref::transforms::resize($img, $size, $interpolation, $max_size)
    assumes: Pillow 13 or later resizes; an older one may differ by one level
    example: |
      import numpy as np
      import torchvision.transforms as T
      import torchvision.transforms.functional as TF
      from torchvision.transforms import v2
      from PIL import Image

      x = torch.randn(3, 9, 13)
      pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
      u8 = torch.randint(256, (3, 11, 15), dtype=torch.uint8)
      out = (
          v2.Compose([v2.RGB(), v2.Resize(8), v2.CenterCrop(7), v2.ToImage(), v2.ToDtype(torch.float32, scale=True), v2.Normalize([0.5], [0.2])])(pil),
          T.Resize((8, 6), antialias=None)(x), np.array(T.Resize(8, interpolation=3)(pil)), T.TenCrop(4)(x),
          [np.array(each) for each in T.FiveCrop((4, 5))(pil)], np.array(TF.hflip(pil)),
          np.array(TF.vflip(pil)), v2.functional.vertical_flip(u8),
          np.array(TF.resized_crop(pil, 1, 2, 6, 7, [4, 4])),
          T.Compose([T.Resize(12), T.CenterCrop(9), T.ToTensor(), T.Normalize([0.4, 0.5, 0.6], (0.2, 0.3, 0.25))])(pil),
          T.Compose([T.PILToTensor(), T.ConvertImageDtype(torch.float), T.Lambda(lambda each: TF.hflip(each))])(pil),
          [np.array(each) for each in [TF.resize(pil, [7, 9], each) for each in [T.InterpolationMode.NEAREST, T.InterpolationMode.LANCZOS, T.InterpolationMode.HAMMING]]],
          v2.Resize((8, 6), interpolation=v2.InterpolationMode.BICUBIC, antialias=True)(u8),
          T.Resize((8, 6), T.InterpolationMode.NEAREST_EXACT)(x),
          np.array(T.Resize(8, T.InterpolationMode.BOX)(pil)), v2.functional.center_crop(u8, 4),
          v2.functional.crop(u8, 1, 2, 3, 4), v2.functional.horizontal_flip(u8), v2.Lambda(lambda t: t * 2)(x),
      )
  - python: 'torchvision.transforms.functional.resize(img: Tensor, size: ints, interpolation: Resampling = torchvision.transforms.InterpolationMode.BILINEAR, max_size: int | None = None, antialias: bool = True)'
    cpp: torchxref::transforms::resize($img, $size, $interpolation, $max_size, $antialias)
  - python: 'torchvision.transforms.functional.resize(img: Tensor, size, interpolation=torchvision.transforms.InterpolationMode.BILINEAR, max_size=None, antialias: None = None)'
    same_as: torchvision.transforms.functional.resize(img, size, interpolation, max_size, False)
  - python: 'torchvision.transforms.functional.resize(img, size, interpolation: int, *args, **kwargs)'
    same_as: torchvision.transforms.functional.resize(img, size, PIL.Image.Resampling(interpolation), *args, **kwargs)
  - python: 'torchvision.transforms.functional.center_crop(img: Image, output_size: ints) -> Image'
    cpp: torchxref::transforms::center_crop($img, $output_size)
  - python: 'torchvision.transforms.functional.center_crop(img: Tensor, output_size: ints)'
    cpp: torchxref::transforms::center_crop($img, $output_size)
  - python: 'torchvision.transforms.functional.crop(img: Image, top: int, left: int, height: int, width: int) -> Image'
    cpp: torchxref::transforms::crop($img, $top, $left, $height, $width)
  - python: 'torchvision.transforms.functional.crop(img: Tensor, top: int, left: int, height: int, width: int)'
    cpp: torchxref::transforms::crop($img, $top, $left, $height, $width)
  - python: 'torchvision.transforms.functional.hflip(img: Image)'
    same_as: PIL.ImageOps.mirror(img)
  - python: 'torchvision.transforms.functional.hflip(img: Tensor)'
    same_as: img.flip(-1)
  - python: 'torchvision.transforms.functional.vflip(img: Image)'
    same_as: PIL.ImageOps.flip(img)
  - python: 'torchvision.transforms.functional.vflip(img: Tensor)'
    same_as: img.flip(-2)
  - python: torchvision.transforms.functional.resized_crop(img, top, left, height, width, size, *args, **kwargs)
    same_as: torchvision.transforms.functional.resize(torchvision.transforms.functional.crop(img, top, left, height, width), size, *args, **kwargs)
  - python: 'torchvision.transforms.functional.five_crop(img, size: int)'
    same_as: torchvision.transforms.functional.five_crop(img, (size, size))
  - python: 'torchvision.transforms.functional.five_crop(img, size: list[int])'
    same_as: five_crops(img, torchvision.transforms.functional.get_image_size(img), size[0], size[-1])
    definition: |
      def five_crops(image, whole, height, width):
          top, left = whole[1] - height, whole[0] - width
          assert top >= 0 and left >= 0, "the crop is larger than the image"
          corners = [torchvision.transforms.functional.crop(image, y, x, height, width) for y in (0, top) for x in (0, left)]
          return corners + [torchvision.transforms.functional.center_crop(image, [height, width])]
  - python: torchvision.transforms.FiveCrop.__call__(img, size)
    same_as: torchvision.transforms.functional.five_crop(img, size)
  - python: torchvision.transforms.TenCrop.__call__(img, size)
    same_as: torchvision.transforms.functional.five_crop(img, size) + torchvision.transforms.functional.five_crop(torchvision.transforms.functional.hflip(img), size)
  - python: 'torchvision.transforms.functional.get_image_size(img: Image)'
    same_as: '[img.width, img.height]'
  - python: 'torchvision.transforms.functional.get_image_size(img: Tensor)'
    same_as: '[img.size(-1), img.size(-2)]'
  - python: torchvision.transforms.Resize.__call__(img, *args, **kwargs)
    same_as: torchvision.transforms.functional.resize(img, *args, **kwargs)
  - python: torchvision.transforms.CenterCrop.__call__(img, size)
    same_as: torchvision.transforms.functional.center_crop(img, size)
  - python: torchvision.transforms.Lambda.__call__(img, lambd)
    same_as: lambd(img)
  - python: torchvision.transforms.InterpolationMode.NEAREST -> Resampling
    cpp: torchxref::Filter::kNearest
  - python: torchvision.transforms.InterpolationMode.BILINEAR -> Resampling
    cpp: torchxref::Filter::kBilinear
  - python: torchvision.transforms.InterpolationMode.BICUBIC -> Resampling
    cpp: torchxref::Filter::kBicubic
  - python: torchvision.transforms.InterpolationMode.LANCZOS -> Resampling
    cpp: torchxref::Filter::kLanczos
  - python: torchvision.transforms.InterpolationMode.NEAREST_EXACT -> Resampling
    cpp: torchxref::Filter::kNearestExact
  - python: torchvision.transforms.InterpolationMode.BOX -> Resampling
    cpp: torchxref::Filter::kBox
  - python: torchvision.transforms.InterpolationMode.HAMMING -> Resampling
    cpp: torchxref::Filter::kHamming
  - python: 'torchvision.transforms.v2.functional.resize(inpt: Image, *args, **kwargs)'
    same_as: torchvision.transforms.functional.resize(inpt, *args, **kwargs)
  - python: 'torchvision.transforms.v2.functional.resize(inpt: Tensor, size: ints, interpolation: Resampling = torchvision.transforms.InterpolationMode.BILINEAR, max_size: int | None = None, antialias: bool = True)'
    cpp: torchxref::transforms::resize_v2($inpt, $size, $interpolation, $max_size, $antialias)
  - python: torchvision.transforms.v2.functional.center_crop(inpt, output_size)
    same_as: torchvision.transforms.functional.center_crop(inpt, output_size)
  - python: torchvision.transforms.v2.functional.crop(inpt, top, left, height, width)
    same_as: torchvision.transforms.functional.crop(inpt, top, left, height, width)
  - python: torchvision.transforms.v2.functional.horizontal_flip(inpt)
    same_as: torchvision.transforms.functional.hflip(inpt)
  - python: torchvision.transforms.v2.functional.vertical_flip(inpt)
    same_as: torchvision.transforms.functional.vflip(inpt)
  - python: torchvision.transforms.v2.Resize.__call__(inpt, *args, **kwargs)
    same_as: torchvision.transforms.v2.functional.resize(inpt, *args, **kwargs)
  - python: torchvision.transforms.v2.CenterCrop.__call__(inpt, size)
    same_as: torchvision.transforms.functional.center_crop(inpt, size)
  - python: torchvision.transforms.v2.Lambda.__call__(inpt, lambd)
    same_as: lambd(inpt)
