title:
  en: 'DataLoader: iterate over batches'
  zh: DataLoader：按批次遍历数据
summary:
  en: '`make_data_loader` returns a pointer, so loop over `*loader`. It shuffles unless you name `SequentialSampler`, and stacks a batch only if you map `Stack<>` over the dataset.'
  zh: '`make_data_loader` 返回指针，所以要遍历 `*loader`。不指定 `SequentialSampler` 时它默认打乱顺序；只有对数据集 map 了 `Stack<>`，才会把批次堆叠成张量。'
python_api: [torch.utils.data.DataLoader]
cpp_api: ['torch::data::make_data_loader', 'torch::data::DataLoaderOptions', 'torch::data::transforms::Stack']
keywords: [batch_size, num_workers, drop_last, shuffle, 数据加载器]
related: [custom-dataset, samplers, collate]
examples:
  - given:
      x: [[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0], [9.0, 0.0]]
      y: [2, 0, 1, 1, 0]
    python: |
      from torch.utils import data
      loader = data.DataLoader(
          data.TensorDataset(x, y), batch_size=2)
      out = [inputs for inputs, labels in loader]
    definitions: |
      struct Rows : torch::data::Dataset<Rows> {
        Rows(torch::Tensor x, torch::Tensor y) : x(x), y(y) {}
        torch::data::Example<> get(size_t i) override {
          return {x[i], y[i]};
        }
        torch::optional<size_t> size() const override {
          return x.size(0);
        }
        torch::Tensor x, y;
      };
    cpp: |
      namespace data = torch::data;
      auto loader = torch::data::make_data_loader<
          data::samplers::SequentialSampler>(
          Rows(x, y).map(torch::data::transforms::Stack<>()),
          torch::data::DataLoaderOptions().batch_size(2));
      std::vector<torch::Tensor> out;
      for (auto& batch : *loader) {
        out.push_back(batch.data);
      }
    expect:
      out[2]: {value: [[9.0, 0.0]]}
    pitfalls:
      - title:
          en: Batches come in random order
          zh: 批次顺序是随机的
        why:
          en: The default sampler is `RandomSampler`, the opposite of Python's `shuffle=False`.
          zh: 默认的采样器是 `RandomSampler`，与 Python 默认的 `shuffle=False` 相反。
        cpp: |
          namespace data = torch::data;
          auto loader = torch::data::make_data_loader(
              Rows(x, y).map(torch::data::transforms::Stack<>()),
              torch::data::DataLoaderOptions().batch_size(2));
          std::vector<torch::Tensor> out;
          for (auto& batch : *loader) {
            out.push_back(batch.data);
          }
        outcome: {differs: {out: value}}
      - title:
          en: The batch has no member target
          zh: 批次没有 target 成员
        why:
          en: Without `Stack<>`, a batch is a `std::vector` of examples.
          zh: 没有 `Stack<>` 时，批次是由样本组成的 `std::vector`。
        cpp: |
          namespace data = torch::data;
          auto loader = torch::data::make_data_loader<
              data::samplers::SequentialSampler>(
              Rows(x, y),
              torch::data::DataLoaderOptions().batch_size(2));
          std::vector<torch::Tensor> out;
          for (auto& batch : *loader) {
            out.push_back(batch.target);
          }
        outcome: {compile_error: no member named 'target'}
  - title:
      en: drop_last and workers
      zh: drop_last 与 workers
    note:
      en: '`workers` stands for `num_workers`, but starts threads rather than processes, so `get` must not write to shared state.'
      zh: '`workers` 对应 `num_workers`，但启动的是线程而不是进程，所以 `get` 不能写共享状态。'
    given:
      x: [[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0], [9.0, 0.0]]
      y: [2, 0, 1, 1, 0]
    python: |
      from torch.utils import data
      loader = data.DataLoader(
          data.TensorDataset(x, y), batch_size=2, drop_last=True)
      out = [labels for inputs, labels in loader]
    definitions: |
      struct Rows : torch::data::Dataset<Rows> {
        Rows(torch::Tensor x, torch::Tensor y) : x(x), y(y) {}
        torch::data::Example<> get(size_t i) override {
          return {x[i], y[i]};
        }
        torch::optional<size_t> size() const override {
          return x.size(0);
        }
        torch::Tensor x, y;
      };
    cpp: |
      using namespace torch::data;
      auto loader = make_data_loader<samplers::SequentialSampler>(
          Rows(x, y).map(transforms::Stack<>()),
          DataLoaderOptions(2).drop_last(true).workers(2));
      std::vector<torch::Tensor> out;
      for (auto& batch : *loader) {
        out.push_back(batch.target);
      }
    expect:
      out: {}
