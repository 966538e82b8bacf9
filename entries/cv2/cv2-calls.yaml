title:
  en: 'cv2 calls in C++: the result is an argument'
  zh: cv2 调用在 C++ 中的写法：结果是一个参数
summary:
  en: '`out = cv2.cvtColor(img, code)` is `cv::cvtColor(img, out, code)`: most functions keep their name and order, and take the output after the inputs. `torchxref::output_of` hands that output back as a tensor.'
  zh: '`out = cv2.cvtColor(img, code)` 对应 `cv::cvtColor(img, out, code)`：多数函数的名字和参数顺序不变，只是在输入之后多传一个输出。`torchxref::output_of` 会把这个输出作为张量返回。'
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4. A keyword of Python becomes a position, so the arguments before it must be written too. Python's package brings its own OpenCV, which may be another version than the one that you link; a few functions round otherwise from one version to the next.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。Python 的关键字参数在 C++ 中只能按位置传，所以它前面的参数也要写出来。Python 包自带一份 OpenCV，版本可能与你链接的不同；少数函数在不同版本之间的取整方式不一样。
python_api: []
cpp_api: ['cv::cvtColor', 'torchxref::output_of']
keywords: [cv2.cvtColor, cv2.flip, cv2.rotate, cv2.split, cv2.merge, cv2.hconcat, dst, 颜色转换]
related: [header-mat, cv2-resize, cv2-read-write, bgr-to-rgb]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      img: {value: [[[200, 30, 10], [0, 255, 90]]], dtype: uint8}
    python: |
      import cv2

      rgb = cv2.cvtColor(img.numpy(), cv2.COLOR_BGR2RGB)
      out = torch.from_numpy(rgb)
    cpp: |
      auto out = torchxref::output_of([&](cv::Mat& rgb) {
        cv::cvtColor(torchxref::to_mat(img), rgb,
                     cv::COLOR_BGR2RGB);
      });
    expect:
      out: {value: [[[10, 30, 200], [90, 255, 0]]], dtype: uint8}
    pitfalls:
      - title:
          en: The original image changes too
          zh: 原图也跟着变了
        why:
          en: Python's `img = cv2.cvtColor(img, ...)` makes a new array. With one Mat as input and output, C++ writes into the pixels that others still use.
          zh: Python 的 `img = cv2.cvtColor(img, ...)` 会生成新数组。在 C++ 中把同一个 Mat 既当输入又当输出，会改写别处仍在使用的像素。
        cpp: |
          cv::Mat mat = torchxref::to_mat(img);
          cv::cvtColor(mat, mat, cv::COLOR_BGR2RGB);
          auto out = torchxref::from_mat(mat);
        outcome: {differs: {img: value}}
translate:
  - python: 'cv2.cvtColor(src: ndarray, code: int, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::cvtColor(torchxref::to_mat($src), cv_out, $code); })
    example: |
      import cv2

      def case1():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          cv2.cvtColor(img, cv2.COLOR_BGR2RGB, img)
          return img

      def case2():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          b, g, rr = cv2.split(img)
          return cv2.merge((rr, g, b))

      def case3():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          cv2.setNumThreads(0)
          return img

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
      out = (
          case1(), cv2.flip(img, flipCode=0), cv2.rotate(img, cv2.ROTATE_90_CLOCKWISE), cv2.transpose(img),
          case2(), cv2.hconcat([img, img]), cv2.vconcat((grey, mask)),
          cv2.getTickCount() / cv2.getTickFrequency() > 0, case3(),
      )
  - python: 'cv2.flip(src: ndarray, flipCode: int, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::flip(torchxref::to_mat($src), cv_out, $flipCode); })
  - python: 'cv2.rotate(src: ndarray, rotateCode: int, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::rotate(torchxref::to_mat($src), cv_out, $rotateCode); })
  - python: 'cv2.transpose(src: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::transpose(torchxref::to_mat($src), cv_out); })
  - python: 'cv2.copyTo.dst(dst: ndarray, result: ndarray) -> ndarray'
    cpp: torchxref::written_into($dst, $result)
  - python: 'cv2.split(m: ndarray)'
    same_as: '[m[:, :, channel].copy() for channel in range(m.shape[2])] if m.ndim == 3 else [m.copy()]'
  - python: 'cv2.merge(mv: list[ndarray])'
    same_as: np.dstack(mv) if len(mv) > 1 else mv[0].copy()
  - python: cv2.hconcat(src)
    same_as: np.concatenate(src, 1)
  - python: cv2.vconcat(src)
    same_as: np.concatenate(src, 0)
  - python: cv2.getTickCount() -> int
    cpp: int64_t{cv::getTickCount()}
  - python: cv2.getTickFrequency() -> float
    cpp: cv::getTickFrequency()
  - python: 'cv2.setNumThreads(nthreads: int) -> None'
    cpp: cv::setNumThreads($nthreads)
