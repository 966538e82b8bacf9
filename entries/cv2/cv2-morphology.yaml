title:
  en: cv2.dilate, erode and morphologyEx in C++
  zh: 在 C++ 中使用 cv2.dilate、erode 和 morphologyEx
summary:
  en: The anchor comes before the iterations, and `{-1, -1}` is the kernel's centre. Python's `None` for the kernel is an empty `cv::Mat`, which means 3 by 3.
  zh: 锚点参数排在迭代次数之前，`{-1, -1}` 表示核的中心。Python 中的核传 `None`，在 C++ 中对应空的 `cv::Mat`，表示 3×3。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。
python_api: []
cpp_api: ['cv::dilate']
keywords: [cv2.getStructuringElement, cv2.distanceTransform, MORPH_CLOSE, 膨胀, 腐蚀, 形态学]
related: [cv2-threshold, cv2-components]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      mask: {value: [[0, 0, 0, 255, 0, 0, 0, 0]], dtype: uint8}
    python: |
      import cv2
      import numpy as np

      kernel = np.ones((1, 3), np.uint8)
      wide = cv2.dilate(mask.numpy(), kernel, iterations=2)
      out = torch.from_numpy(wide)
    cpp: |
      cv::Mat kernel = cv::Mat::ones(1, 3, CV_8U);
      auto out = torchxref::output_of([&](cv::Mat& wide) {
        cv::dilate(torchxref::to_mat(mask), wide, kernel,
                   {-1, -1}, /*iterations=*/2);
      });
    expect:
      out: {value: [[0, 255, 255, 255, 255, 255, 0, 0]], dtype: uint8}
    pitfalls:
      - title:
          en: The mask grows to one side
          zh: 掩码只朝一侧扩张
        why:
          en: An anchor of `{}` is the kernel's corner, and not the default.
          zh: 锚点写成 `{}` 表示核的左上角，而不是默认值。
        cpp: |
          cv::Mat kernel = cv::Mat::ones(1, 3, CV_8U);
          auto out = torchxref::output_of([&](cv::Mat& wide) {
            cv::dilate(torchxref::to_mat(mask), wide, kernel,
                       {}, /*iterations=*/2);
          });
        outcome: {differs: {out: value}}
translate:
  - python: 'cv2.getStructuringElement(shape: int, ksize: ints) -> ndarray'
    cpp: torchxref::from_mat(cv::getStructuringElement($shape, torchxref::to_size($ksize)))
    example: |
      import numpy as np
      import cv2

      mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
      out = (
          cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3))),
          cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8), iterations=2),
          cv2.erode(mask, np.ones((3, 3)), 1), cv2.distanceTransform(mask, cv2.DIST_L2, 3),
      )
  - python: 'cv2.morphologyEx(src: ndarray, op: int, kernel: ndarray | None, dst: None = None, anchor: ints = (-1, -1), iterations: int = 1) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::morphologyEx(torchxref::to_mat($src), cv_out, $op, torchxref::to_mat_or_none($kernel), torchxref::to_point($anchor), $iterations); })
  - python: 'cv2.erode(src: ndarray, kernel: ndarray | None, dst: None = None, anchor: ints = (-1, -1), iterations: int = 1) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::erode(torchxref::to_mat($src), cv_out, torchxref::to_mat_or_none($kernel), torchxref::to_point($anchor), $iterations); })
  - python: 'cv2.dilate(src: ndarray, kernel: ndarray | None, dst: None = None, anchor: ints = (-1, -1), iterations: int = 1) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::dilate(torchxref::to_mat($src), cv_out, torchxref::to_mat_or_none($kernel), torchxref::to_point($anchor), $iterations); })
  - python: 'cv2.distanceTransform(src: ndarray, distanceType: int, maskSize: int, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::distanceTransform(torchxref::to_mat($src), cv_out, $distanceType, $maskSize); })
