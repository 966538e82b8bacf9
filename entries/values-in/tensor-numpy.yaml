title: {en: "Tensor.numpy(): hand the data to other code", zh: "Tensor.numpy()：把数据交给其他代码"}
summary:
  en: "There is no NumPy in LibTorch. `x.detach().cpu().numpy()` becomes a contiguous CPU tensor and its `data_ptr`; keep that tensor for as long as you use the pointer."
  zh: "LibTorch 中没有 NumPy。`x.detach().cpu().numpy()` 对应一个连续的 CPU 张量及其 `data_ptr`；使用指针期间必须一直持有该张量。"
python_api: [torch.Tensor.numpy]
cpp_api: ["torch::Tensor::data_ptr"]
keywords: [tensor to numpy, ndarray, 张量转numpy]
related: [tensor-to-vector, tensor-to-eigen, from-blob]
examples:
  - given: {x: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]}
    python: |
      a = x.detach().cpu().numpy()
      a[1, 0] = 9  # shared with x
    cpp: |
      auto host = x.detach().cpu().contiguous();
      float* a = host.data_ptr<float>();
      a[1 * host.size(1) + 0] = 9;  // shared with x
    expect:
      x: {value: [[1.0, 2.0, 3.0], [9.0, 5.0, 6.0]]}
    note:
      en: "The write reaches `x` only if `x` was contiguous and on the CPU. An `accessor` shares any CPU layout, as a NumPy array does."
      zh: "只有 `x` 本来就连续且位于 CPU 时，写入才会作用到 `x`。`accessor` 则和 NumPy 数组一样，能共享任意布局的 CPU 张量。"
  - kind: no_equivalent
    title: {en: The method itself is missing, zh: 该方法本身并不存在}
    given: {x: [1, 2, 3]}
    python: |
      a = x.numpy()
    cpp: |
      auto a = x.numpy();
translate:
  - python: torch.Tensor.numpy(self) -> ndarray
    cpp: $self.detach()
