title:
  en: np.hanning and np.fft.rfft
  zh: np.hanning 与 np.fft.rfft
summary:
  en: The transforms are in `torch::fft` under the same names. NumPy's windows are symmetric and LibTorch's periodic, so pass `periodic=false`.
  zh: 各种变换在 `torch::fft` 中，名字相同。NumPy 的窗函数是对称的，LibTorch 的是周期的，所以要传入 `periodic=false`。
python_api: []
cpp_api: ['torch::hann_window', 'torch::fft::rfft']
keywords: [np.hamming, np.fft.fftshift, np.fft.rfftfreq, spectrogram, 频谱, 窗函数]
related: [numpy-interp]
examples:
  - given:
      frame: {value: [0.5, -1.0, 2.0, 0.25, 1.5, -0.5], dtype: float64}
    python: |
      import numpy as np

      bins = np.fft.rfft(frame.numpy() * np.hanning(6))
      out = torch.from_numpy(np.abs(bins))
    cpp: |
      auto window = torch::hann_window(6, /*periodic=*/false,
                                       torch::kDouble);
      auto out = torch::fft::rfft(frame * window).abs();
    expect:
      out: {value: [2.20788987, 1.76396815, 1.61024431, 2.44661863], dtype: float64}
    pitfalls:
      - title:
          en: The spectrum is a little off
          zh: 频谱有少许偏差
        why:
          en: A periodic window is the symmetric one of one more point, without its last.
          zh: 周期窗等于多一个点的对称窗去掉最后一个点。
        cpp: |
          auto window = torch::hann_window(6, torch::kDouble);
          auto out = torch::fft::rfft(frame * window).abs();
        outcome: {differs: {out: value}}
translate:
  - python: 'numpy.fft.fft(a: ndarray, n: int | None = None, axis: int = -1) -> ndarray'
    cpp: torch::fft::fft(torchxref::floats($a), $n, $axis)
    example: |
      import numpy as np

      d = torch.randn(4, 5).double().numpy()
      v = torch.randn(7).numpy()
      out = (
          np.fft.ifft(np.conj(np.fft.fft(v))).imag, np.fft.irfft(np.fft.rfft(v)),
          np.fft.fftshift(np.fft.fft2(d)), np.real(np.fft.ifft2(np.fft.ifftshift(d))), np.fft.rfftfreq(8, 0.5),
          np.fft.fftfreq(5), np.hanning(5), np.hamming(5), np.angle(np.fft.fft(v)),
      )
  - python: 'numpy.fft.ifft(a: ndarray, n: int | None = None, axis: int = -1) -> ndarray'
    cpp: torch::fft::ifft(torchxref::floats($a), $n, $axis)
  - python: 'numpy.fft.rfft(a: ndarray, n: int | None = None, axis: int = -1) -> ndarray'
    cpp: torch::fft::rfft(torchxref::floats($a), $n, $axis)
  - python: 'numpy.fft.irfft(a: ndarray, n: int | None = None, axis: int = -1) -> ndarray'
    cpp: torch::fft::irfft(torchxref::floats($a), $n, $axis)
  - python: 'numpy.fft.fft2(a: ndarray) -> ndarray'
    cpp: torch::fft::fft2(torchxref::floats($a))
  - python: 'numpy.fft.ifft2(a: ndarray) -> ndarray'
    cpp: torch::fft::ifft2(torchxref::floats($a))
  - python: 'numpy.fft.fftshift(x: ndarray, axes: ints | None = None) -> ndarray'
    cpp: torch::fft::fftshift($x, $axes)
  - python: 'numpy.fft.ifftshift(x: ndarray, axes: ints | None = None) -> ndarray'
    cpp: torch::fft::ifftshift($x, $axes)
  - python: 'numpy.fft.rfftfreq(n: int, d: float = 1.0) -> ndarray'
    cpp: torch::fft::rfftfreq($n, $d, torch::kDouble)
  - python: 'numpy.fft.fftfreq(n: int, d: float = 1.0) -> ndarray'
    cpp: torch::fft::fftfreq($n, $d, torch::kDouble)
  - python: 'numpy.hanning(M: int) -> ndarray'
    cpp: torch::hann_window($M, /*periodic=*/false, torch::kDouble)
  - python: 'numpy.hamming(M: int) -> ndarray'
    cpp: torch::hamming_window($M, /*periodic=*/false, torch::kDouble)
  - python: numpy.ndarray.real -> ndarray
    cpp: torch::real($self)
  - python: numpy.ndarray.imag -> ndarray
    cpp: torch::imag($self)
  - python: 'numpy.real(val: ndarray)'
    same_as: val.real
  - python: 'numpy.conj(x: ndarray) -> ndarray'
    cpp: $x.conj_physical()
  - python: 'numpy.angle(z: ndarray) -> ndarray'
    cpp: torchxref::floats($z).angle()
