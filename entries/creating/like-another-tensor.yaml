title:
  en: Create with another tensor's dtype and device
  zh: 按另一个张量的类型和设备创建
summary:
  en: "Pass `x.options()` to a factory to match the dtype, device and layout of `x`. The `_like` factories take the shape too."
  zh: "把 `x.options()` 传给工厂函数，即可沿用 `x` 的类型、设备和布局。`_like` 系列还会沿用形状。"
python_api: [torch.zeros_like, torch.ones_like, torch.full_like, torch.empty_like]
cpp_api: ['torch::Tensor::options', 'torch::zeros_like', 'torch::ones_like', 'torch::full_like', "torch::empty_like"]
keywords: [same device, same shape, 相同设备, 相同形状]
related: [new-tensor, tensor-options]
examples:
  - given:
      x: {value: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], dtype: float64}
    python: |
      out = torch.zeros(4, dtype=x.dtype, device=x.device)
    cpp: |
      auto out = torch::zeros({4}, x.options());
    expect:
      out: {dtype: float64, shape: [4]}
    survivors:
      drop device=x.device in zeros: Every `given` is on the CPU.
    pitfalls:
      - title:
          en: Passing x.device() loses the dtype
          zh: 只传 x.device() 会丢掉类型
        why:
          en: A bare device leaves the dtype at its default, float32.
          zh: 只传设备时，类型仍是默认的 float32。
        cpp: |
          auto out = torch::zeros({4}, x.device());
        outcome: {differs: {out: dtype}}
  - title:
      en: The same device, another dtype
      zh: 设备相同，类型不同
    given:
      x: {value: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], dtype: float64}
    python: |
      out = torch.arange(3, device=x.device)
    cpp: |
      auto out = torch::arange(3, x.device());
    expect:
      out: {value: [0, 1, 2], dtype: int64}
    survivors:
      drop device=x.device in arange: Every `given` is on the CPU.
    also:
      - |
        auto out = torch::arange(3, x.options().dtype(torch::kLong));
    pitfalls:
      - title:
          en: Indices come out as floats
          zh: 下标变成了浮点数
        why:
          en: '`x.options()` brings the dtype of `x` along. Override it, or pass only the device.'
          zh: '`x.options()` 会带上 `x` 的类型。请覆盖类型，或者只传设备。'
        cpp: |
          auto out = torch::arange(3, x.options());
        outcome: {differs: {out: dtype}}
  - title:
      en: The same shape too
      zh: 形状也相同
    note:
      en: '`full_like` keeps the integer dtype of `x`, so 2.7 becomes 2.'
      zh: '`full_like` 沿用 `x` 的整数类型，所以 2.7 变成了 2。'
    given:
      x: [4, 1, 7]
    python: |
      a = torch.zeros_like(x)
      b = torch.ones_like(x, dtype=torch.bool)
      c = torch.full_like(x, 2.7)
    cpp: |
      auto a = torch::zeros_like(x);
      auto b = torch::ones_like(x, torch::kBool);
      auto c = torch::full_like(x, 2.7);
    expect:
      a: {value: [0, 0, 0], dtype: int64}
      b: {dtype: bool}
      c: {value: [2, 2, 2], dtype: int64}
  - title:
      en: The same shape, uninitialised
      zh: 形状相同，但不初始化
    note:
      en: A transposed input gives a transposed layout, which matters if you then fill it through `data_ptr`.
      zh: 输入是转置过的，结果的内存布局也是转置的；随后通过 `data_ptr` 填充时要留意。
    given:
      x: {value: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], dtype: float64}
    python: |
      a = torch.empty_like(x)
      b = torch.empty_like(x, dtype=torch.int32)
      c = torch.empty_like(x.t())
    cpp: |
      auto a = torch::empty_like(x);
      auto b = torch::empty_like(x, torch::kInt);
      auto c = torch::empty_like(x.t());
    expect:
      a: {shape: [2, 3], dtype: float64}
      b: {shape: [2, 3], dtype: int32}
      c: {shape: [3, 2], contiguous: false}
    unspecified: [a, b, c]
translate_older:
  - releases: 1.0-1.5
    python: 'torch.zeros_like(input: Tensor, *, dtype: dtype)'
    same_as: torch.zeros(input.shape, dtype=dtype, device=input.device)
  - releases: 1.0-1.5
    python: 'torch.ones_like(input: Tensor, *, dtype: dtype)'
    same_as: torch.ones(input.shape, dtype=dtype, device=input.device)
  - releases: 1.0-1.5
    python: 'torch.empty_like(input: Tensor, *, dtype: dtype)'
    same_as: torch.empty(input.shape, dtype=dtype, device=input.device)
  - releases: 1.0-1.5
    python: 'torch.full_like(input: Tensor, fill_value, *, dtype: dtype)'
    same_as: torch.full(input.shape, fill_value, dtype=dtype, device=input.device)
  - releases: 1.0-1.4
    python: 'torch.empty_like(input: Tensor)'
    cpp: 'pytorch::laid_out_like(torch::empty_like($input), $input)'
  - releases: 1.0-1.4
    python: 'torch.zeros_like(input: Tensor)'
    cpp: 'pytorch::laid_out_like(torch::zeros_like($input), $input)'
  - releases: 1.0-1.4
    python: 'torch.ones_like(input: Tensor)'
    cpp: 'pytorch::laid_out_like(torch::ones_like($input), $input)'
