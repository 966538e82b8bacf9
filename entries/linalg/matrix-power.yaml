title: {en: matrix_power and matrix_exp, zh: matrix_power 与 matrix_exp：矩阵的幂和指数}
summary:
  en: "`torch::linalg_matrix_power` and `torch::linalg_matrix_exp` work on the matrix as a whole, where `pow` and `exp` work on each element. The power is an integer; a negative one inverts."
  zh: "`torch::linalg_matrix_power` 和 `torch::linalg_matrix_exp` 作用于整个矩阵，而 `pow` 和 `exp` 是逐元素运算。幂次必须是整数，为负时会求逆。"
python_api:
  - torch.linalg.matrix_power
  - torch.matrix_power
  - torch.Tensor.matrix_power
  - torch.linalg.matrix_exp
  - torch.matrix_exp
  - torch.Tensor.matrix_exp
cpp_api:
  - "torch::linalg_matrix_power"
  - "torch::matrix_power"
  - "torch::Tensor::matrix_power"
  - "torch::linalg_matrix_exp"
  - "torch::matrix_exp"
  - "torch::Tensor::matrix_exp"
keywords: [expm, matrix exponential, 矩阵指数]
related: [power, matmul]
examples:
  - given:
      A: [[2.0, 1.0], [4.0, 3.0]]
    python: |
      out = torch.linalg.matrix_power(A, 3)
    cpp: |
      auto out = torch::linalg_matrix_power(A, 3);
    expect:
      out: {value: [[36.0, 23.0], [92.0, 59.0]]}
  - title: {en: The aliases of matrix_power, zh: matrix_power 的别名}
    folded: true
    given:
      A: [[2.0, 1.0], [4.0, 3.0]]
    python: |
      squared = torch.matrix_power(A, 2)
      inverted = A.matrix_power(-1)
    cpp: |
      auto squared = torch::matrix_power(A, 2);
      auto inverted = A.matrix_power(-1);
    expect:
      squared: {value: [[8.0, 5.0], [20.0, 13.0]]}
      inverted: {value: [[1.5, -0.5], [-2.0, 1.0]]}
  - title: {en: The matrix exponential, zh: 矩阵指数}
    given:
      A: {value: [[0.1, -0.5], [0.8, 0.3]], dtype: float64}
    python: |
      exp_A = torch.linalg.matrix_exp(A)
      exp_twice = torch.matrix_exp(2 * A)
      exp_minus = (-A).matrix_exp()
    cpp: |
      auto exp_A = torch::linalg_matrix_exp(A);
      auto exp_twice = torch::matrix_exp(2 * A);
      auto exp_minus = (-A).matrix_exp();
    expect:
      exp_A: {value: [[0.876515389, -0.571772704], [0.914836327, 1.10522447]], dtype: float64}
      exp_twice: {value: [[0.245200786, -1.13310476], [1.81296761, 0.69844269]], dtype: float64}
      exp_minus: {value: [[0.740854118, 0.383270706], [-0.613233129, 0.587545836]], dtype: float64}
translate_older:
  - releases: 1.0-1.8
    python: 'torch.Tensor.matrix_power(self, n: Literal[-1])'
    cpp: 'pytorch::by_columns($self.inverse())'
  - releases: 1.0-1.8
    python: 'torch.matrix_power(input: Tensor, n: Literal[-1])'
    same_as: 'input.matrix_power(-1)'
