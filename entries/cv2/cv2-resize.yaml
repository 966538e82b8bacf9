title:
  en: cv2.resize in C++
  zh: 在 C++ 中使用 cv2.resize
summary:
  en: '`cv::resize(img, out, size, 0, 0, interpolation)`. The size has the width first, and the two zeros are the factors that a size makes needless.'
  zh: 写成 `cv::resize(img, out, size, 0, 0, interpolation)`。尺寸是先宽后高；两个 0 是缩放系数，给出尺寸后就用不到它们。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4. Python's `cv2.resize(img, size, cv2.INTER_AREA)` is bilinear, since its third place is the output; leave the flag out in C++ to agree with it. `INTER_CUBIC` may differ by one level between two builds of OpenCV.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。Python 的 `cv2.resize(img, size, cv2.INTER_AREA)` 实际上是双线性缩放，因为第三个位置是输出参数；要与它一致，C++ 中就不要传这个标志。`INTER_CUBIC` 的结果在不同的 OpenCV 构建之间可能相差 1。
python_api: []
cpp_api: ['cv::resize', 'torchxref::output_of']
keywords: [cv2.copyMakeBorder, cv2.pyrDown, INTER_LINEAR, INTER_AREA, 图像缩放, 插值方式]
related: [cv2-calls, pillow-resize, cv2-warp, letterbox]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      img: {value: [[0, 90, 10, 250], [50, 0, 200, 10]], dtype: uint8}
    python: |
      import cv2

      small = cv2.resize(img.numpy(), (2, 1),
                         interpolation=cv2.INTER_NEAREST)
      out = torch.from_numpy(small)
    cpp: |
      auto out = torchxref::output_of([&](cv::Mat& small) {
        cv::resize(torchxref::to_mat(img), small, {2, 1}, 0, 0,
                   cv::INTER_NEAREST);
      });
    expect:
      out: {value: [[0, 10]], dtype: uint8}
    pitfalls:
      - title:
          en: The interpolation is ignored
          zh: 插值方式没有生效
        why:
          en: The two arguments after the size are the factors `fx` and `fy`. A flag in their place compiles, and the resize stays bilinear.
          zh: 尺寸后面的两个参数是缩放系数 `fx` 和 `fy`。把插值标志写在这里也能编译，但缩放仍然是双线性的。
        cpp: |
          auto out = torchxref::output_of([&](cv::Mat& small) {
            cv::resize(torchxref::to_mat(img), small, {2, 1},
                       cv::INTER_NEAREST);
          });
        outcome: {differs: {out: value}}
      - title:
          en: Width and height are swapped
          zh: 宽和高写反了
        why:
          en: A `cv::Size` has the width first, as in `cv2`. A tensor's shape has the height first.
          zh: 和 `cv2` 一样，`cv::Size` 是先宽后高；张量的形状则是先高后宽。
        cpp: |
          auto out = torchxref::output_of([&](cv::Mat& small) {
            cv::resize(torchxref::to_mat(img), small, {1, 2}, 0, 0,
                       cv::INTER_NEAREST);
          });
        outcome: {differs: {out: shape}}
translate:
  - python: 'cv2.resize(src: ndarray, dsize: ints, dst: None = None, fx: float = 0, fy: float = 0, interpolation: int = cv2.INTER_LINEAR) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::resize(torchxref::to_mat($src), cv_out, torchxref::to_size($dsize), $fx, $fy, $interpolation); })
    example: |
      import cv2

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      r = 0.7
      out = (
          cv2.resize(img, None, None, r, r, cv2.INTER_AREA), cv2.pyrDown(img), cv2.pyrUp(img),
          cv2.copyMakeBorder(img, 1, 2, 3, 4, borderType=cv2.BORDER_REFLECT_101),
      )
  - python: 'cv2.resize(src: ndarray, dsize: None, *args, **kwargs)'
    same_as: cv2.resize(src, (0, 0), *args, **kwargs)
  - python: 'cv2.pyrDown(src: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::pyrDown(torchxref::to_mat($src), cv_out); })
  - python: 'cv2.pyrUp(src: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::pyrUp(torchxref::to_mat($src), cv_out); })
  - python: 'cv2.copyMakeBorder(src: ndarray, top: int, bottom: int, left: int, right: int, borderType: int, dst: None = None, value: floats = 0) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::copyMakeBorder(torchxref::to_mat($src), cv_out, $top, $bottom, $left, $right, $borderType, torchxref::to_scalar($value)); })
