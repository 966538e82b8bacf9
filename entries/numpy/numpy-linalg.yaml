title:
  en: np.linalg.svd, norm, inv and solve
  zh: np.linalg.svd、norm、inv 与 solve
summary:
  en: Each is `torch::linalg_` and its NumPy name, with NumPy's results. The older `torch::svd` gives `V` where NumPy gives its transpose.
  zh: 在 NumPy 的函数名前加上 `torch::linalg_` 即可，结果与 NumPy 一致。较早的 `torch::svd` 返回的是 `V`，而 NumPy 返回的是它的转置。
notes:
  en: NumPy inverts and solves `float32` in `float64`, and rounds at the end. Convert first to get its digits.
  zh: NumPy 对 `float32` 求逆和解方程时，内部用 `float64` 计算，最后才舍入。先转换类型才能得到相同的精度。
python_api: []
cpp_api: ['torch::linalg_svd']
keywords: [np.linalg.lstsq, np.linalg.pinv, np.linalg.det, Umeyama, Kabsch, 奇异值分解, 相似变换]
related: [numpy-dot, cv2-warp]
examples:
  - given:
      m: {value: [[2.0, 1.0, 0.0], [-1.0, 3.0, 1.0], [0.5, 0.0, 1.0]], dtype: float64}
    python: |
      import numpy as np

      u, s, vt = np.linalg.svd(m.numpy())
      out = torch.from_numpy(u @ vt)
    cpp: |
      auto [u, s, vt] = torch::linalg_svd(m);
      auto out = u.matmul(vt);
    expect:
      out: {value: [[0.900076241, 0.408823815, -0.150750948], [-0.357516722, 0.890677701, 0.28084698], [0.249087441, -0.198887709, 0.947839188]], dtype: float64}
    pitfalls:
      - title:
          en: The rotation is wrong
          zh: 求出的旋转不对
        why:
          en: The third result of `torch::svd` is not transposed.
          zh: '`torch::svd` 的第三个结果没有经过转置。'
        cpp: |
          auto [u, s, vt] = torch::svd(m);
          auto out = u.matmul(vt);
        outcome: {differs: {out: value}}
translate:
  - python: 'numpy.linalg.norm(x: ndarray, ord: None = None, axis: ints | None = None, keepdims: bool = False) -> ndarray'
    cpp: torch::linalg_vector_norm(torchxref::floats($x), 2, $axis, $keepdims)
    example: |
      import numpy as np

      def case1():
          d = torch.randn(4, 5).double().numpy()
          u, s, vt = np.linalg.svd(d[:, :4])
          return u @ np.diag(s) @ vt

      a = torch.randn(4, 5).numpy()
      d = torch.randn(4, 5).double().numpy()
      v = torch.randn(7).numpy()
      out = (
          np.asarray(np.linalg.norm(v)), np.linalg.norm(a, ord=2, axis=1, keepdims=True),
          np.asarray(np.linalg.norm(v, 2)), np.asarray(np.linalg.det(d[:, :4])), case1(),
          np.linalg.inv(d[:, :4]), np.linalg.pinv(d), np.linalg.solve(d[:, :4], d[:, 4]),
          np.linalg.lstsq(d.T, d[0], rcond=None)[0], np.asarray(np.linalg.matrix_rank(d)),
          np.linalg.cholesky(d @ d.T), np.linalg.eigh(d @ d.T)[0],
      )
  - python: 'numpy.linalg.norm(x: ndarray, ord: float, axis: int, keepdims: bool = False) -> ndarray'
    cpp: torch::linalg_vector_norm(torchxref::floats($x), $ord, $axis, $keepdims)
  - python: 'numpy.linalg.norm(x: ndarray, ord: float) -> ndarray'
    cpp: torch::linalg_norm(torchxref::floats($x), torch::Scalar($ord))
  - python: 'numpy.linalg.det(a: ndarray) -> ndarray'
    cpp: torch::linalg_det($a.to(torch::kDouble)).to(torchxref::floats($a).scalar_type())
  - python: 'numpy.linalg.svd(a: ndarray, full_matrices: bool = True) -> tuple[ndarray, ndarray, ndarray]'
    cpp: torch::linalg_svd(torchxref::floats($a), $full_matrices)
    assumes: the signs of the singular vectors do not matter; NumPy and LibTorch may choose others
  - python: 'numpy.linalg.inv(a: ndarray) -> ndarray'
    cpp: torch::linalg_inv($a.to(torch::kDouble)).to(torchxref::floats($a).scalar_type()).contiguous()
  - python: 'numpy.linalg.pinv(a: ndarray, rcond: float = 1e-15) -> ndarray'
    cpp: torch::linalg_pinv($a.to(torch::kDouble), std::optional<double>(0), std::optional<double>($rcond)).to(torchxref::floats($a).scalar_type())
  - python: 'numpy.linalg.solve(a: ndarray, b: ndarray) -> ndarray'
    cpp: torchxref::numpy::solve($a, $b)
  - python: 'numpy.linalg.lstsq(a: ndarray, b: ndarray, rcond: float | None = None) -> tuple[ndarray, ndarray, ndarray, ndarray]'
    cpp: torchxref::numpy::lstsq($a, $b, $rcond)
  - python: 'numpy.linalg.matrix_rank(A: ndarray) -> ndarray'
    cpp: torch::linalg_matrix_rank(torchxref::floats($A))
  - python: 'numpy.linalg.cholesky(a: ndarray) -> ndarray'
    cpp: torch::linalg_cholesky($a.to(torch::kDouble)).to(torchxref::floats($a).scalar_type()).contiguous()
  - python: 'numpy.linalg.eigh(a: ndarray) -> tuple[ndarray, ndarray]'
    cpp: torch::linalg_eigh(torchxref::floats($a))
    assumes: the signs of the eigenvectors do not matter; NumPy and LibTorch may choose others
