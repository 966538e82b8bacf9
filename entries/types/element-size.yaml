title:
  en: Bytes per element and per tensor
  zh: 每个元素及整个张量占多少字节
summary:
  en: 'Use `x.element_size()` and `x.nbytes()`. `sizeof(torch::kFloat)` is 1: it measures the enum constant, not the type that it names.'
  zh: 用 `x.element_size()` 和 `x.nbytes()`。`sizeof(torch::kFloat)` 等于 1：它量的是枚举常量，而不是它代表的类型。
python_api: [torch.Tensor.element_size, torch.Tensor.nbytes]
cpp_api: ['torch::Tensor::element_size', 'torch::Tensor::nbytes', 'c10::elementSize']
keywords: [memcpy, itemsize, 'sizeof(torch::kU8)', memory size, 字节数, 内存大小]
related: [dtype-names]
examples:
  - given:
      x: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
    python: |
      each = x.element_size()
      total = x.nbytes
    cpp: |
      auto each = x.element_size();
      auto total = x.nbytes();
    expect:
      each: {value: 4}
      total: {value: 24}
    pitfalls:
      - title:
          en: memcpy copies only a quarter of the data
          zh: memcpy 只复制了四分之一的数据
        why:
          en: Every dtype constant is a one-byte enum. `sizeof(torch::kU8)` is right by accident, and the pattern breaks with any wider dtype.
          zh: 每个类型常量都是单字节的枚举。`sizeof(torch::kU8)` 只是碰巧正确，换成更宽的类型就错了。
        cpp: |
          auto each = sizeof(torch::kFloat);
          auto total = each * x.numel();
        outcome: {differs: {each: value, total: value}}
  - title:
      en: From a dtype, with no tensor
      zh: 只有 dtype、没有张量时
    python: |
      out = torch.int64.itemsize
    cpp: |
      auto out = c10::elementSize(torch::kInt64);
    expect:
      out: {value: 8}
translate:
  - python: torch.Tensor.nbytes -> int
    cpp: static_cast<int64_t>($self.nbytes())
  - python: torch.dtype.itemsize -> int
    cpp: static_cast<int64_t>(c10::elementSize($self))
translate_older:
  - releases: 1.0-1.4
    python: 'torch.Tensor.element_size(self) -> int'
    cpp: 'static_cast<int64_t>($self.dtype().itemsize())'
