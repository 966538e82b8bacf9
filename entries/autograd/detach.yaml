title:
  en: 'detach: stop the gradient'
  zh: detach：截断梯度
summary:
  en: '`x.detach()` leaves the graph but shares memory with `x`. Add `clone()` for a snapshot.'
  zh: '`x.detach()` 脱离了计算图，但仍与 `x` 共享内存。需要快照时再加上 `clone()`。'
python_api: [torch.Tensor.detach]
cpp_api: ['torch::Tensor::detach']
keywords: [stop_gradient, 停止梯度, 分离]
examples:
  - given:
      w: {value: [1.0, -2.0, 0.5], requires_grad: true}
    python: |
      out = w.detach()
      (w * out).sum().backward()
    cpp: |
      auto out = w.detach();
      (w * out).sum().backward();
    expect:
      out: {view_of: w, requires_grad: false}
      w: {grad: [1.0, -2.0, 0.5]}
    pitfalls:
      - title:
          en: clone does not stop the gradient
          zh: clone 不会截断梯度
        why:
          en: A clone has its own memory but stays in the graph.
          zh: clone 有独立的内存，但仍在计算图中。
        cpp: |
          auto out = w.clone();
          (w * out).sum().backward();
        outcome: {differs: {w: grad}}
  - title:
      en: A snapshot of the weights
      zh: 保存权重的快照
    given:
      w: {value: [1.0, -2.0, 0.5], requires_grad: true}
    python: |
      out = w.detach().clone()
      with torch.no_grad():
          w += 1
    cpp: |
      auto out = w.detach().clone();
      torch::NoGradGuard no_grad;
      w += 1;
    expect:
      out: {value: [1.0, -2.0, 0.5], copy_of: w}
    pitfalls:
      - title:
          en: The saved best weights keep changing
          zh: 保存的最佳权重一直在变
        why:
          en: A detached tensor sees every later in-place update, optimizer steps included.
          zh: detach 得到的张量会看到之后所有的原地更新，包括优化器的更新。
        cpp: |
          auto out = w.detach();
          torch::NoGradGuard no_grad;
          w += 1;
        outcome: {differs: {out: [value, sharing]}}
translate:
  - python: torch.Tensor.data
    cpp: $self.data()
    example: |
      out = torch.ones(2, requires_grad=True).data
translate_older:
  - releases: 1.0-1.2
    python: torch.Tensor.data
    cpp: $self.detach()
