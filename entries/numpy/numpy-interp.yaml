title:
  en: np.convolve and np.interp
  zh: np.convolve 与 np.interp
summary:
  en: LibTorch has neither. `conv1d` does not turn its kernel round, and `interpolate` takes no positions. `torchxref::numpy::convolve` and `interp` follow NumPy.
  zh: LibTorch 没有这两个函数：`conv1d` 不会翻转卷积核，`interpolate` 也不能指定位置。`torchxref::numpy::convolve` 和 `interp` 与 NumPy 一致。
notes:
  en: These helpers need LibTorch 2.4.
  zh: 这些辅助函数需要 LibTorch 2.4。
python_api: []
cpp_api: ['torchxref::numpy::convolve', 'torchxref::numpy::interp']
keywords: [np.diff, np.gradient, moving average, resample audio, 滑动平均, 线性插值]
related: [numpy-fft]
examples:
  - includes: [torchxref.hpp]
    given:
      x: [1.0, 4.0, 2.0, 8.0]
      kernel: [0.7, 0.2, 0.1]
      at: [-1.0, 0.5, 2.25]
    python: |
      import numpy as np

      smooth = np.convolve(x.numpy(), kernel.numpy(), "same")
      out = torch.from_numpy(
          np.interp(at.numpy(), np.arange(4), smooth))
    cpp: |
      auto smooth = torchxref::numpy::convolve(x, kernel, "same");
      auto out =
          torchxref::numpy::interp(at, torch::arange(4), smooth);
    expect:
      out: {value: [3.0, 2.64999998, 5.25000009], dtype: float64}
    pitfalls:
      - title:
          en: conv1d smooths in the other direction
          zh: conv1d 平滑的方向相反
        why:
          en: It is a correlation, so the two agree only for a symmetric kernel.
          zh: 它计算的是互相关，只有卷积核对称时两者才一致。
        cpp: |
          auto smooth = torch::conv1d(x.view({1, -1}),
              kernel.view({1, 1, -1}), {}, 1, "same")[0];
          auto out =
              torchxref::numpy::interp(at, torch::arange(4), smooth);
        outcome: {differs: {out: value}}
    survivors:
      swap x.numpy() and kernel.numpy(): A convolution gives the same in either order.
translate:
  - python: 'numpy.interp(x: ndarray, xp: ndarray, fp: ndarray) -> ndarray'
    cpp: torchxref::numpy::interp($x, $xp, $fp)
    example: |
      import numpy as np

      d = torch.randn(4, 5).double().numpy()
      v = torch.randn(7).numpy()
      out = (
          np.interp(v, [-1, 1], [0, 255]), np.convolve(v, np.ones(3) / 3, "valid"), np.diff(v, prepend=0),
          np.gradient(d, axis=1),
      )
  - python: 'numpy.convolve(a: ndarray, v: ndarray, mode: Literal["full", "same", "valid"] = "full") -> ndarray'
    cpp: torchxref::numpy::convolve($a, $v, $mode)
  - python: 'numpy.diff(a: ndarray, n: int = 1, axis: int = -1) -> ndarray'
    cpp: $a.diff($n, $axis)
  - python: 'numpy.diff(a: ndarray, *, prepend: ndarray)'
    same_as: np.diff(np.concatenate([np.broadcast_to(prepend, (*a.shape[:-1], 1)) if prepend.ndim == 0 else prepend, a], -1))
  - python: 'numpy.gradient(f: ndarray, *, axis: int) -> ndarray'
    cpp: torch::gradient(torchxref::floats($f), torch::IntArrayRef{$axis})[0]
