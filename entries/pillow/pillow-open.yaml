title:
  en: 'Image.open in C++: read a photo as Pillow does'
  zh: C++ 中的 Image.open：像 Pillow 那样读取图片
summary:
  en: '`cv::imread` gives BGR, and turns a photo by its EXIF orientation. Pillow does neither. `torchxref::open_image` decodes with OpenCV and gives Pillow''s pixels; include `opencv2/imgcodecs.hpp` before the header.'
  zh: '`cv::imread` 返回 BGR，还会按 EXIF 方向旋转照片，而 Pillow 两者都不做。`torchxref::open_image` 用 OpenCV 解码，得到的是 Pillow 的像素；请在这个头文件之前包含 `opencv2/imgcodecs.hpp`。'
notes:
  en: The Python side needs Pillow. Without a mode, a PNG or JPEG keeps its own; a palette and other formats need one. A CMYK or 16-bit file is refused, since OpenCV would give other values.
  zh: Python 一侧需要 Pillow。不指定模式时，PNG 和 JPEG 保持原有模式；调色板图像和其他格式则必须指定。CMYK 和 16 位的文件会报错，因为 OpenCV 得到的数值不同。
python_api: []
cpp_api: ['torchxref::open_image', 'torchxref::save_image']
keywords: [PIL, Image.open, Image.save, EXIF, rotated image, 图片旋转]
related: [pillow-resize, torchvision-transforms, bgr-to-rgb]
examples:
  - needs: [pillow, opencv]
    includes: [opencv2/imgcodecs.hpp, torchxref.hpp]
    setup: |
      import numpy as np
      from PIL import Image

      pixels = np.arange(18).reshape(2, 3, 3) * 14
      exif = Image.Exif()
      exif[0x0112] = 6  # the camera was held upright
      Image.fromarray(pixels.astype(np.uint8)).save(
          "photo.jpg", exif=exif)
    python: |
      import numpy as np
      from PIL import Image

      img = Image.open("photo.jpg").convert("RGB")
      out = torch.tensor(np.array(img))
    cpp: |
      auto img = torchxref::open_image("photo.jpg", "RGB");
      auto out = img.array();
    expect:
      out: {shape: [2, 3, 3], dtype: uint8}
    pitfalls:
      - title:
          en: Some photos come out turned by 90 degrees
          zh: 有些照片转了 90 度
        why:
          en: A phone stores the sensor's pixels and a note of how it was held. `cv::imread` obeys that note, and `Image.open` leaves it to you.
          zh: 手机保存的是传感器的原始像素，外加一条拍摄方向的记录。`cv::imread` 会按这条记录旋转，`Image.open` 则不会。
        cpp: |
          cv::Mat img = cv::imread("photo.jpg");
          auto out = torchxref::from_mat(img).flip(-1);
        outcome: {differs: {out: shape}}
  - title:
      en: Save an image
      zh: 保存图片
    needs: [pillow, opencv]
    includes: [opencv2/imgcodecs.hpp, torchxref.hpp]
    first: cpp
    given:
      rgb: {value: [[[200, 30, 10], [0, 255, 90]]], dtype: uint8}
    python: |
      import numpy as np
      from PIL import Image

      out = torch.tensor(np.array(Image.open("result.png")))
    cpp: |
      torchxref::Image img(rgb);
      torchxref::save_image(img, "result.png");
      auto out = img.array();
    expect:
      out: {value: [[[200, 30, 10], [0, 255, 90]]]}
    note:
      en: A JPEG gets Pillow's default quality of 75, where `cv::imwrite` uses 95.
      zh: JPEG 的默认质量与 Pillow 一样是 75，而 `cv::imwrite` 用的是 95。
translate:
  - python: 'PIL.Image.open(fp: str, mode: Literal["r"] = "r") -> Image'
    cpp: torchxref::open_image($fp)
    example: |
      import numpy as np
      from PIL import Image

      def case1():
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          pil.save("t.png")
          return np.array(Image.open("t.png", mode="r").convert("L"))

      def case2():
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          pil.save("t.jpg", quality=90)
          return np.array(Image.open("t.jpg").convert("RGB"))

      def case3():
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          pil.save("t.png", "PNG")
          return np.array(Image.open("t.png"))

      def case4():
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          other, same = pil.copy(), pil
          same.putalpha(9)
          return [np.array(each) for each in [other, pil]]

      def case5():
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          pil.save("t.png")
          im = Image.open("t.png")
          ww = im.width
          im.close()
          return ww

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
      out = (
          case1(), np.array(Image.fromarray(img, "RGB")), case2(), case3(), case4(), pil.mode != "RGB",
          case5(), np.asarray(pil, np.int32),
      )
  - python: 'PIL.Image.open.convert(fp: str, mode: str) -> Image'
    cpp: torchxref::open_image($fp, $mode)
  - python: 'PIL.Image.fromarray(obj: ndarray) -> Image'
    cpp: torchxref::Image($obj)
  - python: 'PIL.Image.fromarray(obj: ndarray, mode: Literal["L", "LA", "RGB", "RGBA", "YCbCr", "F"]) -> Image'
    cpp: torchxref::Image($obj, $mode)
  - python: 'PIL.Image.Image.save(self, fp: str) -> None'
    cpp: torchxref::save_image($self, $fp)
  - python: 'PIL.Image.Image.save(self, fp: str, *, quality: int) -> None'
    cpp: torchxref::save_image($self, $fp, $quality)
  - python: 'PIL.Image.Image.save(self, fp: str, format: Literal["PNG", "png", "JPEG", "jpeg", "BMP"], *, quality: int = 75) -> None'
    cpp: torchxref::save_image($self, $fp, $quality, $format)
  - python: PIL.Image.Image.copy(self) -> Image
    cpp: $self.copy()
  - python: PIL.Image.Image.width -> int
    cpp: $self.width()
  - python: PIL.Image.Image.height -> int
    cpp: $self.height()
  - python: PIL.Image.Image.size
    same_as: (self.width, self.height)
  - python: PIL.Image.Image.mode -> str
    cpp: $self.mode()
  - python: PIL.Image.Image.close(self)
    same_as: None
  - python: 'numpy.array(object: Image) -> ndarray'
    cpp: $object.array()
  - python: 'numpy.array(object: Image, dtype: dtype) -> ndarray'
    cpp: $object.array().to($dtype)
  - python: 'numpy.asarray(a: Image, *args, **kwargs)'
    same_as: np.array(a, *args, **kwargs)
