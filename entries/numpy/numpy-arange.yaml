title:
  en: np.meshgrid, np.mgrid and np.arange
  zh: np.meshgrid、np.mgrid 与 np.arange
summary:
  en: '`np.meshgrid` takes x first and gives rows of y. `torch::meshgrid` does that only with `"xy"`; its default is `np.mgrid`''s order.'
  zh: '`np.meshgrid` 的第一个参数是 x，结果的各行对应 y。`torch::meshgrid` 只有传入 `"xy"` 才是如此，它的默认顺序与 `np.mgrid` 相同。'
notes:
  en: The grids of `torch::meshgrid` repeat one row in memory, so `clone` one before you write into it. With floats, `np.arange` and `np.linspace` give `float64`.
  zh: '`torch::meshgrid` 返回的网格在内存中只是重复同一行，写入之前要先 `clone`。参数是浮点数时，`np.arange` 和 `np.linspace` 得到的是 `float64`。'
python_api: []
cpp_api: ['torch::meshgrid']
keywords: [np.linspace, np.ogrid, np.indices, anchor grid, 网格坐标]
related: [arange, decode-anchors]
examples:
  - python: |
      import numpy as np

      xs, ys = np.meshgrid(np.arange(3), np.arange(2))
      out = torch.from_numpy(np.stack((xs, ys), -1))
    cpp: |
      auto grids = torch::meshgrid(
          {torch::arange(3), torch::arange(2)}, "xy");
      auto out = torch::stack(grids, -1);
    expect:
      out: {value: [[[0, 0], [1, 0], [2, 0]], [[0, 1], [1, 1], [2, 1]]], dtype: int64}
    pitfalls:
      - title:
          en: The grid is transposed
          zh: 网格被转置了
        why:
          en: 'A square feature map hides this: the shape is right, and each box lands at the mirrored place.'
          zh: 特征图是正方形时这个错误不易发现：形状是对的，但每个框都落在对称的位置上。
        cpp: |
          auto grids = torch::meshgrid(
              {torch::arange(3), torch::arange(2)}, "ij");
          auto out = torch::stack(grids, -1);
        outcome: {differs: {out: shape}}
translate:
  - python: 'numpy.arange(stop: ndarray, *, dtype=None)'
    same_as: np.arange(0, stop, dtype=dtype)
    example: |
      import numpy as np

      def case1():
          yy, xx = np.ogrid[-2:3, -2:3]
          return yy * yy + xx * xx

      v = torch.randn(7).numpy()
      scores = torch.rand(6).numpy()
      out = (
          np.arange(v[0] + 5), np.arange(v[0], 3, dtype=np.float32), np.arange(0, 2, scores[0] + 0.1),
          np.mgrid[:3, :4], np.meshgrid(np.arange(3), np.arange(2.0)), np.linspace(v[0], v[1], 4),
          np.linspace(0, v[1], 4), np.linspace(0, 10, 4, dtype=int), np.logspace(0, 2, 4),
          np.meshgrid(v, v, v, indexing="ij"), case1(), np.indices((2, 3)),
      )
  - python: 'numpy.arange(start, stop: ndarray, step=1, *, dtype=None)'
    same_as: np.arange.elements(start, stop, step, dtype)
  - python: 'numpy.arange(start: ndarray, stop, step=1, *, dtype=None)'
    same_as: np.arange.elements(start, stop, step, dtype)
  - python: 'numpy.arange(start, stop, step: ndarray, *, dtype=None)'
    same_as: np.arange.elements(start, stop, step, dtype)
  - python: 'numpy.arange.elements(start, stop, step, dtype: None) -> ndarray'
    cpp: torchxref::numpy::arange({$start, $stop, $step})
  - python: 'numpy.arange.elements(start, stop, step, dtype: dtype)'
    same_as: np.arange(float(start), float(stop), float(step), dtype=dtype)
  - python: 'numpy.arange(start: int, stop: int, step: int = 1, *, dtype: dtype = torch.long) -> ndarray'
    cpp: torchxref::numpy::range($start, $stop, $step).to($dtype)
  - python: 'numpy.arange(stop: int, *, dtype: dtype = torch.long) -> ndarray'
    same_as: torch.arange(stop, dtype=dtype)
  - python: 'numpy.arange(stop: float, *, dtype: dtype = torch.double)'
    same_as: np.arange(0.0, stop, dtype=dtype)
  - python: 'numpy.arange(start: float, stop: float, step: float = 1.0, *, dtype: dtype = torch.double) -> ndarray'
    cpp: torchxref::numpy::arange($start, $stop, $step, $dtype)
  - python: 'numpy.linspace(start: ndarray, stop, num=50, endpoint=True)'
    same_as: np.linspace(float(start), float(stop), num, endpoint).astype((start / 1 + stop).dtype)
  - python: 'numpy.linspace(start, stop: ndarray, num=50, endpoint=True)'
    same_as: np.linspace(float(start), float(stop), num, endpoint).astype((stop / 1 + start).dtype)
  - python: 'numpy.linspace(start: float, stop: float, num: int = 50, endpoint: bool = True) -> ndarray'
    cpp: torchxref::numpy::linspace($start, $stop, $num, $endpoint)
  - python: 'numpy.linspace(*args, dtype: dtype, **kwargs)'
    same_as: (np.linspace(*args, **kwargs) if dtype.is_floating_point else np.floor(np.linspace(*args, **kwargs))).astype(dtype)
  - python: 'numpy.logspace(start: float, stop: float, num: int = 50, endpoint: bool = True, base: float = 10.0)'
    same_as: base ** np.linspace(start, stop, num, endpoint)
  - python: 'numpy.meshgrid(x: ndarray, y: ndarray, *, indexing: Literal["xy", "ij"] = "xy", sparse: bool = False) -> list[ndarray]'
    cpp: torchxref::numpy::meshgrid({$x, $y}, $indexing, $sparse)
  - python: 'numpy.meshgrid(x: ndarray, y: ndarray, z: ndarray, *, indexing: Literal["xy", "ij"] = "xy", sparse: bool = False) -> list[ndarray]'
    cpp: torchxref::numpy::meshgrid({$x, $y, $z}, $indexing, $sparse)
  - python: 'numpy.mgrid.__getitem__(axes: list[ndarray]) -> ndarray'
    cpp: torch::stack(torchxref::numpy::meshgrid($axes, "ij"))
  - python: 'numpy.ogrid.__getitem__(axes: list[ndarray]) -> list[ndarray]'
    cpp: torchxref::numpy::meshgrid($axes, "ij", /*is_sparse=*/true)
  - python: 'numpy.indices(dimensions: list[int], dtype: dtype = torch.long)'
    same_as: np.mgrid.__getitem__([np.arange(size, dtype=dtype) for size in dimensions])
