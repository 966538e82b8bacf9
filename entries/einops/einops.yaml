title:
  en: einops.rearrange in C++
  zh: 在 C++ 中实现 einops.rearrange
summary:
  en: 'LibTorch has no einops. Every pattern is three steps: split the groups on the left with `unflatten`, `permute` into the order on the right, and join the groups there with `flatten`. `torchxref translate` writes them for you.'
  zh: LibTorch 没有 einops。任何模式都可以分三步完成：用 `unflatten` 拆开左边的分组，用 `permute` 排成右边的顺序，再用 `flatten` 合并右边的分组。`torchxref translate` 可以替你写出这些调用。
notes:
  en: The Python side needs einops.
  zh: Python 一侧需要 einops。
python_api: []
cpp_api: ['torch::Tensor::unflatten', 'torch::Tensor::permute']
keywords: [einops, rearrange, split heads, patches, 多头拆分, 重排维度]
related: [einops-reduce, einops-einsum, permute, flatten]
examples:
  - needs: [einops]
    given:
      x: [[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]]
    python: |
      from einops import rearrange

      out = rearrange(x, "b n (h d) -> (b h) n d", h=2)
    cpp: |
      auto out = x.unflatten(2, {2, -1})
          .permute({0, 2, 1, 3}).flatten(0, 1);
    expect:
      out: {value: [[[0, 1], [4, 5], [8, 9]], [[2, 3], [6, 7], [10, 11]]]}
    pitfalls:
      - title:
          en: A reshape alone has the right shape and the wrong values
          zh: 只用 reshape，形状对了，数值却不对
        why:
          en: The pattern moves `h` before `n`. A reshape keeps the order in memory.
          zh: 这个模式把 `h` 移到了 `n` 前面，而 reshape 不改变元素在内存中的顺序。
        cpp: |
          auto out = x.reshape({2, 3, 2});
        outcome: {differs: {out: value}}
