title:
  en: backward() and reading .grad
  zh: backward() 与读取 .grad
summary:
  en: '`loss.backward()` is the same, and `.grad` becomes the method `grad()`. Where Python has `None`, it returns an undefined tensor.'
  zh: '`loss.backward()` 写法相同，`.grad` 变成方法 `grad()`。Python 中为 `None` 的情况，C++ 返回未定义的张量。'
python_api: [torch.Tensor.backward, torch.Tensor.grad, torch.Tensor.retain_grad, torch.autograd.backward]
cpp_api: ['torch::Tensor::backward', 'torch::Tensor::grad', 'torch::Tensor::retain_grad', 'torch::autograd::backward']
keywords: [backpropagation, gradient, 反向传播, 求导]
examples:
  - given:
      w: {value: [1.0, -2.0, 0.5], requires_grad: true}
    python: |
      w.pow(2).sum().backward()
      out = w.grad
    cpp: |
      w.pow(2).sum().backward();
      auto out = w.grad();
    expect:
      out: {value: [2.0, -4.0, 1.0]}
  - title:
      en: An output that is not a scalar
      zh: 输出不是标量
    given:
      w: {value: [1.0, -2.0, 0.5], requires_grad: true}
      v: [1.0, 0.0, 3.0]
    python: |
      torch.autograd.backward([w.pow(2)], [v])
    cpp: |
      torch::autograd::backward({w.pow(2)}, {v});
    expect:
      w: {grad: [2.0, 0.0, 3.0]}
    also:
      - |
        w.pow(2).backward(v);
    pitfalls:
      - title:
          en: backward on a tensor with several elements
          zh: 对多元素张量调用 backward
        why:
          en: Only a single value has an implied gradient. Reduce with `sum` or `mean`, or pass the gradient.
          zh: 只有单个值才有隐含的梯度。请先用 `sum` 或 `mean` 归约，或显式传入梯度。
        cpp: |
          torch::autograd::backward({w.pow(2)});
        outcome: {throws: grad can be implicitly created only for scalar outputs}
  - title:
      en: The gradient of an intermediate result
      zh: 中间结果的梯度
    given:
      w: {value: [1.0, -2.0, 0.5], requires_grad: true}
    python: |
      h = w * 3
      h.retain_grad()
      h.pow(2).sum().backward()
      out = h.grad
    cpp: |
      auto h = w * 3;
      h.retain_grad();
      h.pow(2).sum().backward();
      auto out = h.grad();
    expect:
      out: {value: [6.0, -12.0, 3.0]}
    pitfalls:
      - title:
          en: grad() is undefined on an intermediate tensor
          zh: 中间张量的 grad() 未定义
        why:
          en: "By default only leaves keep their gradient. The result of a recorded operation is not a leaf, and that includes a `to` that converts."
          zh: "默认只有叶子张量会保留梯度。被记录的运算所得的结果不是叶子，包括发生了转换的 `to`。"
        cpp: |
          auto h = w * 3;
          h.pow(2).sum().backward();
          auto out = h.grad();
        outcome: {differs: {out: type}}
translate:
  - python: torch.Tensor.backward(self) -> None
    cpp: $self.backward()
  - python: 'torch.Tensor.backward(self, gradient: Tensor | None = None, retain_graph: bool | None = None, create_graph: bool = False) -> None'
    cpp: $self.backward($gradient, /*retain_graph=*/$retain_graph, /*create_graph=*/$create_graph)
    example: |
      w = torch.ones(2, requires_grad=True)
      (w * 2).backward(torch.ones(2))
      w.grad = None
      (w * 3).sum().backward(inputs=[w])
      w.grad = w.grad * 2
      out = w.grad
  - python: 'torch.Tensor.backward(self, *, inputs: Tensors) -> None'
    cpp: $self.backward({}, std::nullopt, false, /*inputs=*/torch::TensorList($inputs))
  - python: torch.Tensor.grad
    cpp: $self.grad()
  - python: torch.Tensor.grad = None
    cpp: $self.mutable_grad().reset()
  - python: torch.Tensor.grad = Tensor
    cpp: $self.mutable_grad() = $value
translate_older:
  - releases: 1.0-1.2
    python: 'torch.autograd.backward(tensors: Tensor, grad_tensors: Tensor) -> None'
    same_as: tensors.backward(grad_tensors)
  - releases: 1.0-1.2
    python: 'torch.autograd.backward(tensors: list, grad_tensors: list) -> None'
    same_as: 'torch.stack([(tensor * grad).sum() for tensor, grad in zip(tensors, grad_tensors)]).sum().backward()'
