title:
  en: 'Negative steps: img[:, :, ::-1], np.flip and np.rot90'
  zh: 负步长：img[:, :, ::-1]、np.flip 与 np.rot90
summary:
  en: A tensor has no negative step, so `::-1` is `flip`. NumPy gives a view there and `flip` a copy, so a write to one does not reach the other.
  zh: 张量不支持负步长，`::-1` 要写成 `flip`。NumPy 得到的是视图，`flip` 得到的是副本，所以写入其中一个不会影响另一个。
python_api: []
cpp_api: ['torch::Tensor::flip']
keywords: [np.fliplr, np.flipud, np.roll, reverse, BGR, 倒序, 翻转]
related: [bgr-to-rgb, numpy-argsort]
examples:
  - given:
      img: {value: [[[1, 2, 3], [4, 5, 6]]], dtype: uint8}
    python: |
      out = torch.from_numpy(img.numpy()[:, :, ::-1].copy())
    cpp: |
      auto out = img.flip(2);
    expect:
      out: {value: [[[3, 2, 1], [6, 5, 4]]], dtype: uint8}
    pitfalls:
      - title:
          en: A negative step throws
          zh: 负步长会抛出异常
        why:
          en: A tensor's strides cannot be negative.
          zh: 张量的步幅不能为负。
        cpp: |
          auto out = img.index({"...", Slice(None, None, -1)});
        outcome: {throws: step must be greater than zero}
translate:
  - python: 'numpy.flip(m: ndarray, axis: ints) -> ndarray'
    cpp: $m.flip($axis)
    assumes: neither the flipped array nor the original changes while the other is in use; C++ makes a copy
    example: |
      import numpy as np

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      a = torch.randn(4, 5).numpy()
      v = torch.randn(7).numpy()
      out = (
          np.flip(a), np.fliplr(a), np.flipud(a), v[::-2], np.rot90(img, 1, (0, 1)).copy(), np.roll(v, 1),
          np.roll(a, (1, 2), axis=(0, 1)),
      )
  - python: 'numpy.flip(m: ndarray)'
    same_as: np.flip(m, list(range(m.ndim)))
  - python: 'numpy.fliplr(m: ndarray)'
    same_as: np.flip(m, 1)
  - python: 'numpy.flipud(m: ndarray)'
    same_as: np.flip(m, 0)
  - python: 'numpy.flip.sliced(m: ndarray, axis: int, start: int | None, stop: int | None, step: int) -> ndarray'
    cpp: torchxref::numpy::backwards($m, $axis, $start, $stop, $step)
    assumes: neither the flipped array nor the original changes while the other is in use; C++ makes a copy
  - python: 'numpy.rot90(m: ndarray, k: int = 1, axes: ints = (0, 1)) -> ndarray'
    cpp: $m.rot90($k, $axes)
    assumes: neither the turned array nor the original changes while the other is in use; C++ makes a copy
  - python: 'numpy.roll(a: ndarray, shift: int) -> ndarray'
    cpp: $a.roll($shift)
  - python: 'numpy.roll(a: ndarray, shift: ints, axis: ints) -> ndarray'
    cpp: $a.roll($shift, $axis)
