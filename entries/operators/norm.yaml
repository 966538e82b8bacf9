title:
  en: 'norm: the length of a vector or matrix'
  zh: norm：向量或矩阵的范数
summary:
  en: '`x.norm(p, dim, keepdim)` takes `p` first, so Python’s `x.norm(dim=1)` is `x.norm(2, 1)`. `p` must be a number: there is no `"fro"` or `"nuc"`.'
  zh: '`x.norm(p, dim, keepdim)` 的第一个参数是 `p`，所以 Python 的 `x.norm(dim=1)` 要写成 `x.norm(2, 1)`。`p` 必须是数字，不支持 `"fro"` 或 `"nuc"`。'
python_api: [torch.norm, torch.Tensor.norm, torch.renorm, torch.Tensor.renorm, torch.Tensor.renorm_]
cpp_api: ['torch::norm', 'torch::Tensor::norm', 'torch::renorm', 'torch::Tensor::renorm', 'torch::Tensor::renorm_']
keywords: [L2, L1, Euclidean, Frobenius, magnitude, max norm, 模长, 二范数]
related: [cdist, clip-gradients]
examples:
  - given:
      x: [[3.0, -4.0], [5.0, 12.0], [0.0, 2.0]]
    python: |
      out = x.norm(dim=1)
    cpp: |
      auto out = x.norm(/*p=*/2, /*dim=*/1);
    expect:
      out: {value: [5.0, 13.0, 2.0]}
    pitfalls:
      - title:
          en: norm(1) returns a single number
          zh: norm(1) 只返回一个数
        why:
          en: The 1 is `p`, so this is the L1 norm of the whole tensor.
          zh: 这里的 1 是 `p`，算出的是整个张量的 L1 范数。
        cpp: |
          auto out = x.norm(1);
        outcome: {differs: {out: shape}}
  - title:
      en: Other orders, keepdim and dtype
      zh: 其他阶数、keepdim 与 dtype
    given:
      x: [[3.0, -4.0], [5.0, 12.0], [0.0, 2.0]]
    python: |
      fro = torch.norm(x, p="fro")
      l1 = torch.norm(x, p=1, dim=0, keepdim=True)
      peak = x.norm(p=float("inf"), dim=1)
      wide = x.norm(dim=1, dtype=torch.float64)
      nuc = torch.norm(x, p="nuc")
    cpp: |
      auto fro = torch::norm(x);
      auto l1 = torch::norm(x, 1, 0, /*keepdim=*/true);
      auto peak = x.norm(INFINITY, /*dim=*/1);
      auto wide = x.norm(2, 1, false, torch::kFloat64);
      auto nuc = torch::linalg_matrix_norm(x, "nuc");
    expect:
      fro: {value: 14.071247}
      l1: {value: [[8.0, 18.0]]}
      peak: {value: [4.0, 12.0, 2.0]}
      wide: {dtype: float64}
      nuc: {}
  - title:
      en: Cap the norm of each row
      zh: 限制每一行的范数
    note:
      en: 'In `renorm`, `dim` names the dimension that is kept: 0 treats each row as one vector. In `norm` it names the one that is reduced.'
      zh: '`renorm` 的 `dim` 指保留的维度：0 表示把每一行当作一个向量。而 `norm` 的 `dim` 指被归约的维度。'
    given:
      x: [[3.0, -4.0], [0.0, 2.0]]
      w: [[6.0, 8.0], [1.0, 0.0]]
    python: |
      rows = torch.renorm(x, p=2, dim=0, maxnorm=2.5)
      cols = x.renorm(p=1, dim=1, maxnorm=3)
      w.renorm_(p=2, dim=0, maxnorm=5)
    cpp: |
      auto rows = torch::renorm(x, 2, /*dim=*/0, 2.5);
      auto cols = x.renorm(1, /*dim=*/1, /*maxnorm=*/3);
      w.renorm_(2, /*dim=*/0, /*maxnorm=*/5);
    expect:
      rows: {value: [[1.5, -2.0], [0.0, 2.0]]}
      cols: {value: [[3.0, -2.0], [0.0, 1.0]]}
      w: {value: [[3.0, 4.0], [1.0, 0.0]]}
translate:
  - python: 'torch.Tensor.norm(self, p: Literal[''fro''] = ''fro'', dim=None, keepdim=False)'
    same_as: torch.linalg.vector_norm(self, 2, dim, keepdim)
  - python: 'torch.Tensor.norm(self, p: float = 2, dim=None, keepdim=False)'
    same_as: torch.linalg.vector_norm(self, p, dim, keepdim)
  - python: 'torch.Tensor.norm(self, p: Literal[''nuc''], dim=(-2, -1), keepdim=False)'
    same_as: torch.linalg.matrix_norm(self, p, dim, keepdim)
  - python: 'torch.norm(input: Tensor, *args, **kwargs)'
    same_as: input.norm(*args, **kwargs)
  - python: 'torch.Tensor.norm(self, p: float = 2, dim=None, keepdim=False, *, dtype: dtype)'
    same_as: torch.linalg.vector_norm(self, p, dim, keepdim, dtype=dtype)
  - python: 'torch.Tensor.norm(self, p: Literal["fro", None] = "fro", dim=None, keepdim=False, *, dtype=None)'
    same_as: torch.linalg.vector_norm(self, 2, dim, keepdim, dtype=dtype)
    example: |
      x = torch.randn(2, 3)
      out = x.norm(p=None, dim=1), torch.norm(x, "fro", dtype=torch.double)
translate_older:
  - releases: 1.0-1.8
    python: 'torch.linalg.vector_norm(x: Tensor, ord: float, dim: int, keepdim: bool)'
    cpp: '$x.norm($ord, $dim, $keepdim)'
