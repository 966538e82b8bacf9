title:
  en: np.maximum and NumPy's other element-wise functions
  zh: np.maximum 及 NumPy 的其他逐元素函数
summary:
  en: '`np.maximum` is `torch::maximum` for two arrays, and `clamp_min` for an array and a number. `max` with a number reduces along that dimension.'
  zh: 两个数组的 `np.maximum` 对应 `torch::maximum`，数组与数字的则对应 `clamp_min`。给 `max` 传数字，表示的是沿该维度归约。
python_api: []
cpp_api: ['torch::maximum', 'torch::Tensor::clamp_min']
keywords: [np.minimum, np.multiply, np.divide, np.arctan2, np.hypot, np.degrees, ufunc, 逐元素]
related: [max-min, clamp, nms]
examples:
  - given:
      left: [1.0, 5.0, 2.0]
      other: [3.0, 4.5, 0.0]
    python: |
      import numpy as np

      start = np.maximum(left.numpy(), other.numpy())
      out = torch.from_numpy(np.maximum(4 - start, 0))
    cpp: |
      auto start = torch::maximum(left, other);
      auto out = (4 - start).clamp_min(0);
    expect:
      out: {value: [1.0, 0.0, 2.0], dtype: float32}
    pitfalls:
      - title:
          en: One overlap is left of many
          zh: 多个重叠值只剩下一个
        why:
          en: The 0 is taken for a dimension.
          zh: 这里的 0 被当成了维度。
        cpp: |
          auto start = torch::maximum(left, other);
          auto out = std::get<0>(torch::max(4 - start, 0));
        outcome: {differs: {out: shape}}
translate:
  - python: 'numpy.maximum(x1: ndarray, x2: ndarray) -> ndarray'
    cpp: torchxref::numpy::maximum($x1, $x2)
    example: |
      import numpy as np

      def case1():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          h, w = 11, 15
          ratio = min(8 / img.shape[0], 8 / img.shape[1])
          dw, dh = np.mod(w, 4), np.mod(h, 4)
          dw /= 2
          return int(round(dw - 0.1))

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
      a = torch.randn(4, 5).numpy()
      d = torch.randn(4, 5).double().numpy()
      v = torch.randn(7).numpy()
      n = torch.randint(5, (4, 5)).numpy()
      r = 0.7
      out = (
          np.maximum(a[0, 0], a[1:, 0]), np.log(np.maximum(a, 1e-5)), np.maximum(0.0, a), np.minimum(a, d),
          np.minimum(a, 0.5), np.minimum(0.5, n), np.maximum.reduce([a, d]), np.minimum.reduce([a, d]),
          np.maximum.accumulate(v), np.minimum.accumulate(a, 1), np.asarray(np.sign(r)),
          np.asarray(np.square(r)), np.power(a, 2), np.hypot(2, a), np.degrees(np.arctan2(v, v * 2)),
          np.radians(30), np.asarray(np.hypot(v[0], r)), np.arctan2(a, 2.0), np.arctan2(1, n),
          np.logaddexp(a, 1.0), np.logaddexp(0, a), np.absolute(a), np.negative(a), np.exp2(a), np.add(a, d),
          np.add(1, a), np.subtract(a, 1), np.subtract(255, img), np.multiply(a, 255), np.multiply(0.5, img),
          np.divide(img, 255.0), np.divide(1, a), np.true_divide(img, 255), np.floor_divide(n, 2),
          np.mod(n, 2), np.remainder(a, 2), np.equal(n, 2), np.not_equal(n, 2), np.greater(a, 0),
          np.less(a, 0), np.greater_equal(a, 0), np.less_equal(a, 0), np.bitwise_and(img, 15),
          np.bitwise_or(mask, grey), np.bitwise_xor(grey, mask), case1(), np.invert(mask),
      )
  - python: 'numpy.maximum(x1: ndarray, x2: Scalar) -> ndarray'
    cpp: torchxref::numpy::maximum($x1, $x2)
  - python: 'numpy.maximum(x1: Scalar, x2: ndarray) -> ndarray'
    cpp: torchxref::numpy::maximum($x1, $x2)
  - python: 'numpy.minimum(x1: ndarray, x2: ndarray) -> ndarray'
    cpp: torchxref::numpy::minimum($x1, $x2)
  - python: 'numpy.minimum(x1: ndarray, x2: Scalar) -> ndarray'
    cpp: torchxref::numpy::minimum($x1, $x2)
  - python: 'numpy.minimum(x1: Scalar, x2: ndarray) -> ndarray'
    cpp: torchxref::numpy::minimum($x1, $x2)
  - python: 'numpy.maximum.reduce(array: ndarray, axis: int = 0)'
    same_as: array.max(axis)
  - python: 'numpy.minimum.reduce(array: ndarray, axis: int = 0)'
    same_as: array.min(axis)
  - python: 'numpy.maximum.accumulate(array: ndarray, axis: int = 0) -> ndarray'
    cpp: std::get<0>($array.cummax($axis))
  - python: 'numpy.minimum.accumulate(array: ndarray, axis: int = 0) -> ndarray'
    cpp: std::get<0>($array.cummin($axis))
  - python: 'numpy.sign(x: ndarray) -> ndarray'
    cpp: torch::where($x.isnan(), $x, $x.sign())
  - python: 'numpy.square(x: ndarray)'
    same_as: x * x
  - python: numpy.power(x1, x2)
    same_as: x1**x2
  - python: 'numpy.hypot(x1: ndarray, x2: ndarray) -> ndarray'
    cpp: torch::hypot(torchxref::floats(torchxref::promoted($x1, $x2)), torchxref::floats($x2))
  - python: 'numpy.arctan2(x1: ndarray, x2: ndarray) -> ndarray'
    cpp: torch::atan2(torchxref::floats(torchxref::promoted($x1, $x2)), torchxref::floats($x2))
  - python: numpy.deg2rad(x)
    same_as: x * (math.pi / 180)
    assumes: an array of integers has 32 bits or more; NumPy gives narrower floats for narrower ones
  - python: numpy.rad2deg(x)
    same_as: x * (180 / math.pi)
    assumes: an array of integers has 32 bits or more; NumPy gives narrower floats for narrower ones
  - python: 'numpy.hypot(x1: ndarray, x2: Scalar)'
    same_as: np.hypot(x1, np.zeros_like(x1) + x2)
  - python: 'numpy.hypot(x1: Scalar, x2: ndarray)'
    same_as: np.hypot(np.zeros_like(x2) + x1, x2)
  - python: 'numpy.arctan2(x1: ndarray, x2: Scalar)'
    same_as: np.arctan2(x1, np.zeros_like(x1) + x2)
  - python: 'numpy.arctan2(x1: Scalar, x2: ndarray)'
    same_as: np.arctan2(np.zeros_like(x2) + x1, x2)
  - python: 'numpy.logaddexp(x1: ndarray, x2: Scalar)'
    same_as: np.logaddexp(x1, np.zeros_like(x1) + x2)
  - python: 'numpy.logaddexp(x1: Scalar, x2: ndarray)'
    same_as: np.logaddexp(np.zeros_like(x2) + x1, x2)
  - python: numpy.radians(x)
    same_as: np.deg2rad(x)
  - python: numpy.degrees(x)
    same_as: np.rad2deg(x)
  - python: numpy.absolute(x)
    same_as: np.abs(x)
  - python: 'numpy.negative(x: ndarray)'
    same_as: -x
  - python: numpy.exp2(x)
    same_as: 2.0 ** x
    assumes: an array of integers has 32 bits or more; NumPy gives narrower floats for narrower ones
  - python: 'numpy.logaddexp(x1: ndarray, x2: ndarray) -> ndarray'
    cpp: torch::logaddexp(torchxref::floats(torchxref::promoted($x1, $x2)), torchxref::floats($x2))
  - python: 'numpy.add(x1: ndarray, x2)'
    same_as: x1 + x2
  - python: 'numpy.add(x1, x2: ndarray)'
    same_as: x1 + x2
  - python: 'numpy.subtract(x1: ndarray, x2)'
    same_as: x1 - x2
  - python: 'numpy.subtract(x1, x2: ndarray)'
    same_as: x1 - x2
  - python: 'numpy.multiply(x1: ndarray, x2)'
    same_as: x1 * x2
  - python: 'numpy.multiply(x1, x2: ndarray)'
    same_as: x1 * x2
  - python: 'numpy.divide(x1: ndarray, x2)'
    same_as: x1 / x2
  - python: 'numpy.divide(x1, x2: ndarray)'
    same_as: x1 / x2
  - python: 'numpy.true_divide(x1: ndarray, x2)'
    same_as: x1 / x2
  - python: 'numpy.floor_divide(x1: ndarray, x2)'
    same_as: x1 // x2
  - python: 'numpy.mod(x1: ndarray, x2)'
    same_as: x1 % x2
  - python: 'numpy.remainder(x1: ndarray, x2)'
    same_as: x1 % x2
  - python: 'numpy.equal(x1: ndarray, x2)'
    same_as: x1 == x2
  - python: 'numpy.not_equal(x1: ndarray, x2)'
    same_as: x1 != x2
  - python: 'numpy.greater(x1: ndarray, x2)'
    same_as: x1 > x2
  - python: 'numpy.less(x1: ndarray, x2)'
    same_as: x1 < x2
  - python: 'numpy.greater_equal(x1: ndarray, x2)'
    same_as: x1 >= x2
  - python: 'numpy.less_equal(x1: ndarray, x2)'
    same_as: x1 <= x2
  - python: 'numpy.bitwise_and(x1: ndarray, x2)'
    same_as: x1 & x2
  - python: 'numpy.bitwise_or(x1: ndarray, x2)'
    same_as: x1 | x2
  - python: 'numpy.bitwise_xor(x1: ndarray, x2)'
    same_as: x1 ^ x2
  - python: 'numpy.mod(x1: int, x2: int)'
    same_as: x1 % x2
  - python: 'numpy.invert(x: ndarray)'
    same_as: ~x
