title:
  en: Memory keeps growing in a loop
  zh: 循环中内存不断增长
summary:
  en: A tensor that requires gradients keeps its whole graph alive. Store `loss.detach()` or `loss.item<double>()`, and run inference under `NoGradGuard`.
  zh: 需要梯度的张量会让整个计算图一直存活。请保存 `loss.detach()` 或 `loss.item<double>()`，并在 `NoGradGuard` 下推理。
python_api: [torch.Tensor.detach]
cpp_api: ['torch::Tensor::detach']
keywords: [memory leak, out of memory, OOM, running loss, 内存泄漏, 显存一直增加]
related: [no-grad, guards-per-thread]
examples:
  - note:
      en: To find the culprit, print `requires_grad()` of each tensor that outlives an iteration.
      zh: 排查时，打印每个存活超过一次迭代的张量的 `requires_grad()`。
    given:
      w: {value: [1.0, -2.0, 0.5], requires_grad: true}
      x: [[1.0, 2.0, 0.0], [0.5, -1.0, 2.0]]
    python: |
      out = torch.zeros(())
      for row in x:
          loss = (row * w).pow(2).mean()
          out += loss.detach()
    cpp: |
      auto out = torch::zeros({});
      for (const auto& row : x.unbind()) {
        auto loss = (row * w).pow(2).mean();
        out += loss.detach();
      }
    expect:
      out: {requires_grad: false}
    pitfalls:
      - title:
          en: The running total holds every graph
          zh: 累计的损失持有每一次的计算图
        why:
          en: The sum requires gradients, so it refers to the graph of each iteration. Pushing outputs into a `std::vector` does the same.
          zh: 累加结果需要梯度，因此引用着每次迭代的计算图。把输出存入 `std::vector` 也是一样。
        cpp: |
          auto out = torch::zeros({});
          for (const auto& row : x.unbind()) {
            auto loss = (row * w).pow(2).mean();
            out += loss;
          }
        outcome: {differs: {out: grad}}
