title:
  en: "Share memory safely between a cv::Mat and a tensor"
  zh: "在 cv::Mat 与张量之间安全地共享内存"
summary:
  en: "`torchxref::from_mat` and `to_mat` keep the memory alive for as long as either side uses it, and keep a region's strides. `torch::from_blob` does neither for you. Include OpenCV before the header."
  zh: "`torchxref::from_mat` 和 `to_mat` 会让内存一直存活到两边都不再使用，并保留 ROI 的步长；`torch::from_blob` 不会替你做这两件事。请在这个头文件之前包含 OpenCV。"
notes:
  en: "Shapes are those of Python's `cv2`: rows, columns and, if there are several, channels. `to_mat` copies a tensor that is not on the CPU or whose rows are not whole, such as a permuted one, and makes `int32` of `int64`. `from_mat` copies a Mat that only wraps someone else's pointer. They need OpenCV 4."
  zh: "形状与 Python 的 `cv2` 一致：行、列，多通道时再加上通道。张量不在 CPU 上或行内不连续（例如经过 permute）时，`to_mat` 会复制，`int64` 则会转成 `int32`；Mat 只是包装了外部指针时，`from_mat` 会复制。需要 OpenCV 4。"
python_api: []
cpp_api: ["torchxref::from_mat", "torchxref::to_mat"]
keywords: [from_mat, to_mat, Mat lifetime]
related: [mat-to-tensor, tensor-to-mat, mat-region-to-tensor]
examples:
  - needs: [opencv]
    includes: [opencv2/core.hpp, torchxref.hpp]
    given:
      x: {value: [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]], dtype: uint8}
    python: |
      import cv2

      flipped = cv2.flip(x.numpy(), 1)
      out = torch.from_numpy(flipped[1:3, 1:3])
    cpp: |
      torch::Tensor out;
      {
        cv::Mat flipped;
        cv::flip(torchxref::to_mat(x), flipped, 1);
        out = torchxref::from_mat(flipped({1, 3}, {1, 3}));
      }  // the Mat has gone, and its pixels have not
    expect:
      out: {value: [[7, 6], [11, 10]]}
    pitfalls:
      - title:
          en: The rows of a region are sheared
          zh: ROI 的各行错位了
        why:
          en: A region's rows lie as far apart as the whole image's. `from_blob` assumes that they follow each other.
          zh: ROI 各行的间距与整幅图像相同，而 `from_blob` 默认各行首尾相接。
        cpp: |
          cv::Mat flipped;
          cv::flip(torchxref::to_mat(x), flipped, 1);
          cv::Mat part = flipped({1, 3}, {1, 3});
          auto out = torch::from_blob(part.data, {2, 2},
                                      torch::kByte).clone();
        outcome: {differs: {out: value}}
  - title:
      en: Keep a frame while the Mat is reused
      zh: Mat 被复用时保留某一帧
    kind: cpp_only
    needs: [opencv]
    includes: [opencv2/core.hpp, torchxref.hpp]
    cpp: |
      cv::Mat frame(1, 2, CV_8U, cv::Scalar(7));
      auto out = torchxref::from_mat(frame).clone();
      frame.setTo(9);  // as the next capture.read(frame) does
    expect:
      out: {value: [[7, 7]]}
    pitfalls:
      - title:
          en: All stored frames show the last picture
          zh: 保存的每一帧都变成了最后一帧
        why:
          en: OpenCV writes into a Mat that already has the right size, and the tensor shares that memory.
          zh: Mat 的尺寸合适时，OpenCV 会直接写入它，而张量与它共享这块内存。
        cpp: |
          cv::Mat frame(1, 2, CV_8U, cv::Scalar(7));
          auto out = torchxref::from_mat(frame);
          frame.setTo(9);
        outcome: {differs: {out: value}}
