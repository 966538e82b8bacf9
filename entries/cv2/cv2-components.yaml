title:
  en: cv2.connectedComponentsWithStats in C++
  zh: 在 C++ 中使用 cv2.connectedComponentsWithStats
summary:
  en: It returns the count, and fills three Mats. Label 0 is the background, which has a row of its own in the statistics.
  zh: 它返回连通域的数量，并填写三个 Mat。标签 0 是背景，在统计结果中同样占一行。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4. In Python the second place is an output, so `cv2.connectedComponents(mask, 4)` still joins all eight neighbours. Only `connectivity=4` changes that.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。在 Python 中第二个位置是输出参数，所以 `cv2.connectedComponents(mask, 4)` 用的仍是八邻域，只有写成 `connectivity=4` 才会生效。
python_api: []
cpp_api: ['cv::connectedComponentsWithStats']
keywords: [cv2.connectedComponents, CC_STAT_AREA, remove small regions, 连通域]
related: [cv2-contours, cv2-morphology]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      mask: {value: [[1, 1, 0, 0], [0, 0, 1, 0], [0, 0, 1, 1]], dtype: uint8}
    python: |
      import cv2

      _, _, stats, _ = cv2.connectedComponentsWithStats(
          mask.numpy(), connectivity=4)
      out = torch.from_numpy(stats)
    cpp: |
      cv::Mat labels, stats, centres;
      cv::connectedComponentsWithStats(
          torchxref::to_mat(mask), labels, stats, centres, 4);
      auto out = torchxref::from_mat(stats);
    expect:
      out: {value: [[0, 0, 4, 3, 7], [0, 0, 2, 1, 2], [2, 1, 2, 2, 3]], dtype: int32}
    pitfalls:
      - title:
          en: Two regions become one
          zh: 两个区域连成了一个
        why:
          en: By default, pixels that touch at a corner belong together.
          zh: 默认情况下，对角相接的像素属于同一个区域。
        cpp: |
          cv::Mat labels, stats, centres;
          cv::connectedComponentsWithStats(
              torchxref::to_mat(mask), labels, stats, centres);
          auto out = torchxref::from_mat(stats);
        outcome: {differs: {out: shape}}
translate:
  - python: 'cv2.connectedComponents(image: ndarray, labels: int | None = None, connectivity: int = 8, ltype: int = cv2.CV_32S) -> tuple[int, ndarray]'
    cpp: torchxref::cv2::connected_components($image, $connectivity, $ltype)
    example: |
      import cv2

      mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
      out = (
          cv2.connectedComponents(mask), cv2.connectedComponentsWithStats(mask, 8, cv2.CV_32S),
      )
  - python: 'cv2.connectedComponentsWithStats(image: ndarray, labels: int | None = None, stats: int | None = None, centroids: None = None, connectivity: int = 8, ltype: int = cv2.CV_32S) -> tuple[int, ndarray, ndarray, ndarray]'
    cpp: torchxref::cv2::connected_components_with_stats($image, $connectivity, $ltype)
