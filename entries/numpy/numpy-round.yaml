title:
  en: np.round, np.clip and astype(np.uint8)
  zh: np.round、np.clip 与 astype(np.uint8)
summary:
  en: They are `round`, `clamp` and `to`. NumPy and LibTorch both round a half to the even neighbour, and `std::round` rounds it away from zero.
  zh: 分别对应 `round`、`clamp` 和 `to`。NumPy 与 LibTorch 都把 .5 舍入到相邻的偶数，而 `std::round` 向远离零的方向舍入。
python_api: []
cpp_api: ['torch::Tensor::round', 'torch::Tensor::clamp']
keywords: [np.rint, np.around, np.trunc, banker's rounding, 四舍五入]
related: [to-uint8, python-round]
examples:
  - given:
      x: [-3.0, 0.5, 1.5, 2.7, 300.0]
    python: |
      import numpy as np
      pixels = np.clip(x.numpy(), 0, 255).round()
      out = torch.from_numpy(pixels.astype(np.uint8))
    cpp: |
      auto out = x.clamp(0, 255).round().to(torch::kUInt8);
    expect:
      out: {value: [0, 0, 2, 3, 255]}
    pitfalls:
      - title:
          en: Adding 0.5 rounds every half up
          zh: 加 0.5 会把所有的 .5 都向上舍入
        why:
          en: NumPy rounds 0.5 to 0 and 1.5 to 2.
          zh: NumPy 把 0.5 舍入为 0，把 1.5 舍入为 2。
        cpp: |
          auto out = (x.clamp(0, 255) + 0.5).to(torch::kUInt8);
        outcome: {differs: {out: value}}
  - title:
      en: Rounding a size to a multiple
      zh: 把尺寸舍入到某个数的倍数
    python: |
      import numpy as np
      out = int(np.round(80 / 32)) * 32
    cpp: |
      auto out = int64_t(std::nearbyint(80.0 / 32)) * 32;
    expect:
      out: {value: 64}
    pitfalls:
      - title:
          en: std::round gives another size
          zh: std::round 会得到另一个尺寸
        why:
          en: It rounds 2.5 to 3, and NumPy to 2.
          zh: 它把 2.5 舍入为 3，而 NumPy 舍入为 2。
        cpp: |
          auto out = int64_t(std::round(80.0 / 32)) * 32;
        outcome: {differs: {out: value}}
translate:
  - python: 'numpy.clip(a: ndarray, a_min: Scalar | None, a_max: Scalar | None) -> ndarray'
    cpp: torchxref::numpy::clip($a, $a_min, $a_max)
    example: |
      import numpy as np

      a = torch.randn(4, 5).numpy()
      d = torch.randn(4, 5).double().numpy()
      n = torch.randint(5, (4, 5)).numpy()
      boxes = torch.rand(6, 2, 2).mul(7).cumsum(1).flatten(1).numpy()
      h, w = 11, 15
      r = 0.7
      out = (
          (a.clip(0, 1) * 255.0).round().astype(np.uint8), np.asarray(np.clip(w, 0, 10)),
          np.clip(boxes, 0, [w, h, w, h]), np.clip(a, d, 2), np.clip(a, min=0, max=1), np.round(n, 1),
          np.asarray(np.rint(w * r)), np.around(a, 1), np.fix(a),
      )
  - python: 'numpy.clip(a: ndarray, a_min: ndarray | None, a_max: ndarray | None) -> ndarray'
    cpp: torchxref::numpy::clip($a, $a_min, $a_max)
  - python: 'numpy.clip(a: ndarray, a_min: Scalar | None, a_max: ndarray | None) -> ndarray'
    cpp: torchxref::numpy::clip($a, $a_min, $a_max)
  - python: 'numpy.clip(a: ndarray, a_min: ndarray | None, a_max: Scalar | None) -> ndarray'
    cpp: torchxref::numpy::clip($a, $a_min, $a_max)
  - python: numpy.clip(a, *, min=None, max=None)
    same_as: np.clip(a, min, max)
  - python: numpy.ndarray.clip(self, min=None, max=None)
    same_as: np.clip(self, min, max)
  - python: numpy.ndarray.round(self) -> ndarray
    cpp: $self.round()
  - python: 'numpy.ndarray.round(self, decimals: int) -> ndarray'
    cpp: torchxref::numpy::round($self, $decimals)
  - python: 'numpy.round(a: ndarray, *args, **kwargs)'
    same_as: a.round(*args, **kwargs)
  - python: 'numpy.rint(x: ndarray)'
    same_as: np.round(x * 1.0)
    assumes: an array of integers has 32 bits or more; NumPy gives narrower floats for narrower ones
  - python: 'numpy.around(a: ndarray, *args, **kwargs)'
    same_as: a.round(*args, **kwargs)
  - python: 'numpy.trunc(x: ndarray) -> ndarray'
    cpp: $x.trunc()
  - python: 'numpy.fix(x: ndarray)'
    same_as: np.trunc(x)
