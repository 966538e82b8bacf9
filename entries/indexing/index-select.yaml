title:
  en: "index_select: pick rows or columns by index"
  zh: index_select：按下标挑选行或列
summary:
  en: "`x.index_select(dim, idx)` picks the positions in a 1-D integer tensor, in that order. It always copies, where `select` and `slice` return views."
  zh: "`x.index_select(dim, idx)` 按一维整数张量给出的顺序挑选位置。它总是复制，而 `select` 和 `slice` 返回视图。"
python_api: [torch.Tensor.index_select, torch.index_select]
cpp_api: ["torch::Tensor::index_select", "torch::index_select"]
keywords: [reorder, lookup, 重排, 按索引取值]
related: [index-with-tensors, index-copy, select]
examples:
  - given:
      x: [[1, 2, 3], [4, 5, 6]]
      idx: [2, 0]
    python: |
      out = torch.index_select(x, 1, idx)
    cpp: |
      auto out = torch::index_select(x, /*dim=*/1, idx);
    expect:
      out: {value: [[3, 1], [6, 4]], copy_of: x}
    also:
      - |
        auto out = x.index({Slice(), idx});
    pitfalls:
      - title:
          en: The index must be 1-D
          zh: 下标必须是一维的
        why:
          en: An `[n, 1]` index, such as `nonzero` returns, needs `flatten()` first.
          zh: 形状为 `[n, 1]` 的下标（例如 `nonzero` 的结果）要先 `flatten()`。
        cpp: |
          auto out = x.index_select(1, idx.unsqueeze(1));
        outcome:
          throws: Index is supposed to be a vector
  - title:
      en: Rows, with repeats
      zh: 挑选行，可以重复
    given:
      x: [[1, 2, 3], [4, 5, 6]]
      idx: [1, 1, 0]
    python: |
      out = x.index_select(0, idx)
    cpp: |
      auto out = x.index_select(0, idx);
    expect:
      out: {value: [[4, 5, 6], [4, 5, 6], [1, 2, 3]], copy_of: x}
    also:
      - |
        auto out = x.index({torch::tensor({-1, -1, 0})});
    pitfalls:
      - title:
          en: Negative indices are out of range
          zh: 负下标会越界
        why:
          en: "`index_select` refuses a negative index. Use `x.index({idx})`, where -1 is the last position."
          zh: "`index_select` 不接受负下标，只有 `index` 才把 -1 当作最后一个位置。"
        cpp: |
          auto out = x.index_select(
              0, torch::tensor({-1, -1, 0}));
        outcome:
          throws: index out of range in self
  - title:
      en: It copies, where slice and select give views
      zh: 它返回副本，而 slice 和 select 返回视图
    given:
      x: [[1, 2, 3], [4, 5, 6]]
      idx: [1]
    python: |
      a = x.index_select(0, idx)
      b = x[1:2]
      c = x[1]
    cpp: |
      auto a = x.index_select(0, idx);
      auto b = x.slice(0, 1, 2);
      auto c = x.select(0, 1);
    expect:
      a: {value: [[4, 5, 6]], copy_of: x}
      b: {value: [[4, 5, 6]], view_of: x}
      c: {value: [4, 5, 6], view_of: x}
