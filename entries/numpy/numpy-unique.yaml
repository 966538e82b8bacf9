title:
  en: np.unique with the first index of each value
  zh: np.unique 及每个值首次出现的下标
summary:
  en: LibTorch's unique gives the inverse and the counts, and not `return_index`. `torchxref::numpy::unique` gives all four results in NumPy's order.
  zh: LibTorch 的 unique 能返回逆映射和计数，但没有 `return_index`。`torchxref::numpy::unique` 按 NumPy 的顺序返回全部四个结果。
notes:
  en: These helpers need LibTorch 2.4.
  zh: 这些辅助函数需要 LibTorch 2.4。
python_api: []
cpp_api: ['torchxref::numpy::unique']
keywords: [np.bincount, np.isin, np.histogram, np.setdiff1d, voxel, 去重, 直方图]
related: [unique, numpy-argsort]
examples:
  - includes: [torchxref.hpp]
    given:
      cells: [7, 2, 7, 4, 2]
    python: |
      import numpy as np

      _, first = np.unique(cells.numpy(), return_index=True)
      out = torch.from_numpy(first)
    cpp: |
      auto [values, out, inverse, counts] =
          torchxref::numpy::unique(cells);
    expect:
      out: {value: [1, 3, 0], dtype: int64}
    pitfalls:
      - title:
          en: The second result is not the first index
          zh: 第二个结果并不是首次出现的下标
        why:
          en: 'It is the inverse: for each element, the place of its value.'
          zh: 它是逆映射，即每个元素的值在结果中的位置。
        cpp: |
          auto [values, out] = torch::_unique(cells, true, true);
        outcome: {differs: {out: shape}}
translate:
  - python: 'numpy.unique(ar: ndarray, *, axis: int | None = None) -> ndarray'
    cpp: std::get<0>(torchxref::numpy::unique($ar, $axis))
    example: |
      import numpy as np

      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      d = torch.randn(4, 5).double().numpy()
      n = torch.randint(5, (4, 5)).numpy()
      idx = torch.randint(4, (3,)).numpy()
      out = (
          np.setdiff1d(n, idx), np.unique(n, return_counts=True), np.unique(n, axis=0, return_index=True)[1],
          np.unique(n, return_inverse=True)[1], np.union1d(n, idx), np.intersect1d(n, idx),
          np.bincount(n.flatten(), minlength=7), np.bincount(n.ravel(), weights=d.ravel()),
          np.histogram(grey, bins=8, range=(0, 256))[0],
      )
  - python: 'numpy.unique(ar: ndarray, *, return_index: Literal[True], return_inverse: Literal[True], return_counts: Literal[True], axis: int | None = None) -> tuple[ndarray, ndarray, ndarray, ndarray]'
    cpp: torchxref::numpy::unique($ar, $axis)
  - python: 'numpy.unique(ar: ndarray, *, return_index: Literal[True], axis=None)'
    same_as: np.unique(ar, return_index=True, return_inverse=True, return_counts=True, axis=axis)[:2]
  - python: 'numpy.unique(ar: ndarray, *, return_inverse: Literal[True], axis=None)'
    same_as: np.unique(ar, return_index=True, return_inverse=True, return_counts=True, axis=axis)[::2]
  - python: 'numpy.unique(ar: ndarray, *, return_counts: Literal[True], axis=None)'
    same_as: np.unique(ar, return_index=True, return_inverse=True, return_counts=True, axis=axis)[::3]
  - python: 'numpy.isin(element: ndarray, test_elements: ndarray, *, invert: bool = False) -> ndarray'
    cpp: torchxref::numpy::isin($element, $test_elements, $invert)
  - python: 'numpy.union1d(ar1: ndarray, ar2: ndarray)'
    same_as: np.unique(np.append(ar1, ar2))
  - python: 'numpy.intersect1d(ar1: ndarray, ar2: ndarray)'
    same_as: np.unique(ar1[np.isin(ar1, ar2)])
    assumes: the two arrays have one dtype
  - python: 'numpy.setdiff1d(ar1: ndarray, ar2: ndarray)'
    same_as: np.unique(ar1[np.isin(ar1, ar2, invert=True)])
  - python: 'numpy.bincount(x: ndarray, *, minlength: int = 0) -> ndarray'
    cpp: $x.bincount({}, $minlength)
  - python: 'numpy.bincount(x: ndarray, weights: ndarray, minlength: int = 0) -> ndarray'
    cpp: $x.bincount($weights.to(torch::kDouble), $minlength)
  - python: 'numpy.histogram(a: ndarray, bins: int, range: floats) -> tuple[ndarray, ndarray]'
    cpp: torchxref::numpy::histogram($a, $bins, $range)
