title:
  en: Dividing integer tensors gives floats
  zh: 整数张量相除得到浮点数
summary:
  en: '`/` on tensors is true division in C++ too: int64 divided by an integer gives float32. It does not follow the C++ rule for integers.'
  zh: C++ 中张量的 `/` 也是真除法：int64 除以整数得到 float32，并不遵循 C++ 的整数除法规则。
python_api: [torch.Tensor.__truediv__, torch.Tensor.div]
cpp_api: ['torch::Tensor::div']
keywords: [true_divide, accuracy is zero, divide by 255, 整数除法, 准确率为0]
related: [floor-divide, type-promotion]
examples:
  - given:
      x: [7, 4, -1]
    python: |
      out = x / 2
    cpp: |
      auto out = x / 2;
    expect:
      out: {value: [3.5, 2.0, -0.5], dtype: float32}
    also:
      - |
        auto out = x.div(2);
    older:
      - |
        auto out = x.to(torch::kFloat) / 2;
    pitfalls:
      - title:
          en: result type Float can't be cast to Long
          zh: result type Float can't be cast to Long
        why:
          en: An in-place division cannot change the dtype. The same stops `div_(255)` on a uint8 image.
          zh: 原地除法不能改变类型。对 uint8 图像调用 `div_(255)` 也会因此失败。
        cpp: |
          auto out = x.div_(2);
        outcome: {throws: result type Float can't be cast to the desired output type Long}
  - title:
      en: A ratio as a plain number
      zh: 把比例算成普通数字
    given:
      hits: [true, false, true, true]
    python: |
      out = hits.sum().item() / len(hits)
    cpp: |
      double out = hits.sum().item<double>() / hits.size(0);
    expect:
      out: {value: 0.75}
    pitfalls:
      - title:
          en: Accuracy is always 0
          zh: 准确率总是 0
        why:
          en: After `item<int64_t>()` both sides are C++ integers, and the fraction is dropped before it reaches the `double`.
          zh: '`item<int64_t>()` 之后两边都是 C++ 整数，小数部分在赋给 `double` 之前就被丢掉了。'
        cpp: |
          double out = hits.sum().item<int64_t>() / hits.size(0);
        outcome: {differs: {out: value}}
  - title:
      en: A quotient used as an index
      zh: 用商作下标
    given:
      table: [10.0, 20.0, 30.0]
      flat: [5, 1]
    python: |
      out = table[flat // 2]
    cpp: |
      auto out = table.index({flat.div(2, "floor")});
    expect:
      out: {value: [30.0, 10.0]}
    pitfalls:
      - title:
          en: A computed index is no longer an integer
          zh: 算出的下标不再是整数
        why:
          en: Code that relies on `/` truncating produces a float index.
          zh: 指望 `/` 自动取整的代码会得到浮点下标。
        cpp: |
          auto out = table.index({flat / 2});
        outcome: {throws: tensors used as indices must be}
