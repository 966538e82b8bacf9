title:
  en: 'nan_to_num: replace NaN and infinity'
  zh: nan_to_num：替换 NaN 和无穷大
summary:
  en: '`torch::nan_to_num(x, nan, posinf, neginf)` takes its replacements by position; skip one with `std::nullopt`. By default NaN becomes 0 and the infinities become the extreme finite values of the dtype.'
  zh: '`torch::nan_to_num(x, nan, posinf, neginf)` 按位置接收替换值，要跳过某一个就传 `std::nullopt`。默认把 NaN 换成 0，把无穷大换成该 dtype 的最大、最小有限值。'
python_api: [torch.nan_to_num, torch.Tensor.nan_to_num, torch.Tensor.nan_to_num_]
cpp_api: ["torch::nan_to_num", "torch::Tensor::nan_to_num", "torch::Tensor::nan_to_num_"]
keywords: [fill NaN, remove NaN, NaN to zero, 去除 NaN, NaN 置零]
related: [isnan, masked-fill]
examples:
  - given:
      x: [1.5, .nan, .inf, -.inf]
    python: |
      out = torch.nan_to_num(x, nan=-1, posinf=9, neginf=-9)
    cpp: |
      auto out = torch::nan_to_num(
          x, /*nan=*/-1, /*posinf=*/9, /*neginf=*/-9);
    expect:
      out: {value: [1.5, -1.0, 9.0, -9.0]}
  - title: {en: Set only the infinities, zh: 只指定无穷大的替换值}
    given:
      x: [1.5, .nan, .inf, -.inf]
    python: |
      out = x.nan_to_num(posinf=9, neginf=-9)
    cpp: |
      auto out = x.nan_to_num(
          std::nullopt, /*posinf=*/9, /*neginf=*/-9);
    expect:
      out: {value: [1.5, 0.0, 9.0, -9.0]}
    older:
      - |
        auto out = x.nan_to_num(
            c10::nullopt, /*posinf=*/9, /*neginf=*/-9);
    pitfalls:
      - title: {en: The replacements land on the wrong values, zh: 替换值错位了}
        why:
          en: The first number is always for NaN, so here NaN becomes 9 and `inf` becomes -9.
          zh: 第一个数字总是用于 NaN，于是 NaN 变成 9，`inf` 变成 -9。
        cpp: |
          auto out = x.nan_to_num(9, -9);
        outcome: {differs: {out: value}}
  - title: {en: 'In place, with the defaults', zh: 使用默认值原地替换}
    given:
      x: [1.5, .nan, .inf, -.inf]
    python: |
      x.nan_to_num_()
    cpp: |
      x.nan_to_num_();
    expect:
      x: {value: [1.5, 0.0, 3.402823e+38, -3.402823e+38]}
