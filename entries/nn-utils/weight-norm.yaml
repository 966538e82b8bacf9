title:
  en: weight_norm and remove_weight_norm
  zh: weight_norm 与 remove_weight_norm
summary:
  en: "C++ has neither `parametrizations.weight_norm` nor the deprecated `nn.utils.weight_norm`. Keep `g` and `v` as parameters and compute the weight in `forward` with `torch::_weight_norm(v, g, dim)`."
  zh: "C++ 既没有 `parametrizations.weight_norm`，也没有已弃用的 `nn.utils.weight_norm`。把 `g` 和 `v` 作为参数保存，在 `forward` 中用 `torch::_weight_norm(v, g, dim)` 计算权重。"
python_api: [torch.nn.utils.weight_norm, torch.nn.utils.remove_weight_norm]
cpp_api: ['torch::_weight_norm', 'torch::norm_except_dim']
keywords: [weight_g, weight_v, HiFi-GAN, 权重归一化]
related: [spectral-norm, register-parameter]
examples:
  - note:
      en: A state dict calls `g` and `v` `parametrizations.weight.original0` and `original1`. For inference alone, call `parametrize.remove_parametrizations(fc, "weight")` in Python before you export; a plain layer can then take the weights.
      zh: state dict 中 `g` 和 `v` 的名字是 `parametrizations.weight.original0` 和 `original1`。如果只做推理，导出前先在 Python 中调用 `parametrize.remove_parametrizations(fc, "weight")`，之后普通的层就能加载这些权重。
    given:
      x: [[1.0, -2.0, 0.5]]
    python: |
      fc = nn.utils.parametrizations.weight_norm(
          nn.Linear(3, 2), dim=0)
      g = fc.parametrizations.weight.original0
      v = fc.parametrizations.weight.original1
      out = fc(x)
      out.sum().backward()
    cpp: |
      torch::nn::Linear fc(3, 2);
      auto v = fc->weight;
      auto g = torch::norm_except_dim(v, 2, /*dim=*/0)
                   .detach().requires_grad_();
      auto out = F::linear(
          x, torch::_weight_norm(v, g, /*dim=*/0), fc->bias);
      out.sum().backward();
    expect:
      g: {shape: [2, 1]}
      v: {}
  - title: {en: The deprecated helper, zh: 已弃用的旧函数}
    note:
      en: "Here the parameters are called `weight_g` and `weight_v`, and `remove_weight_norm` folds them into a plain weight."
      zh: "这里的参数名是 `weight_g` 和 `weight_v`，`remove_weight_norm` 会把它们合并成普通的权重。"
    given:
      x: [[1.0, -2.0, 0.5]]
    python: |
      fc = nn.utils.weight_norm(nn.Linear(3, 2), dim=0)
      g, v = fc.weight_g, fc.weight_v
      out = fc(x)
      out.sum().backward()
    cpp: |
      torch::nn::Linear fc(3, 2);
      auto v = fc->weight;
      auto g = torch::norm_except_dim(v, 2, /*dim=*/0)
                   .detach().requires_grad_();
      auto out = F::linear(
          x, torch::_weight_norm(v, g, /*dim=*/0), fc->bias);
      out.sum().backward();
    expect:
      g: {shape: [2, 1]}
      v: {}
  - kind: no_equivalent
    title:
      en: What C++ lacks
      zh: C++ 缺少的部分
    python: |
      fc = nn.utils.weight_norm(nn.Linear(3, 2))
      nn.utils.remove_weight_norm(fc)
    cpp: |
      torch::nn::utils::weight_norm(torch::nn::Linear(3, 2));
    also:
      - |
        torch::nn::utils::remove_weight_norm(torch::nn::Linear(3, 2));
translate:
  - python: 'torch._weight_norm(v: Tensor, g: Tensor, dim: int = 0)'
    cpp: 'at::_weight_norm($v, $g, $dim)'
    example: |
      out = torch._weight_norm(torch.arange(6.0).view(2, 3), torch.ones(2, 1), 0)
