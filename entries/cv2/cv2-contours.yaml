title:
  en: cv2.findContours and the boxes round a contour
  zh: cv2.findContours 与轮廓的外接框
summary:
  en: The contours go into a `std::vector` of points. The mask must be `uint8` with one channel, and a box is the left, the top, the width and the height.
  zh: 轮廓会写入一个由点集构成的 `std::vector`。掩码必须是单通道的 `uint8`，外接框依次是左、上、宽、高。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4. `minAreaRect` gives the same rectangle in OpenCV 4.6 and 4.14, with another angle and its sides exchanged, so `boxPoints` starts at another corner. Sort the corners before you rely on their order.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。OpenCV 4.6 和 4.14 的 `minAreaRect` 得到的是同一个矩形，但角度不同、宽高互换，因此 `boxPoints` 的起始角点也不同。依赖角点顺序之前请先排序。
python_api: []
cpp_api: ['cv::findContours', 'cv::boundingRect']
keywords: [cv2.contourArea, cv2.minAreaRect, cv2.boxPoints, cv2.approxPolyDP, cv2.moments, cv2.convexHull, text detection, 轮廓, 最小外接矩形]
related: [cv2-components, cv2-drawing, cv2-threshold]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      prob: [[0.1, 0.5, 0.0, 0.1], [0.0, 0.9, 0.8, 0.7], [0.2, 0.1, 0.6, 0.3]]
    python: |
      import cv2

      mask = (prob > 0.5).to(torch.uint8).numpy()
      contours, _ = cv2.findContours(
          mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
      out = cv2.boundingRect(contours[0])
    cpp: |
      auto mask = (prob > 0.5).to(torch::kUInt8);
      std::vector<std::vector<cv::Point>> contours;
      cv::findContours(torchxref::to_mat(mask), contours,
                       cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
      auto out = torchxref::numbers_of(
          cv::boundingRect(contours[0]));
    expect:
      out: {value: [1, 1, 3, 2]}
    pitfalls:
      - title:
          en: findContours refuses the mask
          zh: findContours 不接受这个掩码
        why:
          en: On a map of probabilities `cv::threshold` gives floats, so convert its result to bytes first.
          zh: 浮点掩码（例如对概率图调用 `cv::threshold` 的结果）必须先转成字节。
        cpp: |
          auto mask = (prob > 0.5).to(torch::kFloat);
          std::vector<std::vector<cv::Point>> contours;
          cv::findContours(torchxref::to_mat(mask), contours,
                           cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
          auto out = torchxref::numbers_of(
              cv::boundingRect(contours[0]));
        outcome: {throws: CV_8UC1}
translate:
  - python: 'cv2.findContours(image: ndarray, mode: int, method: int) -> tuple[list[ndarray], ndarray | None]'
    cpp: torchxref::cv2::find_contours($image, $mode, $method)
    example: |
      import cv2

      def case1():
          mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
          cs, _ = cv2.findContours(mask, 0, 2)
          return max(cs, key=cv2.contourArea)

      def case2():
          poly = torch.randint(11, (5, 2)).int().numpy()
          (cx, cy), radius = cv2.minEnclosingCircle(poly)
          return cx + radius

      def case3():
          mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
          m = cv2.moments(mask)
          return m["m10"] / m["m00"]

      mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
      pts = (torch.rand(5, 2) * 10).numpy()
      poly = torch.randint(11, (5, 2)).int().numpy()
      out = (
          case1(), cv2.approxPolyDP(poly, 0.02 * cv2.arcLength(poly, True), True), cv2.boundingRect(mask),
          cv2.contourArea(cv2.boxPoints(cv2.minAreaRect(pts))), case2(), cv2.convexHull(poly),
          cv2.isContourConvex(poly), cv2.pointPolygonTest(poly, (3, 4), False), case3(),
      )
  - python: 'cv2.contourArea(contour: ndarray, oriented: bool = False) -> float'
    cpp: cv::contourArea(torchxref::to_mat($contour), $oriented)
  - python: 'cv2.arcLength(curve: ndarray, closed: bool) -> float'
    cpp: cv::arcLength(torchxref::to_mat($curve), $closed)
  - python: 'cv2.boundingRect(array: ndarray) -> tuple[int, int, int, int]'
    cpp: torchxref::numbers_of(cv::boundingRect(torchxref::to_mat($array)))
  - python: 'cv2.minAreaRect(points: ndarray) -> tuple[tuple[float, float], tuple[float, float], float]'
    cpp: torchxref::cv2::min_area_rect($points)
    assumes: both languages have one release of OpenCV; the range of the angle, and so which side is the width, has changed
  - python: cv2.boxPoints(box)
    same_as: cv2.boxPoints.parts(box[0], box[1], box[2])
  - python: 'cv2.boxPoints.parts(centre: floats, sides: floats, angle: float) -> ndarray'
    cpp: torchxref::cv2::box_points($centre, $sides, $angle)
  - python: 'cv2.minEnclosingCircle(points: ndarray) -> tuple[tuple[float, float], float]'
    cpp: torchxref::cv2::min_enclosing_circle($points)
  - python: 'cv2.approxPolyDP(curve: ndarray, epsilon: float, closed: bool) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::approxPolyDP(torchxref::to_mat($curve), cv_out, $epsilon, $closed); })
  - python: 'cv2.convexHull(points: ndarray, *, clockwise: bool = False, returnPoints: bool = True) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::convexHull(torchxref::to_mat($points), cv_out, $clockwise, $returnPoints); })
  - python: 'cv2.isContourConvex(contour: ndarray) -> bool'
    cpp: cv::isContourConvex(torchxref::to_mat($contour))
  - python: 'cv2.pointPolygonTest(contour: ndarray, pt: floats, measureDist: bool) -> float'
    cpp: cv::pointPolygonTest(torchxref::to_mat($contour), torchxref::to_real_point($pt), $measureDist)
  - python: 'cv2.moments(array: ndarray, binaryImage: bool = False) -> dict[str, float]'
    cpp: torchxref::cv2::moments($array, $binaryImage)
