title:
  en: "for loops: range, enumerate, zip and the rows of a tensor"
  zh: "for 循环：range、enumerate、zip 与遍历张量的行"
summary:
  en: "A tensor is not iterable in C++: loop over `x.unbind(0)`, or over an index. `c10::irange(n)` stands for `range(n)`."
  zh: "C++ 中张量不可迭代：可以遍历 `x.unbind(0)`，或者按下标循环。`range(n)` 对应 `c10::irange(n)`。"
python_api: []
cpp_api: ["torch::Tensor::unbind", "c10::irange"]
keywords: [iterate over tensor, for row in x, reversed, range-based for, 遍历张量, 循环, 倒序]
related: [element-loops, module-list, python-lists, chunk-unbind]
examples:
  - given:
      batch: [[1, 2, 3], [40, 50, 60]]
    python: |
      out = []
      for row in batch:
          out.append(row.sum().item())
    cpp: |
      std::vector<int64_t> out;
      for (const auto& row : batch.unbind(0)) {
        out.push_back(row.sum().item<int64_t>());
      }
    expect:
      out: {value: [6, 150]}
    pitfalls:
      - title:
          en: "A tensor has no begin and end"
          zh: "张量没有 begin 和 end"
        why:
          en: "A range-based `for` needs a container, and `unbind` gives a vector of views."
          zh: "范围 `for` 需要一个容器，而 `unbind` 返回的正是由视图组成的 vector。"
        cpp: |
          std::vector<int64_t> out;
          for (const auto& row : batch) {
            out.push_back(row.sum().item<int64_t>());
          }
        outcome: {compile_error: {gcc: "'begin' was not declared in this scope", clang: invalid range expression of type}}
  - title:
      en: "enumerate and zip"
      zh: "enumerate 与 zip"
    given:
      boxes: [[1, 2], [3, 4], [5, 6]]
      origins: [10, 100]
    python: |
      out = []
      for i, (box, origin) in enumerate(zip(boxes, origins)):
          out.append(box - origin + i)
    cpp: |
      std::vector<torch::Tensor> out;
      auto count = std::min(boxes.size(0), origins.size(0));
      for (auto i : c10::irange(count)) {
        out.push_back(boxes[i] - origins[i] + i);
      }
    expect:
      out[0]: {value: [-9, -8]}
      out[1]: {value: [-96, -95]}
    pitfalls:
      - title:
          en: "The loop runs past the shorter input"
          zh: "循环超出了较短的输入"
        why:
          en: "`zip` stops at the end of the shorter input. In an index loop, use the smaller of the two sizes."
          zh: "`zip` 会在较短的输入结束时停止，下标循环则要自己取两者中较小的长度。"
        cpp: |
          std::vector<torch::Tensor> out;
          for (auto i : c10::irange(boxes.size(0))) {
            out.push_back(boxes[i] - origins[i] + i);
          }
        outcome: {throws: index 2 out of range}
  - title:
      en: "A step, and counting down"
      zh: "带步长和倒序的循环"
    python: |
      depths = [2, 3, 6]
      starts = list(range(1, 11, 4))
      out = [depths[i] for i in reversed(range(len(depths)))]
    cpp: |
      std::vector<int64_t> depths{2, 3, 6}, starts, out;
      for (int64_t i = 1; i < 11; i += 4) {
        starts.push_back(i);
      }
      for (int64_t i = depths.size(); i-- > 0;) {
        out.push_back(depths[i]);
      }
    expect:
      starts: {value: [1, 5, 9]}
      out: {value: [6, 3, 2]}
    pitfalls:
      - title:
          en: "A countdown never stops at zero"
          zh: "倒序循环到 0 也停不下来"
        why:
          en: "`size()` is unsigned, so `i >= 0` always holds and `i` wraps to a huge number. With `[]` in place of `at`, it reads outside the vector."
          zh: "`size()` 是无符号数，所以 `i >= 0` 永远成立，`i` 会回绕成一个极大的数。如果用 `[]` 而不是 `at`，就会越界读取。"
        cpp: |
          std::vector<int64_t> depths{2, 3, 6}, starts, out;
          for (auto i = depths.size() - 1; i >= 0; --i) {
            out.push_back(depths.at(i));
          }
        outcome: {throws: "__n (which is 18446744073709551615)"}
translate:
  - python: 'itertools.product'
    definition: |
      def product(lists):
          rows = [[each] for each in lists[0]]
          for items in lists[1:]:
              rows = [row + [each] for row in rows for each in items]
          return [tuple(row) for row in rows]
    example: |
      import itertools
      from collections import deque
      recent = deque([1.0], maxlen=3)
      for a, b in itertools.product(range(2), [0.5, 1.5]):
          recent.append(a + b)
      sizes = [[1, 2], [3], [4, 5]]
      out = list(recent), len(recent), recent[-1], recent.popleft(), [sum(row) for row in itertools.product(*sizes)]
  - python: 'collections.deque'
    definition: |
      class deque:
          def __init__(self, iterable=(), maxlen=None):
              self.items = []
              self.maxlen = maxlen
              for item in iterable:
                  self.append(item)

          def append(self, item):
              self.items.append(item)
              if self.maxlen is not None and len(self.items) > self.maxlen:
                  self.items.pop(0)

          def popleft(self):
              return self.items.pop(0)

          def __len__(self):
              return len(self.items)

          def __getitem__(self, index):
              return self.items[index]
  - python: 'itertools.groupby'
    definition: |
      def groupby(iterable):
          groups, start = [], 0
          items = list(iterable)
          for end in range(1, len(items) + 1):
              if end == len(items) or items[end] != items[start]:
                  groups.append((items[start], items[start:end]))
                  start = end
          return groups
    assumes: 'a group is read before the next one is asked for, and only once'
    example: |
      import itertools
      ids = [1, 1, 0, 2, 2]
      out = ([(key, len(list(group))) for key, group in itertools.groupby(ids)], list(itertools.accumulate(ids)),
             list(itertools.chain([7], ids)), list(itertools.chain.from_iterable([[1], [2, 3]])),
             [a * b for a, b in itertools.combinations([1, 2, 3], 2)], [b - a for a, b in itertools.pairwise(ids)])
  - python: 'itertools.accumulate'
    definition: |
      def accumulate(iterable):
          totals = list(iterable)
          for at in range(1, len(totals)):
              totals[at] = totals[at - 1] + totals[at]
          return totals
  - python: 'itertools.chain(first, second)'
    same_as: 'list(first) + list(second)'
  - python: 'itertools.chain.from_iterable(rows)'
    same_as: '[each for row in rows for each in row]'
  - python: 'itertools.combinations(items: list, r: Literal[2])'
    same_as: '[(items[a], items[b]) for a in range(len(items)) for b in range(a + 1, len(items))]'
  - python: 'itertools.pairwise(items: list)'
    same_as: '[(items[at - 1], items[at]) for at in range(1, len(items))]'
