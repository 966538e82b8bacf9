title:
  en: Pillow's transpose, rotate and exif_transpose in C++
  zh: 在 C++ 中使用 Pillow 的 transpose、rotate 和 exif_transpose
summary:
  en: '`torchxref::turned` flips an image or turns it by right angles, and `torchxref::upright` follows a photo''s EXIF orientation. Pillow turns against the clock.'
  zh: '`torchxref::turned` 用来翻转图像或按直角旋转，`torchxref::upright` 按照片的 EXIF 方向摆正。Pillow 的旋转方向是逆时针。'
notes:
  en: The Python side needs Pillow.
  zh: Python 一侧需要 Pillow。
python_api: []
cpp_api: ['torchxref::turned']
keywords: [Image.FLIP_LEFT_RIGHT, ImageOps.mirror, ImageOps.exif_transpose, 旋转, 镜像]
related: [pillow-open, numpy-flip]
examples:
  - needs: [pillow]
    includes: [torchxref.hpp]
    given:
      x: {value: [[1, 2, 3], [4, 5, 6]], dtype: uint8}
    python: |
      import numpy as np
      from PIL import Image

      img = Image.fromarray(x.numpy()).rotate(90, expand=True)
      out = torch.tensor(np.array(img))
    cpp: |
      auto out = torchxref::turned(torchxref::Image(x),
                                   torchxref::kRotate90).array();
    expect:
      out: {value: [[3, 6], [2, 5], [1, 4]], dtype: uint8}
    pitfalls:
      - title:
          en: The picture is upside down
          zh: 图像上下颠倒了
        why:
          en: This turns with the clock, as `cv::ROTATE_90_CLOCKWISE` does.
          zh: 这样写是顺时针旋转，和 `cv::ROTATE_90_CLOCKWISE` 一样。
        cpp: |
          auto out = x.t().flip(1).contiguous();
        outcome: {differs: {out: value}}
translate:
  - python: 'PIL.Image.Image.transpose(self, method: int) -> Image'
    cpp: torchxref::turned($self, $method)
    example: |
      import numpy as np
      from PIL import Image
      from PIL import ImageOps

      pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
      out = (
          [np.array(each) for each in [pil.rotate(90, expand=True), pil.rotate(-90, expand=True), pil.rotate(180)]],
          [np.array(each) for each in [ImageOps.mirror(pil), ImageOps.flip(pil)]],
          [np.array(each) for each in [pil.transpose(each) for each in [Image.ROTATE_180, Image.ROTATE_270, Image.TRANSPOSE, Image.TRANSVERSE]]],
          np.array(ImageOps.exif_transpose(pil)),
      )
  - python: PIL.Image.FLIP_LEFT_RIGHT -> int
    cpp: torchxref::kFlipLeftRight
  - python: PIL.Image.FLIP_TOP_BOTTOM -> int
    cpp: torchxref::kFlipTopBottom
  - python: PIL.Image.ROTATE_90 -> int
    cpp: torchxref::kRotate90
  - python: PIL.Image.ROTATE_180 -> int
    cpp: torchxref::kRotate180
  - python: PIL.Image.ROTATE_270 -> int
    cpp: torchxref::kRotate270
  - python: PIL.Image.TRANSPOSE -> int
    cpp: torchxref::kTranspose
  - python: PIL.Image.TRANSVERSE -> int
    cpp: torchxref::kTransverse
  - python: 'PIL.Image.Image.rotate(self, angle: Literal[90, -270], *, expand: Literal[True])'
    same_as: self.transpose(PIL.Image.ROTATE_90)
  - python: 'PIL.Image.Image.rotate(self, angle: Literal[-90, 270], *, expand: Literal[True])'
    same_as: self.transpose(PIL.Image.ROTATE_270)
  - python: 'PIL.Image.Image.rotate(self, angle: Literal[180, -180], *, expand: bool = False)'
    same_as: self.transpose(PIL.Image.ROTATE_180)
  - python: 'PIL.ImageOps.mirror(image: Image)'
    same_as: image.transpose(PIL.Image.FLIP_LEFT_RIGHT)
  - python: 'PIL.ImageOps.flip(image: Image)'
    same_as: image.transpose(PIL.Image.FLIP_TOP_BOTTOM)
  - python: 'PIL.ImageOps.exif_transpose(image: Image) -> Image'
    cpp: torchxref::upright($image)
    assumes: an orientation stands in the EXIF block of a JPEG or a PNG, and not in XMP
