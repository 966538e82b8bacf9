title:
  en: cv2.GaussianBlur, Sobel and filter2D in C++
  zh: 在 C++ 中使用 cv2.GaussianBlur、Sobel 和 filter2D
summary:
  en: They keep their names, with the output second. OpenCV mirrors the image at its edges, so a convolution that pads with zeros is no stand-in.
  zh: 函数名不变，输出是第二个参数。OpenCV 在图像边缘采用镜像延拓，所以不能用补零的卷积代替。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。
python_api: []
cpp_api: ['cv::GaussianBlur']
keywords: [cv2.blur, cv2.medianBlur, cv2.bilateralFilter, cv2.Canny, cv2.Laplacian, BORDER_REFLECT_101, 高斯模糊, 边缘检测]
related: [cv2-calls, cv2-morphology]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      img: [[8.0, 0.0, 4.0, 2.0], [1.0, 6.0, 0.0, 9.0]]
    python: |
      import cv2

      soft = cv2.GaussianBlur(img.numpy(), (3, 1), 0)
      out = torch.from_numpy(soft)
    cpp: |
      auto out = torchxref::output_of([&](cv::Mat& soft) {
        cv::GaussianBlur(torchxref::to_mat(img), soft, {3, 1}, 0);
      });
    expect:
      out: {value: [[4.0, 3.0, 2.5, 3.0], [3.5, 3.25, 3.75, 4.5]], dtype: float32}
    pitfalls:
      - title:
          en: The edges of the picture differ
          zh: 图像边缘的值不一样
        why:
          en: '`conv1d` and `conv2d` pad with zeros.'
          zh: '`conv1d` 和 `conv2d` 用 0 填充。'
        cpp: |
          auto kernel = torch::tensor({{{0.25, 0.5, 0.25}}});
          auto out = torch::conv1d(img.unsqueeze(1), kernel, {}, 1,
                                   "same").squeeze(1);
        outcome: {differs: {out: value}}
translate:
  - python: 'cv2.GaussianBlur(src: ndarray, ksize: ints, sigmaX: float, dst: None = None, sigmaY: float = 0, borderType: int = cv2.BORDER_DEFAULT) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::GaussianBlur(torchxref::to_mat($src), cv_out, torchxref::to_size($ksize), $sigmaX, $sigmaY, $borderType); })
    example: |
      import numpy as np
      import cv2

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      a = torch.randn(4, 5).numpy()
      v = torch.randn(7).numpy()
      out = (
          cv2.GaussianBlur(img, (0, 0), 1.5), cv2.getGaussianKernel(5, 1.5), cv2.blur(img, (3, 2)),
          cv2.boxFilter(a, -1, (3, 3)), cv2.medianBlur(img, 3), cv2.bilateralFilter(img, 5, 75, 75),
          cv2.filter2D(img, -1, np.array([[0, -1, 0], [-1, 5, -1], [0, -1, 0]])),
          cv2.sepFilter2D(a, -1, v[:3], v[:3]), cv2.Sobel(grey, cv2.CV_32F, 1, 0, ksize=3),
          cv2.Scharr(grey, cv2.CV_32F, 1, 0), np.asarray(cv2.Laplacian(grey, cv2.CV_64F).var()),
          cv2.Canny(grey, 50, 150, apertureSize=3),
      )
  - python: 'cv2.getGaussianKernel(ksize: int, sigma: float, ktype: int = cv2.CV_64F) -> ndarray'
    cpp: torchxref::from_mat(cv::getGaussianKernel($ksize, $sigma, $ktype))
  - python: 'cv2.blur(src: ndarray, ksize: ints, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::blur(torchxref::to_mat($src), cv_out, torchxref::to_size($ksize)); })
  - python: 'cv2.boxFilter(src: ndarray, ddepth: int, ksize: ints, dst: None = None, *, normalize: bool = True, borderType: int = cv2.BORDER_DEFAULT) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::boxFilter(torchxref::to_mat($src), cv_out, $ddepth, torchxref::to_size($ksize), {-1, -1}, $normalize, $borderType); })
  - python: 'cv2.medianBlur(src: ndarray, ksize: int, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::medianBlur(torchxref::to_mat($src), cv_out, $ksize); })
  - python: 'cv2.bilateralFilter(src: ndarray, d: int, sigmaColor: float, sigmaSpace: float, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::bilateralFilter(torchxref::to_mat($src), cv_out, $d, $sigmaColor, $sigmaSpace); })
  - python: 'cv2.filter2D(src: ndarray, ddepth: int, kernel: ndarray, dst: None = None, anchor: ints = (-1, -1), delta: float = 0, borderType: int = cv2.BORDER_DEFAULT) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::filter2D(torchxref::to_mat($src), cv_out, $ddepth, torchxref::to_mat($kernel), torchxref::to_point($anchor), $delta, $borderType); })
  - python: 'cv2.sepFilter2D(src: ndarray, ddepth: int, kernelX: ndarray, kernelY: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::sepFilter2D(torchxref::to_mat($src), cv_out, $ddepth, torchxref::to_mat($kernelX), torchxref::to_mat($kernelY)); })
  - python: 'cv2.Sobel(src: ndarray, ddepth: int, dx: int, dy: int, dst: None = None, ksize: int = 3, scale: float = 1, delta: float = 0, borderType: int = cv2.BORDER_DEFAULT) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::Sobel(torchxref::to_mat($src), cv_out, $ddepth, $dx, $dy, $ksize, $scale, $delta, $borderType); })
  - python: 'cv2.Scharr(src: ndarray, ddepth: int, dx: int, dy: int, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::Scharr(torchxref::to_mat($src), cv_out, $ddepth, $dx, $dy); })
  - python: 'cv2.Laplacian(src: ndarray, ddepth: int, dst: None = None, ksize: int = 1) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::Laplacian(torchxref::to_mat($src), cv_out, $ddepth, $ksize); })
  - python: 'cv2.Canny(image: ndarray, threshold1: float, threshold2: float, *, apertureSize: int = 3, L2gradient: bool = False) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::Canny(torchxref::to_mat($image), cv_out, $threshold1, $threshold2, $apertureSize, $L2gradient); })
