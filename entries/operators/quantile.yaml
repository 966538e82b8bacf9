title:
  en: 'quantile and nanquantile: percentiles'
  zh: quantile 与 nanquantile：分位数
summary:
  en: '`torch::quantile(x, q, dim, keepdim, interpolation)` takes `q` from 0 to 1, as a number or a tensor. To reach `interpolation` without a dimension, pass `std::nullopt` for `dim`.'
  zh: '`torch::quantile(x, q, dim, keepdim, interpolation)` 的 `q` 取值为 0 到 1，可以是数字或张量。不指定维度却要传 `interpolation` 时，`dim` 传 `std::nullopt`。'
python_api: [torch.quantile, torch.Tensor.quantile, torch.nanquantile, torch.Tensor.nanquantile]
cpp_api: ['torch::quantile', 'torch::Tensor::quantile', 'torch::nanquantile', 'torch::Tensor::nanquantile']
keywords: [percentile, quartile, 百分位数]
related: [median, nansum]
examples:
  - given:
      x: [[3.0, 9.0, 1.0], [8.0, 2.0, 5.0]]
    python: |
      out = torch.quantile(x, 0.5, interpolation="higher")
    cpp: |
      auto out = torch::quantile(
          x, 0.5, std::nullopt, /*keepdim=*/false, "higher");
    expect:
      out: {value: 5.0}
    older:
      - |
        auto out = torch::quantile(
            x, 0.5, c10::nullopt, /*keepdim=*/false, "higher");
  - title:
      en: Several quantiles for each row
      zh: 每行取多个分位数
    note:
      en: The quantiles form the first dimension of the result.
      zh: 各分位数构成结果的第一个维度。
    given:
      x: [[3.0, 9.0, 1.0], [8.0, 2.0, 5.0]]
      q: [0.25, 0.5, 1.0]
    python: |
      out = x.quantile(q, dim=1)
    cpp: |
      auto out = x.quantile(q, /*dim=*/1);
    expect:
      out: {value: [[2.0, 3.5], [3.0, 5.0], [9.0, 8.0]]}
    pitfalls:
      - title:
          en: q must have the dtype of the input
          zh: q 的 dtype 必须与输入一致
        why:
          en: A `q` created with `kDouble` does not fit a float input. Build it with `x.options()`.
          zh: 用 `kDouble` 创建的 `q` 不能用于 float 输入。请用 `x.options()` 创建它。
        cpp: |
          auto out = x.quantile(q.to(torch::kDouble), 1);
        outcome: {throws: q tensor must be same dtype as the input tensor}
  - title:
      en: Skip NaN
      zh: 忽略 NaN
    given:
      x: [[3.0, .nan, 1.0], [8.0, 2.0, .nan], [4.0, 9.0, 5.0]]
    python: |
      whole = torch.nanquantile(x, 0.5)
      rows = x.nanquantile(0.5, dim=1, keepdim=True)
    cpp: |
      auto whole = torch::nanquantile(x, 0.5);
      auto rows = x.nanquantile(0.5, 1, /*keepdim=*/true);
    expect:
      whole: {value: 4.0}
      rows: {value: [[2.0], [5.0], [5.0]]}
translate_older:
  - releases: 1.7-1.10
    python: 'torch.Tensor.quantile(self, q: Tensor, dim: int, keepdim: bool = False)'
    cpp: '$self.quantile($q, $dim, $keepdim).contiguous()'
  - releases: 1.7-1.10
    python: 'torch.quantile(input: Tensor, q: Tensor, dim: int, keepdim: bool = False)'
    same_as: 'input.quantile(q, dim, keepdim)'
