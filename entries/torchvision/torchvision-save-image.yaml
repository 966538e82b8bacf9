title:
  en: torchvision's save_image and make_grid in C++
  zh: 在 C++ 中使用 torchvision 的 save_image 和 make_grid
summary:
  en: '`torchxref::make_grid` lays a batch out as one image. `save_image` then rounds and clamps, which `ToPILImage` does not.'
  zh: '`torchxref::make_grid` 把一批图像排成一张图。随后 `save_image` 会四舍五入并截断取值范围，而 `ToPILImage` 不会。'
notes:
  en: The Python side spells out what `save_image` does with one grey image; the project's tests compare these functions with torchvision itself. [`torchxref::save_image`](entry:pillow-open) writes the file.
  zh: Python 一侧写出了 `save_image` 对一张灰度图实际做的事；本项目的测试会把这些函数与 torchvision 本身作比较。写文件请用 [`torchxref::save_image`](entry:pillow-open)。
python_api: []
cpp_api: ['torchxref::make_grid']
keywords: [torchvision.utils.save_image, nrow, value_range, samples, 保存图片, 拼图]
related: [torchvision-to-tensor, pillow-open, to-uint8]
examples:
  - includes: [torchxref.hpp]
    given:
      batch: [[[[0.999, 0.25, 1.004]]]]
    python: |
      grid = batch[0].repeat(3, 1, 1)  # make_grid(batch)
      out = (grid * 255 + 0.5).clamp(0, 255).byte()
    cpp: |
      auto grid = torchxref::make_grid(batch);
      auto out = (grid * 255 + 0.5).clamp(0, 255)
          .to(torch::kUInt8);
    expect:
      out: {value: [[[255, 64, 255]], [[255, 64, 255]], [[255, 64, 255]]], dtype: uint8}
    pitfalls:
      - title:
          en: The picture is darker, with black specks
          zh: 图像偏暗，还有黑点
        why:
          en: A conversion alone cuts the fraction off, and a value above 1 does not fit into a byte.
          zh: 直接转换类型会舍去小数部分，而且大于 1 的值在一个字节里放不下。
        cpp: |
          auto grid = torchxref::make_grid(batch);
          auto out = (grid * 255).to(torch::kUInt8);
        outcome: {differs: {out: value}}
translate:
  - python: 'torchvision.utils.make_grid(tensor: Tensor, nrow: int = 8, padding: int = 2, normalize: bool = False, value_range: floats | None = None, *, pad_value: float = 0.0)'
    cpp: torchxref::make_grid($tensor, $nrow, $padding, $normalize, $value_range, $pad_value)
    example: |
      import numpy as np
      import torchvision
      from PIL import Image

      def case1():
          x = torch.randn(3, 9, 13)
          torchvision.utils.save_image(x, "t.png")
          return np.array(Image.open("t.png"))

      x = torch.randn(3, 9, 13)
      out = (
          torchvision.utils.make_grid([x, x, x], nrow=2, padding=1), case1(),
      )
  - python: 'torchvision.utils.make_grid(tensor: list[Tensor], *args, **kwargs)'
    same_as: torchvision.utils.make_grid(torch.stack(tensor), *args, **kwargs)
  - python: 'torchvision.utils.save_image(tensor, fp: str, **kwargs)'
    same_as: torchvision.transforms.functional.to_pil_image(torchvision.utils.make_grid(tensor, **kwargs).mul(255).add(0.5).clamp(0, 255).to(torch.uint8)).save(fp)
