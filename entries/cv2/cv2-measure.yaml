title:
  en: cv2.minMaxLoc and cv2.mean in C++
  zh: 在 C++ 中使用 cv2.minMaxLoc 和 cv2.mean
summary:
  en: Python's tuple becomes pointers to fill. A `cv::Point` has x first, which is the column, so a tensor's index is `[y][x]`.
  zh: Python 返回的元组在 C++ 中变成了待填写的指针。`cv::Point` 先写 x，也就是列，所以张量的下标是 `[y][x]`。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。
python_api: []
cpp_api: ['cv::minMaxLoc']
keywords: [cv2.meanStdDev, cv2.countNonZero, cv2.findNonZero, cv2.matchTemplate, cv2.PSNR, heatmap peak, 热力图峰值]
related: [cv2-calls, argmax-argmin]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      heat: [[0.1, 0.2, 0.9], [0.4, -0.5, 0.3]]
    python: |
      import cv2

      _, _, _, (x, y) = cv2.minMaxLoc(heat.numpy())
      out = [x, y]
    cpp: |
      cv::Point peak;
      cv::minMaxLoc(torchxref::to_mat(heat), nullptr, nullptr,
                    nullptr, &peak);
      std::vector<int64_t> out{peak.x, peak.y};
    expect:
      out: {value: [2, 0]}
    pitfalls:
      - title:
          en: The keypoint is the coldest place
          zh: 关键点落在了数值最小的位置
        why:
          en: The places come after both values, and the least comes first.
          zh: 两个位置排在两个数值之后，而且最小值的位置在前。
        cpp: |
          cv::Point peak;
          cv::minMaxLoc(torchxref::to_mat(heat), nullptr, nullptr,
                        &peak);
          std::vector<int64_t> out{peak.x, peak.y};
        outcome: {differs: {'out[0]': value}}
translate:
  - python: 'cv2.minMaxLoc(src: ndarray, mask: ndarray | None = None) -> tuple[float, float, tuple[int, int], tuple[int, int]]'
    cpp: torchxref::cv2::min_max_loc($src, $mask)
    example: |
      import cv2

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
      a = torch.randn(4, 5).numpy()
      out = (
          cv2.minMaxLoc(a), cv2.mean(img), cv2.meanStdDev(img), cv2.countNonZero(mask), cv2.findNonZero(mask),
          cv2.norm(a, cv2.NORM_L2), cv2.norm(grey, mask, cv2.NORM_L1), cv2.PSNR(img, img[::-1]),
          cv2.matchTemplate(grey, grey[2:6, 3:8], cv2.TM_CCOEFF_NORMED),
      )
  - python: 'cv2.mean(src: ndarray, mask: ndarray | None = None) -> tuple[float, float, float, float]'
    cpp: torchxref::numbers_of(cv::mean(torchxref::to_mat($src), torchxref::to_mat_or_none($mask)))
  - python: 'cv2.meanStdDev(src: ndarray, *, mask: ndarray | None = None) -> tuple[ndarray, ndarray]'
    cpp: torchxref::cv2::mean_std_dev($src, $mask)
  - python: 'cv2.countNonZero(src: ndarray) -> int'
    cpp: int64_t{cv::countNonZero(torchxref::to_mat($src))}
  - python: 'cv2.findNonZero(src: ndarray) -> ndarray | None'
    cpp: torchxref::cv2::find_non_zero($src)
  - python: 'cv2.norm(src1: ndarray, normType: int = cv2.NORM_L2) -> float'
    cpp: cv::norm(torchxref::to_mat($src1), $normType)
  - python: 'cv2.norm(src1: ndarray, src2: ndarray, normType: int = cv2.NORM_L2) -> float'
    cpp: cv::norm(torchxref::to_mat($src1), torchxref::to_mat($src2), $normType)
  - python: 'cv2.PSNR(src1: ndarray, src2: ndarray, R: float = 255.0) -> float'
    cpp: cv::PSNR(torchxref::to_mat($src1), torchxref::to_mat($src2), $R)
  - python: 'cv2.matchTemplate(image: ndarray, templ: ndarray, method: int) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::matchTemplate(torchxref::to_mat($image), torchxref::to_mat($templ), cv_out, $method); })
