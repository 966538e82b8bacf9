title:
  en: 'IterableDataset: a stream of samples'
  zh: IterableDataset：流式数据集
summary:
  en: The counterpart is `torch::data::datasets::StatefulDataset`. It hands out whole batches, ends the epoch with `torch::nullopt`, and is `reset` before each epoch.
  zh: 对应的是 `torch::data::datasets::StatefulDataset`。它每次给出一整批数据，用 `torch::nullopt` 结束一轮，每轮开始前会调用 `reset`。
python_api: [torch.utils.data.IterableDataset, torch.utils.data.ChainDataset, torch.utils.data.IterDataPipe, torch.utils.data.MapDataPipe, torch.utils.data.get_worker_info]
cpp_api: ['torch::data::datasets::StatefulDataset']
keywords: [streaming, generator, 可迭代数据集]
related: [custom-dataset, data-loader]
examples:
  - python: |
      class Count(torch.utils.data.IterableDataset):
          def __iter__(self):
              return iter(range(5))

      loader = torch.utils.data.DataLoader(Count(), batch_size=2)
      out = list(loader)
    definitions: |
      struct Count : torch::data::datasets::StatefulDataset<
                         Count, torch::Tensor> {
        torch::optional<torch::Tensor> get_batch(size_t n) override {
          if (next == 5) return torch::nullopt;
          auto first = next;
          next = std::min<int64_t>(next + n, 5);
          return torch::arange(first, next);
        }
        void reset() override { next = 0; }
        torch::optional<size_t> size() const override { return {}; }
        void save(torch::serialize::OutputArchive&) const override {}
        void load(torch::serialize::InputArchive&) override {}
        int64_t next = 0;
      };
    cpp: |
      auto loader = torch::data::make_data_loader(
          Count(), torch::data::DataLoaderOptions(2));
      std::vector<torch::Tensor> out;
      for (auto& batch : *loader) out.push_back(batch);
    expect:
      out[0]: {value: [0, 1]}
      out[2]: {value: [4]}
  - kind: no_equivalent
    title:
      en: No worker info, chains or DataPipes
      zh: 没有 worker 信息、ChainDataset 和 DataPipe
    note:
      en: C++ workers are threads that share one `StatefulDataset`. Guard its state with a mutex instead of sharding by worker id.
      zh: C++ 的 worker 是共享同一个 `StatefulDataset` 的线程。请用互斥锁保护它的状态，而不是按 worker 编号分片。
    python: |
      data = torch.utils.data
      data.get_worker_info()
      data.ChainDataset([])
      class Stream(data.IterDataPipe): pass
      class Table(data.MapDataPipe): pass
    cpp: |
      torch::data::get_worker_info();
    also:
      - |
        torch::data::datasets::ChainDataset chain;
      - |
        torch::data::IterDataPipe stream;
      - |
        torch::data::MapDataPipe table;
