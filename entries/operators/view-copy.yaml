title:
  en: view_copy, expand_copy and the other _copy forms
  zh: view_copy、expand_copy 等 _copy 形式
summary:
  en: 'Most view operations have a `_copy` twin that gives the same values in new memory. They turn up in exported graphs, and in C++ they are functions: `torch::view_copy(x, {3, 2})`.'
  zh: 大多数视图操作都有对应的 `_copy` 版本，数值相同但使用新的内存。它们常见于导出的计算图，在 C++ 中是函数：`torch::view_copy(x, {3, 2})`。
python_api: [torch.view_copy, torch.expand_copy, torch.alias_copy, torch.detach_copy, torch.squeeze_copy, torch.unsqueeze_copy, torch.t_copy, torch.transpose_copy, torch.permute_copy, torch.select_copy, torch.slice_copy, torch.diagonal_copy, torch.unfold_copy, torch.as_strided_copy, torch.split_copy, torch.split_with_sizes_copy, torch.unbind_copy]
cpp_api: ["torch::view_copy", "torch::expand_copy", "torch::alias_copy", "torch::detach_copy", "torch::squeeze_copy", "torch::unsqueeze_copy", "torch::t_copy", "torch::transpose_copy", "torch::permute_copy", "torch::select_copy", "torch::slice_copy", "torch::diagonal_copy", "torch::unfold_copy", "torch::as_strided_copy", "torch::split_copy", "torch::split_with_sizes_copy", "torch::unbind_copy"]
keywords: [functionalization, no aliasing, 函数化, 不共享内存]
related: [clone, view, slice-scatter]
examples:
  - given:
      x: [[1, 2, 3], [4, 5, 6]]
    python: |
      a = torch.view_copy(x, [3, 2])
      b = torch.expand_copy(x, [2, -1, -1])
    cpp: |
      auto a = torch::view_copy(x, {3, 2});
      auto b = torch::expand_copy(x, {2, -1, -1});
    expect:
      a: {value: [[1, 2], [3, 4], [5, 6]], copy_of: x}
      b: {shape: [2, 2, 3], contiguous: true, copy_of: x}
  - title:
      en: Add, drop and reorder dimensions
      zh: 增删与重排维度
    given:
      m: [[1, 2, 3], [4, 5, 6]]
      x: [[[1, 2, 3], [4, 5, 6]]]
    python: |
      a = torch.squeeze_copy(x, 0)
      b = torch.unsqueeze_copy(m, 1)
      c = torch.t_copy(m)
      d = torch.transpose_copy(x, 0, 2)
      e = torch.permute_copy(x, [2, 0, 1])
    cpp: |
      auto a = torch::squeeze_copy(x, 0);
      auto b = torch::unsqueeze_copy(m, 1);
      auto c = torch::t_copy(m);
      auto d = torch::transpose_copy(x, 0, 2);
      auto e = torch::permute_copy(x, {2, 0, 1});
    expect:
      a: {shape: [2, 3], copy_of: x}
      b: {shape: [2, 1, 3], copy_of: m}
      c: {value: [[1, 4], [2, 5], [3, 6]], copy_of: m}
      d: {shape: [3, 2, 1], copy_of: x}
      e: {shape: [3, 1, 2], copy_of: x}
  - title:
      en: Part of a tensor
      zh: 张量的一部分
    given:
      x: [[1, 2, 3], [4, 5, 6]]
    python: |
      a = torch.select_copy(x, 1, 2)
      b = torch.slice_copy(x, 1, 0, 2, step=2)
      c = torch.diagonal_copy(x, offset=1)
      d = torch.unfold_copy(x, 1, 2, 1)
      e = torch.as_strided_copy(x, [3], [2])
    cpp: |
      auto a = torch::select_copy(x, 1, 2);
      auto b = torch::slice_copy(x, 1, 0, 2, /*step=*/2);
      auto c = torch::diagonal_copy(x, /*offset=*/1);
      auto d = torch::unfold_copy(x, 1, 2, 1);
      auto e = torch::as_strided_copy(x, {3}, {2});
    expect:
      a: {value: [3, 6], copy_of: x}
      b: {value: [[1], [4]], copy_of: x}
      c: {value: [2, 6], copy_of: x}
      d: {value: [[[1, 2], [2, 3]], [[4, 5], [5, 6]]], copy_of: x}
      e: {value: [1, 3, 5], copy_of: x}
  - title:
      en: Several pieces
      zh: 切成多块
    given:
      x: [[1, 2, 3], [4, 5, 6]]
    python: |
      a = torch.split_copy(x, 2, dim=1)
      b = torch.split_with_sizes_copy(x, [1, 2], 1)
      c = torch.unbind_copy(x, dim=1)
    cpp: |
      auto a = torch::split_copy(x, 2, /*dim=*/1);
      auto b = torch::split_with_sizes_copy(x, {1, 2}, 1);
      auto c = torch::unbind_copy(x, /*dim=*/1);
    expect:
      a[1]: {value: [[3], [6]], copy_of: x}
      b[1]: {value: [[2, 3], [5, 6]], copy_of: x}
      c[1]: {value: [2, 5], copy_of: x}
  - title:
      en: 'The whole tensor: alias_copy and detach_copy'
      zh: 整个张量：alias_copy 与 detach_copy
    note:
      en: Despite its name, the result of `detach_copy` still requires grad, in both languages. For a copy outside autograd, write `detach().clone()`.
      zh: 与名字给人的印象不同，`detach_copy` 的结果在两种语言中都仍然需要梯度。要得到脱离 autograd 的副本，请写 `detach().clone()`。
    given:
      x: {value: [1.0, 2.5], requires_grad: true}
    python: |
      a = torch.alias_copy(x)
      b = torch.detach_copy(x)
      c = x.detach().clone()
    cpp: |
      auto a = torch::alias_copy(x);
      auto b = torch::detach_copy(x);
      auto c = x.detach().clone();
    expect:
      a: {requires_grad: true, copy_of: x}
      b: {requires_grad: true, copy_of: x}
      c: {requires_grad: false, copy_of: x}
    pitfalls:
      - title:
          en: backward fails after detach_copy
          zh: detach_copy 之后 backward 报错
        why:
          en: The result stays in the graph, but the operation has no derivative.
          zh: 结果仍在计算图中，而这个操作没有定义导数。
        cpp: |
          (x * torch::detach_copy(x)).sum().backward();
        outcome: {throws: "derivative for aten::detach_copy is not implemented"}
translate_older:
  - releases: 1.0-1.13
    python: 'torch.t_copy(input: Tensor)'
    same_as: 'input.t().contiguous().clone()'
  - releases: 1.0-1.13
    python: 'torch.transpose_copy(input: Tensor, dim0, dim1)'
    same_as: 'input.transpose(dim0, dim1).contiguous().clone()'
  - releases: 1.0-1.13
    python: 'torch.permute_copy(input: Tensor, dims)'
    same_as: 'input.permute(dims).contiguous().clone()'
