title: {en: "tolist: a matrix to nested vectors", zh: tolist：把矩阵转成嵌套 vector}
summary:
  en: "C++ has no `tolist`, because its return type would depend on the tensor. Fill a vector of vectors row by row."
  zh: "C++ 没有 `tolist`，因为它的返回类型取决于张量本身。需要逐行填充嵌套的 vector。"
python_api: [torch.Tensor.tolist]
cpp_api: ["torch::Tensor::data_ptr"]
keywords: [2d tensor to vector of vectors, 张量转二维vector, 转列表]
related: [tensor-to-vector, nested-vector-to-tensor]
examples:
  - given: {x: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]}
    python: |
      out = x.tolist()
    cpp: |
      auto t = x.cpu().contiguous();
      std::vector<std::vector<float>> out;
      for (const auto& row : t.unbind(0)) {
        const float* p = row.data_ptr<float>();
        out.emplace_back(p, p + row.numel());
      }
    expect:
      out: {value: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]}
    older:
      - |
        auto t = x.cpu().contiguous();
        std::vector<std::vector<float>> out;
        for (const auto& row : torch::unbind(t, 0)) {
          const float* p = row.data<float>();
          out.emplace_back(p, p + row.numel());
        }
  - kind: no_equivalent
    title: {en: The method itself is missing, zh: 该方法本身并不存在}
    given: {x: [1, 2, 3]}
    python: |
      out = x.tolist()
    cpp: |
      auto out = x.tolist();
