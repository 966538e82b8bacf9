title:
  en: np.median and np.percentile
  zh: np.median 与 np.percentile
summary:
  en: Use `torch::quantile` for both. Of an even count, NumPy's median is the mean of the middle two, and `torch::median` gives the lower.
  zh: 两者都用 `torch::quantile`。元素个数为偶数时，NumPy 的中位数是中间两个数的均值，而 `torch::median` 返回较小的那个。
python_api: []
cpp_api: ['torch::quantile']
keywords: [np.quantile, 中位数, 百分位数]
related: [numpy-mean-std]
examples:
  - given:
      x: [[7.0, 1.0, 4.0, 2.0], [3.0, 9.0, 5.0, 0.0]]
    python: |
      import numpy as np
      out = torch.from_numpy(np.median(x.numpy(), axis=1))
    cpp: |
      auto out = torch::quantile(x, 0.5, /*dim=*/1);
    expect:
      out: {value: [3.0, 4.0]}
    pitfalls:
      - title:
          en: median takes the lower of the middle two
          zh: median 取中间两个数中较小的一个
        why:
          en: It returns an element and its index, so it cannot give a value between two.
          zh: 它返回的是某个元素及其下标，因此不可能给出两个元素之间的值。
        cpp: |
          auto out = std::get<0>(x.median(1));
        outcome: {differs: {out: value}}
  - title:
      en: A percentile is a quantile times 100
      zh: 百分位数等于分位数乘以 100
    given:
      x: [[7.0, 1.0, 4.0, 2.0], [3.0, 9.0, 5.0, 0.0]]
    python: |
      import numpy as np
      out = torch.from_numpy(np.percentile(x.numpy(), 90, 1))
    cpp: |
      auto out = torch::quantile(x, 0.9, /*dim=*/1);
    expect:
      out: {value: [6.1, 7.8]}
    pitfalls:
      - title:
          en: 90 is out of range
          zh: 90 超出了取值范围
        why:
          en: Divide the percentage by 100.
          zh: 需要把百分数除以 100。
        cpp: |
          auto out = torch::quantile(x, 90.0, /*dim=*/1);
        outcome: {throws: 'q must be in the range [0, 1]'}
translate:
  - python: 'numpy.nanmedian(a: ndarray)'
    same_as: np.median(a[~np.isnan(a)])
    example: |
      import numpy as np

      a = torch.randn(4, 5).numpy()
      v = torch.randn(7).numpy()
      out = (
          np.asarray(np.nanmedian(v)), np.asarray(np.nanpercentile(v, 5)), np.asarray(np.median([4, 1, 2, 8])),
          np.percentile(a, (2, 98)),
      )
  - python: 'numpy.nanpercentile(a: ndarray, q)'
    same_as: np.percentile(a[~np.isnan(a)], q)
    assumes: not all the values are NaN; the C++ throws otherwise
  - python: 'numpy.median(a: ndarray, axis: ints | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::median($a, $axis, $keepdims)
  - python: 'numpy.median(a: list, *args, **kwargs)'
    same_as: np.median(np.array(a), *args, **kwargs)
  - python: 'numpy.quantile(a: ndarray, q: list, *args, **kwargs)'
    same_as: np.stack([np.quantile(a.astype(np.float64), each, *args, **kwargs) for each in q])
  - python: 'numpy.quantile(a: ndarray, q: float, axis: ints | None = None, *, keepdims: bool = False) -> ndarray'
    cpp: torchxref::numpy::quantile($a, $q, $axis, $keepdims)
  - python: 'numpy.percentile(a: ndarray, q: list, *args, **kwargs)'
    same_as: np.quantile(a, [each / 100 for each in q], *args, **kwargs)
  - python: 'numpy.percentile(a: ndarray, q: float, *args, **kwargs)'
    same_as: np.quantile(a, q / 100, *args, **kwargs)
