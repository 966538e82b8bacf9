title:
  en: Index with a NumPy array of uint8
  zh: 用 uint8 的 NumPy 数组做下标
summary:
  en: NumPy takes any integer array as positions, as in `palette[labels]`. A tensor takes `uint8` for a mask, so convert the index to `torch::kLong` first.
  zh: NumPy 把任何整数数组都当作位置，例如 `palette[labels]`。张量则把 `uint8` 当作掩码，所以要先把下标转换成 `torch::kLong`。
notes:
  en: 'Two more differences: `a[i]` of a flat array is a copy in NumPy and a view in a tensor, and `a[1:] = a[:-1]` needs a `clone` on the right, since NumPy reads all before it writes.'
  zh: 另外还有两点不同：对一维数组，NumPy 的 `a[i]` 是副本，张量的是视图；`a[1:] = a[:-1]` 的右边要加 `clone`，因为 NumPy 是全部读完才写入的。
python_api: []
cpp_api: ['torch::Tensor::index']
keywords: [fancy indexing, lookup table, palette, np.take, np.take_along_axis, np.delete, np.insert, np.unravel_index, 花式索引, 查表]
related: [index-with-tensors, label-colour-map, numpy-flip, numpy-dtypes]
examples:
  - given:
      palette: [10, 20, 30]
      labels: {value: [2, 0, 1], dtype: uint8}
    python: |
      out = torch.from_numpy(palette.numpy()[labels.numpy()])
    cpp: |
      auto out = palette.index({labels.to(torch::kLong)});
    expect:
      out: {value: [30, 10, 20]}
    pitfalls:
      - title:
          en: The labels act as a mask
          zh: 标签被当成了掩码
        why:
          en: Each label that is not 0 selects the item at its own place. With other sizes, this throws.
          zh: 每个非 0 的标签都选中与它位置相同的元素。尺寸不一致时则会抛出异常。
        cpp: |
          auto out = palette.index({labels});
        outcome: {differs: {out: shape}}
translate:
  - python: 'numpy.take(a: ndarray, indices: ndarray, axis: int | None = None) -> ndarray'
    cpp: torchxref::numpy::take($a, $indices, $axis)
    example: |
      import numpy as np

      def case1():
          v = torch.randn(7).numpy()
          idx = torch.randint(4, (3,)).numpy()
          np.add.at(v, idx, 1)
          return v

      def case2():
          a = torch.randn(4, 5).numpy()
          np.fill_diagonal(a, 0)
          return a

      a = torch.randn(4, 5).numpy()
      v = torch.randn(7).numpy()
      n = torch.randint(5, (4, 5)).numpy()
      idx = torch.randint(4, (3,)).numpy()
      out = (
          a.take(idx, 0), np.take_along_axis(a, n, axis=1), np.delete(v, 0), np.insert(v, 0, 0),
          np.dstack(np.unravel_index(np.argsort(a.ravel()), a.shape))[0], a[np.ix_(idx, idx)], case1(),
          a.diagonal().copy(), np.triu(a, k=1), np.diag(a).copy(), np.tril(a),
          [np.array(each).copy() for each in np.triu_indices(3, 1)], case2(),
      )
  - python: numpy.ndarray.take(self, *args, **kwargs)
    same_as: np.take(self, *args, **kwargs)
  - python: 'numpy.take_along_axis(arr: ndarray, indices: ndarray, axis: int = -1) -> ndarray'
    cpp: $arr.take_along_dim(torchxref::numpy::index($indices), $axis)
  - python: 'numpy.delete(arr: ndarray, obj: ndarray, axis: int | None = None) -> ndarray'
    cpp: torchxref::numpy::without($arr, $obj, $axis)
  - python: 'numpy.insert(arr: ndarray, obj: Literal[0, 1, 2, 3, 4, -1], values: ndarray, axis: int | None = None) -> ndarray'
    cpp: torchxref::numpy::insert($arr, $obj, $values, $axis)
  - python: 'numpy.unravel_index(indices: ndarray, shape: ints) -> tuple[ndarray, ...]'
    cpp: torchxref::numpy::unravel_index($indices, $shape)
  - python: 'numpy.ix_(rows: ndarray, columns: ndarray)'
    same_as: (np.ix_.places(rows)[:, None], np.ix_.places(columns)[None])
  - python: 'numpy.ix_.places(index: ndarray)'
    same_as: np.flatnonzero(index) if index.dtype == np.bool_ else index
  - python: 'numpy.add.at(a: ndarray, indices: ndarray, b: ndarray) -> None'
    cpp: $a.index_put_({torchxref::numpy::index($indices)}, $b.to($a.scalar_type()), /*accumulate=*/true)
    assumes: the array's dtype holds what is added
  - python: numpy.ndarray.diagonal(self, offset=0)
    same_as: np.diagonal(self, offset)
  - python: 'numpy.triu(m: ndarray, k: int = 0) -> ndarray'
    cpp: $m.triu($k)
  - python: 'numpy.diag(v: ndarray, k: int = 0) -> ndarray'
    cpp: $v.diag($k)
  - python: 'numpy.tril(m: ndarray, k: int = 0) -> ndarray'
    cpp: $m.tril($k)
  - python: 'numpy.triu_indices(n: int, k: int = 0) -> tuple[ndarray, ...]'
    cpp: torch::triu_indices($n, $n, $k).unbind()
  - python: 'numpy.diagonal(a: ndarray, offset: int = 0) -> ndarray'
    cpp: $a.diagonal($offset)
  - python: 'numpy.fill_diagonal(a: ndarray, val: Scalar) -> None'
    cpp: $a.diagonal().fill_($val)
    assumes: the array is a matrix
