title: {en: "permute: reorder dimensions, HWC to CHW", zh: permute：重排维度，HWC 转 CHW}
summary:
  en: "`x.permute({2, 0, 1})` lists, for each new dimension, the old one that it comes from. No data moves until `contiguous()`."
  zh: "`x.permute({2, 0, 1})` 依次给出每个新维度来自原来的哪一维。在调用 `contiguous()` 之前数据不会移动。"
python_api: [torch.Tensor.permute, torch.Tensor.movedim, torch.permute, torch.movedim, torch.moveaxis, torch.Tensor.moveaxis]
cpp_api: ["torch::Tensor::permute", "torch::Tensor::movedim", "torch::permute", "torch::movedim", "torch::moveaxis", "torch::Tensor::moveaxis"]
keywords: [NHWC to NCHW, channels first, moveaxis, 维度变换, 调换维度顺序]
related: [transpose, contiguous, pointer-after-permute]
examples:
  - given: {hwc: [[[1, 2, 3], [4, 5, 6]]]}
    python: |
      out = hwc.permute(2, 0, 1)
    cpp: |
      auto out = hwc.permute({2, 0, 1});
    expect:
      out: {value: [[[1, 4]], [[2, 5]], [[3, 6]]], view_of: hwc, contiguous: false}
    pitfalls:
      - title: {en: reshape gives the right shape and mixed-up channels, zh: reshape 后形状正确但通道错乱}
        why:
          en: "`reshape` keeps the order of the elements and only cuts them up differently."
          zh: "`reshape` 保持元素顺序不变，只是换一种方式切分。"
        cpp: |
          auto out = hwc.reshape({3, 1, 2});
        outcome: {differs: {out: value}}
      - title: {en: The number of dimensions does not match, zh: 维度个数不匹配}
        why: {en: "Every dimension must be listed once. This order is for a batch, and there is no batch dimension yet.", zh: 每个维度都必须恰好出现一次。这个顺序适用于带 batch 的张量，而此时还没有 batch 维。}
        cpp: |
          auto out = hwc.permute({0, 3, 1, 2});
        outcome: {throws: number of dimensions in the tensor input does not match}
  - title: {en: "Move one dimension, at any rank", zh: 只移动一个维度，不限维数}
    given: {nhwc: [[[[1, 2, 3], [4, 5, 6]]]]}
    python: |
      out = nhwc.movedim(-1, 1)
    cpp: |
      auto out = nhwc.movedim(-1, 1);
    expect:
      out: {value: [[[[1, 4]], [[2, 5]], [[3, 6]]]], view_of: nhwc}
    older:
      - |
        auto out = nhwc.permute({0, 3, 1, 2});
  - title:
      en: As functions, and moveaxis
      zh: 函数形式与 moveaxis
    note:
      en: '`moveaxis` is another name for `movedim`: source first, then destination.'
      zh: '`moveaxis` 是 `movedim` 的别名：先写原位置，再写目标位置。'
    folded: true
    given:
      x: [[[1, 2, 3], [4, 5, 6]]]
    python: |
      a = torch.permute(x, [2, 0, 1])
      b = torch.movedim(x, [0, 1], [2, 0])
      c = torch.moveaxis(x, 0, -1)
      d = x.moveaxis(-1, 0)
    cpp: |
      auto a = torch::permute(x, {2, 0, 1});
      auto b = torch::movedim(x, {0, 1}, {2, 0});
      auto c = torch::moveaxis(x, 0, -1);
      auto d = x.moveaxis(-1, 0);
    expect:
      a: {shape: [3, 1, 2], view_of: x}
      b: {shape: [2, 3, 1], view_of: x}
      c: {shape: [2, 3, 1], view_of: x}
      d: {shape: [3, 1, 2], view_of: x}
translate_older:
  - releases: 1.0-1.6
    python: 'torch.Tensor.movedim(self, source: int, destination: int)'
    cpp: 'pytorch::moved($self, $source, $destination)'
  - releases: 1.0-1.6
    python: 'torch.movedim(input: Tensor, source: int, destination: int)'
    same_as: 'input.movedim(source, destination)'
