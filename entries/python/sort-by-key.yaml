title:
  en: "Sort results by their score: sorted with a key"
  zh: "按分数给结果排序：带 key 的 sorted"
summary:
  en: "Python's `sorted` keeps equal items in their order, also with `reverse=True`. So use `std::stable_sort`, and turn the comparison round for a falling order."
  zh: "Python 的 `sorted` 会保持相等元素的原有顺序，`reverse=True` 时也一样。因此要用 `std::stable_sort`，降序时把比较方向反过来。"
notes:
  en: "For a tensor's elements use [`sort`](entry:sort) or [`topk`](entry:topk). Translated code calls `torchxref::sorted(items, keys, reverse)`, which computes no key twice."
  zh: "给张量的元素排序请用 [`sort`](entry:sort) 或 [`topk`](entry:topk)。翻译出的代码调用 `torchxref::sorted(items, keys, reverse)`，每个 key 只计算一次。"
python_api: []
cpp_api: ["torchxref::sorted"]
keywords: [sorted, key, lambda, reverse, stable_sort, Counter, most_common, 排序, 稳定排序]
related: [python-lists, builtin-min-max]
examples:
  - includes: [algorithm, torchxref.hpp]
    python: |
      scores = [0.5, 0.9, 0.5]
      out = sorted(range(3), key=lambda i: scores[i],
                   reverse=True)
    cpp: |
      std::vector<double> scores{0.5, 0.9, 0.5};
      std::vector<int64_t> out{0, 1, 2};
      std::stable_sort(out.begin(), out.end(),
          [&](auto a, auto b) { return scores[a] > scores[b]; });
    also:
      - |
        std::vector<double> scores{0.5, 0.9, 0.5};
        auto out = torchxref::sorted(
            torchxref::range(3), scores, /*reverse=*/true);
    expect:
      out: {value: [1, 0, 2]}
    pitfalls:
      - title:
          en: Equal scores change places
          zh: 分数相同的元素顺序反了
        why:
          en: Reversing a rising order also reverses the items that tie.
          zh: 把升序结果整体反转，并列的元素也会跟着反转。
        cpp: |
          std::vector<double> scores{0.5, 0.9, 0.5};
          std::vector<int64_t> out{0, 1, 2};
          std::stable_sort(out.begin(), out.end(),
              [&](auto a, auto b) { return scores[a] < scores[b]; });
          std::reverse(out.begin(), out.end());
        outcome: {differs: {out: value}}
