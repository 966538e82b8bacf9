title: {en: "from_blob with int, double or 8-bit data", zh: 对 int、double 或 8 位数据使用 from_blob}
summary:
  en: "The dtype given to `torch::from_blob` says what the bytes already are, and defaults to float32. Name the buffer's own type there, then convert with `to`."
  zh: "传给 `torch::from_blob` 的 dtype 说明的是这些字节原本的类型，默认为 float32。应在这里写缓冲区自身的类型，再用 `to` 转换。"
python_api: [torch.from_numpy]
cpp_api: ["torch::from_blob"]
keywords: [all zeros, garbage values, wrong values, uint8, 全是0, 数据不对, 数据类型]
related: [from-blob, vector-to-tensor]
examples:
  - python: |
      import numpy as np
      buf = np.array([3, 1, 4], dtype=np.int32)
      wrapped = torch.from_numpy(buf)
      out = wrapped.long()
    cpp: |
      std::vector<int32_t> buf{3, 1, 4};
      auto wrapped =
          torch::from_blob(buf.data(), {3}, torch::kInt);
      auto out = wrapped.to(torch::kLong);
    expect:
      out: {value: [3, 1, 4], dtype: int64}
      wrapped: {dtype: int32}
    pitfalls:
      - title: {en: from_blob of integers gives all zeros, zh: 对整数使用 from_blob 得到的全是 0}
        why:
          en: "The bytes are read as float32 before `toType` runs. Small integers look like tiny floats, which truncate to 0."
          zh: "在 `toType` 执行之前，这些字节已被当作 float32 解释。小整数看起来是极小的浮点数，截断后就是 0。"
        cpp: |
          std::vector<int32_t> buf{3, 1, 4};
          auto wrapped = torch::from_blob(buf.data(), {3});
          auto out = wrapped.toType(torch::kLong);
        outcome: {differs: {out: value}}
  - title: {en: Doubles, zh: double 数据}
    python: |
      import numpy as np
      buf = np.array([1.5, 2.5, 3.5])
      out = torch.from_numpy(buf).float()
    cpp: |
      std::vector<double> buf{1.5, 2.5, 3.5};
      auto out =
          torch::from_blob(buf.data(), {3}, torch::kDouble)
              .to(torch::kFloat);
    expect:
      out: {value: [1.5, 2.5, 3.5], dtype: float32}
    pitfalls:
      - title: {en: Every other value is 0 and the rest are wrong, zh: 每隔一个值是 0，其余的也不对}
        why: {en: Each 8-byte double is read as two floats., zh: 每个 8 字节的 double 被当成了两个 float。}
        cpp: |
          std::vector<double> buf{1.5, 2.5, 3.5};
          auto out = torch::from_blob(buf.data(), {3}).clone();
        outcome: {differs: {out: value}}
  - title: {en: 8-bit pixels, zh: 8 位像素}
    note:
      en: "Calling these bytes `kFloat` would read four times the buffer's length, which can crash."
      zh: "若把这些字节声明为 `kFloat`，读取的长度会是缓冲区的四倍，可能导致崩溃。"
    python: |
      import numpy as np
      buf = np.array([0, 51, 255], dtype=np.uint8)
      pixels = torch.from_numpy(buf)
      out = pixels.float() / 255
    cpp: |
      std::vector<uint8_t> buf{0, 51, 255};
      auto pixels =
          torch::from_blob(buf.data(), {3}, torch::kByte);
      auto out = pixels.to(torch::kFloat) / 255;
    expect:
      out: {value: [0.0, 0.2, 1.0]}
      pixels: {dtype: uint8}
