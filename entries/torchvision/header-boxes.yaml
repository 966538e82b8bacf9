title:
  en: "torchvision's box operations, with torchxref.hpp"
  zh: "用 torchxref.hpp 调用 torchvision 的检测框运算"
summary:
  en: "`box_convert`, `box_iou`, `batched_nms` and their kin have the names and the results of `torchvision.ops`, with no torchvision to build or link."
  zh: "`box_convert`、`box_iou`、`batched_nms` 等函数的名字和结果都与 `torchvision.ops` 一致，而且不必编译或链接 torchvision。"
notes:
  en: "There are also `box_area`, `generalized_box_iou`, `remove_small_boxes` and `masks_to_boxes`. Rotated boxes are not supported. The project's tests compare each with torchvision itself."
  zh: "此外还有 `box_area`、`generalized_box_iou`、`remove_small_boxes` 和 `masks_to_boxes`。不支持旋转框。本项目的测试会把每个函数与 torchvision 本身作比较。"
python_api: []
cpp_api: ["torchxref::box_convert", "torchxref::clip_boxes_to_image", "torchxref::batched_nms", "torchxref::box_iou"]
keywords: [masks_to_boxes, generalized_box_iou, remove_small_boxes, without torchvision]
related: [header-nms, box-convert, box-iou, nms-per-class]
examples:
  - kind: cpp_only
    includes: [torchxref.hpp]
    given:
      found: [[5.0, 4.0, 10.0, 8.0], [6.0, 4.0, 10.0, 8.0], [6.0, 5.0, 10.0, 8.0]]
      scores: [0.8, 0.9, 0.3]
      classes: [0, 0, 1]
    cpp: |
      auto boxes = torchxref::clip_boxes_to_image(
          torchxref::box_convert(found, "cxcywh", "xyxy"),
          /*height=*/8, /*width=*/12);
      auto out =
          torchxref::batched_nms(boxes, scores, classes, 0.5);
      auto iou = torchxref::box_iou(boxes, boxes)[0];
    expect:
      boxes: {value: [[0.0, 0.0, 10.0, 8.0], [1.0, 0.0, 11.0, 8.0], [1.0, 1.0, 11.0, 8.0]]}
      out: {value: [1, 2]}
      iou: {value: [1.0, 0.818182, 0.724138]}
    pitfalls:
      - title:
          en: An object vanishes behind one of another class
          zh: 目标被另一类别的目标抑制掉了
        why:
          en: Plain `nms` knows no classes, so the best box also suppresses a rider's horse.
          zh: 普通的 `nms` 不区分类别，得分最高的框会把与它重叠的其他类别也抑制掉。
        cpp: |
          auto boxes = torchxref::clip_boxes_to_image(
              torchxref::box_convert(found, "cxcywh", "xyxy"), 8, 12);
          auto out = torchxref::nms(boxes, scores, 0.5);
          auto iou = torchxref::box_iou(boxes, boxes)[0];
        outcome: {differs: {out: shape}}
translate:
  - python: 'torchvision.ops.box_convert(boxes: Tensor, in_fmt: str, out_fmt: str)'
    cpp: 'torchxref::box_convert($boxes, $in_fmt, $out_fmt)'
    example: |
      from torchvision import ops
      boxes = ops.box_convert(torch.rand(5, 4) * 20, "cxcywh", "xyxy")
      out = [ops.box_area(boxes), ops.box_iou(boxes, boxes[:2]), ops.generalized_box_iou(boxes, boxes[:3]), ops.clip_boxes_to_image(boxes, (9, 14)),
             ops.remove_small_boxes(boxes, 6), ops.masks_to_boxes(torch.rand(2, 5, 6) > 0.7)]
  - python: 'torchvision.ops.box_area(boxes: Tensor)'
    cpp: 'torchxref::box_area($boxes)'
  - python: 'torchvision.ops.box_iou(boxes1: Tensor, boxes2: Tensor)'
    cpp: 'torchxref::box_iou($boxes1, $boxes2)'
  - python: 'torchvision.ops.generalized_box_iou(boxes1: Tensor, boxes2: Tensor)'
    cpp: 'torchxref::generalized_box_iou($boxes1, $boxes2)'
  - python: 'torchvision.ops.clip_boxes_to_image(boxes: Tensor, size: list[int])'
    cpp: 'torchxref::clip_boxes_to_image($boxes, $size.at(0), $size.at(1))'
  - python: 'torchvision.ops.remove_small_boxes(boxes: Tensor, min_size: float) -> LongTensor'
    cpp: 'torchxref::remove_small_boxes($boxes, $min_size)'
  - python: 'torchvision.ops.masks_to_boxes(masks: Tensor)'
    cpp: 'torchxref::masks_to_boxes($masks)'
