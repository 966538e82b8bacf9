title:
  en: 'slice_scatter and select_scatter: assign into a copy'
  zh: slice_scatter 与 select_scatter：在副本上赋值
summary:
  en: '`torch::slice_scatter(x, src, dim, start, end, step)` returns a copy of `x` with that slice replaced. `src` must have the exact shape of the slice: unlike assignment, it is not broadcast.'
  zh: '`torch::slice_scatter(x, src, dim, start, end, step)` 返回 `x` 的副本，其中的切片被替换。`src` 的形状必须与切片完全一致：与赋值不同，它不会被广播。'
python_api: [torch.slice_scatter, torch.Tensor.slice_scatter, torch.select_scatter, torch.Tensor.select_scatter, torch.diagonal_scatter, torch.Tensor.diagonal_scatter, torch.as_strided_scatter, torch.Tensor.as_strided_scatter]
cpp_api: ["torch::slice_scatter", "torch::Tensor::slice_scatter", "torch::select_scatter", "torch::Tensor::select_scatter", "torch::diagonal_scatter", "torch::Tensor::diagonal_scatter", "torch::as_strided_scatter", "torch::Tensor::as_strided_scatter"]
keywords: [out-of-place assignment, functional update, 非原地赋值]
related: [slice-assign, view-copy]
examples:
  - given:
      x: [1, 2, 3, 4, 5]
      src: [10, 20]
    python: |
      a = torch.slice_scatter(x, src, 0, 1, 3)
      b = x.slice_scatter(src, start=1, step=2)
    cpp: |
      auto a = torch::slice_scatter(x, src, 0, 1, 3);
      auto b = x.slice_scatter(
          src, 0, 1, std::nullopt, /*step=*/2);
    expect:
      a: {value: [1, 10, 20, 4, 5], copy_of: x}
      b: {value: [1, 10, 3, 20, 5]}
    older:
      - |
        auto a = torch::slice_scatter(x, src, 0, 1, 3);
        auto b = x.slice_scatter(
            src, 0, 1, c10::nullopt, /*step=*/2);
  - title:
      en: A column or a diagonal
      zh: 一列或一条对角线
    given:
      x: [[1, 2, 3], [4, 5, 6]]
      v: [10, 20]
    python: |
      a = torch.select_scatter(x, v, 1, 0)
      b = x.select_scatter(v, dim=1, index=2)
      c = torch.diagonal_scatter(x, v)
      d = x.diagonal_scatter(v, offset=1)
    cpp: |
      auto a = torch::select_scatter(x, v, 1, 0);
      auto b = x.select_scatter(v, /*dim=*/1, /*index=*/2);
      auto c = torch::diagonal_scatter(x, v);
      auto d = x.diagonal_scatter(v, /*offset=*/1);
    expect:
      a: {value: [[10, 2, 3], [20, 5, 6]]}
      b: {value: [[1, 2, 10], [4, 5, 20]]}
      c: {value: [[10, 2, 3], [4, 20, 6]]}
      d: {value: [[1, 10, 3], [4, 5, 20]]}
    pitfalls:
      - title:
          en: The source must have the size of the slice
          zh: 源张量的尺寸必须与切片相同
        why:
          en: A single value is not broadcast. Expand it first.
          zh: 单个值不会被广播，请先用 `expand` 扩展。
        cpp: |
          auto a = torch::select_scatter(x, v[0], 1, 0);
        outcome: {throws: expected src to have a size equal to the slice of self}
  - title:
      en: Any strided view
      zh: 任意步长的视图
    note:
      en: The arguments after the source are size, stride and storage offset.
      zh: 源张量之后的参数依次是尺寸、步长和存储偏移。
    given:
      x: [1, 2, 3, 4, 5]
      v: [10, 20]
    python: |
      a = torch.as_strided_scatter(x, v, [2], [3])
      b = x.as_strided_scatter(v, [2], [3], 1)
    cpp: |
      auto a = torch::as_strided_scatter(x, v, {2}, {3});
      auto b = x.as_strided_scatter(v, {2}, {3}, 1);
    expect:
      a: {value: [10, 2, 3, 20, 5]}
      b: {value: [1, 10, 3, 4, 20]}
