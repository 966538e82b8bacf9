title:
  en: "gather: one index for each output element"
  zh: gather：逐元素按下标取值
summary:
  en: "`x.gather(dim, idx)` replaces each element's coordinate along `dim` with the value in `idx`. The index needs the rank of `x`, and the result has the index's shape."
  zh: "`x.gather(dim, idx)` 把每个元素在 `dim` 上的坐标换成 `idx` 中的值。下标的维数必须与 `x` 相同，结果的形状与下标相同。"
python_api: [torch.gather, torch.Tensor.gather, torch.take_along_dim, torch.Tensor.take_along_dim]
cpp_api: ["torch::gather", "torch::Tensor::gather", "torch::take_along_dim", "torch::Tensor::take_along_dim"]
keywords: [take_along_axis, pick by label, 按索引取值]
related: [scatter, index-select]
examples:
  - given:
      x: [[1, 2, 3], [4, 5, 6]]
      idx: [[2, 0], [1, 1]]
    python: |
      # out[i][j] = x[i][idx[i][j]]
      out = torch.gather(x, 1, idx)
    cpp: |
      auto out = torch::gather(x, /*dim=*/1, idx);
    expect:
      out: {value: [[3, 1], [5, 5]], copy_of: x}
    pitfalls:
      - title:
          en: Negative indices are out of bounds
          zh: 负下标会越界
        why:
          en: "`gather` refuses a negative index. Replace padding labels such as -1 first."
          zh: "`gather` 不接受负下标，-1 这类填充标签要先替换掉。"
        cpp: |
          auto out = torch::gather(x, 1, idx - 1);
        outcome:
          throws: index -1 is out of bounds for dimension 1 with size 3
  - title:
      en: Along dim 0
      zh: 沿第 0 维
    given:
      x: [[1, 2, 3], [4, 5, 6]]
      idx: [[1, 0, 1]]
    python: |
      # out[i][j] = x[idx[i][j]][j]
      out = x.gather(0, idx)
    cpp: |
      auto out = x.gather(0, idx);
    expect:
      out: {value: [[4, 2, 6]]}
  - title:
      en: Along dim 2
      zh: 沿第 2 维
    given:
      x: [[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]]]
      idx: [[[1], [0], [1]], [[0], [0], [1]]]
    python: |
      # out[i][j][k] = x[i][j][idx[i][j][k]]
      out = x.gather(2, idx)
    cpp: |
      auto out = x.gather(2, idx);
    expect:
      out: {value: [[[2], [3], [6]], [[7], [9], [12]]]}
  - title:
      en: One value per row, by label
      zh: 按标签从每行取一个值
    given:
      x: [[1, 2, 3], [4, 5, 6]]
      y: [2, 0]
    python: |
      out = x.gather(1, y[:, None]).squeeze(1)
    cpp: |
      auto out = x.gather(1, y.unsqueeze(1)).squeeze(1);
    expect:
      out: {value: [3, 4]}
    pitfalls:
      - title:
          en: The index has too few dimensions
          zh: 下标的维数不够
        why:
          en: "`gather` does not broadcast. Give the labels the shape `[N, 1]` with `unsqueeze(1)`."
          zh: "`gather` 不做广播，要先用 `unsqueeze(1)` 把标签变成 `[N, 1]`。"
        cpp: |
          auto out = x.gather(1, y);
        outcome:
          throws: Index tensor must have the same number of dimensions as input tensor
  - title:
      en: 'take_along_dim: the index comes first, and broadcasts'
      zh: take_along_dim：索引在前，并且会广播
    note:
      en: Without `dim`, both tensors are flattened.
      zh: 不传 `dim` 时，两个张量都会被展平。
    given:
      x: [[1, 2, 3], [4, 5, 6]]
      idx: [[2, 0]]
    python: |
      a = torch.take_along_dim(x, idx, dim=1)
      b = x.take_along_dim(idx)
    cpp: |
      auto a = torch::take_along_dim(x, idx, /*dim=*/1);
      auto b = x.take_along_dim(idx);
    expect:
      a: {value: [[3, 1], [6, 4]]}
      b: {value: [3, 1]}
    older:
      - |
        auto a = x.gather(1, idx.expand({x.size(0), -1}));
        auto b = x.take(idx.reshape({-1}));
translate_older:
  - releases: 1.0-1.8
    python: 'torch.take_along_dim(input: Tensor, indices: Tensor)'
    same_as: input.take(indices.reshape(-1))
  - releases: 1.0-1.8
    python: 'torch.Tensor.take_along_dim(self, indices: Tensor)'
    same_as: self.take(indices.reshape(-1))
  - releases: 1.0-1.8
    python: 'torch.take_along_dim(input: Tensor, indices: Tensor, dim: int)'
    cpp: pytorch::taken_along($input, $indices, $dim)
  - releases: 1.0-1.8
    python: 'torch.Tensor.take_along_dim(self, indices: Tensor, dim: int)'
    same_as: torch.take_along_dim(self, indices, dim)
