title:
  en: einops.repeat and einops.reduce in C++
  zh: 在 C++ 中实现 einops.repeat 和 einops.reduce
summary:
  en: In a group, the later axis changes faster. So `(w r)` repeats each element and `(r w)` the whole row. To reduce, split the group with `unflatten` and reduce the new dimension.
  zh: 在一个分组里，靠后的轴变化得更快，所以 `(w r)` 重复的是每个元素，`(r w)` 重复的是整行。归约时先用 `unflatten` 拆开分组，再对新维度归约。
notes:
  en: The Python side needs einops.
  zh: Python 一侧需要 einops。
python_api: []
cpp_api: ['torch::Tensor::repeat_interleave', 'torch::Tensor::unflatten']
keywords: [einops, pooling, upsample, 重复, 池化]
related: [einops, einops-einsum]
examples:
  - needs: [einops]
    given:
      x: [[1.0, 3.0, 8.0, 2.0], [5.0, 0.0, 4.0, 6.0]]
    python: |
      from einops import reduce, repeat

      small = reduce(x, "h (w r) -> h w", "max", r=2)
      out = repeat(small, "h w -> h (w r)", r=3)
    cpp: |
      auto small = x.unflatten(1, {-1, 2}).amax(2);
      auto out = small.repeat_interleave(3, /*dim=*/1);
    expect:
      out: {value: [[3.0, 3.0, 3.0, 8.0, 8.0, 8.0], [5.0, 5.0, 5.0, 6.0, 6.0, 6.0]], dtype: float32}
    pitfalls:
      - title:
          en: The row is tiled
          zh: 整行被平铺了
        why:
          en: A tensor's `repeat` is the pattern `(r w)`.
          zh: 张量的 `repeat` 对应的模式是 `(r w)`。
        cpp: |
          auto small = x.unflatten(1, {-1, 2}).amax(2);
          auto out = small.repeat({1, 3});
        outcome: {differs: {out: value}}
