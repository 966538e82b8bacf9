title:
  en: cv2.warpAffine in C++
  zh: 在 C++ 中使用 cv2.warpAffine
summary:
  en: '`cv::warpAffine(img, out, M, size, flags, borderMode, borderValue)`. `M` is a 2 by 3 matrix that maps the source to the result, and a tensor can hold it.'
  zh: 写成 `cv::warpAffine(img, out, M, size, flags, borderMode, borderValue)`。`M` 是把原图映射到结果的 2×3 矩阵，可以用张量来存放。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。
python_api: []
cpp_api: ['cv::warpAffine']
keywords: [cv2.warpAffine, cv2.getAffineTransform, cv2.warpPerspective, face alignment, 仿射变换, 人脸对齐]
related: [cv2-calls, header-mat, grid-sample]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      img: {value: [[[1, 2, 3], [4, 5, 6]]], dtype: uint8}
      shift: [[1.0, 0.0, 1.0], [0.0, 1.0, 0.0]]
    python: |
      import cv2

      moved = cv2.warpAffine(img.numpy(), shift.numpy(), (2, 1),
                             borderValue=(114, 114, 114))
      out = torch.from_numpy(moved)
    cpp: |
      auto out = torchxref::output_of([&](cv::Mat& moved) {
        cv::warpAffine(torchxref::to_mat(img), moved,
                       torchxref::to_mat(shift), {2, 1},
                       cv::INTER_LINEAR, cv::BORDER_CONSTANT,
                       cv::Scalar::all(114));
      });
    expect:
      out: {value: [[[114, 114, 114], [1, 2, 3]]], dtype: uint8}
    pitfalls:
      - title:
          en: The border is blue and not grey
          zh: 边框是蓝色而不是灰色
        why:
          en: One number fills only the first channel of a `cv::Scalar`, and the others are 0.
          zh: 只给一个数时，它只填入 `cv::Scalar` 的第一个通道，其余通道是 0。
        cpp: |
          auto out = torchxref::output_of([&](cv::Mat& moved) {
            cv::warpAffine(torchxref::to_mat(img), moved,
                           torchxref::to_mat(shift), {2, 1},
                           cv::INTER_LINEAR, cv::BORDER_CONSTANT,
                           114);
          });
        outcome: {differs: {out: value}}
translate:
  - python: 'cv2.warpAffine(src: ndarray, M: ndarray, dsize: ints, dst: None = None, flags: int = cv2.INTER_LINEAR, borderMode: int = cv2.BORDER_CONSTANT, borderValue: floats = 0) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::warpAffine(torchxref::to_mat($src), cv_out, torchxref::to_mat($M), torchxref::to_size($dsize), $flags, $borderMode, torchxref::to_scalar($borderValue)); })
    example: |
      import cv2

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      a = torch.randn(4, 5).numpy()
      d = torch.randn(4, 5).double().numpy()
      pts = (torch.rand(5, 2) * 10).numpy()
      h, w = 11, 15
      out = (
          cv2.warpAffine(img, cv2.getRotationMatrix2D((w / 2, h / 2), 20, 1.0), (w, h), borderValue=0.0),
          cv2.warpPerspective(img, cv2.getPerspectiveTransform(pts[:4], pts[1:]), (9, 8), flags=cv2.INTER_NEAREST),
          cv2.remap(img, a * 3 + 5, a * 2 + 4, cv2.INTER_LINEAR), cv2.getRectSubPix(img, (4, 3), (5.5, 4.25)),
          cv2.invertAffineTransform(cv2.getAffineTransform(pts[:3], pts[2:])),
          cv2.transform(pts[None], d[:2, :3]), cv2.perspectiveTransform(pts.reshape(-1, 1, 2), d[:3, :3]),
      )
  - python: 'cv2.warpPerspective(src: ndarray, M: ndarray, dsize: ints, dst: None = None, flags: int = cv2.INTER_LINEAR, borderMode: int = cv2.BORDER_CONSTANT, borderValue: floats = 0) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::warpPerspective(torchxref::to_mat($src), cv_out, torchxref::to_mat($M), torchxref::to_size($dsize), $flags, $borderMode, torchxref::to_scalar($borderValue)); })
  - python: 'cv2.remap(src: ndarray, map1: ndarray, map2: ndarray | None, interpolation: int, dst: None = None, borderMode: int = cv2.BORDER_CONSTANT, borderValue: floats = 0) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::remap(torchxref::to_mat($src), cv_out, torchxref::to_mat($map1), torchxref::to_mat_or_none($map2), $interpolation, $borderMode, torchxref::to_scalar($borderValue)); })
  - python: 'cv2.getRectSubPix(image: ndarray, patchSize: ints, center: floats) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::getRectSubPix(torchxref::to_mat($image), torchxref::to_size($patchSize), torchxref::to_real_point($center), cv_out); })
  - python: 'cv2.getAffineTransform(src: ndarray, dst: ndarray) -> ndarray'
    cpp: torchxref::from_mat(cv::getAffineTransform(torchxref::to_mat($src), torchxref::to_mat($dst)))
  - python: 'cv2.getPerspectiveTransform(src: ndarray, dst: ndarray) -> ndarray'
    cpp: torchxref::from_mat(cv::getPerspectiveTransform(torchxref::to_mat($src), torchxref::to_mat($dst)))
  - python: 'cv2.getRotationMatrix2D(center: floats, angle: float, scale: float) -> ndarray'
    cpp: torchxref::from_mat(cv::getRotationMatrix2D(torchxref::to_real_point($center), $angle, $scale))
  - python: 'cv2.invertAffineTransform(M: ndarray) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::invertAffineTransform(torchxref::to_mat($M), cv_out); })
  - python: 'cv2.transform(src: ndarray, m: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::transform(torchxref::to_mat($src), cv_out, torchxref::to_mat($m)); })
  - python: 'cv2.perspectiveTransform(src: ndarray, m: ndarray, dst: None = None) -> ndarray'
    cpp: torchxref::output_of([&](cv::Mat& cv_out) { cv::perspectiveTransform(torchxref::to_mat($src), cv_out, torchxref::to_mat($m)); })
