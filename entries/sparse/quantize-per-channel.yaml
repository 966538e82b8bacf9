title:
  en: quantize_per_channel
  zh: quantize_per_channel：按通道量化
summary:
  en: "`torch::quantize_per_channel` takes one scale and one zero point for each index along `axis`. The scales come back as float64."
  zh: "`torch::quantize_per_channel` 为 `axis` 上的每个下标各接收一个缩放系数和零点。读回的缩放系数是 float64。"
python_api:
  - torch.quantize_per_channel
  - torch.Tensor.q_per_channel_axis
  - torch.Tensor.q_per_channel_scales
  - torch.Tensor.q_per_channel_zero_points
cpp_api:
  - "torch::quantize_per_channel"
  - "torch::Tensor::q_per_channel_axis"
  - "torch::Tensor::q_per_channel_scales"
  - "torch::Tensor::q_per_channel_zero_points"
keywords: [int8 weights, 权重量化]
related: [quantize-per-tensor]
examples:
  - given:
      w: [[-1.0, 0.26, 1.5], [4.0, -2.2, 0.7]]
      scales: [0.125, 0.5]
      zeros: [0, 10]
    python: |
      q = torch.quantize_per_channel(
          w, scales, zeros, 0, torch.qint8)
      out = q.int_repr()
      axis = q.q_per_channel_axis()
      s = q.q_per_channel_scales()
      z = q.q_per_channel_zero_points()
    cpp: |
      auto q = torch::quantize_per_channel(
          w, scales, zeros, /*axis=*/0, torch::kQInt8);
      auto out = q.int_repr();
      auto axis = q.q_per_channel_axis();
      auto s = q.q_per_channel_scales();
      auto z = q.q_per_channel_zero_points();
    expect:
      out: {value: [[-8, 2, 12], [18, 6, 11]], dtype: int8}
      axis: {value: 0}
      s: {value: [0.125, 0.5], dtype: float64}
      z: {value: [0, 10]}
translate_older:
  - releases: 1.3-1.4
    python: 'torch.Tensor.q_per_channel_zero_points(self)'
    gap: it gives a copy, and not the tensor that was passed in
