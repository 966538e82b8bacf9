title:
  en: 'torch.distributions.Categorical: sample and log_prob'
  zh: torch.distributions.Categorical：采样与 log_prob
summary:
  en: LibTorch has no distributions. Take `log_softmax` of the logits, draw with `multinomial`, and `gather` the log probability.
  zh: LibTorch 没有概率分布类。对 logits 取 `log_softmax`，用 `multinomial` 采样，再用 `gather` 取出对数概率。
python_api: [torch.distributions.Categorical]
cpp_api: []
keywords: [Bernoulli, entropy, policy gradient, reinforcement learning, action, 类别分布, 强化学习]
related: [distributions, bernoulli, sampling-loop]
examples:
  - given:
      logits: [[2.0, 0.5, -1.0], [0.1, 0.2, 3.0]]
    python: |
      policy = torch.distributions.Categorical(logits=logits)
      action = policy.sample()
      log_p = policy.log_prob(action)
      entropy = policy.entropy()
    cpp: |
      auto all = logits.log_softmax(-1);
      auto action = all.exp().multinomial(1).squeeze(-1);
      auto log_p =
          all.gather(-1, action.unsqueeze(-1)).squeeze(-1);
      auto entropy = -(all.exp() * all).sum(-1);
    expect:
      action: {shape: [2], dtype: int64}
      log_p: {shape: [2]}
      entropy: {shape: [2]}
    note:
      en: A logit of minus infinity makes this entropy NaN. Mask an action with a large negative number instead.
      zh: logit 为负无穷时，这样算出的熵是 NaN。屏蔽某个动作时，请改用一个绝对值很大的负数。
    pitfalls:
      - title:
          en: multinomial refuses the logits
          zh: multinomial 不接受 logits
        why:
          en: It takes weights that are not negative. Positive logits pass, and are drawn with the wrong chances.
          zh: 它接受的是非负的权重。全为正数的 logits 不会报错，但采样的概率是错的。
        cpp: |
          auto all = logits.log_softmax(-1);
          auto action = logits.multinomial(1).squeeze(-1);
          auto log_p =
              all.gather(-1, action.unsqueeze(-1)).squeeze(-1);
          auto entropy = -(all.exp() * all).sum(-1);
        outcome: {throws: probability tensor contains}
translate:
  - python: torch.distributions.Categorical
    definition: |
      class Categorical:
          def __init__(self, probs=None, logits=None, validate_args=None):
              if probs is not None:
                  self.probs = probs / probs.sum(-1, keepdim=True)
                  least = torch.finfo(self.probs.dtype).eps
                  self.logits = self.probs.clamp(least, 1 - least).log()
              if logits is not None:
                  self.logits = logits - logits.logsumexp(-1, keepdim=True)
                  self.probs = self.logits.softmax(-1)

          @property
          def mode(self):
              return self.probs.argmax(-1)

          def sample(self, sample_shape=None):
              rows = self.probs.reshape(-1, self.probs.size(-1))
              if sample_shape is None:
                  return rows.multinomial(1, True).reshape(self.probs.shape[:-1])
              drawn = rows.multinomial(math.prod(sample_shape), True)
              return drawn.t().reshape([*sample_shape, *self.probs.shape[:-1]])

          def log_prob(self, value):
              both = torch.broadcast_tensors(value.long().unsqueeze(-1), self.logits)
              return both[1].gather(-1, both[0][..., :1]).squeeze(-1)

          def entropy(self):
              return -(self.logits.clamp(min=torch.finfo(self.logits.dtype).min) * self.probs).sum(-1)
    assumes: the distribution's arguments are valid; Python checks them, and the C++ does not
    example: |
      import torch.distributions as D

      x = torch.randn(3, 9, 13)
      out = (
          D.Categorical(logits=x).sample((2,)), D.Categorical(logits=x).mode, D.Bernoulli(logits=x).sample(),
          D.Bernoulli(x.sigmoid()).log_prob((x > 0).float()), D.Categorical(x.exp()).entropy(),
          D.Categorical(x.exp()).log_prob(torch.tensor(1)), D.Bernoulli(x.sigmoid()).entropy(),
          D.Categorical(probs=x.softmax(-1)).probs,
      )
  - python: torch.distributions.Bernoulli
    definition: |
      class Bernoulli:
          def __init__(self, probs=None, logits=None, validate_args=None):
              if probs is not None:
                  self.probs = self.mean = probs
                  least = torch.finfo(probs.dtype).eps
                  inside = probs.clamp(least, 1 - least)
                  self.logits = inside.log() - (-inside).log1p()
              if logits is not None:
                  self.logits = logits
                  self.probs = self.mean = logits.sigmoid()

          def sample(self, sample_shape=None):
              sizes = self.probs.shape if sample_shape is None else [*sample_shape, *self.probs.shape]
              return torch.bernoulli(self.probs.detach().expand(sizes))

          def log_prob(self, value):
              both = torch.broadcast_tensors(self.logits, value)
              return -F.binary_cross_entropy_with_logits(both[0], both[1], reduction="none")

          def entropy(self):
              return F.binary_cross_entropy_with_logits(self.logits, self.probs, reduction="none")
    assumes: the distribution's arguments are valid; Python checks them, and the C++ does not
