title:
  en: np.argsort(x)[::-1] and np.sort
  zh: np.argsort(x)[::-1] 与 np.sort
summary:
  en: A tensor has no negative step, so reverse with `flip`. That is not `descending=true`, which orders equal values the other way.
  zh: 张量不支持负步长，反转要用 `flip`。它与 `descending=true` 不同：后者排列相等元素的顺序正好相反。
python_api: []
cpp_api: ['torch::Tensor::argsort', 'torch::Tensor::flip']
keywords: [np.argpartition, np.searchsorted, np.digitize, top k, ties, 倒序, 排序下标]
related: [argsort, numpy-flip, numpy-unique]
examples:
  - given:
      x: [0.2, 0.9, 0.5, 0.9]
    python: |
      import numpy as np
      order = np.argsort(x.numpy(), kind="stable")
      out = torch.from_numpy(np.flip(order).copy())
    cpp: |
      auto out = x.argsort(/*stable=*/true, /*dim=*/-1,
                           /*descending=*/false).flip(0);
    expect:
      out: {value: [3, 1, 2, 0]}
    note:
      en: Without `kind="stable"`, NumPy promises no order among equal values.
      zh: 不指定 `kind="stable"` 时，NumPy 不保证相等元素之间的顺序。
    pitfalls:
      - title:
          en: Equal scores come in the other order
          zh: 分数相同的元素顺序颠倒
        why:
          en: A stable descending sort keeps the earlier element first. Reversing puts the later one first.
          zh: 稳定的降序排序让靠前的元素排在前面，而反转会让靠后的元素排在前面。
        cpp: |
          auto out = x.argsort(/*stable=*/true, /*dim=*/-1,
                               /*descending=*/true);
        outcome: {differs: {out: value}}
    survivors:
      drop kind='stable' in argsort: NumPy's other sorts keep the order of so few values too, though they do not promise it.
translate:
  - python: 'numpy.argsort(a: ndarray, axis: int = -1, *, kind: Literal["stable", "mergesort"]) -> ndarray'
    cpp: $a.argsort(/*stable=*/true, $axis, /*descending=*/false)
    example: |
      import numpy as np

      def case1():
          v = torch.randn(7).numpy()
          v.sort()
          return v

      a = torch.randn(4, 5).numpy()
      v = torch.randn(7).numpy()
      out = (
          v.argsort()[::-1][:3], np.sort(a, axis=None),
          [np.array(each).copy() for each in np.unravel_index(np.argsort(a, axis=None)[-2:], a.shape)],
          np.lexsort((v, -v)), case1(), np.asarray(np.partition(v, 2)[2]), np.argpartition(v, -3)[-3:],
          np.digitize(v, [-1, 0, 1]),
      )
  - python: 'numpy.argsort(a: ndarray, axis: int = -1)'
    same_as: np.argsort(a, axis, kind="stable")
    assumes: no two values are equal, or their order does not matter; NumPy promises none
  - python: numpy.ndarray.argsort(self, *args, **kwargs)
    same_as: np.argsort(self, *args, **kwargs)
  - python: 'numpy.sort(a: ndarray, axis: int = -1) -> ndarray'
    cpp: std::get<0>($a.sort($axis))
  - python: 'numpy.argsort(a: ndarray, axis: None, **kwargs)'
    same_as: np.argsort(a.ravel(), **kwargs)
  - python: 'numpy.lexsort(keys: list[ndarray]) -> ndarray'
    cpp: torchxref::numpy::lexsort($keys)
  - python: 'numpy.sort(a: ndarray, axis: None)'
    same_as: np.sort(a.ravel())
  - python: 'numpy.ndarray.sort(self, axis: int = -1)'
    same_as: np.copyto(self, np.sort(self, axis))
  - python: 'numpy.partition(a: ndarray, kth: int, axis: int = -1)'
    same_as: np.sort(a, axis)
    assumes: the order within each of the two parts does not matter; NumPy promises none
  - python: 'numpy.argpartition(a: ndarray, kth: int, axis: int = -1)'
    same_as: np.argsort(a, axis, kind="stable")
    assumes: the order within each of the two parts does not matter; NumPy promises none
  - python: 'numpy.searchsorted(a: ndarray, v: ndarray, side: Literal["left", "right"] = "left") -> ndarray'
    same_as: torch.searchsorted(torch.from_numpy(a).double().contiguous(), torch.from_numpy(v).double().contiguous(), right=side == "right")
    assumes: the integers that are searched are below 2 ** 53
  - python: 'numpy.digitize(x: ndarray, bins: ndarray)'
    same_as: np.searchsorted(bins, x, "right")
    assumes: the bins rise, and their integers are below 2 ** 53
