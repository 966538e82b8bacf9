title:
  en: np.array of lists, and of a list of arrays
  zh: 用列表或数组列表构造 np.array
summary:
  en: '`np.array` of a list of arrays is `torch::stack`. An empty list gives an empty array in NumPy and makes `stack` throw, as on the first picture without a detection.'
  zh: 对数组列表调用 `np.array`，对应的是 `torch::stack`。列表为空时，NumPy 得到空数组，`stack` 却会抛出异常，例如遇到第一张没有检测结果的图片时。
notes:
  en: '`np.array(a)` copies, as `clone` does. `np.asarray(a)` does not.'
  zh: '`np.array(a)` 和 `clone` 一样会复制数据，`np.asarray(a)` 则不会。'
python_api: []
cpp_api: ['torch::stack']
keywords: [np.asarray, np.ascontiguousarray, np.copy, empty list, 空列表]
related: [numpy-dtypes, numpy-concatenate, vector-to-tensor]
examples:
  - given:
      boxes: {value: [[1.0, 2.0, 0.3], [4.0, 5.0, 0.6]], dtype: float64}
    python: |
      import numpy as np

      rows = [b for b in boxes.numpy() if b[2] > 0.5]
      none = [b for b in boxes.numpy() if b[2] > 0.6]
      out = (torch.from_numpy(np.array(rows)),
             torch.from_numpy(np.array(none)))
    cpp: |
      auto above = [&](double least) {
        std::vector<torch::Tensor> rows;
        for (const auto& b : boxes.unbind())
          if (b[2].item<double>() > least) rows.push_back(b);
        return rows.empty() ? torch::empty({0}, torch::kDouble)
                            : torch::stack(rows);
      };
      auto out = std::tuple(above(0.5), above(0.6));
    expect:
      out[0]: {value: [[4.0, 5.0, 0.6]], dtype: float64}
      out[1]: {shape: [0]}
    pitfalls:
      - title:
          en: A picture without detections throws
          zh: 没有检测结果的图片会抛出异常
        why:
          en: '`stack` takes the shape from its first tensor, so it needs one.'
          zh: '`stack` 的形状取自第一个张量，所以至少要有一个。'
        cpp: |
          auto above = [&](double least) {
            std::vector<torch::Tensor> rows;
            for (const auto& b : boxes.unbind())
              if (b[2].item<double>() > least) rows.push_back(b);
            return torch::stack(rows);
          };
          auto out = std::tuple(above(0.5), above(0.6));
        outcome: {throws: non-empty TensorList}
translate:
  - python: 'numpy.array(object: list[ndarray]) -> ndarray'
    cpp: torchxref::numpy::array($object)
    example: |
      import numpy as np

      def case1():
          h, w = 11, 15
          c = np.array([w / 2.0, h / 2.0], dtype=np.float32)
          src = np.zeros((3, 2), np.float32)
          src[0, :] = c
          src[1, :] = c + [0, -3]
          src[2:, :] = c + np.array([-c[1], c[0]], dtype=np.float32)
          return src

      x = torch.randn(3, 9, 13)
      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      a = torch.randn(4, 5).numpy()
      v = torch.randn(7).numpy()
      n = torch.randint(5, (4, 5)).numpy()
      h, w = 11, 15
      r = 0.7
      out = (
          np.array([[r, 0, v[0]], [0, r, v[1]]]), case1(), np.array([True, False]),
          np.float32([[0, 0], [w, 0], [w, h], [0, h]]), np.array([[1, 2.5], [3, 4]]), np.array(img, "float32"),
          np.array(x, dtype=np.float32), np.array(a, copy=True), np.array(img, np.float32, copy=None),
          np.asarray(np.prod(a.shape)), np.asarray([1.5, 2.0]), np.ascontiguousarray(a.T, dtype=np.float64),
          np.copy(a), np.ndim(a), np.size(a), len(np.unique(n)), a.T.copy(order="C"), np.shape(a),
          x.numpy(force=True),
      )
  - python: 'numpy.array(object: list[ndarray], dtype: dtype)'
    same_as: np.array(object).astype(dtype, copy=False)
  - python: 'numpy.array(object: List, dtype: dtype) -> ndarray'
    same_as: torch.tensor(object, dtype=dtype)
  - python: 'numpy.array(object: list[float]) -> ndarray'
    same_as: torch.tensor(object, dtype=torch.double)
  - python: 'numpy.array(object: list[int]) -> ndarray'
    same_as: torch.tensor(object, dtype=torch.long)
  - python: 'numpy.array(object: list[bool]) -> ndarray'
    same_as: torch.tensor(object, dtype=torch.bool)
  - python: 'numpy.array(object: list[list[int]]) -> ndarray'
    same_as: torch.tensor(object, dtype=torch.long)
  - python: 'numpy.array(object: list[list[float]]) -> ndarray'
    same_as: torch.tensor(object, dtype=torch.double)
  - python: 'numpy.array(object: ndarray) -> ndarray'
    cpp: $object.clone()
  - python: 'numpy.array(object: ndarray, dtype: dtype)'
    same_as: object.astype(dtype)
  - python: 'numpy.array(object: Tensor, *args, **kwargs)'
    same_as: np.asarray(object, *args, **kwargs).copy()
  - python: 'numpy.array(object, *args, copy: Literal[True], **kwargs)'
    same_as: np.array(object, *args, **kwargs)
  - python: 'numpy.array(object, *args, copy: Literal[False, None], **kwargs)'
    same_as: np.asarray(object, *args, **kwargs)
  - python: 'numpy.asarray(a: ndarray) -> ndarray'
    cpp: $a.alias()
  - python: 'numpy.asarray(a: ndarray, dtype: dtype)'
    same_as: a.astype(dtype, copy=False)
  - python: 'numpy.asarray(a: Tensor, *args, **kwargs)'
    same_as: np.asarray(a.numpy(), *args, **kwargs)
  - python: 'numpy.asarray(a: list, *args, **kwargs)'
    same_as: np.array(a, *args, **kwargs)
  - python: 'numpy.ascontiguousarray(a: ndarray) -> ndarray'
    cpp: torch::atleast_1d($a).contiguous()
  - python: 'numpy.ascontiguousarray(a: ndarray, dtype: dtype)'
    same_as: np.ascontiguousarray(np.asarray(a, dtype))
  - python: 'numpy.copy(a: ndarray)'
    same_as: a.copy()
  - python: numpy.ndarray.copy(self) -> ndarray
    cpp: $self.clone(torch::MemoryFormat::Contiguous)
  - python: numpy.ndarray.shape -> Size
    cpp: $self.sizes().vec()
  - python: numpy.ndarray.ndim -> int
    cpp: $self.dim()
  - python: numpy.ndarray.size -> int
    cpp: $self.numel()
  - python: numpy.ndarray.__len__(self) -> int
    cpp: $self.size(0)
  - python: 'numpy.ndarray.copy(self, order: Literal["C"])'
    same_as: self.copy()
  - python: 'numpy.shape(a: ndarray)'
    same_as: a.shape
  - python: 'numpy.ndim(a: ndarray)'
    same_as: a.ndim
  - python: 'numpy.size(a: ndarray)'
    same_as: a.size
  - python: 'torch.Tensor.numpy(self, *, force: Literal[True])'
    same_as: self.cpu().numpy()
translate_older:
  - releases: 1.0-1.4
    python: numpy.ndarray.copy(self) -> ndarray
    cpp: $self.clone().contiguous()
