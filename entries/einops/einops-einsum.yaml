title:
  en: einops.einsum in C++
  zh: 在 C++ 中实现 einops.einsum
summary:
  en: '`torch::einsum` takes the pattern first, and one letter for each axis.'
  zh: '`torch::einsum` 的第一个参数是模式，每个轴只能用一个字母表示。'
notes:
  en: The Python side needs einops.
  zh: Python 一侧需要 einops。
python_api: []
cpp_api: ['torch::einsum']
keywords: [einops, attention scores, 爱因斯坦求和]
related: [einops, einops-reduce]
examples:
  - needs: [einops]
    given:
      q: [[1.0, 2.0], [0.0, -1.0]]
      k: [[3.0, 1.0], [2.0, 0.5], [-1.0, 4.0]]
    python: |
      from einops import einsum

      out = einsum(q, k, "row dim, key dim -> row key")
    cpp: |
      auto out = torch::einsum("rd,kd->rk", {q, k});
    expect:
      out: {value: [[5.0, 3.0, 7.0], [-1.0, -0.5, -4.0]], dtype: float32}
    pitfalls:
      - title:
          en: einops' pattern is refused
          zh: einops 的模式不被接受
        why:
          en: Each letter of a name is taken for an axis.
          zh: 名字里的每个字母都被当成了一个轴。
        cpp: |
          auto out = torch::einsum(
              "row dim, key dim -> row key", {q, k});
        outcome: {throws: number of subscripts}
