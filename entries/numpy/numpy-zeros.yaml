title:
  en: np.zeros, np.full and np.eye
  zh: np.zeros、np.full 与 np.eye
summary:
  en: 'They keep their names, and need the dtype written out: NumPy''s default is `float64`, and LibTorch''s is `float32`.'
  zh: 函数名不变，但要写明类型：NumPy 默认是 `float64`，LibTorch 默认是 `float32`。
python_api: []
cpp_api: ['torch::zeros', 'torch::full']
keywords: [np.ones, np.empty, np.zeros_like, np.identity, np.copyto, canvas, 画布]
related: [zeros-ones, numpy-dtypes, letterbox]
examples:
  - python: |
      import numpy as np

      sums = torch.from_numpy(np.zeros((1, 2)))
      page = torch.from_numpy(np.full((1, 3), 114, np.uint8))
    cpp: |
      auto sums = torch::zeros({1, 2}, torch::kDouble);
      auto page = torch::full({1, 3}, 114, torch::kUInt8);
    expect:
      sums: {value: [[0.0, 0.0]], dtype: float64}
      page: {value: [[114, 114, 114]], dtype: uint8}
    pitfalls:
      - title:
          en: The sums lose digits
          zh: 累加结果损失精度
        why:
          en: An array that collects the tiles of a large image was `float64` in Python.
          zh: 在 Python 中，用来累加大图各个分块的数组是 `float64`。
        cpp: |
          auto sums = torch::zeros({1, 2});
          auto page = torch::full({1, 3}, 114, torch::kUInt8);
        outcome: {differs: {sums: dtype}}
translate:
  - python: 'numpy.zeros(shape: vector, dtype: dtype = torch.double) -> ndarray'
    cpp: torch::zeros($shape, $dtype)
    example: |
      import numpy as np

      def case1():
          seg = np.zeros((4, 5, 3), np.uint8)
          [seg.fill(k) for k in range(1)]
          return seg

      def case2():
          v = torch.randn(7).numpy()
          v.sort()
          return v

      def case3():
          a = torch.randn(4, 5).numpy()
          np.clip(a, 0, 1, out=a)
          return a

      a = torch.randn(4, 5).numpy()
      v = torch.randn(7).numpy()
      pts = (torch.rand(5, 2) * 10).numpy()
      h, w = 11, 15
      out = (
          case1(), np.c_[pts, np.ones(5)], np.empty((0, 2)), np.full((h, w, 3), (1, 2, 3), dtype=np.uint8),
          np.full((2, 2), v[0]), np.full((h, w, 3), 114, dtype=np.uint8), np.full(2, 7), np.hypot(2, a),
          np.ones_like(a, dtype=bool), np.full_like(a, 2), np.empty_like(a).shape, np.identity(3),
          np.eye(2, 3, k=1), case2(), case3(),
      )
  - python: 'numpy.ones(shape: vector, dtype: dtype = torch.double) -> ndarray'
    cpp: torch::ones($shape, $dtype)
  - python: 'numpy.empty(shape: vector, dtype: dtype = torch.double) -> ndarray'
    cpp: torch::empty($shape, $dtype)
  - python: 'numpy.full(shape: vector, fill_value: ndarray, dtype: dtype)'
    same_as: np.broadcast_to(fill_value, shape).astype(dtype).copy()
  - python: 'numpy.full(shape: vector, fill_value: ndarray)'
    same_as: np.broadcast_to(fill_value, shape).copy()
  - python: 'numpy.full(shape: vector, fill_value: Scalar, dtype: dtype) -> ndarray'
    cpp: torch::full($shape, $fill_value, $dtype)
  - python: 'numpy.full(shape: vector, fill_value: Scalar) -> ndarray'
    cpp: torch::full($shape, $fill_value, torch::Scalar($fill_value).type())
  - python: 'numpy.zeros_like(a: ndarray, dtype: dtype | None = None) -> ndarray'
    same_as: torch.zeros_like(torch.from_numpy(a), dtype=dtype)
  - python: 'numpy.ones_like(a: ndarray, dtype: dtype | None = None) -> ndarray'
    same_as: torch.ones_like(torch.from_numpy(a), dtype=dtype)
  - python: 'numpy.full_like(a: ndarray, fill_value: Scalar, dtype: dtype | None = None) -> ndarray'
    same_as: torch.full_like(torch.from_numpy(a), fill_value, dtype=dtype)
  - python: 'numpy.empty_like(a: ndarray, dtype: dtype | None = None) -> ndarray'
    same_as: torch.empty_like(torch.from_numpy(a), dtype=dtype)
  - python: 'numpy.eye(N: int, *, dtype: dtype = torch.double) -> ndarray'
    cpp: torch::eye($N, $dtype)
  - python: 'numpy.eye(N: int, M: int, k: int = 0, dtype: dtype = torch.double) -> ndarray'
    same_as: torch.ones(N, M, dtype=dtype).triu(k).tril(k)
  - python: 'numpy.identity(n: int, dtype: dtype = torch.double)'
    same_as: np.eye(n, dtype=dtype)
  - python: 'numpy.ndarray.fill(self, value: Scalar) -> None'
    cpp: $self.fill_($value)
  - python: 'numpy.copyto(dst: ndarray, src: ndarray) -> None'
    cpp: torchxref::numpy::written_into($dst, $src)
  - python: 'numpy.copyto.out(dst: ndarray, src: ndarray) -> ndarray'
    cpp: torchxref::numpy::written_into($dst, $src)
