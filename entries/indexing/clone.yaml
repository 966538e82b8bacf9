title:
  en: "clone: a copy with its own memory"
  zh: clone：拥有独立内存的副本
summary:
  en: "`x.clone()` copies the data. `auto y = x;` copies only the handle, and a slice still shares memory with its source."
  zh: "`x.clone()` 复制数据。`auto y = x;` 只复制句柄，切片也仍与原张量共享内存。"
python_api: [torch.Tensor.clone, torch.clone]
cpp_api: ["torch::Tensor::clone", "torch::clone"]
keywords: [deep copy, duplicate, 深拷贝, 浅拷贝, 复制张量]
related: [index-slices, narrow]
examples:
  - given:
      x: [[1, 2, 3], [4, 5, 6]]
    python: |
      out = x[0].clone()
      out += 10
    cpp: |
      auto out = x[0].clone();
      out += 10;
    expect:
      out: {value: [11, 12, 13], copy_of: x}
      x: {value: [[1, 2, 3], [4, 5, 6]]}
    pitfalls:
      - title:
          en: Changing the slice changes the original
          zh: 修改切片会改动原张量
        why:
          en: Without `clone`, `out` is a view of `x`.
          zh: 不调用 `clone` 时，`out` 是 `x` 的视图。
        cpp: |
          auto out = x[0];
          out += 10;
        outcome: {differs: {x: value}}
      - title:
          en: contiguous() does not always copy
          zh: contiguous() 不一定复制
        why:
          en: A tensor that is already contiguous is returned as it is.
          zh: 已经连续的张量会被原样返回。
        cpp: |
          auto out = x[0].contiguous();
          out += 10;
        outcome: {differs: {x: value}}
  - title:
      en: A clone keeps a transposed layout
      zh: clone 会保留转置后的内存布局
    given:
      x: [[1, 2, 3], [4, 5, 6]]
    python: |
      a = x.t().clone()
      b = x.t().clone(
          memory_format=torch.contiguous_format)
    cpp: |
      auto a = x.t().clone();
      auto b = x.t().clone(torch::MemoryFormat::Contiguous);
    expect:
      a: {contiguous: false, copy_of: x}
      b: {contiguous: true, copy_of: x}
  - title:
      en: A copy outside autograd
      zh: 脱离计算图的副本
    given:
      x: {value: [1.0, 2.5], requires_grad: true}
    python: |
      a = x.clone()
      b = x.detach().clone()
    cpp: |
      auto a = x.clone();
      auto b = x.detach().clone();
    expect:
      a: {requires_grad: true}
      b: {requires_grad: false, copy_of: x}
  - title:
      en: As a function
      zh: 函数形式
    given:
      x: [[1, 2, 3], [4, 5, 6]]
    python: |
      out = torch.clone(x)
    cpp: |
      auto out = torch::clone(x);
    expect:
      out: {value: [[1, 2, 3], [4, 5, 6]], copy_of: x}
translate_older:
  - releases: 1.0-1.4
    python: 'torch.Tensor.clone(self)'
    cpp: 'pytorch::laid_out_like($self.clone(), $self)'
