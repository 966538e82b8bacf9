title:
  en: Normalise an image per channel with mean and std
  zh: 按通道用均值和标准差归一化图像
summary:
  en: Shape the means and deviations as `{3, 1, 1}` and let them broadcast over a CHW image or an NCHW batch.
  zh: 把均值和标准差变成 `{3, 1, 1}` 的形状，让它们在 CHW 图像或 NCHW 批次上广播。
python_api: [torch.Tensor.sub_, torch.Tensor.div_]
cpp_api: ['torch::Tensor::view', 'torch::Tensor::sub_', 'torch::Tensor::div_']
keywords: [transforms.Normalize, normalize, ImageNet, preprocessing, 标准化, 预处理, 减均值]
related: [broadcasting, mat-normalize-in-place, integer-division]
examples:
  - note:
      en: These ImageNet values assume RGB order and pixels in 0 to 1. On a GPU, create both vectors with `img.options()`.
      zh: 这组 ImageNet 参数要求 RGB 顺序、像素值在 0 到 1 之间。在 GPU 上请用 `img.options()` 创建这两个向量。
    given:
      img: {value: [[[[0.2, 0.4, 0.9]], [[0.1, 0.5, 0.6]], [[0.3, 0.7, 0.8]]]]}
    python: |
      mean = torch.tensor([0.485, 0.456, 0.406])
      std = torch.tensor([0.229, 0.224, 0.225])
      out = (img - mean.view(3, 1, 1)) / std.view(3, 1, 1)
    cpp: |
      auto mean = torch::tensor({0.485, 0.456, 0.406});
      auto sd = torch::tensor({0.229, 0.224, 0.225});
      auto out =
          (img - mean.view({3, 1, 1})) / sd.view({3, 1, 1});
    expect:
      out: {shape: [1, 3, 1, 3], copy_of: img}
    older:
      - |
        auto mean = torch::tensor({0.485f, 0.456f, 0.406f});
        auto sd = torch::tensor({0.229f, 0.224f, 0.225f});
        auto out =
            (img - mean.view({3, 1, 1})) / sd.view({3, 1, 1});
    pitfalls:
      - title:
          en: The means are applied along the width
          zh: 均值被用到了宽度方向上
        why:
          en: A plain vector lines up with the last dimension. That throws for most images, and is silently wrong for a width of 3 or 1.
          zh: 一维向量与最后一维对齐。多数图像会报错，宽度为 3 或 1 时则悄悄算错。
        cpp: |
          auto mean = torch::tensor({0.485, 0.456, 0.406});
          auto sd = torch::tensor({0.229, 0.224, 0.225});
          auto out = (img - mean) / sd;
        outcome: {differs: {out: value}}
  - title:
      en: In place, channel by channel
      zh: 逐通道原地计算
    note:
      en: '`img[0][c]`, which many tutorials use, reaches only the first image of a batch.'
      zh: 许多教程使用的 `img[0][c]` 只会处理批次中的第一张图。
    given:
      img: {value: [[[[0.2, 0.4, 0.9]], [[0.1, 0.5, 0.6]], [[0.3, 0.7, 0.8]]]]}
    python: |
      mean = [0.485, 0.456, 0.406]
      std = [0.229, 0.224, 0.225]
      for c in range(3):
          img[:, c].sub_(mean[c]).div_(std[c])
    cpp: |
      const double mean[] = {0.485, 0.456, 0.406};
      const double sd[] = {0.229, 0.224, 0.225};
      for (int c = 0; c < 3; ++c)
        img.select(1, c).sub_(mean[c]).div_(sd[c]);
    expect:
      img: {shape: [1, 3, 1, 3]}
