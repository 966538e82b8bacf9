title:
  en: Clip gradients by norm or by value
  zh: 按范数或按数值裁剪梯度
summary:
  en: Call `torch::nn::utils::clip_grad_norm_` between `backward` and `step`. It returns the norm before clipping as a `double`, not a tensor.
  zh: 在 `backward` 和 `step` 之间调用 `torch::nn::utils::clip_grad_norm_`。它返回裁剪前的范数，类型是 `double` 而不是张量。
python_api: [torch.nn.utils.clip_grad_norm_, torch.nn.utils.clip_grad_value_, torch.nn.utils.clip_grad_norm, torch.nn.utils.get_total_norm, torch.nn.utils.clip_grads_with_norm_]
cpp_api: ['torch::nn::utils::clip_grad_norm_', 'torch::nn::utils::clip_grad_value_']
keywords: [exploding gradients, gradient clipping, 梯度裁剪, 梯度爆炸]
examples:
  - given:
      a: {value: [1.0, -2.0], requires_grad: true}
      b: {value: [0.5, 3.0], requires_grad: true}
    python: |
      (a * b).sum().backward()
      out = nn.utils.clip_grad_norm_(
          [a, b], max_norm=1.0).item()
    cpp: |
      (a * b).sum().backward();
      std::vector<torch::Tensor> params{a, b};
      double out = torch::nn::utils::clip_grad_norm_(
          params, /*max_norm=*/1.0);
    expect:
      out: {}
      a: {}
      b: {}
    pitfalls:
      - title:
          en: Clipping has no effect
          zh: 裁剪没有效果
        why:
          en: Before `backward` there are no gradients; the call skips them silently and returns 0.
          zh: '`backward` 之前还没有梯度，这个调用会静默跳过并返回 0。'
        cpp: |
          std::vector<torch::Tensor> params{a, b};
          double out = torch::nn::utils::clip_grad_norm_(
              params, /*max_norm=*/1.0);
          (a * b).sum().backward();
        outcome: {differs: {a: grad}}
  - title:
      en: Clamp each element
      zh: 逐元素截断
    given:
      w: {value: [1.0, -2.0, 0.5], requires_grad: true}
    python: |
      w.square().sum().backward()
      nn.utils.clip_grad_value_([w], 1.5)
    cpp: |
      w.square().sum().backward();
      torch::nn::utils::clip_grad_value_({w}, 1.5);
    expect:
      w: {grad: [1.5, -1.5, 1.0]}
  - title:
      en: The old name clip_grad_norm
      zh: 旧名称 clip_grad_norm
    folded: true
    given:
      w: {value: [1.5, -2.0], requires_grad: true}
    python: |
      w.square().sum().backward()
      norm = nn.utils.clip_grad_norm([w], max_norm=1.0).item()
    cpp: |
      w.square().sum().backward();
      double norm = torch::nn::utils::clip_grad_norm_(
          {w}, /*max_norm=*/1.0);
    expect:
      w: {grad: [0.6, -0.8]}
      norm: {value: 5.0}
  - title:
      en: Measure first, clip afterwards
      zh: 先求范数，再裁剪
    given:
      w: {value: [1.5, -2.0], requires_grad: true}
      b: {value: [3.6, 4.8], requires_grad: true}
    python: |
      (w.square().sum() + b.square().sum()).backward()
      total = nn.utils.get_total_norm([w.grad, b.grad])
      nn.utils.clip_grads_with_norm_([w, b], 1.0, total)
    cpp: |
      (w.square().sum() + b.square().sum()).backward();
      auto total =
          torch::stack({w.grad().norm(), b.grad().norm()}).norm();
      auto scale = (1.0 / (total + 1e-6)).clamp_max(1.0);
      for (auto& p : {w, b}) p.grad().mul_(scale);
    expect:
      total: {value: 13.0}
  - kind: no_equivalent
    title:
      en: The two halves have no C++ names
      zh: 这两步在 C++ 中没有单独的函数
    python: |
      total = nn.utils.get_total_norm([torch.ones(2)])
      nn.utils.clip_grads_with_norm_([torch.ones(2)], 1.0, total)
    cpp: |
      torch::nn::utils::get_total_norm();
    also:
      - |
        torch::nn::utils::clip_grads_with_norm_();
translate:
  - python: torch.nn.utils.clip_grad_norm(*args, **kwargs)
    same_as: nn.utils.clip_grad_norm_(*args, **kwargs)
  - python: 'torch.nn.utils.clip_grad_norm_(parameters: TensorVector, max_norm: float, norm_type: float = 2.0) -> FloatTensor'
    cpp: torch::tensor(torch::nn::utils::clip_grad_norm_(std::vector<torch::Tensor>($parameters), $max_norm, $norm_type))
  - python: 'torch.nn.utils.clip_grad_norm_(parameters: TensorVector, max_norm: float, norm_type: float = 2.0, *, error_if_nonfinite: bool) -> FloatTensor'
    cpp: torch::tensor(torch::nn::utils::clip_grad_norm_(std::vector<torch::Tensor>($parameters), $max_norm, $norm_type, $error_if_nonfinite))
    example: |
      weight = torch.ones(2, requires_grad=True)
      (weight * 3).sum().backward()
      out = nn.utils.clip_grad_norm_([weight], 1.0, error_if_nonfinite=True), weight.grad
  - python: 'torch.nn.utils.get_total_norm(tensors: list, norm_type: float = 2.0)'
    same_as: torch.stack([each.detach().norm(norm_type) for each in tensors]).norm(norm_type)
  - python: torch.nn.utils.clip_grads_with_norm_
    definition: |
      def clip_grads_with_norm_(parameters, max_norm, total_norm):
          with torch.no_grad():
              factor = (max_norm / (total_norm + 1e-6)).clamp(max=1.0)
              for parameter in [parameters] if torch.is_tensor(parameters) else parameters:
                  if parameter.grad is not None:
                      parameter.grad.mul_(factor)
translate_older:
  - releases: 1.0-1.8
    python: 'torch.nn.utils.clip_grad_norm_(*args, error_if_nonfinite, **kwargs)'
    gap: it has no `error_if_nonfinite`
