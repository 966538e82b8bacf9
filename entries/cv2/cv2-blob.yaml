title:
  en: cv2.dnn.blobFromImage without the dnn module
  zh: 不用 dnn 模块实现 cv2.dnn.blobFromImage
summary:
  en: It resizes, swaps red and blue, subtracts the mean and only then scales. `torchxref::cv2::blob_from_images` does that with `imgproc` alone.
  zh: 它依次缩放、交换红蓝通道、减去均值，最后才乘以系数。`torchxref::cv2::blob_from_images` 只依赖 `imgproc` 就能做到这些。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。
python_api: []
cpp_api: ['torchxref::cv2::blob_from_images']
keywords: [cv2.dnn.blobFromImages, swapRB, scalefactor, 预处理]
related: [cv2-resize, cv2-nms-boxes, mats-to-batch]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      img: {value: [[[200, 30, 10], [0, 255, 90]]], dtype: uint8}
    python: |
      import cv2

      out = torch.from_numpy(cv2.dnn.blobFromImage(
          img.numpy(), 0.5, (2, 1), (10, 20, 30), swapRB=True))
    cpp: |
      auto out = torchxref::cv2::blob_from_images(
          {img}, 0.5, {2, 1}, {10, 20, 30}, /*swaps=*/true);
    expect:
      out: {value: [[[[0.0, 40.0]], [[5.0, 117.5]], [[85.0, -15.0]]]], dtype: float32}
    pitfalls:
      - title:
          en: The values are shifted
          zh: 数值整体偏移了
        why:
          en: The mean is in pixel values, so it comes off before the scale. torchvision's `Normalize` has the other order.
          zh: 均值以像素值为单位，所以要先减均值再乘系数。torchvision 的 `Normalize` 顺序正好相反。
        cpp: |
          auto mean = torch::tensor({10, 20, 30});
          auto out = (img.flip(2) * 0.5 - mean)
              .permute({2, 0, 1}).unsqueeze(0).contiguous();
        outcome: {differs: {out: value}}
translate:
  - python: 'cv2.dnn.blobFromImage(image: ndarray, *args, **kwargs)'
    same_as: cv2.dnn.blobFromImages([image], *args, **kwargs)
    example: |
      import cv2

      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      out = (
          cv2.dnn.blobFromImage(grey, 1 / 255, (8, 8)),
      )
  - python: 'cv2.dnn.blobFromImages(images: list[ndarray], scalefactor: float = 1.0, size: ints = (0, 0), mean: floats = 0, swapRB: bool = False, crop: bool = False) -> ndarray'
    cpp: torchxref::cv2::blob_from_images($images, $scalefactor, $size, $mean, $swapRB, $crop)
