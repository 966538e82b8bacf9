title: {en: "flatten and unflatten: merge or split dimensions", zh: flatten 与 unflatten：合并或拆分维度}
summary:
  en: "`x.flatten(1)` merges everything after the batch dimension. With no argument it merges the batch too."
  zh: "`x.flatten(1)` 合并 batch 之后的所有维度。不带参数时连 batch 维也会合并。"
python_api: [torch.flatten, torch.Tensor.flatten, torch.Tensor.unflatten, torch.ravel, torch.Tensor.ravel, torch.unflatten]
cpp_api: ["torch::flatten", "torch::Tensor::flatten", "torch::Tensor::unflatten", "torch::ravel", "torch::Tensor::ravel", "torch::unflatten"]
keywords: [ravel, to 1-D, 展平, 拉平, 转一维]
related: [reshape]
view_when_possible: true
examples:
  - given: {x: [[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]]}
    python: |
      out = torch.flatten(x, start_dim=1)
    cpp: |
      auto out = torch::flatten(x, /*start_dim=*/1);
    expect:
      out: {value: [[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12]], view_of: x}
    also:
      - |
        auto out = x.reshape({x.size(0), -1});
    pitfalls:
      - title: {en: The batch dimension disappears, zh: batch 维消失了}
        why:
          en: "The function starts at dimension 0 by default, unlike the `nn.Flatten` module."
          zh: "该函数默认从第 0 维开始，这与 `nn.Flatten` 模块不同。"
        cpp: |
          auto out = torch::flatten(x);
        outcome: {differs: {out: shape}}
  - title: {en: A transposed tensor is copied, zh: 转置过的张量会被复制}
    given: {x: [[1, 2, 3], [4, 5, 6]]}
    python: |
      out = x.t().flatten()
    cpp: |
      auto out = x.t().flatten();
    expect:
      out: {value: [1, 4, 2, 5, 3, 6], copy_of: x}
  - title: {en: Split one dimension into several, zh: 把一个维度拆成多个}
    given: {x: [[1, 2, 3, 4, 5, 6]]}
    python: |
      out = x.unflatten(1, (2, -1))
    cpp: |
      auto out = x.unflatten(/*dim=*/1, {2, -1});
    expect:
      out: {value: [[[1, 2, 3], [4, 5, 6]]], view_of: x}
  - title:
      en: ravel, and unflatten as a function
      zh: ravel，以及函数形式的 unflatten
    note:
      en: '`ravel` takes no dimensions and always gives a contiguous 1-D result, copying if it must.'
      zh: '`ravel` 不接受维度参数，结果总是连续的一维张量，必要时会复制。'
    given:
      x: [[1, 2, 3], [4, 5, 6]]
    python: |
      a = x.ravel()
      b = torch.ravel(x.t())
      c = torch.unflatten(x, 1, [3, 1])
    cpp: |
      auto a = x.ravel();
      auto b = torch::ravel(x.t());
      auto c = torch::unflatten(x, 1, {3, 1});
    expect:
      a: {value: [1, 2, 3, 4, 5, 6], view_of: x}
      b: {value: [1, 4, 2, 5, 3, 6], copy_of: x}
      c: {shape: [2, 3, 1], view_of: x}
translate:
  - python: 'torch.Tensor.unflatten(self, dim: int, sizes: ints)'
    cpp: $self.unflatten($dim, $sizes)
translate_older:
  - releases: 1.0-1.8
    python: 'torch.Tensor.unflatten(self, dim: int, sizes: list[int])'
    same_as: 'self.view([*self.shape[:dim], *sizes, *self.shape[dim:][1:]])'
  - releases: 1.7-1.8
    python: torch.Tensor.unflatten(*args, **kwargs)
    gap: it takes no size of -1
