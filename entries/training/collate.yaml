title:
  en: 'collate_fn: batch samples of different lengths'
  zh: collate_fn：把不同长度的样本组成批次
summary:
  en: Map a `transforms::Collate` over the dataset in place of `Stack<>`. Its function receives the batch as a vector of examples.
  zh: 用 `transforms::Collate` 代替 `Stack<>` 映射到数据集上，它的函数以样本 vector 的形式接收整个批次。
python_api: [torch.utils.data.DataLoader, torch.utils.data.default_collate, torch.utils.data.default_convert]
cpp_api: ['torch::data::transforms::Collate', 'torch::data::transforms::Stack']
keywords: [padding, variable length, collation, 变长序列, 填充]
related: [data-loader]
examples:
  - python: |
      from torch.utils import data
      def pad(batch):
          return nn.utils.rnn.pad_sequence(batch, batch_first=True)
      seqs = [torch.arange(1, i + 2) for i in range(3)]
      loader = data.DataLoader(seqs, 3, collate_fn=pad)
      out = next(iter(loader))
    definitions: |
      struct Seqs : torch::data::Dataset<Seqs, torch::Tensor> {
        torch::Tensor get(size_t i) override {
          return torch::arange(1, int64_t(i) + 2);
        }
        torch::optional<size_t> size() const override { return 3; }
      };
    cpp: |
      namespace data = torch::data;
      torch::data::transforms::Collate<torch::Tensor> pad(
          [](std::vector<torch::Tensor> batch) {
            return torch::nn::utils::rnn::pad_sequence(
                batch, /*batch_first=*/true);
          });
      auto loader = data::make_data_loader<
          data::samplers::SequentialSampler>(Seqs().map(pad), 3);
      torch::Tensor out = *loader->begin();
    expect:
      out: {value: [[1, 0, 0], [1, 2, 0], [1, 2, 3]]}
    pitfalls:
      - title:
          en: Stack expects each tensor to be equal size
          zh: stack 要求各张量大小相同
        why:
          en: Stacking, which is also what `Stack<>` does, needs samples of one shape. Pad or resize them first.
          zh: 堆叠（`Stack<>` 做的也是这件事）要求样本形状一致，请先填充或缩放。
        cpp: |
          namespace data = torch::data;
          torch::data::transforms::Collate<torch::Tensor> pad(
              [](std::vector<torch::Tensor> batch) {
                return torch::stack(batch);
              });
          auto loader = data::make_data_loader<
              data::samplers::SequentialSampler>(Seqs().map(pad), 3);
          torch::Tensor out = *loader->begin();
        outcome: {throws: stack expects each tensor to be equal size}
  - title:
      en: default_collate is Stack
      zh: default_collate 对应 Stack
    note:
      en: '`Stack<>` handles pairs of tensors only, not dicts, numbers or strings.'
      zh: '`Stack<>` 只处理张量对，不处理字典、数字或字符串。'
    given:
      x: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
      y: [7, 8]
    python: |
      data, target = torch.utils.data.default_collate(
          [(x[1], y[1]), (x[0], y[0])])
    cpp: |
      auto [data, target] =
          torch::data::transforms::Stack<>().apply_batch(
              {{x[1], y[1]}, {x[0], y[0]}});
    expect:
      data: {value: [[4, 5, 6], [1, 2, 3]]}
      target: {value: [8, 7]}
  - kind: no_equivalent
    title:
      en: No default_convert
      zh: 没有 default_convert
    note:
      en: It turns NumPy arrays into tensors. A C++ dataset makes its tensors in `get`.
      zh: 它的作用是把 NumPy 数组转成张量。C++ 数据集在 `get` 中自己创建张量。
    python: |
      import numpy as np
      torch.utils.data.default_convert(np.ones(2))
    cpp: |
      torch::data::default_convert();
