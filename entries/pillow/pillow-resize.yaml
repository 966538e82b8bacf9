title:
  en: Pillow's resize in C++, with the same pixels
  zh: 在 C++ 中得到与 Pillow resize 相同的像素
summary:
  en: '`cv::resize` gives other pixels than Pillow, even where the filter has the same name. `torchxref::Image` resizes with Pillow''s weights and rounding, so the model sees what it saw in Python.'
  zh: 即使滤波器同名，`cv::resize` 得到的像素也与 Pillow 不同。`torchxref::Image` 使用 Pillow 的权重和取整方式，模型的输入因此与 Python 中一致。
notes:
  en: "The Python side needs Pillow; the C++ needs only the header. An `Image` is made from a `uint8` tensor with the channels last, as `Image.fromarray` takes it, or [from a file](entry:pillow-open). The filters are `kNearest`, `kBox`, `kBilinear`, `kHamming`, `kBicubic` and `kLanczos`; `reducing_gap` is not there. These are plain loops, so compile with `-O2`.\n\nPillow 13 resizes the height first where that shrinks much more than the width, which moves some pixels slightly. The header does the same; call `torchxref::use_pillow(11, 3)` once, with your version, to agree with an older Pillow."
  zh: "Python 一侧需要 Pillow，C++ 一侧只需要这个头文件。`Image` 可以像 `Image.fromarray` 那样由通道在最后的 `uint8` 张量构造，也可以[从文件读取](entry:pillow-open)。滤波器有 `kNearest`、`kBox`、`kBilinear`、`kHamming`、`kBicubic` 和 `kLanczos`；不支持 `reducing_gap`。这些都是普通循环，请用 `-O2` 编译。\n\n高度比宽度缩小得多很多时，Pillow 13 会先缩放高度，部分像素因此略有不同。这个头文件也是如此；要与旧版 Pillow 一致，请用你的版本号调用一次 `torchxref::use_pillow(11, 3)`。"
python_api: []
cpp_api: ['torchxref::Image', 'torchxref::Filter']
keywords: [PIL, Image.resize, Image.crop, Image.fromarray, LANCZOS, BICUBIC, 缩放图片, 裁剪]
related: [torchvision-transforms, pillow-thumbnail, pillow-open, preprocessing-differences]
examples:
  - needs: [pillow]
    includes: [torchxref.hpp]
    given:
      x: {value: [[0, 90, 10, 250, 20, 80], [50, 0, 200, 10, 90, 30], [20, 180, 0, 40, 10, 170], [240, 5, 60, 130, 0, 70]], dtype: uint8}
    python: |
      import numpy as np
      from PIL import Image

      img = Image.fromarray(x.numpy())
      small = img.resize((3, 2), Image.BILINEAR)
      out = torch.tensor(np.array(small))
    cpp: |
      torchxref::Image img(x);
      auto small =
          img.resize(3, 2, torchxref::Filter::kBilinear);
      auto out = small.array();
    expect:
      out: {shape: [2, 3], dtype: uint8}
    pitfalls:
      - title:
          en: The height and the width are swapped
          zh: 高和宽颠倒了
        why:
          en: Pillow takes the width first, as OpenCV does. torchvision and a tensor's shape have the height first.
          zh: Pillow 和 OpenCV 一样先写宽；torchvision 和张量的形状则是先写高。
        cpp: |
          torchxref::Image img(x);
          auto out = img.resize(2, 3, torchxref::Filter::kBilinear)
                         .array();
        outcome: {differs: {out: shape}}
  - title:
      en: Without a filter, Pillow's is bicubic
      zh: 不指定滤波器时，Pillow 用的是双三次
    needs: [pillow, opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      x: {value: [[0, 90, 10, 250, 20, 80], [50, 0, 200, 10, 90, 30], [20, 180, 0, 40, 10, 170], [240, 5, 60, 130, 0, 70]], dtype: uint8}
    python: |
      import numpy as np
      from PIL import Image

      img = Image.fromarray(x.numpy())
      out = torch.tensor(np.array(img.resize((3, 2))))
    cpp: |
      auto out = torchxref::Image(x).resize(3, 2).array();
    pitfalls:
      - title:
          en: cv::INTER_CUBIC gives other pixels than Pillow
          zh: cv::INTER_CUBIC 的像素与 Pillow 不同
        why:
          en: When it shrinks, Pillow widens the filter to cover every pixel, and OpenCV reads 4 by 4. Their cubic curves differ too.
          zh: 缩小时 Pillow 会加宽滤波器以覆盖所有像素，OpenCV 则只读取 4×4 个。两者的三次曲线也不相同。
        cpp: |
          cv::Mat small;
          cv::resize(torchxref::to_mat(x), small, {3, 2}, 0, 0,
                     cv::INTER_CUBIC);
          auto out = torchxref::from_mat(small);
        outcome: {differs: {out: value}}
  - title:
      en: Convert to grey, and crop past the edge
      zh: 转成灰度，并裁剪到图像之外
    needs: [pillow]
    includes: [torchxref.hpp]
    given:
      rgb: {value: [[[200, 30, 10], [0, 255, 0], [9, 90, 250]], [[7, 7, 200], [90, 80, 70], [255, 255, 0]]], dtype: uint8}
    python: |
      import numpy as np
      from PIL import Image

      grey = Image.fromarray(rgb.numpy()).convert("L")
      part = grey.crop((1, 0, 4, 2))
      out = torch.tensor(np.array(part))
    cpp: |
      auto grey = torchxref::Image(rgb).convert("L");
      auto part = grey.crop(1, 0, 4, 2);
      auto out = part.array();
    expect:
      out: {value: [[150, 84, 0], [82, 226, 0]]}
    note:
      en: A box is left, top, right and bottom.
      zh: 裁剪框依次是左、上、右、下。
    pitfalls:
      - title:
          en: The crop is smaller than the box
          zh: 裁剪结果比裁剪框小
        why:
          en: A slice stops at the edge, while Pillow keeps the size of the box and fills the rest with black.
          zh: 切片到边缘就停止，而 Pillow 会保持裁剪框的大小，并把超出的部分填成黑色。
        cpp: |
          auto grey = torchxref::Image(rgb).convert("L").array();
          auto out = grey.slice(0, 0, 2).slice(1, 1, 4);
        outcome: {differs: {out: shape}}
translate:
  - python: 'PIL.Image.Image.resize(self, size: ints, resample: Resampling = PIL.Image.BICUBIC) -> Image'
    cpp: $self.resize($size, $resample)
    assumes: Pillow 13 or later resizes; an older one may differ by one level
    example: |
      import numpy as np
      from PIL import Image
      from PIL import ImageOps

      pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
      out = (
          [np.array(each) for each in [pil.resize((5, 7), each) for each in [Image.NEAREST, Image.BOX, Image.HAMMING]]],
          np.array(pil.resize((8, 6), Image.BILINEAR, box=(1, 1, 9, 9))), np.array(pil.resize([8, 6], 2)),
          np.array(pil.crop(pil.getbbox())), np.array(ImageOps.fit(pil, (6, 6), Image.LANCZOS)),
          np.array(pil.resize(size=(8, 6))),
      )
  - python: 'PIL.Image.Image.resize(self, size: ints, resample: Resampling = PIL.Image.BICUBIC, box: floats = None) -> Image'
    cpp: $self.resize($size, $resample, $box)
    assumes: Pillow 13 or later resizes; an older one may differ by one level
  - python: 'PIL.Image.Image.resize(self, size, resample: int)'
    same_as: self.resize(size, PIL.Image.Resampling(resample))
  - python: 'PIL.Image.Resampling(value: int) -> Resampling'
    cpp: torchxref::filter_numbered($value)
  - python: 'PIL.Image.Image.crop(self, box: floats) -> Image'
    cpp: $self.crop($box)
  - python: PIL.Image.Image.getbbox(self) -> tuple[int, int, int, int] | None
    cpp: torchxref::bounding_box($self)
  - python: PIL.Image.NEAREST -> Resampling
    cpp: torchxref::Filter::kNearest
  - python: PIL.Image.LANCZOS -> Resampling
    cpp: torchxref::Filter::kLanczos
  - python: PIL.Image.BILINEAR -> Resampling
    cpp: torchxref::Filter::kBilinear
  - python: PIL.Image.BICUBIC -> Resampling
    cpp: torchxref::Filter::kBicubic
  - python: PIL.Image.BOX -> Resampling
    cpp: torchxref::Filter::kBox
  - python: PIL.Image.HAMMING -> Resampling
    cpp: torchxref::Filter::kHamming
