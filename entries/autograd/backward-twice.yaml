title:
  en: 'Backward a second time: retain_graph'
  zh: 第二次反向传播：retain_graph
summary:
  en: '`backward` frees what the graph saved. To go through it again, write `backward({}, /*retain_graph=*/true)`; for state carried between steps, `detach` it instead.'
  zh: '`backward` 会释放计算图保存的数据。要再次反向传播，请写 `backward({}, /*retain_graph=*/true)`；跨步传递的状态则应当 `detach`。'
python_api: [torch.Tensor.backward]
cpp_api: ['torch::Tensor::backward']
keywords: [two losses, GAN, RNN hidden state, truncated BPTT, 多个损失, 隐藏状态]
examples:
  - given:
      w: {value: [1.0, -2.0, 0.5], requires_grad: true}
    python: |
      h = w.pow(2)
      h.sum().backward(retain_graph=True)
      h.max().backward()
    cpp: |
      auto h = w.pow(2);
      h.sum().backward({}, /*retain_graph=*/true);
      h.max().backward();
    expect:
      w: {grad: [2.0, -8.0, 1.0]}
    pitfalls:
      - title:
          en: The second backward throws
          zh: 第二次 backward 报错
        why:
          en: Both losses share `h`, whose saved input the first call freed.
          zh: 两个损失共用 `h`，而它保存的输入已被第一次调用释放。
        cpp: |
          auto h = w.pow(2);
          h.sum().backward();
          h.max().backward();
        outcome: {throws: Trying to backward through the graph a second time}
  - title:
      en: State carried between steps
      zh: 跨步传递的状态
    given:
      w: {value: [1.0, -2.0, 0.5], requires_grad: true}
    python: |
      h = torch.ones(3)
      for _ in range(3):
          h = (h.detach() * w).tanh()
          h.sum().backward()
    cpp: |
      auto h = torch::ones({3});
      for (int i = 0; i < 3; ++i) {
        h = (h.detach() * w).tanh();
        h.sum().backward();
      }
    expect:
      w: {}
      h: {}
    pitfalls:
      - title:
          en: The loop fails on its second iteration
          zh: 循环在第二次迭代时报错
        why:
          en: The state still points into the previous step's graph. `retain_graph` would hide the error and keep every step in memory.
          zh: 状态仍指向上一步的计算图。`retain_graph` 只会掩盖错误，并把每一步都留在内存里。
        cpp: |
          auto h = torch::ones({3});
          for (int i = 0; i < 3; ++i) {
            h = (h * w).tanh();
            h.sum().backward();
          }
        outcome: {throws: Trying to backward through the graph a second time}
