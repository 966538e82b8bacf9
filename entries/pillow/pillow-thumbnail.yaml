title:
  en: Image.thumbnail and ImageOps.fit, contain and pad in C++
  zh: 在 C++ 中使用 Image.thumbnail 和 ImageOps 的 fit、contain、pad
summary:
  en: All four keep the proportions, and each rounds the size in its own way. They are `torchxref::thumbnail`, `fit`, `contain` and `letterbox`.
  zh: 这四个函数都保持宽高比，但对尺寸的取整方式各不相同。它们分别对应 `torchxref::thumbnail`、`fit`、`contain` 和 `letterbox`。
notes:
  en: The Python side needs Pillow. `thumbnail` changes its image. Pillow decodes a JPEG at a smaller size when `thumbnail` is the first thing to read it, which the C++ cannot follow and so throws. Call `convert` first, in both languages.
  zh: Python 一侧需要 Pillow。`thumbnail` 会修改图像本身。如果 JPEG 第一次被读取就是调用 `thumbnail`，Pillow 会按较小的尺寸解码，C++ 无法照做，因此会抛出异常。请在两种语言中都先调用 `convert`。
python_api: []
cpp_api: ['torchxref::thumbnail']
keywords: [ImageOps.fit, ImageOps.pad, ImageOps.contain, aspect ratio, 缩略图, 等比缩放]
related: [pillow-resize, pillow-paste]
examples:
  - needs: [pillow]
    includes: [torchxref.hpp]
    given:
      x: {value: [[0, 90, 10, 250, 20, 80, 7], [50, 0, 200, 10, 90, 30, 99], [20, 180, 0, 40, 10, 170, 3]], dtype: uint8}
    python: |
      import numpy as np
      from PIL import Image

      img = Image.fromarray(x.numpy())
      img.thumbnail((4, 9))
      out = torch.tensor(np.array(img))
    cpp: |
      torchxref::Image img(x);
      torchxref::thumbnail(img, {4, 9});
      auto out = img.array();
    expect:
      out: {value: [[30, 107, 86, 45], [71, 68, 48, 77]], dtype: uint8}
    pitfalls:
      - title:
          en: The thumbnail is one row short
          zh: 缩略图少了一行
        why:
          en: Pillow takes the height that keeps the proportions best, and a division of integers rounds down.
          zh: Pillow 选取最能保持宽高比的高度，而整数除法总是向下取整。
        cpp: |
          torchxref::Image img(x);
          auto out =
              img.resize(4, img.height() * 4 / img.width()).array();
        outcome: {differs: {out: shape}}
translate:
  - python: 'PIL.Image.Image.thumbnail(self, size: ints, resample: Resampling = PIL.Image.BICUBIC) -> None'
    cpp: torchxref::thumbnail($self, $size, $resample)
    assumes: Pillow 13 or later resizes; an older one may differ by one level
    example: |
      import numpy as np
      from PIL import Image
      from PIL import ImageOps

      def case1():
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          pil.thumbnail((8, 8))
          return np.array(pil)

      pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
      out = (
          case1(), np.array(ImageOps.contain(pil, (9, 9))), np.array(ImageOps.fit(pil, (6, 6), Image.LANCZOS)),
          np.array(ImageOps.pad(pil, (9, 9), color=(1, 2, 3))),
      )
  - python: 'PIL.ImageOps.contain(image: Image, size: ints, method: Resampling = PIL.Image.BICUBIC) -> Image'
    cpp: torchxref::contain($image, $size, $method)
    assumes: Pillow 13 or later resizes; an older one may differ by one level
  - python: 'PIL.ImageOps.fit(image: Image, size: ints, method: Resampling = PIL.Image.BICUBIC) -> Image'
    cpp: torchxref::fit($image, $size, $method)
    assumes: Pillow 13 or later resizes; an older one may differ by one level
  - python: 'PIL.ImageOps.pad(image: Image, size: ints, method: Resampling = PIL.Image.BICUBIC, color=0) -> Image'
    cpp: torchxref::letterbox($image, $size, $method, $color)
    assumes: Pillow 13 or later resizes; an older one may differ by one level
