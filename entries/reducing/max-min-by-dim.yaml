title:
  en: max and min along a dimension, with indices
  zh: 沿某一维求最大值、最小值及其下标
summary:
  en: '`torch::max(x, dim)` returns a `std::tuple` of values and indices. Unpack it with `auto [values, indices]`; it has no named fields.'
  zh: '`torch::max(x, dim)` 返回由数值和下标组成的 `std::tuple`。用 `auto [values, indices]` 解包，它没有具名字段。'
python_api: [torch.max, torch.Tensor.min, torch.Tensor.amax, torch.Tensor.amin]
cpp_api: ['torch::max', 'torch::Tensor::min', 'torch::Tensor::amax', 'torch::Tensor::amin']
keywords: ['std::get', row maximum, 同时拿最大值和下标, 每行最大值]
related: [max-min, argmax-argmin, topk]
examples:
  - given:
      x: [[3.0, -1.0, 5.0], [2.0, 7.0, -4.0]]
    python: |
      values, indices = torch.max(x, dim=1)
    cpp: |
      auto [values, indices] = torch::max(x, /*dim=*/1);
    expect:
      values: {value: [5.0, 7.0]}
      indices: {value: [2, 1]}
    also:
      - |
        auto result = torch::max(x, 1);
        auto values = std::get<0>(result);
        auto indices = std::get<1>(result);
    pitfalls:
      - title:
          en: The tuple has no .values
          zh: 元组没有 .values
        why:
          en: Python returns a named tuple. In C++, `std::get<0>` is the values and `std::get<1>` the indices.
          zh: Python 返回的是具名元组。C++ 中 `std::get<0>` 是数值，`std::get<1>` 是下标。
        cpp: |
          auto values = torch::max(x, 1).values;
        outcome:
          compile_error:
            gcc: has no member named 'values'
            clang: no member named 'values'
  - title:
      en: Only the values, keeping the dimension
      zh: 只取数值并保留维度
    given:
      x: [[3.0, -1.0, 5.0], [2.0, 7.0, -4.0]]
    python: |
      out = x.min(dim=1, keepdim=True).values
    cpp: |
      auto out = std::get<0>(x.min(1, /*keepdim=*/true));
    expect:
      out: {value: [[-1.0], [-4.0]]}
  - title:
      en: Over several dimensions
      zh: 同时沿多个维度
    note:
      en: '`amax` and `amin` return a plain tensor, without indices.'
      zh: '`amax` 和 `amin` 直接返回张量，不带下标。'
    given:
      x: [[[1.0, 8.0], [3.0, 2.0], [0.0, 5.0]], [[4.0, 6.0], [9.0, 7.0], [2.0, 1.0]]]
    python: |
      hi = x.amax(dim=(0, 2))
      lo = x.amin(dim=(0, 2))
    cpp: |
      auto hi = x.amax({0, 2});
      auto lo = x.amin({0, 2});
    expect:
      hi: {value: [8.0, 9.0, 5.0]}
      lo: {value: [1.0, 2.0, 0.0]}
    older:
      - |
        auto hi = x.max_values(2).max_values(0);
        auto lo = x.min_values(2).min_values(0);
translate_older:
  - releases: 1.0-1.6
    python: 'torch.Tensor.amax(self, dim: int, keepdim: bool = False)'
    same_as: self.max(dim, keepdim)[0]
    assumes: no gradient flows to tied extremes; this release gives all of it to one of them
  - releases: 1.0-1.6
    python: 'torch.Tensor.amin(self, dim: int, keepdim: bool = False)'
    same_as: self.min(dim, keepdim)[0]
    assumes: no gradient flows to tied extremes; this release gives all of it to one of them
  - releases: 1.0-1.6
    python: 'torch.Tensor.amax(self, dim: list[int], keepdim: bool = False)'
    cpp: 'pytorch::extreme_over($self, $dim, $keepdim, /*is_max=*/true)'
    assumes: no gradient flows to tied extremes; this release gives all of it to one of them
  - releases: 1.0-1.6
    python: 'torch.Tensor.amin(self, dim: list[int], keepdim: bool = False)'
    cpp: 'pytorch::extreme_over($self, $dim, $keepdim, /*is_max=*/false)'
    assumes: no gradient flows to tied extremes; this release gives all of it to one of them
