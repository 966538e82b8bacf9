// NumPy's functions that space, pad, split, order or tell apart an array's elements.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include <torch/types.h>

#include "../errors.hpp"
#include "../release.hpp"
#include "operands.hpp"

#if TORCHXREF_RELEASE >= 204

namespace torchxref::numpy {

// Steps from the start, where torch's steps from both ends. Rounding the result can tell them apart.
inline torch::Tensor linspace(double start, double stop, int64_t num = 50, bool endpoint = true) {
  const int64_t steps = endpoint ? num - 1 : num;
  torch::Tensor values =
      torch::arange(num, torch::kDouble) * (steps > 0 ? (stop - start) / steps : 0) + start;
  if (endpoint && num > 1) values.select(0, -1).fill_(stop);
  return values;
}

// np.arange of integers. It is empty where torch's would throw, for a stop before the start.
inline torch::Tensor range(int64_t start, int64_t stop, int64_t step = 1) {
  return torch::arange(start, step > 0 ? std::max(start, stop) : std::min(start, stop), step);
}

// The step is the difference of the first two values in the dtype, which torch's is not.
inline torch::Tensor arange(double start, double stop, double step, torch::Dtype dtype = torch::kDouble) {
  const double count = std::ceil((stop - start) / step);
  if (!std::isfinite(count)) torchxref::detail::fail("arange: the number of values is not finite");
  const torch::Tensor first_two = torch::tensor({start, start + step}, torch::kDouble).to(dtype);
  return torch::arange(std::max<int64_t>(count, 0), dtype) * (first_two[1] - first_two[0]) + first_two[0];
}

// For bounds that are elements of arrays, and so decide only now whether the values are integers.
inline torch::Tensor arange(const std::vector<Operand>& start_stop_and_step) {
  const auto given = common(start_stop_and_step);
  if (given.at(2).is_floating_point()) {
    const auto exact = [&](size_t at) { return start_stop_and_step[at].values.item<double>(); };
    return arange(exact(0), exact(1), exact(2));
  }
  const auto whole = [&](size_t at) { return start_stop_and_step[at].values.item<int64_t>(); };
  return range(whole(0), whole(1), whole(2));
}

// Each axis as an array of its own dtype. With `is_sparse` they only broadcast to the grid, as np.ogrid's do.
inline std::vector<torch::Tensor> meshgrid(std::vector<torch::Tensor> axes,
                                           const std::string& indexing = "xy", bool is_sparse = false) {
  for (size_t at = 0; at < axes.size(); ++at) {
    std::vector<int64_t> sizes(axes.size(), 1);
    sizes[indexing == "xy" && at < 2 && axes.size() > 1 ? 1 - at : at] = axes[at].numel();
    axes[at] = axes[at].reshape(sizes);
  }
  if (!is_sparse) axes = torch::broadcast_tensors(axes);
  for (torch::Tensor& axis : axes) axis = axis.clone(torch::MemoryFormat::Contiguous);
  return axes;
}

// `axes` are places in the result.
inline torch::Tensor expand_dims(torch::Tensor array, std::vector<int64_t> axes) {
  for (int64_t& axis : axes)
    axis = c10::maybe_wrap_dim(axis, array.dim() + static_cast<int64_t>(axes.size()));
  std::sort(axes.begin(), axes.end());
  for (const int64_t axis : axes) array = array.unsqueeze(axis);
  return array;
}

// `count` is the number of parts, where torch's split takes their size.
inline std::vector<torch::Tensor> split(const torch::Tensor& array, int64_t count, int64_t axis = 0) {
  if (count < 1 || array.size(axis) % count != 0)
    torchxref::detail::fail("split: the parts would not be equal");
  return array.tensor_split(count, axis);
}

// `widths` has a pair for each axis, first axis first, or one pair for all. One number is a pair of two
// equal.
inline torch::Tensor pad(torch::Tensor array, const std::vector<std::vector<int64_t>>& widths,
                         const std::string& mode = "constant", const torch::Scalar& value = 0,
                         const std::optional<torch::Scalar>& value_after = {}) {
  if (widths.size() != 1 && static_cast<int64_t>(widths.size()) != array.dim()) {
    torchxref::detail::fail("pad needs one pair of widths, or one for each axis");
  }
  for (int64_t axis = 0; axis < array.dim(); ++axis) {
    const auto& pair = widths[widths.size() == 1 ? 0 : axis];
    if (pair.empty() || pair.size() > 2 || pair.front() < 0 || pair.back() < 0) {
      torchxref::detail::fail("pad needs one or two widths that are not negative");
    }
    const int64_t size = array.size(axis);
    torch::Tensor places = torch::arange(-pair.front(), size + pair.back());
    if (mode == "constant") {
      std::vector<int64_t> sizes = array.sizes().vec();
      sizes[axis] = places.size(0);
      torch::Tensor padded = torch::full(sizes, value, array.options());
      padded.narrow(axis, pair.front(), size).copy_(array);
      if (value_after) padded.slice(axis, pair.front() + size).fill_(*value_after);
      array = padded;
      continue;
    }
    if (mode == "edge" || size == 1) {
      places = places.clamp(0, size - 1);
    } else if (mode == "wrap") {
      places = places.remainder(size);
    } else if (mode == "reflect" || mode == "symmetric") {
      const int64_t repeats_edge = mode == "symmetric", period = 2 * (size - 1 + repeats_edge);
      places = places.remainder(period);
      places = torch::minimum(places, period - repeats_edge - places);
    } else {
      torchxref::detail::fail("pad has no mode '" + mode + "'");
    }
    array = array.index_select(axis, places);
  }
  return array;
}

// The order by the last key, and among equals by the one before it.
inline torch::Tensor lexsort(const std::vector<torch::Tensor>& keys) {
  torch::Tensor order = torch::arange(keys.at(0).size(-1)).expand_as(keys[0]);
  for (const torch::Tensor& key : keys)
    order = order.gather(-1, key.gather(-1, order).argsort(/*stable=*/true, -1));
  return order;
}

// np.unique with all its results: the values, where each is first, the inverse and the counts.
inline std::tuple<torch::Tensor, torch::Tensor, torch::Tensor, torch::Tensor> unique(
    const torch::Tensor& array, std::optional<int64_t> axis = {}) {
  const torch::Tensor items = axis ? array : array.flatten();
  torch::Tensor inverse;
  if (axis) {
    inverse = std::get<1>(torch::unique_dim(array, *axis, /*sorted=*/true, /*return_inverse=*/true));
  } else if (array.scalar_type() == torch::kByte) {
    // A map of labels is large, and needs no sorting.
    inverse = (items.bincount().ne(0).cumsum(0) - 1).index_select(0, items.to(torch::kLong));
  } else {
    // Not torch's unique, which counts each NaN as another value.
    const auto [sorted, order] = items.sort();
    const torch::Tensor earlier = sorted.slice(0, 0, -1);
    torch::Tensor starts = torch::zeros_like(order);
    starts.slice(0, 1).copy_(sorted.slice(0, 1).ne(earlier) & ~earlier.isnan());
    inverse = torch::empty_like(order).scatter_(0, order, starts.cumsum(0));
  }
  const torch::Tensor counts = inverse.bincount();
  const torch::Tensor first =
      torch::empty_like(counts).scatter_reduce_(0, inverse, torch::arange(inverse.size(0)), "amin", false);
  return {items.index_select(axis.value_or(0), first), first, axis ? inverse : inverse.view(array.sizes()),
          counts};
}

}  // namespace torchxref::numpy

#endif
