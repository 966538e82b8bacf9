title:
  en: np.load and np.save in one call, with torchxref.hpp
  zh: 用 torchxref.hpp 一行实现 np.load 和 np.save
summary:
  en: '`torchxref::load_npy` reads any array of numbers, in either order and either byte order, and `save_npy` writes one. The dtype stays NumPy''s, which is often float64.'
  zh: '`torchxref::load_npy` 可以读取任意数值数组，不论存储顺序和字节序；`save_npy` 则用来写入。dtype 保持 NumPy 的原样，常常是 float64。'
notes:
  en: Objects, strings, records and `.npz` archives are refused by name. To do without the header, [write the reader yourself](entry:npy).
  zh: 遇到对象、字符串、结构化数组和 `.npz` 压缩包时，报错会指明原因。不想用这个头文件，可以[自己写读取函数](entry:npy)。
python_api: []
cpp_api: ['torchxref::load_npy', 'torchxref::save_npy']
keywords: [load_npy, save_npy]
related: [npy, tensor-numpy]
examples:
  - includes: [torchxref.hpp]
    setup: |
      import numpy as np

      np.save("table.npy", np.arange(6).reshape(2, 3).T / 4)
    given:
      w: [2.0, -1.0]
    python: |
      import numpy as np

      table = torch.from_numpy(np.load("table.npy"))
      out = table.float() @ w
    cpp: |
      auto table = torchxref::load_npy("table.npy");
      auto out = table.to(torch::kFloat).matmul(w);
    expect:
      table: {value: [[0.0, 0.75], [0.25, 1.0], [0.5, 1.25]], dtype: float64}
      out: {value: [-0.75, -0.5, -0.25]}
    pitfalls:
      - title:
          en: The model refuses the array's dtype
          zh: 模型不接受数组的 dtype
        why:
          en: NumPy computes in float64 unless told otherwise, and weights are float32.
          zh: NumPy 默认用 float64 计算，而权重是 float32。
        cpp: |
          auto table = torchxref::load_npy("table.npy");
          auto out = table.matmul(w);
        outcome: {throws: must have the same dtype}
  - title:
      en: Write a tensor for np.load
      zh: 保存张量供 np.load 读取
    includes: [torchxref.hpp]
    first: cpp
    given:
      x: {value: [[1, 2, -3], [4, 0, 6]], dtype: int16}
    python: |
      import numpy as np

      out = torch.from_numpy(np.load("result.npy"))
    cpp: |
      torchxref::save_npy(x.t(), "result.npy");
      auto out = x.t().contiguous();
    expect:
      out: {value: [[1, 4], [2, 0], [-3, 6]], dtype: int16}
translate:
  - python: 'numpy.load(file: str) -> ndarray'
    cpp: torchxref::load_npy($file)
    example: |
      import numpy as np

      def case1():
          n = torch.randint(5, (4, 5)).numpy()
          np.save("numbers", n)
          return np.load("numbers.npy")

      out = (
          case1(),
      )
  - python: 'numpy.save(file: str, arr: ndarray) -> None'
    cpp: 'torchxref::save_npy($arr, c10::ends_with($file, ".npy") ? std::string($file) : std::string($file) + ".npy")'
