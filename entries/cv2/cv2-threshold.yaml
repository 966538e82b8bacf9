title:
  en: cv2.threshold and cv2.inRange in C++
  zh: 在 C++ 中使用 cv2.threshold 和 cv2.inRange
summary:
  en: '`cv::threshold` returns the level and writes the image into its second argument. It keeps the input''s dtype, and sets what is above the level, not what is equal.'
  zh: '`cv::threshold` 返回阈值，并把图像写入第二个参数。它保持输入的类型，只有大于阈值的像素才会被置位，等于的不会。'
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。
python_api: []
cpp_api: ['cv::threshold']
keywords: [cv2.adaptiveThreshold, cv2.equalizeHist, cv2.createCLAHE, THRESH_OTSU, binarise, 二值化, 阈值分割]
related: [cv2-contours, cv2-morphology]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      grey: {value: [[10, 127, 128, 240]], dtype: uint8}
    python: |
      import cv2

      _, mask = cv2.threshold(grey.numpy(), 127, 255,
                              cv2.THRESH_BINARY)
      out = torch.from_numpy(mask)
    cpp: |
      auto out = torchxref::output_of([&](cv::Mat& mask) {
        cv::threshold(torchxref::to_mat(grey), mask, 127, 255,
                      cv::THRESH_BINARY);
      });
    expect:
      out: {value: [[0, 0, 255, 255]], dtype: uint8}
    pitfalls:
      - title:
          en: Pixels at the level are set too
          zh: 等于阈值的像素也被置位了
        why:
          en: The comparison is `>`.
          zh: 这里的比较是 `>`。
        cpp: |
          auto out = (grey >= 127).to(torch::kUInt8) * 255;
        outcome: {differs: {out: value}}
translate:
  - python: 'cv2.threshold(src: ndarray, thresh: float, maxval: float, type: int) -> tuple[float, ndarray]'
    cpp: torchxref::cv2::threshold($src, $thresh, $maxval, $type)
    example: |
      import cv2

      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      a = torch.randn(4, 5).numpy()
      out = (
          cv2.threshold(a, 0.5, 1, 0)[1],
          cv2.adaptiveThreshold(grey, 255, cv2.ADAPTIVE_THRESH_GAUSSIAN_C, cv2.THRESH_BINARY, 5, 2),
          cv2.inRange(grey, 10, 100), cv2.calcHist([grey], [0], None, [16], [0, 256]), cv2.equalizeHist(grey),
          cv2.createCLAHE(clipLimit=2.0, tileGridSize=(2, 2)).apply(grey),
      )
  - python: 'cv2.adaptiveThreshold(src: ndarray, maxValue: float, adaptiveMethod: int, thresholdType: int, blockSize: int, C: float, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::adaptiveThreshold(torchxref::to_mat($src), cv_out, $maxValue, $adaptiveMethod, $thresholdType, $blockSize, $C); })
  - python: 'cv2.inRange(src: ndarray, lowerb: floats, upperb: floats, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::inRange(torchxref::to_mat($src), torchxref::to_scalar($lowerb), torchxref::to_scalar($upperb), cv_out); })
  - python: 'cv2.calcHist(images: list[ndarray], channels: ints, mask: ndarray | None, histSize: ints, ranges: floats) -> ndarray'
    cpp: torchxref::cv2::histogram($images, $channels, $mask, $histSize, $ranges)
  - python: 'cv2.equalizeHist(src: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::equalizeHist(torchxref::to_mat($src), cv_out); })
  - python: 'cv2.createCLAHE(clipLimit: float = 40.0, tileGridSize: ints = (8, 8)) -> cv2.CLAHE'
    cpp: cv::createCLAHE($clipLimit, torchxref::to_size($tileGridSize))
  - python: 'cv2.CLAHE.apply(self, src: ndarray) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { $self->apply(torchxref::to_mat($src), cv_out); })
