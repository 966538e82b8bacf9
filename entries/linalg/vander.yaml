title: {en: "vander: a Vandermonde matrix", zh: vander：范德蒙德矩阵}
summary:
  en: "`torch::linalg_vander` puts the powers in increasing order, and `torch::vander` in decreasing order unless you pass `increasing`."
  zh: "`torch::linalg_vander` 按升幂排列各列，`torch::vander` 则按降幂排列，除非传入 `increasing`。"
python_api: [torch.linalg.vander, torch.vander]
cpp_api: ["torch::linalg_vander", "torch::vander"]
keywords: [polyfit, polynomial features, 多项式拟合]
related: [linalg-lstsq]
examples:
  - given:
      x: [2.0, 5.0]
    python: |
      up = torch.linalg.vander(x, N=3)
      down = torch.vander(x, N=3)
    cpp: |
      auto up = torch::linalg_vander(x, /*N=*/3);
      auto down = torch::vander(x, /*N=*/3);
    expect:
      up: {value: [[1.0, 2.0, 4.0], [1.0, 5.0, 25.0]]}
      down: {value: [[4.0, 2.0, 1.0], [25.0, 5.0, 1.0]]}
  - title: {en: Increasing powers with the default width, zh: 升幂排列，列数取默认值}
    given:
      x: [2.0, 5.0]
    python: |
      out = torch.vander(x, increasing=True)
    cpp: |
      auto out = torch::vander(
          x, /*N=*/std::nullopt, /*increasing=*/true);
    expect:
      out: {value: [[1.0, 2.0], [1.0, 5.0]]}
    older:
      - |
        auto out = torch::vander(
            x, /*N=*/c10::nullopt, /*increasing=*/true);
    pitfalls:
      - title: {en: "vander(x, true) has one column", zh: "vander(x, true) 只有一列"}
        why:
          en: "The second parameter is `N`, and `true` converts to 1."
          zh: "第二个参数是 `N`，`true` 被转换成了 1。"
        cpp: |
          auto out = torch::vander(x, true);
        outcome: {differs: {out: shape}}
