title:
  en: 'cv2.add and cv2.addWeighted: sums that stop at 255'
  zh: cv2.add 与 cv2.addWeighted：结果截断在 255
summary:
  en: OpenCV's arithmetic rounds, and stops at 0 and 255. A `uint8` tensor wraps round as a NumPy array does, so call OpenCV where the Python did.
  zh: OpenCV 的算术运算会取整，并把结果截断在 0 到 255 之间。`uint8` 张量则和 NumPy 数组一样会溢出回绕，所以 Python 用了 OpenCV 的地方，C++ 也要调用 OpenCV。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。
python_api: []
cpp_api: ['cv::add']
keywords: [cv2.subtract, cv2.absdiff, cv2.bitwise_and, cv2.normalize, cv2.applyColorMap, cv2.LUT, cv2.convertScaleAbs, saturate, 饱和运算, 图像叠加]
related: [cv2-calls, segmentation-overlay]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      img: {value: [[10, 200, 250]], dtype: uint8}
      glow: {value: [[5, 100, 3]], dtype: uint8}
    python: |
      import cv2

      out = torch.from_numpy(cv2.add(img.numpy(), glow.numpy()))
    cpp: |
      auto out = torchxref::output_of([&](cv::Mat& sum) {
        cv::add(torchxref::to_mat(img), torchxref::to_mat(glow),
                sum);
      });
    expect:
      out: {value: [[15, 255, 253]], dtype: uint8}
    pitfalls:
      - title:
          en: Bright areas turn dark
          zh: 亮的区域变暗了
        why:
          en: 200 plus 100 is 44 in a byte.
          zh: 在一个字节里，200 加 100 等于 44。
        cpp: |
          auto out = img + glow;
        outcome: {differs: {out: value}}
translate:
  - python: 'cv2.add(src1: ndarray, src2: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::add(torchxref::to_mat($src1), torchxref::to_mat($src2), cv_out); })
    example: |
      import numpy as np
      import cv2

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
      a = torch.randn(4, 5).numpy()
      out = (
          cv2.add(img, img), cv2.add(img, 30), cv2.subtract(img, img[::-1]), cv2.subtract(255, grey),
          cv2.subtract(img, 30), cv2.multiply(a, a), cv2.multiply(img, 1.5), cv2.divide(a, a + 9),
          cv2.divide(img, 3), cv2.absdiff(grey, mask),
          cv2.addWeighted(src1=img, alpha=0.5, src2=img, beta=0.2, gamma=0), cv2.bitwise_and(grey, mask),
          cv2.bitwise_or(grey, mask), cv2.bitwise_xor(grey, mask), cv2.bitwise_not(img),
          cv2.convertScaleAbs(a), cv2.normalize(a, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U),
          cv2.LUT(img, (255 - np.arange(256)).astype(np.uint8)), cv2.applyColorMap(grey, cv2.COLORMAP_INFERNO),
          cv2.magnitude(a, a), cv2.cartToPolar(a, a * a),
      )
  - python: 'cv2.add(src1: ndarray, src2: floats, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::add(torchxref::to_mat($src1), torchxref::to_operand($src2), cv_out); })
    assumes: Python's cv2 applies a single number to each channel, as 4.14 does
  - python: 'cv2.subtract(src1: ndarray, src2: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::subtract(torchxref::to_mat($src1), torchxref::to_mat($src2), cv_out); })
  - python: 'cv2.subtract(src1: floats, src2: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::subtract(torchxref::to_operand($src1), torchxref::to_mat($src2), cv_out); })
    assumes: Python's cv2 applies a single number to each channel, as 4.14 does
  - python: 'cv2.subtract(src1: ndarray, src2: floats, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::subtract(torchxref::to_mat($src1), torchxref::to_operand($src2), cv_out); })
    assumes: Python's cv2 applies a single number to each channel, as 4.14 does
  - python: 'cv2.multiply(src1: ndarray, src2: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::multiply(torchxref::to_mat($src1), torchxref::to_mat($src2), cv_out); })
  - python: 'cv2.multiply(src1: ndarray, src2: floats, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::multiply(torchxref::to_mat($src1), torchxref::to_operand($src2), cv_out); })
    assumes: Python's cv2 applies a single number to each channel, as 4.14 does
  - python: 'cv2.divide(src1: ndarray, src2: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::divide(torchxref::to_mat($src1), torchxref::to_mat($src2), cv_out); })
  - python: 'cv2.divide(src1: ndarray, src2: floats, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::divide(torchxref::to_mat($src1), torchxref::to_operand($src2), cv_out); })
    assumes: Python's cv2 applies a single number to each channel, as 4.14 does
  - python: 'cv2.absdiff(src1: ndarray, src2: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::absdiff(torchxref::to_mat($src1), torchxref::to_mat($src2), cv_out); })
  - python: 'cv2.addWeighted(src1: ndarray, alpha: float, src2: ndarray, beta: float, gamma: float, dst: None = None, dtype: int = -1) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::addWeighted(torchxref::to_mat($src1), $alpha, torchxref::to_mat($src2), $beta, $gamma, cv_out, $dtype); })
  - python: 'cv2.bitwise_and(src1: ndarray, src2: ndarray, *, mask: ndarray | None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::bitwise_and(torchxref::to_mat($src1), torchxref::to_mat($src2), cv_out, torchxref::to_mat_or_none($mask)); })
  - python: 'cv2.bitwise_or(src1: ndarray, src2: ndarray, *, mask: ndarray | None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::bitwise_or(torchxref::to_mat($src1), torchxref::to_mat($src2), cv_out, torchxref::to_mat_or_none($mask)); })
  - python: 'cv2.bitwise_xor(src1: ndarray, src2: ndarray, *, mask: ndarray | None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::bitwise_xor(torchxref::to_mat($src1), torchxref::to_mat($src2), cv_out, torchxref::to_mat_or_none($mask)); })
  - python: 'cv2.bitwise_not(src: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::bitwise_not(torchxref::to_mat($src), cv_out); })
  - python: 'cv2.convertScaleAbs(src: ndarray, dst: None = None, alpha: float = 1, beta: float = 0) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::convertScaleAbs(torchxref::to_mat($src), cv_out, $alpha, $beta); })
  - python: 'cv2.normalize(src: ndarray, dst: None, alpha: float = 1, beta: float = 0, norm_type: int = cv2.NORM_L2, dtype: int = -1) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::normalize(torchxref::to_mat($src), cv_out, $alpha, $beta, $norm_type, $dtype); })
  - python: 'cv2.LUT(src: ndarray, lut: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::LUT(torchxref::to_mat($src), torchxref::to_mat($lut), cv_out); })
  - python: 'cv2.applyColorMap(src: ndarray, colormap: int, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::applyColorMap(torchxref::to_mat($src), cv_out, $colormap); })
  - python: 'cv2.magnitude(x: ndarray, y: ndarray) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::magnitude(torchxref::to_mat($x), torchxref::to_mat($y), cv_out); })
  - python: 'cv2.cartToPolar(x: ndarray, y: ndarray, *, angleInDegrees: bool = False) -> tuple[ndarray, ndarray]'
    cpp: torchxref::cv2::cart_to_polar($x, $y, $angleInDegrees)
