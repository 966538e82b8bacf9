title:
  en: np.where and np.nonzero
  zh: np.where 与 np.nonzero
summary:
  en: 'With one argument, `np.where` gives one array for each axis, and so does `torch::where`. A tensor''s `nonzero` is `np.argwhere`: one row for each element.'
  zh: 只传一个参数时，`np.where` 为每个轴返回一个数组，`torch::where` 也是如此。张量的 `nonzero` 对应的是 `np.argwhere`：每个元素占一行。
python_api: []
cpp_api: ['torch::where']
keywords: [np.argwhere, np.flatnonzero, np.isnan, np.isclose, np.logical_and, np.nan_to_num, 非零元素]
related: [where, nonzero]
examples:
  - given:
      heat: [[0.1, 0.9, 0.7], [0.8, 0.5, 0.3]]
    python: |
      import numpy as np

      ys, xs = np.nonzero(heat.numpy() > 0.5)
      out = torch.from_numpy(xs * 10 + ys)
    cpp: |
      auto at = torch::where(heat > 0.5);
      auto out = at[1] * 10 + at[0];
    expect:
      out: {value: [10, 20, 1], dtype: int64}
    pitfalls:
      - title:
          en: The first two points are taken for ys and xs
          zh: 前两个点被当成了 ys 和 xs
        why:
          en: The rows of `nonzero` are points, and its columns are the axes.
          zh: '`nonzero` 的行是各个点，列才是各个轴。'
        cpp: |
          auto at = (heat > 0.5).nonzero();
          auto out = at[1] * 10 + at[0];
        outcome: {differs: {out: shape}}
translate:
  - python: 'numpy.where(condition: ndarray)'
    same_as: np.nonzero(condition)
    example: |
      import numpy as np

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
      a = torch.randn(4, 5).numpy()
      d = torch.randn(4, 5).double().numpy()
      n = torch.randint(5, (4, 5)).numpy()
      out = (
          a[np.where(a > 0)], np.where(mask[..., None] > 0, img, [0, 255, 0]),
          np.where(mask[..., None] > 0, img, 0), np.asarray(np.nansum(a)),
          np.where(a > 0, 255, 0).astype(np.uint8), n.nonzero()[1].copy(), np.flatnonzero(n), np.argwhere(n),
          np.count_nonzero(n), np.count_nonzero(n, axis=0), np.isinf(1 / n), np.isfinite(1 / n),
          np.nan_to_num(a), np.logical_and(n, a > 0), np.logical_or(n, a > 0), np.logical_not(n),
          np.logical_xor(a > 0, d > 0), np.logical_and.reduce([a > 0, d > 0]),
          np.logical_or.reduce([a > 0, d > 0]), np.allclose(a, d, atol=1e-5), np.array_equal(a, d),
      )
  - python: 'numpy.where(condition: ndarray, x: ndarray, y: ndarray) -> ndarray'
    cpp: torchxref::numpy::where($condition, $x, $y)
  - python: 'numpy.where(condition: ndarray, x: ndarray, y: Scalar) -> ndarray'
    cpp: torchxref::numpy::where($condition, $x, $y)
  - python: 'numpy.where(condition: ndarray, x: Scalar, y: ndarray) -> ndarray'
    cpp: torchxref::numpy::where($condition, $x, $y)
  - python: 'numpy.where(condition: ndarray, x: Scalar, y: Scalar) -> ndarray'
    cpp: torchxref::numpy::where($condition, $x, $y)
  - python: 'numpy.nonzero(a: ndarray) -> tuple[ndarray, ...]'
    cpp: $a.nonzero_numpy()
  - python: numpy.ndarray.nonzero(self, *args, **kwargs)
    same_as: np.nonzero(self, *args, **kwargs)
  - python: 'numpy.flatnonzero(a: ndarray)'
    same_as: np.nonzero(a.reshape(-1))[0]
  - python: 'numpy.argwhere(a: ndarray) -> ndarray'
    cpp: $a.argwhere()
  - python: 'numpy.count_nonzero(a: ndarray) -> int'
    cpp: $a.count_nonzero().item<int64_t>()
  - python: 'numpy.count_nonzero(a: ndarray, axis: int) -> ndarray'
    cpp: $a.ne(0).sum($axis)
  - python: 'numpy.isnan(x: ndarray) -> ndarray'
    cpp: $x.isnan()
  - python: 'numpy.isinf(x: ndarray) -> ndarray'
    cpp: $x.isinf()
  - python: 'numpy.isfinite(x: ndarray) -> ndarray'
    cpp: $x.isfinite()
  - python: 'numpy.nan_to_num(x: ndarray, *, nan: float = 0.0, posinf: float | None = None, neginf: float | None = None) -> ndarray'
    cpp: $x.nan_to_num($nan, $posinf, $neginf)
  - python: 'numpy.logical_and(x1: ndarray, x2: ndarray) -> ndarray'
    cpp: $x1.logical_and($x2)
  - python: 'numpy.logical_or(x1: ndarray, x2: ndarray) -> ndarray'
    cpp: $x1.logical_or($x2)
  - python: 'numpy.logical_not(x: ndarray) -> ndarray'
    cpp: $x.logical_not()
  - python: 'numpy.logical_xor(x1: ndarray, x2: ndarray) -> ndarray'
    cpp: $x1.logical_xor($x2)
  - python: 'numpy.logical_and.reduce(array: ndarray, axis: int = 0)'
    same_as: array.all(axis)
  - python: 'numpy.logical_or.reduce(array: ndarray, axis: int = 0)'
    same_as: array.any(axis)
  - python: 'numpy.isclose(a: ndarray, b: ndarray, rtol: float = 1e-05, atol: float = 1e-08) -> ndarray'
    cpp: torchxref::numpy::isclose($a, $b, $rtol, $atol)
  - python: numpy.allclose(a, b, *args, **kwargs)
    same_as: bool(np.isclose(a, b, *args, **kwargs).all())
  - python: 'numpy.array_equal(a1: ndarray, a2: ndarray)'
    same_as: a1.shape == a2.shape and bool((a1 == a2).all())
