title: {en: "linalg.qr and qr: QR decomposition", zh: linalg.qr 与 qr：QR 分解}
summary:
  en: "`torch::linalg_qr(A, mode)` returns the tuple `Q, R`. The mode is a string, where the deprecated `torch::qr` has a bool."
  zh: "`torch::linalg_qr(A, mode)` 返回元组 `Q, R`。`mode` 是字符串，而已弃用的 `torch::qr` 用的是布尔值。"
python_api: [torch.linalg.qr, torch.qr, torch.Tensor.qr]
cpp_api: ["torch::linalg_qr", "torch::qr", "torch::Tensor::qr"]
keywords: [orthonormal basis, Gram-Schmidt, 正交化, 正交基]
related: [geqrf, linalg-lstsq]
examples:
  - note:
      en: "The diagonal of `R` may be negative. Multiplying by its signs makes the basis unique for a matrix of full column rank."
      zh: "`R` 的对角元可能为负。对列满秩的矩阵，乘上这些符号后得到的基是唯一的。"
    given:
      A: {value: [[1.0, 2.0], [3.0, 5.0], [4.0, -1.0]], dtype: float64}
    python: |
      Q, R = torch.linalg.qr(A)
      basis = Q * R.diagonal().sign()
    cpp: |
      auto [Q, R] = torch::linalg_qr(A);
      auto basis = Q * R.diagonal().sign();
    expect:
      basis: {value: [[0.196116135, 0.309426374], [0.588348405, 0.721994872], [0.784464541, -0.618852748]], dtype: float64}
  - title: {en: "A square Q, or no Q", zh: 方阵形式的 Q，或不求 Q}
    note:
      en: "With `\"r\"` the result is still a pair, and `Q` is empty."
      zh: "使用 `\"r\"` 时返回的仍是两个张量，其中 `Q` 为空。"
    given:
      A: {value: [[1.0, 2.0], [3.0, 5.0], [4.0, -1.0]], dtype: float64}
    python: |
      Q, R = torch.linalg.qr(A, mode="complete")
      full = R.abs()
      none, R2 = torch.linalg.qr(A, mode="r")
      small = R2.abs()
    cpp: |
      auto [Q, R] = torch::linalg_qr(A, /*mode=*/"complete");
      auto full = R.abs();
      auto [none, R2] = torch::linalg_qr(A, /*mode=*/"r");
      auto small = R2.abs();
    expect:
      full: {value: [[5.09901951, 2.54950976], [0.0, 4.84767986], [0.0, 0.0]], dtype: float64}
      none: {shape: [0], dtype: float64}
      small: {value: [[5.09901951, 2.54950976], [0.0, 4.84767986]], dtype: float64}
  - title: {en: The deprecated qr, zh: 已弃用的 qr}
    note:
      en: "2.14 removes them. `linalg_qr` works before and after."
      zh: "2.14 移除了它们，`linalg_qr` 在前后版本中都可用。"
    given:
      A: {value: [[1.0, 2.0], [3.0, 5.0], [4.0, -1.0]], dtype: float64}
    python: |
      Q, R = torch.qr(A)
      reduced = R.abs()
      Q2, R2 = A.qr(some=False)
      complete = R2.abs()
    cpp: |
      auto [Q, R] = torch::qr(A);
      auto reduced = R.abs();
      auto [Q2, R2] = A.qr(/*some=*/false);
      auto complete = R2.abs();
    expect:
      reduced: {value: [[5.09901951, 2.54950976], [0.0, 4.84767986]], dtype: float64}
      complete: {value: [[5.09901951, 2.54950976], [0.0, 4.84767986], [0.0, 0.0]], dtype: float64}
    also:
      - |
        auto [Q, R] = torch::linalg_qr(A);
        auto reduced = R.abs();
        auto [Q2, R2] = torch::linalg_qr(A, /*mode=*/"complete");
        auto complete = R2.abs();
translate_older:
  - releases: 2.14-2.16
    python: 'torch.qr(input: Tensor, some: bool = True)'
    same_as: torch.linalg.qr(input, "reduced" if some else "complete")
  - releases: 2.14-2.16
    python: 'torch.Tensor.qr(self, some: bool = True)'
    same_as: torch.linalg.qr(self, "reduced" if some else "complete")
  - releases: 1.2-1.8
    python: 'torch.qr(input: Tensor, some: bool = True) -> tuple[Tensor, Tensor]'
    cpp: 'pytorch::by_columns(torch::qr($input, $some))'
  - releases: 1.2-1.8
    python: 'torch.Tensor.qr(self, some: bool = True)'
    same_as: 'torch.qr(self, some)'
