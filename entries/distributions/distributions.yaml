title:
  en: 'torch.distributions.Normal: sample and log_prob'
  zh: torch.distributions.Normal：采样与 log_prob
summary:
  en: 'LibTorch has no distributions. Write the few lines that you need: `randn_like` for a sample, and the formula of the log density.'
  zh: LibTorch 没有概率分布类，需要自己写几行：采样用 `randn_like`，对数密度直接写公式。
python_api: [torch.distributions.Normal]
cpp_api: []
keywords: [log probability, Gaussian, rsample, MultivariateNormal, Independent, policy gradient, reinforcement learning, 概率分布, 正态分布, 高斯分布, 对数概率, 强化学习]
related: [distribution-categorical, random-fill]
examples:
  - given:
      mean: {value: [0.5, -1.0, 2.0], requires_grad: true}
      scale: [0.2, 1.5, 3.0]
    python: |
      normal = torch.distributions.Normal(mean, scale)
      sample = normal.rsample()
      log_p = normal.log_prob(sample.detach())
    cpp: |
      auto sample = mean + scale * torch::randn_like(mean);
      auto z = (sample.detach() - mean) / scale;
      auto log_p = -0.5 * z.square() - scale.log()
          - 0.5 * std::log(2 * std::acos(-1.0));
    expect:
      sample: {shape: [3]}
      log_p: {shape: [3]}
    note:
      en: Gradients flow through `sample`, as with `rsample`. For Python's `sample()`, detach it.
      zh: 与 `rsample` 一样，梯度可以经过 `sample` 回传。如果要的是 Python 的 `sample()`，再调用 `detach()` 即可。
    pitfalls:
      - title:
          en: No gradient reaches the mean
          zh: 均值收不到梯度
        why:
          en: '`at::normal` is Python''s `sample()`: its gradient is zero.'
          zh: '`at::normal` 对应 Python 的 `sample()`，它的梯度为零。'
        cpp: |
          auto sample = at::normal(mean, scale);
          auto z = (sample.detach() - mean) / scale;
          auto log_p = -0.5 * z.square() - scale.log()
              - 0.5 * std::log(2 * std::acos(-1.0));
        outcome: {differs: {sample: backward}}
translate:
  - python: torch.distributions.Normal
    definition: |
      class Normal:
          def __init__(self, loc, scale, validate_args=None):
              zeros = torch.zeros_like(torch.as_tensor(loc * 1.0 + scale))
              self.loc = self.mean = self.mode = loc + zeros
              self.scale = self.stddev = scale + zeros

          @property
          def variance(self):
              return self.scale**2

          def sample(self, sample_shape=None):
              sizes = self.loc.shape if sample_shape is None else [*sample_shape, *self.loc.shape]
              with torch.no_grad():
                  return torch.normal(self.loc.expand(sizes), self.scale.expand(sizes))

          def rsample(self, sample_shape=None):
              sizes = self.loc.shape if sample_shape is None else [*sample_shape, *self.loc.shape]
              noise = torch.randn(sizes, dtype=self.loc.dtype, device=self.loc.device)
              return self.loc + noise * self.scale

          def log_prob(self, value):
              return -((value - self.loc) ** 2) / (2 * self.scale**2) - self.scale.log() - 0.5 * math.log(2 * math.pi)

          def cdf(self, value):
              return 0.5 * (1 + torch.erf((value - self.loc) / self.scale / math.sqrt(2)))

          def entropy(self):
              return 0.5 * (1 + math.log(2 * math.pi)) + self.scale.log()
    assumes: the distribution's arguments are valid; Python checks them, and the C++ does not
    example: |
      import torch.distributions as D

      x = torch.randn(3, 9, 13)
      out = (
          D.Normal(x, 1.0).sample((2,)), D.Normal(x, x.exp()).log_prob(x).sum(-1),
          D.Normal(x, x.exp()).cdf(x * 2), D.Normal(x, x.exp()).variance,
          D.Independent(D.Normal(x, 1.0), 1).log_prob(x),
          D.MultivariateNormal(x[0, 0, :2], torch.eye(2)).sample(), D.Normal(x, 2.0).rsample([2]),
          D.Normal(x, 2.0).entropy(), D.Independent(D.Normal(x, 1.0), 2).entropy(),
          D.Independent(D.Normal(x, 1.0), 2).sample(),
          D.MultivariateNormal(x[0, :, :2], torch.tensor([[2.0, 0.5], [0.5, 1.0]])).log_prob(x[1, :, :2]),
          D.MultivariateNormal(x[0, :, :2], torch.tensor([[2.0, 0.5], [0.5, 1.0]])).entropy(),
          D.Normal(x, 1.0).sample(torch.Size([2])),
      )
  - python: torch.distributions.Independent
    definition: |
      class Independent:
          def __init__(self, base_distribution, reinterpreted_batch_ndims):
              self.base_dist = base_distribution
              self.event_dims = reinterpreted_batch_ndims

          @property
          def mean(self):
              return self.base_dist.mean

          def sample(self, sample_shape=None):
              return self.base_dist.sample(sample_shape)

          def rsample(self, sample_shape=None):
              return self.base_dist.rsample(sample_shape)

          def summed(self, values):
              return values.flatten(-self.event_dims).sum(-1) if self.event_dims else values

          def log_prob(self, value):
              return self.summed(self.base_dist.log_prob(value))

          def entropy(self):
              return self.summed(self.base_dist.entropy())
  - python: torch.distributions.MultivariateNormal
    definition: |
      class MultivariateNormal:
          def __init__(self, loc, covariance_matrix):
              self.scale_tril = torch.linalg.cholesky(covariance_matrix)
              self.loc = self.mean = loc + torch.zeros_like(self.scale_tril[..., 0])

          def rsample(self, sample_shape=None):
              sizes = self.loc.shape if sample_shape is None else [*sample_shape, *self.loc.shape]
              noise = torch.randn(sizes, dtype=self.loc.dtype, device=self.loc.device)
              return self.loc + (self.scale_tril @ noise.unsqueeze(-1)).squeeze(-1)

          def sample(self, sample_shape=None):
              return self.rsample(sample_shape).detach()

          def log_peak(self):
              spread = self.scale_tril.diagonal(0, -2, -1).log().sum(-1)
              return -spread - 0.5 * self.loc.size(-1) * math.log(2 * math.pi)

          def log_prob(self, value):
              whitened = torch.linalg.solve_triangular(self.scale_tril, (value - self.loc).unsqueeze(-1), upper=False)
              return self.log_peak() - 0.5 * whitened.square().sum((-2, -1))

          def entropy(self):
              return (0.5 * self.loc.size(-1) - self.log_peak()).expand(self.loc.shape[:-1])
    assumes: the distribution's arguments are valid; Python checks them, and the C++ does not
