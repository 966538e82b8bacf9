title: {en: "squeeze: remove dimensions of size 1", zh: squeeze：去掉大小为 1 的维度}
summary:
  en: "`x.squeeze(dim)` drops that dimension if its size is 1, and otherwise does nothing. Without `dim`, a batch of one is dropped too."
  zh: "`x.squeeze(dim)` 在该维大小为 1 时将其去掉，否则什么也不做。不指定 `dim` 时，大小为 1 的 batch 维也会被去掉。"
python_api: [torch.squeeze, torch.Tensor.squeeze, torch.Tensor.squeeze_]
cpp_api: ["torch::squeeze", "torch::Tensor::squeeze", "torch::Tensor::squeeze_"]
keywords: [remove batch dimension, 降维, 压缩维度, 删除维度]
related: [unsqueeze]
examples:
  - given: {x: [[[1], [2], [3]]]}
    python: |
      out = x.squeeze(-1)
    cpp: |
      auto out = x.squeeze(-1);
    expect:
      out: {value: [[1, 2, 3]], view_of: x}
    pitfalls:
      - title: {en: Code breaks only when the batch size is 1, zh: 只在 batch 为 1 时出错}
        why: {en: "A bare `squeeze()` removes every dimension of size 1.", zh: "不带参数的 `squeeze()` 会去掉所有大小为 1 的维度。"}
        cpp: |
          auto out = x.squeeze();
        outcome: {differs: {out: shape}}
  - title: {en: Several dimensions at once, zh: 一次去掉多个维度}
    given: {x: {value: [1, 2, 3], shape: [1, 1, 3, 1]}}
    python: |
      out = torch.squeeze(x, (1, 3))
    cpp: |
      auto out = torch::squeeze(x, {1, 3});
    expect:
      out: {value: [[1, 2, 3]], view_of: x}
    older:
      - |
        // The last first, so that the other keeps its place.
        auto out = x.squeeze(3).squeeze(1);
  - title: {en: In place, zh: 原地操作}
    given: {x: [[1, 2, 3]]}
    python: |
      x.squeeze_(0)
    cpp: |
      x.squeeze_(0);
    expect:
      x: {value: [1, 2, 3]}
translate_older:
  - releases: 1.0-1.13
    python: 'torch.Tensor.squeeze(self, dim: list[int])'
    cpp: 'pytorch::squeezed($self, $dim)'
  - releases: 1.0-1.13
    python: 'torch.squeeze(input: Tensor, dim: list[int])'
    same_as: 'input.squeeze(dim)'
