title:
  en: torchvision's Pad in C++
  zh: 在 C++ 中使用 torchvision 的 Pad
summary:
  en: Its four widths are left, top, right and bottom. Those of `F::pad` are left, right, top and bottom. `torchxref::transforms::pad` takes torchvision's, for a tensor or an `Image`.
  zh: 它的四个宽度依次是左、上、右、下，而 `F::pad` 的是左、右、上、下。`torchxref::transforms::pad` 采用 torchvision 的顺序，张量和 `Image` 都适用。
notes:
  en: The Python side spells out what the transform does; the project's tests compare this function with torchvision itself. It needs LibTorch 2.4.
  zh: Python 一侧写出了这个变换实际做的事；本项目的测试会把这个函数与 torchvision 本身作比较。需要 LibTorch 2.4。
python_api: []
cpp_api: ['torchxref::transforms::pad']
keywords: [transforms.Pad, padding_mode, pad to a multiple, 填充]
related: [pad, numpy-pad, pillow-paste]
examples:
  - includes: [torchxref.hpp]
    given:
      x: [[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]]
    python: |
      # Pad((0, 1, 2, 0), fill=9)
      out = F.pad(x, (0, 2, 1, 0), value=9)
    cpp: |
      auto out = torchxref::transforms::pad(x, {0, 1, 2, 0}, 9);
    expect:
      out: {value: [[[9.0, 9.0, 9.0, 9.0, 9.0], [1.0, 2.0, 3.0, 9.0, 9.0], [4.0, 5.0, 6.0, 9.0, 9.0]]], dtype: float32}
    pitfalls:
      - title:
          en: The padding is on the wrong sides
          zh: 填充加错了位置
        why:
          en: The two in the middle change places.
          zh: 中间两个数的位置要互换。
        cpp: |
          auto out = torch::constant_pad_nd(x, {0, 1, 2, 0}, 9);
        outcome: {differs: {out: shape}}
translate:
  - python: 'torchvision.transforms.functional.pad(img: Image, padding: ints, fill: ints = 0, padding_mode: Literal["constant", "edge", "reflect", "symmetric"] = "constant") -> Image'
    cpp: torchxref::transforms::pad($img, $padding, $fill, $padding_mode)
    example: |
      import numpy as np
      import torchvision.transforms as T
      from torchvision.transforms import v2
      from PIL import Image

      pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
      u8 = torch.randint(256, (3, 11, 15), dtype=torch.uint8)
      out = (
          np.array(T.Pad(2)(pil)), v2.Pad(2)(u8), v2.functional.pad(u8, [1, 2]),
      )
  - python: 'torchvision.transforms.functional.pad(img: Tensor, padding: ints, fill: Scalar = 0, padding_mode: Literal["constant", "edge", "reflect", "symmetric"] = "constant")'
    cpp: torchxref::transforms::pad($img, $padding, $fill, $padding_mode)
  - python: torchvision.transforms.Pad.__call__(img, *args, **kwargs)
    same_as: torchvision.transforms.functional.pad(img, *args, **kwargs)
  - python: torchvision.transforms.v2.Pad.__call__(inpt, *args, **kwargs)
    same_as: torchvision.transforms.functional.pad(inpt, *args, **kwargs)
  - python: torchvision.transforms.v2.functional.pad(inpt, *args, **kwargs)
    same_as: torchvision.transforms.functional.pad(inpt, *args, **kwargs)
