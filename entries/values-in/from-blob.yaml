title: {en: "from_blob: wrap a buffer, like torch.from_numpy", zh: from_blob：包装已有内存，相当于 torch.from_numpy}
summary:
  en: "`torch::from_blob(ptr, sizes, dtype)` is shallow: it borrows the memory and copies nothing. Unlike `torch.from_numpy`, it neither knows the element type nor keeps the buffer alive."
  zh: "`torch::from_blob(ptr, sizes, dtype)` 是浅拷贝而不是深拷贝：只借用内存，不复制数据。与 `torch.from_numpy` 不同，它既不知道元素类型，也不会延长缓冲区的生命周期。"
python_api: [torch.from_numpy]
cpp_api: ["torch::from_blob"]
keywords: [zero copy, deep or shallow copy, numpy to tensor, 零拷贝, 共享内存]
related: [from-blob-lifetime, from-blob-dtype, from-blob-strides, from-blob-deleter]
examples:
  - python: |
      import numpy as np
      buf = np.arange(1, 7, dtype=np.float32)
      out = torch.from_numpy(buf).view(2, 3)
      buf[0] = 9  # the tensor sees this
    cpp: |
      std::vector<float> buf{1, 2, 3, 4, 5, 6};
      auto t = torch::from_blob(
          buf.data(), {2, 3}, torch::kFloat);
      buf[0] = 9;  // the tensor sees this
      auto out = t.clone();  // may outlive buf
    expect:
      out: {value: [[9.0, 2.0, 3.0], [4.0, 5.0, 6.0]]}
    pitfalls:
      - title: {en: A from_blob tensor cannot grow, zh: from_blob 得到的张量不能扩容}
        why: {en: The tensor does not own the memory and so cannot reallocate it. Clone it first., zh: 张量并不拥有这块内存，因此无法重新分配。请先 clone。}
        cpp: |
          std::vector<float> buf{1, 2, 3, 4, 5, 6};
          auto out = torch::from_blob(buf.data(), {2, 3});
          out.resize_({3, 3});
        outcome: {throws: Trying to resize storage that is not resizable}
  - title: {en: Write a result into your own buffer, zh: 把结果写入自己的缓冲区}
    note: {en: "`copy_` takes care of the source's strides, dtype and device.", zh: "`copy_` 会处理源张量的步长、dtype 和设备。"}
    given: {x: [[1, 2, 3], [4, 5, 6]]}
    python: |
      import numpy as np
      buf = np.zeros(6, dtype=np.float32)
      target = torch.from_numpy(buf).view(3, 2)
      target.copy_(x.t())
      out = buf.tolist()
    cpp: |
      std::vector<float> out(6);
      auto target = torch::from_blob(out.data(), {3, 2});
      target.copy_(x.t());
    expect:
      out: {value: [1.0, 4.0, 2.0, 5.0, 3.0, 6.0]}
      target: {dtype: float32}
  - title: {en: Wrap memory that another tensor owns, zh: 包装另一个张量的内存}
    note: {en: "The result shares memory with `x`, and is valid only while `x` lives.", zh: "结果与 `x` 共享内存，只在 `x` 存活期间有效。"}
    given: {x: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]}
    python: |
      out = torch.from_numpy(x.numpy().reshape(3, 2))
    cpp: |
      auto out = torch::from_blob(x.data_ptr<float>(), {3, 2});
    expect:
      out: {view_of: x}
translate:
  - python: 'torch.from_numpy(array: ndarray)'
    cpp: $array.alias()
