title:
  en: np.pad
  zh: np.pad
summary:
  en: '`np.pad` lists the first axis first, and `torch::constant_pad_nd` the last.'
  zh: '`np.pad` 从第一个轴开始列出宽度，`torch::constant_pad_nd` 则从最后一个轴开始。'
python_api: []
cpp_api: ['torch::constant_pad_nd']
keywords: [constant_values, reflect, symmetric, edge, 填充]
related: [pad, torchvision-pad]
examples:
  - given:
      x: [[1, 2, 3], [4, 5, 6]]
    python: |
      import numpy as np
      padded = np.pad(x.numpy(), [(1, 0), (0, 2)])
      out = torch.from_numpy(padded)
    cpp: |
      auto out = torch::constant_pad_nd(x, {0, 2, 1, 0});
    expect:
      out: {value: [[0, 0, 0, 0, 0], [1, 2, 3, 0, 0], [4, 5, 6, 0, 0]]}
    pitfalls:
      - title:
          en: NumPy's order pads the wrong axes
          zh: 照搬 NumPy 的顺序会填错轴
        why:
          en: Reverse the pairs, and keep the order within each.
          zh: 要把各对宽度的顺序倒过来，而每一对内部的顺序不变。
        cpp: |
          auto out = torch::constant_pad_nd(x, {1, 0, 0, 2});
        outcome: {differs: {out: shape}}
translate:
  - python: 'numpy.pad(array: ndarray, pad_width: list[list[int]], mode: Literal["constant"] = "constant", *, constant_values: list[int])'
    same_as: np.pad.sided(array, pad_width, constant_values[0], constant_values[-1])
    example: |
      import numpy as np

      a = torch.randn(4, 5).numpy()
      v = torch.randn(7).numpy()
      idx = torch.randint(4, (3,)).numpy()
      out = (
          np.pad(v, (0, 3), "constant", constant_values=(0, 0)), np.pad(a, 1, constant_values=(0.5, 2.0)),
          np.pad(a, [(0, idx[0]), (0, 1)]),
      )
  - python: 'numpy.pad(array: ndarray, pad_width: list[list[int]], mode: Literal["constant"] = "constant", *, constant_values: list[float])'
    same_as: np.pad.sided(array, pad_width, constant_values[0], constant_values[-1])
  - python: 'numpy.pad.sided(array: ndarray, widths: list[list[int]], before: Scalar, after: Scalar) -> ndarray'
    cpp: torchxref::numpy::pad($array, $widths, "constant", $before, $after)
  - python: 'numpy.pad(array: ndarray, pad_width: list[list[int]], mode: Literal["constant", "edge", "reflect", "symmetric", "wrap"] = "constant", *, constant_values: Scalar = 0) -> ndarray'
    cpp: torchxref::numpy::pad($array, $pad_width, $mode, $constant_values)
  - python: 'numpy.pad(array: ndarray, pad_width: list[int], *args, **kwargs)'
    same_as: np.pad(array, [pad_width], *args, **kwargs)
  - python: 'numpy.pad(array: ndarray, pad_width: int, *args, **kwargs)'
    same_as: np.pad(array, [[pad_width, pad_width]], *args, **kwargs)
  - python: 'numpy.pad(array: ndarray, pad_width: tuple, *args, **kwargs)'
    same_as: np.pad(array, [pair for pair in pad_width], *args, **kwargs)
  - python: 'numpy.pad(array: ndarray, pad_width: ndarray, *args, **kwargs)'
    same_as: np.pad(array, [[int(width) for width in pair] for pair in np.atleast_2d(pad_width)], *args, **kwargs)
