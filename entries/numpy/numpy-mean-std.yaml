title:
  en: np.std, np.mean and NumPy's other reductions
  zh: np.std、np.mean 及 NumPy 的其他归约
summary:
  en: '`axis` is `dim`, and `keepdims` is `keepdim`. NumPy''s `std` and `var` divide by the count, and LibTorch''s by one less unless you pass `false`.'
  zh: '`axis` 对应 `dim`，`keepdims` 对应 `keepdim`。NumPy 的 `std` 和 `var` 除以元素个数；LibTorch 除以个数减一，除非传入 `false`。'
python_api: []
cpp_api: ['torch::Tensor::std', 'torch::Tensor::mean']
keywords: [np.var, np.sum, np.max, np.argmax, np.ptp, np.cumsum, ddof, population standard deviation, 总体标准差]
related: [numpy-median, numpy-dtypes]
examples:
  - given:
      x: [[1.0, 2.0, 6.0], [3.0, 8.0, 0.0]]
    python: |
      out = torch.from_numpy(x.numpy().std(axis=0))
    cpp: |
      auto out = x.std(/*dim=*/0, /*unbiased=*/false);
    expect:
      out: {value: [1.0, 3.0, 3.0]}
    pitfalls:
      - title:
          en: The default is too large
          zh: 默认结果偏大
        why:
          en: LibTorch's default is NumPy's `ddof=1`.
          zh: LibTorch 的默认行为相当于 NumPy 的 `ddof=1`。
        cpp: |
          auto out = x.std(torch::IntArrayRef{0});
        outcome: {differs: {out: value}}
  - title:
      en: The mean of integers
      zh: 整数的均值
    given:
      x: {value: [[10, 255, 6], [3, 8, 0]], dtype: uint8}
    python: |
      out = torch.from_numpy(x.numpy().mean(axis=1))
    cpp: |
      auto out = x.to(torch::kDouble).mean(1);
    expect:
      out: {value: [90.333333333, 3.666666667], dtype: float64}
    pitfalls:
      - title:
          en: mean refuses integers
          zh: mean 不接受整数
        why:
          en: NumPy converts them to `float64` first.
          zh: NumPy 会先把它们转换成 `float64`。
        cpp: |
          auto out = x.mean(1);
        outcome: {throws: could not infer output dtype}
translate:
  - python: 'numpy.ndarray.mean(self, axis: ints | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::mean($self, $axis, $keepdims)
    example: |
      import numpy as np

      x = torch.randn(3, 9, 13)
      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      a = torch.randn(4, 5).numpy()
      d = torch.randn(4, 5).double().numpy()
      v = torch.randn(7).numpy()
      n = torch.randint(5, (4, 5)).numpy()
      pts = (torch.rand(5, 2) * 10).numpy()
      out = (
          np.mean(img, axis=2, dtype=np.float32), np.asarray(np.max(np.sqrt(np.sum(pts ** 2, axis=1)))),
          np.ptp(a, axis=0), np.any(n, 0), np.all(n, 1), np.var(a, 1, ddof=1), np.asarray(np.std(a) + 1e-8),
          np.asarray(np.sum(a, dtype=np.float64)), np.prod(n + 1, 0), n.cumsum(),
          np.argmax(a, -1)[np.argmax(a, 0)] == np.arange(5), np.argmin(a, 1), a.cumprod(0), np.cumprod(v),
          np.asarray(np.min(img.shape[0:2])), np.argmax(x, axis=0), np.amax(a, axis=1), np.asarray(np.amin(a)),
          np.cumsum(v, axis=0), np.average(a, axis=0), np.asarray(np.average(v, weights=v * v)),
          np.average(a, axis=0, weights=[1, 2, 3, 4]), np.asarray(np.nansum(a)), np.asarray(np.nanmean(a)),
          np.asarray(np.nanmax(a)), np.asarray(np.nanmin(a)), np.cov(d), np.corrcoef(v, v * v),
      )
  - python: 'numpy.ndarray.mean(self, axis=None, dtype: dtype = None, **kwargs)'
    same_as: self.astype(dtype).mean(axis, **kwargs).astype(dtype)
  - python: 'numpy.ndarray.max(self, axis: ints | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::max($self, $axis, $keepdims)
  - python: 'numpy.ndarray.min(self, axis: ints | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::min($self, $axis, $keepdims)
  - python: 'numpy.ndarray.any(self, axis: ints | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::any($self, $axis, $keepdims)
  - python: 'numpy.ndarray.all(self, axis: ints | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::all($self, $axis, $keepdims)
  - python: 'numpy.ndarray.var(self, axis: ints | None = None, *, ddof: float = 0, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::var($self, $axis, /*ddof=*/$ddof, $keepdims)
  - python: 'numpy.ndarray.std(self, axis: ints | None = None, *, ddof: float = 0, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::var($self, $axis, /*ddof=*/$ddof, $keepdims).sqrt()
  - python: 'numpy.ndarray.sum(self, axis: ints | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::sum($self, $axis, $keepdims)
    assumes: a sum of unsigned integers may be `int64`, where NumPy's is `uint64`
  - python: 'numpy.ndarray.sum(self, axis=None, dtype: dtype = None, **kwargs)'
    same_as: self.astype(dtype).sum(axis, **kwargs).astype(dtype)
  - python: 'numpy.ndarray.prod(self, axis: ints | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::prod($self, $axis, $keepdims)
    assumes: a product of unsigned integers may be `int64`, where NumPy's is `uint64`
  - python: 'numpy.ndarray.cumsum(self, axis: int) -> ndarray'
    cpp: $self.cumsum($axis)
    assumes: a sum of unsigned integers may be `int64`, where NumPy's is `uint64`
  - python: numpy.ndarray.cumsum(self)
    same_as: self.reshape(-1).cumsum(0)
  - python: 'numpy.ndarray.argmax(self, axis: int | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::argmax($self, $axis, $keepdims)
  - python: 'numpy.ndarray.argmin(self, axis: int | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::argmin($self, $axis, $keepdims)
  - python: 'numpy.cumprod(a: ndarray, axis: int) -> ndarray'
    cpp: $a.cumprod($axis)
    assumes: a product of unsigned integers may be `int64`, where NumPy's is `uint64`
  - python: 'numpy.cumprod(a: ndarray)'
    same_as: np.cumprod(a.ravel(), 0)
  - python: numpy.ndarray.cumprod(self, *args, **kwargs)
    same_as: np.cumprod(self, *args, **kwargs)
  - python: 'numpy.mean(a: ndarray, *args, **kwargs)'
    same_as: a.mean(*args, **kwargs)
  - python: 'numpy.std(a: ndarray, *args, **kwargs)'
    same_as: a.std(*args, **kwargs)
  - python: 'numpy.max(a: ndarray, *args, **kwargs)'
    same_as: a.max(*args, **kwargs)
  - python: 'numpy.min(a: ndarray, *args, **kwargs)'
    same_as: a.min(*args, **kwargs)
  - python: 'numpy.argmax(a: ndarray, *args, **kwargs)'
    same_as: a.argmax(*args, **kwargs)
  - python: 'numpy.argmax(a: Tensor, *args, **kwargs)'
    same_as: a.argmax(*args, **kwargs)
  - python: 'numpy.argmin(a: ndarray, *args, **kwargs)'
    same_as: a.argmin(*args, **kwargs)
  - python: 'numpy.var(a: ndarray, *args, **kwargs)'
    same_as: a.var(*args, **kwargs)
  - python: 'numpy.amax(a: ndarray, *args, **kwargs)'
    same_as: a.max(*args, **kwargs)
  - python: 'numpy.amin(a: ndarray, *args, **kwargs)'
    same_as: a.min(*args, **kwargs)
  - python: 'numpy.any(a: ndarray, *args, **kwargs)'
    same_as: a.any(*args, **kwargs)
  - python: 'numpy.all(a: ndarray, *args, **kwargs)'
    same_as: a.all(*args, **kwargs)
  - python: 'numpy.cumsum(a: ndarray, *args, **kwargs)'
    same_as: a.cumsum(*args, **kwargs)
  - python: 'numpy.ptp(a: ndarray, *args, **kwargs)'
    same_as: a.max(*args, **kwargs) - a.min(*args, **kwargs)
  - python: 'numpy.sum(a: ndarray, *args, **kwargs)'
    same_as: a.sum(*args, **kwargs)
  - python: 'numpy.prod(a: ndarray, *args, **kwargs)'
    same_as: a.prod(*args, **kwargs)
  - python: 'numpy.average(a: ndarray, axis=None)'
    same_as: a.mean(axis)
  - python: 'numpy.average(a: ndarray, *, weights: ndarray)'
    same_as: (a * weights).sum() / weights.sum()
  - python: 'numpy.average(a: ndarray, axis: int, weights: ndarray)'
    same_as: (np.moveaxis(a, axis, -1) * (weights if weights.ndim == 1 else np.moveaxis(weights, axis, -1))).sum(-1) / weights.sum(0 if weights.ndim == 1 else axis)
  - python: 'numpy.nansum(a: ndarray, *args, **kwargs)'
    same_as: np.where(np.isnan(a), 0, a).sum(*args, **kwargs)
  - python: 'numpy.nanmean(a: ndarray, axis: ints | None = None) -> ndarray'
    cpp: torchxref::floats($a).nanmean($axis)
  - python: 'numpy.nanmax(a: ndarray)'
    same_as: a[~np.isnan(a)].max()
    assumes: not all the values are NaN; the C++ throws otherwise
  - python: 'numpy.nanmin(a: ndarray)'
    same_as: a[~np.isnan(a)].min()
    assumes: not all the values are NaN; the C++ throws otherwise
  - python: 'numpy.cov(m: ndarray) -> ndarray'
    cpp: $m.to(torch::kDouble).cov()
  - python: 'numpy.corrcoef(x: ndarray) -> ndarray'
    cpp: $x.to(torch::kDouble).corrcoef()
  - python: 'numpy.corrcoef(x: ndarray, y: ndarray)'
    same_as: np.corrcoef(np.vstack([x, y]))
