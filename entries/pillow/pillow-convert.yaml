title:
  en: Pillow's convert, split and merge in C++
  zh: 在 C++ 中使用 Pillow 的 convert、split 和 merge
summary:
  en: '`torchxref::Image` converts between `L`, `LA`, `RGB`, `RGBA`, `YCbCr` and `F` with Pillow''s rounding. OpenCV''s nearest conversion has the two colour channels the other way round.'
  zh: '`torchxref::Image` 按 Pillow 的取整方式在 `L`、`LA`、`RGB`、`RGBA`、`YCbCr` 和 `F` 之间转换。OpenCV 中最接近的转换，两个色度通道的顺序是相反的。'
notes:
  en: The Python side needs Pillow.
  zh: Python 一侧需要 Pillow。
python_api: []
cpp_api: ['torchxref::Image', 'torchxref::bands']
keywords: [Image.convert, Image.split, Image.merge, Image.point, getchannel, YCbCr, grayscale, super-resolution, 灰度图, 通道分离]
related: [pillow-resize, pillow-open]
examples:
  - needs: [pillow, opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      rgb: {value: [[[200, 30, 10], [0, 255, 90], [9, 90, 250]]], dtype: uint8}
    python: |
      import numpy as np
      from PIL import Image

      img = Image.fromarray(rgb.numpy())
      y, cb, cr = img.convert("YCbCr").split()
      out = torch.tensor(np.array(cb))
    cpp: |
      torchxref::Image img(rgb);
      auto planes = torchxref::bands(img.convert("YCbCr"));
      auto out = planes[1].array();
    expect:
      out: {value: [[89, 88, 221]], dtype: uint8}
    pitfalls:
      - title:
          en: Red and blue tints change places
          zh: 偏红和偏蓝互换了
        why:
          en: OpenCV's order is Y, Cr, Cb.
          zh: OpenCV 的顺序是 Y、Cr、Cb。
        cpp: |
          cv::Mat all;
          cv::cvtColor(torchxref::to_mat(rgb), all,
                       cv::COLOR_RGB2YCrCb);
          auto out = torchxref::from_mat(all).select(2, 1).clone();
        outcome: {differs: {out: value}}
translate:
  - python: 'PIL.Image.Image.convert(self, mode: Literal["1", "P", "PA", "I", "I;16", "HSV", "LAB", "CMYK"])'
    gap: C++ has only the modes L, LA, RGB, RGBA, YCbCr and F
    example: |
      from PIL import Image

      out = Image.new("L", (2, 2)).convert("1")
  - python: 'PIL.Image.Image.convert(self, mode: str) -> Image'
    cpp: $self.convert($mode)
    example: |
      import numpy as np
      from PIL import Image
      from PIL import ImageOps

      def case1():
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          y, cb, cr = pil.convert("YCbCr").split()
          return np.array(Image.merge("YCbCr", [y, cr, cb]).convert("RGB"))

      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
      out = (
          case1(), np.array(ImageOps.grayscale(pil)), np.array(pil.getchannel(0)),
          np.array(pil.getchannel("G")),
          np.array(Image.fromarray(grey).point(lambda p: 255 if p > 128 else 0)),
          np.array(ImageOps.invert(pil)),
      )
  - python: 'PIL.ImageOps.grayscale(image: Image)'
    same_as: image.convert("L")
  - python: PIL.Image.Image.split(self) -> tuple[Image, ...]
    cpp: torchxref::bands($self)
  - python: 'PIL.Image.Image.getchannel(self, channel: int)'
    same_as: self.split()[channel]
  - python: 'PIL.Image.Image.getchannel(self, channel: str) -> Image'
    cpp: torchxref::band($self, $channel)
  - python: 'PIL.Image.merge(mode: str, bands)'
    same_as: PIL.Image.merge.listed(mode, list(bands))
  - python: 'PIL.Image.merge.listed(mode: str, bands: list[Image]) -> Image'
    cpp: torchxref::merge($mode, $bands)
  - python: 'PIL.Image.Image.point(self, lut: Callable[[int], float])'
    same_as: PIL.Image.fromarray(np.array([float(lut(level)) for level in range(256)]).round().clip(0, 255).astype(np.uint8)[np.array(self)])
    assumes: the image's mode is L, LA, RGB or RGBA
  - python: 'PIL.ImageOps.invert(image: Image) -> Image'
    cpp: $image.with_pixels($image.pixels().bitwise_not())
