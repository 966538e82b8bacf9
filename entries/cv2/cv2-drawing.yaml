title:
  en: cv2.rectangle, polylines and putText in C++
  zh: 在 C++ 中使用 cv2.rectangle、polylines 和 putText
summary:
  en: They draw into their first argument. A Mat of a permuted tensor is a copy, so the drawing is lost; `torchxref::drawn_on` throws there, as Python does.
  zh: 它们直接画在第一个参数上。由 permute 过的张量得到的 Mat 是副本，画的内容会丢失；`torchxref::drawn_on` 遇到这种情况会像 Python 一样抛出异常。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4. A line or a letter that the image's edge cuts off may get other pixels in another version of OpenCV.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。被图像边缘截断的线条或文字，在不同版本的 OpenCV 中像素可能不同。
python_api: []
cpp_api: ['cv::rectangle', 'torchxref::drawn_on']
keywords: [cv2.circle, cv2.line, cv2.fillPoly, cv2.drawContours, cv2.getTextSize, cv2.ellipse, skeleton, 画框, 绘制]
related: [draw-boxes, cv2-contours, header-mat]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      chw: {value: [[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [1, 2, 3]], [[4, 5, 6], [7, 8, 9]]], dtype: uint8}
    python: |
      import cv2

      out = chw.permute(1, 2, 0).contiguous()
      cv2.rectangle(out.numpy(), (1, 0), (2, 0), (0, 255, 9))
    cpp: |
      auto out = chw.permute({1, 2, 0}).contiguous();
      torchxref::drawn_on(out, [](cv::Mat& page) {
        cv::rectangle(page, {1, 0}, {2, 0}, {0, 255, 9});
      });
    expect:
      out: {value: [[[1, 7, 4], [0, 255, 9], [0, 255, 9]], [[4, 1, 7], [5, 2, 8], [6, 3, 9]]], dtype: uint8}
    pitfalls:
      - title:
          en: Nothing is drawn
          zh: 什么也没画上
        why:
          en: The channels of a permuted tensor do not lie side by side, so `to_mat` had to copy.
          zh: permute 之后各通道在内存中不相邻，`to_mat` 只能复制一份。
        cpp: |
          auto out = chw.permute({1, 2, 0});
          cv::Mat page = torchxref::to_mat(out);
          cv::rectangle(page, {1, 0}, {2, 0}, {0, 255, 9});
        outcome: {differs: {out: value}}
    survivors:
      swap (1, 0) and (2, 0): Either corner may come first.
translate:
  - python: 'cv2.rectangle(img: ndarray, pt1: ints, pt2: ints, color: floats, thickness: int = 1, lineType: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::rectangle(cv_out, torchxref::to_point($pt1), torchxref::to_point($pt2), torchxref::to_scalar($color), $thickness, $lineType); })
    example: |
      import numpy as np
      import cv2

      def case1():
          mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
          cv2.rectangle(mask, (1, 2), (8, 9), 255, cv2.FILLED)
          return mask

      def case2():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          cv2.arrowedLine(img, (1, 2), (12, 9), (0, 255, 0), 1, tipLength=0.3)
          return img

      def case3():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          pts = (torch.rand(5, 2) * 10).numpy()
          cv2.circle(img, tuple(map(int, pts[0])), 2, (0, 0, 255), -1)
          return img

      def case4():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          cv2.ellipse(img, (7, 5), (5, 3), 30, 0, 360, (0, 255, 0), -1)
          return img

      def case5():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          cv2.drawMarker(img, (7, 5), (0, 255, 0), cv2.MARKER_CROSS, 5)
          return img

      def case6():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          poly = torch.randint(11, (5, 2)).int().numpy()
          cv2.fillConvexPoly(img, poly, (1, 2, 3))
          return img

      def case7():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          poly = torch.randint(11, (5, 2)).int().numpy()
          cv2.drawContours(img, [poly.astype(int)], 0, (0, 255, 0), 2)
          return img

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
      pts = (torch.rand(5, 2) * 10).numpy()
      poly = torch.randint(11, (5, 2)).int().numpy()
      boxes = torch.rand(6, 2, 2).mul(7).cumsum(1).flatten(1).numpy()
      scores = torch.rand(6).numpy()
      out = (
          case1(), cv2.rectangle(img, cv2.boundingRect(poly), (0, 255, 0), 1),
          cv2.line(img, (0, 9), (14, 2), (1, 2, 250)), case2(), case3(), case4(),
          cv2.ellipse2Poly((7, 5), (5, 3), 30, 0, 360, 20), case5(),
          cv2.polylines(img, np.int32([pts]), True, (1, 2, 3)), cv2.fillPoly(mask, np.int32([pts]), 1),
          case6(), case7(),
          cv2.putText(img, "{:.2f}".format(scores[0]), (int(boxes[0][0]), int(boxes[0][1] + 4)), cv2.FONT_HERSHEY_DUPLEX, 0.2, (255, 255, 255)).shape,
          cv2.getTextSize("cat", 0, fontScale=0.5, thickness=1)[0],
      )
  - python: 'cv2.rectangle.box(img: ndarray, rec: ints, color: floats, thickness: int = 1, lineType: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::rectangle(cv_out, torchxref::to_rect($rec), torchxref::to_scalar($color), $thickness, $lineType); })
  - python: 'cv2.line(img: ndarray, pt1: ints, pt2: ints, color: floats, thickness: int = 1, lineType: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::line(cv_out, torchxref::to_point($pt1), torchxref::to_point($pt2), torchxref::to_scalar($color), $thickness, $lineType); })
  - python: 'cv2.arrowedLine(img: ndarray, pt1: ints, pt2: ints, color: floats, thickness: int = 1, line_type: int = cv2.LINE_8, shift: int = 0, tipLength: float = 0.1) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::arrowedLine(cv_out, torchxref::to_point($pt1), torchxref::to_point($pt2), torchxref::to_scalar($color), $thickness, $line_type, $shift, $tipLength); })
  - python: 'cv2.circle(img: ndarray, center: ints, radius: int, color: floats, thickness: int = 1, lineType: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::circle(cv_out, torchxref::to_point($center), $radius, torchxref::to_scalar($color), $thickness, $lineType); })
  - python: 'cv2.ellipse(img: ndarray, center: ints, axes: ints, angle: float, startAngle: float, endAngle: float, color: floats, thickness: int = 1, lineType: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::ellipse(cv_out, torchxref::to_point($center), torchxref::to_size($axes), $angle, $startAngle, $endAngle, torchxref::to_scalar($color), $thickness, $lineType); })
  - python: 'cv2.ellipse2Poly(center: ints, axes: ints, angle: int, arcStart: int, arcEnd: int, delta: int) -> ndarray'
    cpp: torchxref::cv2::ellipse_points($center, $axes, $angle, $arcStart, $arcEnd, $delta)
  - python: 'cv2.drawMarker(img: ndarray, position: ints, color: floats, markerType: int = cv2.MARKER_CROSS, markerSize: int = 20, thickness: int = 1, line_type: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::drawMarker(cv_out, torchxref::to_point($position), torchxref::to_scalar($color), $markerType, $markerSize, $thickness, $line_type); })
  - python: 'cv2.polylines(img: ndarray, pts: list[ndarray], isClosed: bool, color: floats, thickness: int = 1, lineType: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::polylines(cv_out, torchxref::to_mats($pts), $isClosed, torchxref::to_scalar($color), $thickness, $lineType); })
  - python: 'cv2.fillPoly(img: ndarray, pts: list[ndarray], color: floats, lineType: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::fillPoly(cv_out, torchxref::to_mats($pts), torchxref::to_scalar($color), $lineType); })
  - python: 'cv2.fillConvexPoly(img: ndarray, points: ndarray, color: floats, lineType: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::fillConvexPoly(cv_out, torchxref::to_mat($points), torchxref::to_scalar($color), $lineType); })
  - python: 'cv2.drawContours(image: ndarray, contours: list[ndarray], contourIdx: int, color: floats, thickness: int = 1, lineType: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($image, [&](cv::Mat& cv_out) { cv::drawContours(cv_out, torchxref::to_mats($contours), $contourIdx, torchxref::to_scalar($color), $thickness, $lineType); })
  - python: 'cv2.putText(img: ndarray, text: str, org: ints, fontFace: int, fontScale: float, color: floats, thickness: int = 1, lineType: int = cv2.LINE_8) -> ndarray'
    cpp: torchxref::drawn_on($img, [&](cv::Mat& cv_out) { cv::putText(cv_out, $text, torchxref::to_point($org), $fontFace, $fontScale, torchxref::to_scalar($color), $thickness, $lineType); })
  - python: 'cv2.getTextSize(text: str, fontFace: int, fontScale: float, thickness: int) -> tuple[tuple[int, int], int]'
    cpp: torchxref::cv2::text_size($text, $fontFace, $fontScale, $thickness)
