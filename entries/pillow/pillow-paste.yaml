title:
  en: Image.new, paste and blend in C++
  zh: 在 C++ 中使用 Image.new、paste 和 blend
summary:
  en: '`torchxref::new_image`, `paste`, `blend` and `composite` follow Pillow. `paste` changes its first image, and leaves out what falls beyond the edge.'
  zh: '`torchxref::new_image`、`paste`、`blend` 和 `composite` 与 Pillow 一致。`paste` 会修改第一张图像，超出边缘的部分会被丢弃。'
notes:
  en: 'The Python side needs Pillow. An `Image` is a handle, as in Python: call `copy()` for one that a later `paste` leaves alone.'
  zh: Python 一侧需要 Pillow。和 Python 中一样，`Image` 是句柄；想要一份不受后续 `paste` 影响的图像，请调用 `copy()`。
python_api: []
cpp_api: ['torchxref::new_image', 'torchxref::paste']
keywords: [Image.putalpha, Image.composite, Image.alpha_composite, ImageOps.expand, letterbox, overlay, 贴图, 抠图]
related: [pillow-thumbnail, letterbox, torchvision-pad]
examples:
  - needs: [pillow]
    includes: [torchxref.hpp]
    given:
      rgb: {value: [[[200, 30, 10], [0, 255, 90]]], dtype: uint8}
    python: |
      import numpy as np
      from PIL import Image

      page = Image.new("RGB", (2, 1), (114, 114, 114))
      page.paste(Image.fromarray(rgb.numpy()), (1, 0))
      out = torch.tensor(np.array(page))
    cpp: |
      auto page = torchxref::new_image(
          "RGB", {2, 1}, std::vector<int64_t>{114, 114, 114});
      torchxref::paste(page, torchxref::Image(rgb), {1, 0});
      auto out = page.array();
    expect:
      out: {value: [[[114, 114, 114], [200, 30, 10]]], dtype: uint8}
    pitfalls:
      - title:
          en: The border is red and not grey
          zh: 边框是红色而不是灰色
        why:
          en: As in Pillow, one number is a packed colour, whose lowest byte is the red.
          zh: 和 Pillow 一样，单个数字表示打包的颜色值，最低字节是红色。
        cpp: |
          auto page = torchxref::new_image(
              "RGB", {2, 1}, 114);
          torchxref::paste(page, torchxref::Image(rgb), {1, 0});
          auto out = page.array();
        outcome: {differs: {out: value}}
translate:
  - python: 'PIL.Image.new(mode: Literal["1", "P", "PA", "I", "I;16", "HSV", "LAB", "CMYK"], *args, **kwargs)'
    gap: C++ has only the modes L, LA, RGB, RGBA, YCbCr and F
    example: |
      from PIL import Image

      out = Image.new("P", (2, 2))
  - python: 'PIL.Image.new(mode: str, size: ints, color=0) -> Image'
    cpp: torchxref::new_image($mode, $size, $color)
    example: |
      import numpy as np
      from PIL import Image
      from PIL import ImageOps

      def case1():
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          pil.putalpha(128)
          return np.array(pil)

      def case2():
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          pil.paste((1, 2, 3), (0, 0, 4, 4))
          return np.array(pil)

      def case3():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          pil.paste(Image.fromarray(img), None, Image.fromarray(grey))
          return np.array(pil)

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
      out = (
          case1(), case2(), case3(), np.array(Image.blend(pil, Image.fromarray(img), 0.4)),
          np.array(Image.composite(pil, Image.fromarray(img), Image.fromarray(grey))),
          np.array(Image.alpha_composite(pil.convert("RGBA"), Image.fromarray(np.dstack([img, grey])))),
          np.array(ImageOps.expand(pil, 2, (1, 2, 3))),
      )
  - python: 'PIL.Image.Image.paste(self, im: Image, box: ints = (0, 0), mask: Image | None = None) -> None'
    cpp: torchxref::paste($self, $im, $box, $mask)
  - python: 'PIL.Image.Image.paste(self, im: Image, box: None, mask: Image)'
    same_as: self.paste(im, mask=mask)
  - python: 'PIL.Image.Image.paste(self, im: list[int], box: list[int])'
    same_as: self.paste(PIL.Image.new(self.mode, (box[2] - box[0], box[3] - box[1]), im), box)
  - python: 'PIL.Image.Image.putalpha(self, alpha: Image) -> None'
    cpp: torchxref::put_alpha($self, $alpha)
  - python: 'PIL.Image.Image.putalpha(self, alpha: int)'
    same_as: self.putalpha(PIL.Image.new("L", self.size, alpha))
  - python: 'PIL.Image.blend(im1: Image, im2: Image, alpha: float) -> Image'
    cpp: torchxref::blend($im1, $im2, $alpha)
  - python: 'PIL.Image.composite(image1: Image, image2: Image, mask: Image) -> Image'
    cpp: torchxref::composite($image1, $image2, $mask)
  - python: 'PIL.Image.alpha_composite(im1: Image, im2: Image) -> Image'
    cpp: torchxref::alpha_composite($im1, $im2)
  - python: 'PIL.ImageOps.expand(image: Image, border: ints = 0, fill=0) -> Image'
    cpp: torchxref::expand($image, $border, $fill)
