title:
  en: 'nansum, nanmean and nanmedian: skip NaN'
  zh: nansum、nanmean 与 nanmedian：忽略 NaN
summary:
  en: '`torch::nansum` and `torch::nanmean` take `dim`, `keepdim` and `dtype` by position. `torch::nanmedian` returns a tensor without a `dim`, and a tuple of values and indices with one.'
  zh: '`torch::nansum` 和 `torch::nanmean` 按位置接收 `dim`、`keepdim` 和 `dtype`。`torch::nanmedian` 不带 `dim` 时返回张量，带 `dim` 时返回由值和下标组成的元组。'
python_api: [torch.nansum, torch.Tensor.nansum, torch.nanmean, torch.Tensor.nanmean, torch.nanmedian, torch.Tensor.nanmedian]
cpp_api: ['torch::nansum', 'torch::Tensor::nansum', 'torch::nanmean', 'torch::Tensor::nanmean', 'torch::nanmedian', 'torch::Tensor::nanmedian']
keywords: [missing values, ignore NaN, 缺失值]
related: [sum, median, quantile]
examples:
  - given:
      x: [[3.0, .nan, 1.0], [8.0, 2.0, .nan], [4.0, 9.0, 5.0]]
    python: |
      total = torch.nansum(x)
      out = torch.nanmean(x, dim=1)
    cpp: |
      auto total = torch::nansum(x);
      auto out = torch::nanmean(x, /*dim=*/1);
    expect:
      total: {value: 32.0}
      out: {value: [2.0, 5.0, 6.0]}
  - title:
      en: Methods, with keepdim and dtype
      zh: 方法形式，带 keepdim 和 dtype
    note:
      en: Unlike `sum`, there is no overload that takes a dtype alone.
      zh: 与 `sum` 不同，这里没有只接收 dtype 的重载。
    given:
      x: [[3.0, .nan, 1.0], [8.0, 2.0, .nan], [4.0, 9.0, 5.0]]
    python: |
      s = x.nansum(dtype=torch.float64)
      m = x.nanmean(dim=0, keepdim=True)
    cpp: |
      auto s = x.nansum(
          std::nullopt, /*keepdim=*/false, torch::kFloat64);
      auto m = x.nanmean(0, /*keepdim=*/true);
    expect:
      s: {value: 32.0, dtype: float64}
      m: {value: [[5.0, 5.5, 3.0]]}
    older:
      - |
        auto s = x.nansum(
            c10::nullopt, /*keepdim=*/false, torch::kFloat64);
        auto m = x.nanmean(0, /*keepdim=*/true);
  - title:
      en: The median
      zh: 中位数
    given:
      x: [[3.0, .nan, 1.0], [8.0, 2.0, .nan], [4.0, 9.0, 5.0]]
    python: |
      mid = torch.nanmedian(x)
      values, idx = x.nanmedian(dim=1)
    cpp: |
      auto mid = torch::nanmedian(x);
      auto [values, idx] = x.nanmedian(/*dim=*/1);
    expect:
      mid: {value: 4.0}
      values: {value: [1.0, 2.0, 5.0]}
      idx: {value: [2, 1, 2]}
