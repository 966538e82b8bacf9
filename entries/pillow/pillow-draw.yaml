title:
  en: ImageDraw's rectangle in C++
  zh: 在 C++ 中使用 ImageDraw 的 rectangle
summary:
  en: '`torchxref::draw_rectangle` gives Pillow''s pixels: a wide outline grows inwards, where OpenCV''s lies on both sides of the edge. Text needs Pillow''s fonts, and is not there.'
  zh: '`torchxref::draw_rectangle` 画出的像素与 Pillow 相同：粗边框向内加宽，而 OpenCV 的粗边框分布在边线两侧。绘制文字依赖 Pillow 的字体，因此没有提供。'
notes:
  en: The Python side needs Pillow.
  zh: Python 一侧需要 Pillow。
python_api: []
cpp_api: ['torchxref::draw_rectangle']
keywords: [ImageDraw.Draw, outline, bounding box, 画框]
related: [cv2-drawing, draw-boxes]
examples:
  - needs: [pillow, opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    python: |
      import numpy as np
      from PIL import Image, ImageDraw

      img = Image.new("L", (8, 6))
      ImageDraw.Draw(img).rectangle((1, 0, 6, 4), outline=9,
                                    width=2)
      out = torch.tensor(np.array(img))
    cpp: |
      auto img = torchxref::new_image("L", {8, 6});
      torchxref::draw_rectangle(img, {1, 0, 6, 4},
          /*fill=*/nullptr, /*outline=*/9, /*width=*/2);
      auto out = img.array();
    expect:
      out: {value: [[0, 9, 9, 9, 9, 9, 9, 0], [0, 9, 9, 9, 9, 9, 9, 0], [0, 9, 9, 0, 0, 9, 9, 0], [0, 9, 9, 9, 9, 9, 9, 0], [0, 9, 9, 9, 9, 9, 9, 0], [0, 0, 0, 0, 0, 0, 0, 0]], dtype: uint8}
    pitfalls:
      - title:
          en: The box is larger than Pillow's
          zh: 画出的框比 Pillow 的大
        why:
          en: OpenCV centres a thick line on the edge.
          zh: OpenCV 的粗线以边线为中心。
        cpp: |
          auto out = torch::zeros({6, 8}, torch::kUInt8);
          cv::rectangle(torchxref::to_mat(out), {1, 0}, {6, 4}, 9, 2);
        outcome: {differs: {out: value}}
translate:
  - python: 'PIL.ImageDraw.Draw(im: Image) -> PIL.ImageDraw.ImageDraw'
    cpp: torchxref::Image($im)
    example: |
      import numpy as np
      from PIL import Image
      from PIL import ImageDraw

      def case1():
          pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
          ImageDraw.Draw(pil).rectangle([(1, 1), (5.5, 6)], outline=(1, 2, 3), width=2)
          return np.array(pil)

      out = (
          case1(),
      )
  - python: 'PIL.ImageDraw.ImageDraw.rectangle(self, xy: floats, fill=None, outline=None, width: int = 1) -> None'
    cpp: torchxref::draw_rectangle($self, $xy, $fill, $outline, $width)
  - python: PIL.ImageDraw.ImageDraw.rectangle(self, xy, *args, **kwargs)
    same_as: self.rectangle([xy[0][0], xy[0][1], xy[1][0], xy[1][1]], *args, **kwargs)
