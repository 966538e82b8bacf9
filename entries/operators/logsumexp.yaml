title:
  en: logsumexp and logcumsumexp
  zh: logsumexp 与 logcumsumexp
summary:
  en: '`torch::logsumexp(x, dim, keepdim)` adds values in log space without overflow; `torch::logcumsumexp(x, dim)` is the running form. Both need a `dim`.'
  zh: '`torch::logsumexp(x, dim, keepdim)` 在对数空间求和而不会溢出；`torch::logcumsumexp(x, dim)` 是它的累计形式。两者都必须给出 `dim`。'
python_api: [torch.logsumexp, torch.Tensor.logsumexp, torch.logcumsumexp, torch.Tensor.logcumsumexp]
cpp_api: ['torch::logsumexp', 'torch::Tensor::logsumexp', 'torch::logcumsumexp', 'torch::Tensor::logcumsumexp']
keywords: [LSE, partition function, numerically stable, 数值稳定, 溢出]
related: [softmax, cumsum]
examples:
  - given:
      x: [[100.0, 101.0, 99.0], [0.0, 2.0, -1.0]]
    python: |
      out = torch.logsumexp(x, dim=1)
    cpp: |
      auto out = torch::logsumexp(x, /*dim=*/1);
    expect:
      out: {value: [101.407606, 2.169846]}
    pitfalls:
      - title:
          en: exp, sum and log give inf
          zh: exp、sum 再 log 得到 inf
        why:
          en: '`exp(100)` does not fit a float32.'
          zh: '`exp(100)` 超出了 float32 的范围。'
        cpp: |
          auto out = x.exp().sum(1).log();
        outcome: {differs: {out: value}}
  - title:
      en: Several dimensions, and the running form
      zh: 多个维度与累计形式
    given:
      x: [[3.0, 9.0, 1.0], [8.0, 2.0, 5.0]]
    python: |
      whole = x.logsumexp(dim=(0, 1), keepdim=True)
      rows = torch.logcumsumexp(x, dim=1)
      cols = x.logcumsumexp(dim=0)
    cpp: |
      auto whole = x.logsumexp({0, 1}, /*keepdim=*/true);
      auto rows = torch::logcumsumexp(x, /*dim=*/1);
      auto cols = x.logcumsumexp(/*dim=*/0);
    expect:
      whole: {shape: [1, 1]}
      rows: {}
      cols: {}
    older:
      - |
        std::vector<int64_t> dims{0, 1};
        auto whole = x.logsumexp(dims, /*keepdim=*/true);
        auto rows = torch::logcumsumexp(x, /*dim=*/1);
        auto cols = x.logcumsumexp(/*dim=*/0);
