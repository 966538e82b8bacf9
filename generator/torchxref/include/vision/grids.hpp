// torchvision.utils.make_grid.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <torch/types.h>

#include "../errors.hpp"

namespace torchxref {

// A batch as one image of `columns` columns. Grey gets three channels, and a single image gets no padding.
// To normalise is to bring `range`, or else the least and the greatest value, to 0 and 1.
inline torch::Tensor make_grid(const torch::Tensor& images, int64_t columns = 8, int64_t padding = 2,
                               bool normalises = false, const c10::optional<std::vector<double>>& range = {},
                               double fill = 0) {
  if (images.dim() < 2 || images.dim() > 4 || images.numel() == 0 || columns < 1) {
    detail::fail("make_grid: expected [N, C, H, W] and at least one column, got " +
                 detail::list_text(images.sizes()));
  }
  torch::Tensor batch = images.detach();
  while (batch.dim() < 4) batch = batch.unsqueeze(0);
  if (batch.size(1) == 1) batch = batch.repeat({1, 3, 1, 1});
  if (normalises) {
    const double low = range ? range->at(0) : batch.min().item<double>();
    const double high = range ? range->at(1) : batch.max().item<double>();
    batch = batch.clamp(low, high).sub_(low).div_(std::max(high - low, 1e-5));
  }
  const int64_t count = batch.size(0), height = batch.size(2) + padding, width = batch.size(3) + padding;
  if (count == 1) return batch[0];
  columns = std::min(columns, count);
  const int64_t rows = (count + columns - 1) / columns;
  const torch::Tensor grid =
      torch::full({batch.size(1), rows * height + padding, columns * width + padding}, fill, batch.options());
  for (int64_t at = 0; at < count; ++at) {
    grid.narrow(1, at / columns * height + padding, batch.size(2))
        .narrow(2, at % columns * width + padding, batch.size(3))
        .copy_(batch[at]);
  }
  return grid;
}

}  // namespace torchxref
