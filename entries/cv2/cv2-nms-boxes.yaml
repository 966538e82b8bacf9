title:
  en: cv2.dnn.NMSBoxes without the dnn module
  zh: 不用 dnn 模块实现 cv2.dnn.NMSBoxes
summary:
  en: Its boxes are the left, the top, the width and the height, where torchvision's are two corners. `torchxref::cv2::nms_boxes` takes OpenCV's.
  zh: 它的框依次是左、上、宽、高，而 torchvision 的框是两个角点。`torchxref::cv2::nms_boxes` 采用 OpenCV 的格式。
notes:
  en: The Python side needs `opencv-python`, and the C++ needs OpenCV 4. Where no box is kept, Python gives an empty tuple, and the C++ an empty tensor.
  zh: Python 一侧需要 `opencv-python`，C++ 一侧需要 OpenCV 4。一个框都没保留时，Python 返回空元组，C++ 返回空张量。
python_api: []
cpp_api: ['torchxref::cv2::nms_boxes']
keywords: [NMSBoxes, xywh, YOLO, 非极大值抑制]
related: [header-nms, box-convert, cv2-blob]
examples:
  - needs: [opencv]
    includes: [opencv2/imgproc.hpp, torchxref.hpp]
    given:
      boxes: [[20.0, 20.0, 10.0, 10.0], [21.0, 20.0, 10.0, 10.0], [50.0, 5.0, 8.0, 8.0], [0.0, 0.0, 4.0, 4.0]]
      scores: [0.6, 0.9, 0.4, 0.2]
    python: |
      import cv2

      out = torch.from_numpy(cv2.dnn.NMSBoxes(
          boxes.tolist(), scores.tolist(), 0.25, 0.5))
    cpp: |
      auto out =
          torchxref::cv2::nms_boxes(boxes, scores, 0.25, 0.5);
    expect:
      out: {value: [1, 2], dtype: int32}
    pitfalls:
      - title:
          en: Nothing is suppressed
          zh: 没有任何框被抑制
        why:
          en: '`nms` reads the width and the height as a second corner, and it drops no low score.'
          zh: '`nms` 把宽和高当成了第二个角点，而且不会丢弃低分的框。'
        cpp: |
          auto out =
              torchxref::nms(boxes, scores, 0.5).to(torch::kInt);
        outcome: {differs: {out: shape}}
translate:
  - python: 'cv2.dnn.NMSBoxes(bboxes: ndarray, scores: ndarray, score_threshold: float, nms_threshold: float, eta: Literal[1] = 1, top_k: int = 0)'
    same_as: cv2.dnn.NMSBoxes.kept(bboxes, scores, score_threshold, nms_threshold, top_k).astype(np.int32, copy=False)
    example: |
      import cv2

      boxes = torch.rand(6, 2, 2).mul(7).cumsum(1).flatten(1).numpy()
      scores = torch.rand(6).numpy()
      out = (
          cv2.dnn.NMSBoxes(torch.from_numpy(boxes).tolist(), torch.from_numpy(scores).tolist(), 0.25, 0.2),
      )
  - python: 'cv2.dnn.NMSBoxes(bboxes: Tensor, scores: Tensor, *args, **kwargs)'
    same_as: cv2.dnn.NMSBoxes(bboxes.cpu().numpy(), scores.cpu().numpy(), *args, **kwargs)
  - python: 'cv2.dnn.NMSBoxes.kept(boxes: ndarray, scores: ndarray, least_score: float, most_overlap: float, most: int) -> ndarray'
    cpp: torchxref::cv2::nms_boxes($boxes, $scores, $least_score, $most_overlap, $most)
