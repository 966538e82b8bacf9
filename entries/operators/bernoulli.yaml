title:
  en: 'bernoulli and multinomial: draw from probabilities'
  zh: bernoulli 与 multinomial：按概率抽样
summary:
  en: '`torch::bernoulli(p)` reads the probabilities from its input, while `x.bernoulli_(p)` overwrites `x` and ignores what it held. `w.multinomial(n, replacement)` draws indices by weight.'
  zh: '`torch::bernoulli(p)` 从输入中读取概率，而 `x.bernoulli_(p)` 会覆盖 `x`，不理会它原有的值。`w.multinomial(n, replacement)` 按权重抽取下标。'
python_api: [torch.bernoulli, torch.Tensor.bernoulli, torch.Tensor.bernoulli_, torch.Tensor.multinomial]
cpp_api: ['torch::bernoulli', 'torch::Tensor::bernoulli', 'torch::Tensor::bernoulli_', 'torch::Tensor::multinomial']
keywords: [coin flip, dropout mask, categorical, weighted choice, 伯努利, 随机掩码, 加权采样]
related: [sampling-loop, manual-seed]
examples:
  - given:
      p: [0.1, 0.9, 0.5, 1.0, 0.0, 0.7]
    python: |
      a = torch.bernoulli(p)
      b = p.bernoulli()
    cpp: |
      auto a = torch::bernoulli(p);
      auto b = p.bernoulli();
    expect:
      a: {dtype: float32}
      b: {}
  - title:
      en: Fill a mask in place
      zh: 原地填充掩码
    given:
      p: [0.1, 0.9, 0.5, 1.0, 0.0, 0.7]
    python: |
      keep = torch.empty(2, 6).bernoulli_(p=0.8)
      each = torch.empty(6, dtype=torch.bool).bernoulli_(p)
    cpp: |
      auto keep = torch::empty({2, 6}).bernoulli_(0.8);
      auto each = torch::empty({6}, torch::kBool).bernoulli_(p);
    expect:
      keep: {}
      each: {dtype: bool}
  - title:
      en: Draw indices by weight
      zh: 按权重抽取下标
    given:
      w: [1.0, 0.0, 6.0, 3.0]
    python: |
      two = w.multinomial(2)
      many = w.multinomial(8, replacement=True)
    cpp: |
      auto two = w.multinomial(2);
      auto many = w.multinomial(8, /*replacement=*/true);
    expect:
      two: {dtype: int64}
      many: {shape: [8]}
    pitfalls:
      - title:
          en: More samples than categories
          zh: 样本数超过类别数
        why:
          en: '`replacement` is false by default, so each index can be drawn once.'
          zh: '`replacement` 默认为 false，每个下标只能被抽到一次。'
        cpp: |
          auto many = w.multinomial(8);
        outcome: {throws: cannot sample n_sample > prob_dist.size(-1) samples without replacement}
translate_older:
  - releases: 1.0-1.7
    python: torch.Tensor.multinomial(*args, **kwargs)
    gap: it draws other numbers from the same seed
  - releases: 1.8-1.13
    python: 'torch.Tensor.multinomial(self, num_samples: Literal[1], replacement: Literal[True])'
    same_as: self.multinomial(1)
  - releases: 1.8-1.13
    python: 'torch.multinomial(input: Tensor, num_samples: Literal[1], replacement: Literal[True])'
    same_as: input.multinomial(1)
translate:
  - python: 'torch.bernoulli(input: Tensor, *, out: Tensor)'
    same_as: 'out.resize_(input.shape).copy_(torch.bernoulli(input))'
    example: |
      out = torch.zeros(3)
      torch.bernoulli(torch.tensor([0.0, 1.0, 0.5]), out=out)
