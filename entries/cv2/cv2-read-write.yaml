title:
  en: cv2.imread and cv2.imwrite in C++
  zh: 在 C++ 中使用 cv2.imread 和 cv2.imwrite
summary:
  en: '`cv::imread` and `cv::imwrite` take the same flags and keep BGR order. Where Python gives `None` for a file that it cannot read, C++ gives an empty `cv::Mat`, and neither throws.'
  zh: '`cv::imread` 和 `cv::imwrite` 的标志与 Python 相同，通道顺序也是 BGR。文件读不了时，Python 返回 `None`，C++ 返回空的 `cv::Mat`，两者都不抛异常。'
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。
python_api: []
cpp_api: ['cv::imread', 'cv::imwrite']
keywords: [cv2.imdecode, cv2.imencode, IMREAD_GRAYSCALE, IMWRITE_JPEG_QUALITY, 读取图片, 保存图片]
related: [cv2-calls, header-mat, pillow-open]
examples:
  - needs: [opencv]
    includes: [opencv2/imgcodecs.hpp, torchxref.hpp]
    given:
      img: {value: [[0, 90, 10], [50, 0, 200]], dtype: uint8}
    python: |
      import cv2

      cv2.imwrite("grey.png", img.numpy())
      again = cv2.imread("grey.png", cv2.IMREAD_GRAYSCALE)
      out = torch.from_numpy(again)
    cpp: |
      cv::imwrite("grey.png", torchxref::to_mat(img));
      auto out = torchxref::from_mat(
          cv::imread("grey.png", cv::IMREAD_GRAYSCALE));
    expect:
      out: {value: [[0, 90, 10], [50, 0, 200]], dtype: uint8}
    pitfalls:
      - title:
          en: A grey file comes back with three channels
          zh: 灰度图读出来是三通道
        why:
          en: Without a flag, both languages convert every file to 8-bit BGR.
          zh: 不给标志时，两种语言都会把任何文件转换成 8 位 BGR。
        cpp: |
          cv::imwrite("grey.png", torchxref::to_mat(img));
          auto out = torchxref::from_mat(cv::imread("grey.png"));
        outcome: {differs: {out: shape}}
translate:
  - python: 'cv2.imread(filename: str, flags: int = cv2.IMREAD_COLOR) -> ndarray | None'
    cpp: torchxref::from_mat_or_none(cv::imread($filename, $flags))
    example: |
      import cv2

      def case1():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          cv2.imwrite("t.png", img * 0.7)
          return cv2.imread("t.png", -1)

      def case2():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          cv2.imwrite("t.jpg", img, [cv2.IMWRITE_JPEG_QUALITY, 90])
          return cv2.imread("t.jpg")

      def case3():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          ok, data = cv2.imencode(".png", img)
          return cv2.imdecode(data, cv2.IMREAD_COLOR)

      out = (
          case1(), case2(), case3(),
      )
  - python: 'cv2.imwrite(filename: str, img: ndarray) -> bool'
    cpp: cv::imwrite($filename, torchxref::to_mat($img))
  - python: 'cv2.imwrite(filename: str, img: ndarray, params: ints) -> bool'
    cpp: cv::imwrite($filename, torchxref::to_mat($img), torchxref::to_ints($params))
  - python: 'cv2.imdecode(buf: ndarray, flags: int) -> ndarray | None'
    cpp: torchxref::from_mat_or_none(cv::imdecode(torchxref::to_mat($buf), $flags))
  - python: 'cv2.imencode(ext: str, img: ndarray, params: ints = ()) -> tuple[bool, ndarray]'
    cpp: torchxref::cv2::imencode($ext, $img, $params)
