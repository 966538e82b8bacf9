title:
  en: 'nn.MaxUnpool2d, 1d and 3d: undo max pooling'
  zh: nn.MaxUnpool2d、1d 与 3d：最大反池化
summary:
  en: Get the indices from `forward_with_indices` and pass them to the unpooling layer. `output_size`, needed when pooling dropped a row or column, must be the full shape in C++, batch and channels included.
  zh: 用 `forward_with_indices` 得到下标，再传给反池化层。池化丢掉了行或列时要给出 `output_size`，在 C++ 中它必须是包含批次和通道的完整形状。
python_api: [torch.nn.MaxUnpool2d, torch.nn.functional.max_unpool2d, torch.nn.MaxUnpool1d, torch.nn.MaxUnpool3d, torch.nn.functional.max_unpool1d, torch.nn.functional.max_unpool3d]
cpp_api: ['torch::nn::MaxUnpool2d', 'torch::nn::functional::max_unpool2d', 'torch::nn::functional::MaxUnpool2dFuncOptions', 'torch::nn::MaxUnpool1d', 'torch::nn::MaxUnpool3d', 'torch::nn::functional::max_unpool1d', 'torch::nn::functional::MaxUnpool1dFuncOptions', 'torch::nn::functional::max_unpool3d', 'torch::nn::functional::MaxUnpool3dFuncOptions']
keywords: [SegNet, 上池化]
related: [maxpool2d]
examples:
  - given:
      x: {value: [-3.0, 0.5, 4.0, 7.5, -3.5, 0.0, 3.5, 7.0, -4.0, -0.5, 3.0, 6.5, -4.5, -1.0, 2.5, 6.0, 9.5, -1.5, 2.0, 5.5], shape: [1, 1, 4, 5]}
    python: |
      y, idx = nn.MaxPool2d(2, return_indices=True)(x)
      out = nn.MaxUnpool2d(2)(y, idx, x.shape)
      f = F.max_unpool2d(y, idx, 2, output_size=[4, 5])
    cpp: |
      auto [y, idx] =
          torch::nn::MaxPool2d(2)->forward_with_indices(x);
      auto out = torch::nn::MaxUnpool2d(2)(
          y, idx, x.sizes().vec());
      auto f = F::max_unpool2d(y, idx,
          F::MaxUnpool2dFuncOptions(2)
              .output_size(std::vector<int64_t>{1, 1, 4, 5}));
    expect:
      out: {shape: [1, 1, 4, 5]}
      f: {}
    pitfalls:
      - title:
          en: output_size has a length of '0'
          zh: 报错 output_size 的长度为 '0'
        why:
          en: "Python also accepts just the height and width. C++ rejects that form, although its error message lists it as allowed: include the batch and channel sizes."
          zh: Python 也接受只给高和宽。C++ 的报错信息虽然说可以，实际上却不接受：要把批次和通道的大小也写上。
        cpp: |
          auto [y, idx] =
              torch::nn::MaxPool2d(2)->forward_with_indices(x);
          auto out = torch::nn::MaxUnpool2d(2)(
              y, idx, std::vector<int64_t>{4, 5});
        outcome:
          throws: output_size should be a sequence containing 2 or 4 elements, but it has a length of '0'
  - title:
      en: One and three dimensions
      zh: 一维和三维
    given:
      y1: [[[3.0, 5.0]]]
      i1: [[[1, 2]]]
      y3: {value: [2.0, -1.0], shape: [1, 1, 1, 1, 2]}
      i3: {value: [4, 11], shape: [1, 1, 1, 1, 2]}
    python: |
      layer1d = nn.MaxUnpool1d(2)(y1, i1)
      layer3d = nn.MaxUnpool3d(2)(y3, i3)
      func1d = F.max_unpool1d(y1, i1, 2)
      func3d = F.max_unpool3d(y3, i3, 2)
    cpp: |
      auto layer1d = torch::nn::MaxUnpool1d(2)(y1, i1);
      auto layer3d = torch::nn::MaxUnpool3d(2)(y3, i3);
      auto func1d = F::max_unpool1d(
          y1, i1, F::MaxUnpool1dFuncOptions(2));
      auto func3d = F::max_unpool3d(
          y3, i3, F::MaxUnpool3dFuncOptions(2));
    expect:
      layer1d: {value: [[[0.0, 3.0, 5.0, 0.0]]]}
      layer3d: {}
      func1d: {}
      func3d: {}
translate:
  - python: 'torch.nn.MaxUnpool2d.forward(self, input: Tensor, indices: Tensor, output_size: list)'
    same_as: F.max_unpool2d(input, indices, output_size=output_size)
  - python: 'torch.nn.functional.max_unpool2d(input: Tensor, indices: Tensor, *args, output_size: list, **kwargs)'
    cpp: torch::max_unpool2d($input, $indices, torchxref::slice($output_size, -2))
  - python: 'torch.nn.functional.max_unpool1d(input: Tensor, indices: Tensor, *args, output_size: list, **kwargs)'
    same_as: 'F.max_unpool2d(input.unsqueeze(-1), indices.unsqueeze(-1), output_size=[output_size[-1], 1]).squeeze(-1)'
    example: |
      row, row_at = F.max_pool1d(torch.arange(5.0).view(1, 1, 5), 2, return_indices=True)
      cube, cube_at = F.max_pool3d(torch.arange(27.0).view(1, 1, 3, 3, 3), 2, return_indices=True)
      out = nn.MaxUnpool1d(2)(row, row_at, output_size=[1, 1, 5]), nn.MaxUnpool3d(2)(cube, cube_at, output_size=[3, 3, 3])
  - python: 'torch.nn.MaxUnpool1d.forward(self, input: Tensor, indices: Tensor, output_size: list)'
    same_as: F.max_unpool1d(input, indices, output_size=output_size)
  - python: 'torch.nn.functional.max_unpool3d(input: Tensor, indices: Tensor, *args, output_size: list, **kwargs)'
    cpp: torch::max_unpool3d($input, $indices, torchxref::slice($output_size, -3), {1, 1, 1}, {0, 0, 0})
  - python: 'torch.nn.MaxUnpool3d.forward(self, input: Tensor, indices: Tensor, output_size: list)'
    same_as: F.max_unpool3d(input, indices, output_size=output_size)
