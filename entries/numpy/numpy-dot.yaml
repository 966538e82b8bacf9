title:
  en: np.dot and np.einsum
  zh: np.dot 与 np.einsum
summary:
  en: For vectors and matrices `np.dot` is `torch::matmul`, and both sides need one dtype. `torch::dot` takes only vectors.
  zh: 对向量和矩阵，`np.dot` 对应 `torch::matmul`，且两边的类型必须一致。`torch::dot` 只接受向量。
python_api: []
cpp_api: ['torch::matmul']
keywords: [np.matmul, np.outer, np.cross, np.inner, 矩阵乘法]
related: [numpy-dtypes, numpy-linalg, matmul]
examples:
  - given:
      points: [[1.0, 2.0], [0.0, -1.0], [3.0, 4.0]]
      turn: {value: [[0.0, 1.0], [-2.0, 0.5]], dtype: float64}
    python: |
      import numpy as np
      moved = np.dot(points.numpy(), turn.numpy())
      out = torch.from_numpy(moved)
    cpp: |
      auto out = torch::matmul(points.to(torch::kDouble), turn);
    expect:
      out: {value: [[-4.0, 2.0], [2.0, -0.5], [-8.0, 5.0]], dtype: float64}
    pitfalls:
      - title:
          en: matmul does not promote
          zh: matmul 不做类型提升
        why:
          en: NumPy widens `float32` to `float64` here. In C++, convert the narrower side.
          zh: NumPy 在这里会把 `float32` 提升为 `float64`。在 C++ 中要自己转换较窄的一方。
        cpp: |
          auto out = torch::matmul(points, turn);
        outcome: {throws: have the same dtype}
      - title:
          en: torch::dot refuses matrices
          zh: torch::dot 不接受矩阵
        why:
          en: It is only the product of two vectors.
          zh: 它只计算两个向量的内积。
        cpp: |
          auto out = torch::dot(points.to(torch::kDouble), turn);
        outcome: {throws: 1D tensors expected}
translate:
  - python: 'numpy.dot(a: ndarray, b: ndarray) -> ndarray'
    cpp: torchxref::numpy::dot($a, $b)
    example: |
      import numpy as np

      a = torch.randn(4, 5).numpy()
      d = torch.randn(4, 5).double().numpy()
      v = torch.randn(7).numpy()
      n = torch.randint(5, (4, 5)).numpy()
      out = (
          a.dot(d.T), a @ d.T, np.einsum("ij->j", a), np.einsum("ij,kj->ik", a, d),
          np.einsum("i,j,k", v, v, v), np.outer(np.hanning(3), np.hanning(3)), np.asarray(np.inner(v, v)),
          np.cross(v[:3], v[3:6]), np.kron(n, np.ones((2, 2))), np.subtract.outer(v, v),
          np.asarray(np.trace(a)),
      )
  - python: numpy.ndarray.dot(self, *args, **kwargs)
    same_as: np.dot(self, *args, **kwargs)
  - python: 'numpy.matmul(x1: ndarray, x2: ndarray) -> ndarray'
    cpp: torchxref::numpy::matmul($x1, $x2)
  - python: 'numpy.einsum(subscripts: str, a: ndarray) -> ndarray'
    cpp: torchxref::numpy::einsum($subscripts, {$a})
  - python: 'numpy.einsum(subscripts: str, a: ndarray, b: ndarray) -> ndarray'
    cpp: torchxref::numpy::einsum($subscripts, {$a, $b})
  - python: 'numpy.einsum(subscripts: str, a: ndarray, b: ndarray, c: ndarray) -> ndarray'
    cpp: torchxref::numpy::einsum($subscripts, {$a, $b, $c})
  - python: 'numpy.outer(a: ndarray, b: ndarray) -> ndarray'
    same_as: a.reshape(-1, 1) * b.reshape(1, -1)
  - python: 'numpy.inner(a: ndarray, b: ndarray) -> ndarray'
    cpp: torch::inner(torchxref::promoted($a, $b), torchxref::promoted($b, $a))
  - python: 'numpy.cross(a: ndarray, b: ndarray) -> ndarray'
    cpp: torch::linalg_cross(torchxref::promoted($a, $b), torchxref::promoted($b, $a))
    assumes: the vectors have three elements, and the arrays as many dimensions; the C++ throws otherwise
  - python: 'numpy.kron(a: ndarray, b: ndarray) -> ndarray'
    cpp: torch::kron(torchxref::promoted($a, $b).contiguous(), $b.contiguous())
  - python: 'numpy.subtract.outer(a: ndarray, b: ndarray)'
    same_as: a.reshape(*a.shape, *[1] * b.ndim) - b
  - python: 'numpy.trace(a: ndarray)'
    same_as: np.diagonal(a).sum(-1)
