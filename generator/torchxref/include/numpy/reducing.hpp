// NumPy's reductions, with its defaults and dtypes. No axis means all of them.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include <torch/types.h>

#include "../errors.hpp"
#include "../release.hpp"
#include "dtypes.hpp"

#if TORCHXREF_RELEASE >= 204

namespace torchxref::numpy {

using Axes = at::OptionalIntArrayRef;

namespace detail {

// Moves the axes into one last axis, which `reduce` removes.
template <class Reduce>
torch::Tensor along(const torch::Tensor& array, Axes axes, bool keepdims, Reduce reduce) {
  std::vector<int64_t> order, reduced, sizes, kept_sizes;
  for (int64_t axis : axes.value_or(at::IntArrayRef())) reduced.push_back(c10::maybe_wrap_dim(axis, array.dim()));
  int64_t count = 1;
  for (int64_t axis = 0; axis < array.dim(); ++axis) {
    if (!axes.has_value()) reduced.push_back(axis);
    const bool is_reduced = std::count(reduced.begin(), reduced.end(), axis);
    kept_sizes.push_back(is_reduced ? 1 : array.size(axis));
    if (is_reduced) {
      count *= array.size(axis);
    } else {
      order.push_back(axis);
      sizes.push_back(array.size(axis));
    }
  }
  order.insert(order.end(), reduced.begin(), reduced.end());
  sizes.push_back(count);
  const torch::Tensor result = reduce(array.permute(order).reshape(sizes));
  return keepdims ? result.reshape(kept_sizes) : result;
}

// The two values of each row that lie round `place` once it is sorted, found without sorting it. A NaN spoils
// its row.
inline torch::Tensor neighbours(const torch::Tensor& rows, double place) {
  const int64_t count = rows.size(-1), low = std::floor(place), high = std::ceil(place);
  if (count == 0) torchxref::detail::fail("an empty array has no quantile");
  if (rows.is_complex()) torchxref::detail::fail("complex numbers have no order");
  const torch::Tensor values = torch::empty(rows.sizes(), torch::kDouble).copy_(rows.detach());
  auto sizes = rows.sizes().vec();
  sizes.back() = 2;
  const torch::Tensor pairs = torch::full(sizes, NAN, torch::kDouble);
  double* row = values.data_ptr<double>();
  for (double *pair = pairs.data_ptr<double>(), *end = pair + pairs.numel(); pair != end; pair += 2, row += count) {
    if (std::any_of(row, row + count, [](double value) { return std::isnan(value); })) continue;
    std::nth_element(row, row + low, row + count);
    pair[0] = row[low];
    pair[1] = high == low ? row[low] : *std::min_element(row + high, row + count);
  }
  return pairs.to(rows.options());
}

}  // namespace detail

inline torch::Tensor mean(const torch::Tensor& array, Axes axes = {}, bool keepdims = false) {
  return detail::along(floats(array), axes, keepdims, [](const torch::Tensor& rows) { return rows.mean(-1); });
}

// It divides by the count, where torch's divides by one less.
inline torch::Tensor var(const torch::Tensor& array, Axes axes = {}, double ddof = 0, bool keepdims = false) {
  return detail::along(floats(array), axes, keepdims, [=](const torch::Tensor& rows) {
    return (rows - rows.mean(-1, true)).abs().square().sum(-1) / std::max(rows.size(-1) - ddof, 0.0);
  });
}

inline torch::Tensor sum(const torch::Tensor& array, Axes axes = {}, bool keepdims = false) {
  return detail::along(array, axes, keepdims, [](const torch::Tensor& rows) { return rows.sum(-1); });
}

inline torch::Tensor prod(const torch::Tensor& array, Axes axes = {}, bool keepdims = false) {
  return detail::along(array, axes, keepdims, [](const torch::Tensor& rows) { return rows.prod(-1); });
}

inline torch::Tensor max(const torch::Tensor& array, Axes axes = {}, bool keepdims = false) {
  return detail::along(array, axes, keepdims, [](const torch::Tensor& rows) { return rows.amax(-1); });
}

inline torch::Tensor min(const torch::Tensor& array, Axes axes = {}, bool keepdims = false) {
  return detail::along(array, axes, keepdims, [](const torch::Tensor& rows) { return rows.amin(-1); });
}

// Bools, where torch's keep the dtype uint8.
inline torch::Tensor any(const torch::Tensor& array, Axes axes = {}, bool keepdims = false) {
  return detail::along(array.ne(0), axes, keepdims, [](const torch::Tensor& rows) { return rows.any(-1); });
}

inline torch::Tensor all(const torch::Tensor& array, Axes axes = {}, bool keepdims = false) {
  return detail::along(array.ne(0), axes, keepdims, [](const torch::Tensor& rows) { return rows.all(-1); });
}

// These take bools too, which torch's refuse.
inline torch::Tensor argmax(const torch::Tensor& array, std::optional<int64_t> axis = {}, bool keepdims = false) {
  return (array.scalar_type() == torch::kBool ? array.to(torch::kByte) : array).argmax(axis, keepdims);
}

inline torch::Tensor argmin(const torch::Tensor& array, std::optional<int64_t> axis = {}, bool keepdims = false) {
  return (array.scalar_type() == torch::kBool ? array.to(torch::kByte) : array).argmin(axis, keepdims);
}

// Of an even count it is the mean of the middle two, where torch's is the lower.
inline torch::Tensor median(const torch::Tensor& array, Axes axes = {}, bool keepdims = false) {
  return detail::along(floats(array), axes, keepdims, [](const torch::Tensor& rows) {
    const int64_t count = rows.size(-1);
    if (count == 0) return rows.mean(-1);
    return detail::neighbours(rows, (count - 1) / 2.0).slice(-1, 0, 2 - count % 2).mean(-1);
  });
}

// It has no limit on the size, where torch's takes 16 million elements.
inline torch::Tensor quantile(const torch::Tensor& array, double q, Axes axes = {}, bool keepdims = false) {
  if (!(q >= 0 && q <= 1)) torchxref::detail::fail("a quantile must lie between 0 and 1");
  return detail::along(floats(array), axes, keepdims, [=](const torch::Tensor& rows) {
    const double place = q * (rows.size(-1) - 1), part = place - std::floor(place);
    const torch::Tensor pairs = detail::neighbours(rows, place);
    const torch::Tensor low = pairs.select(-1, 0), high = pairs.select(-1, 1);
    return part < 0.5 ? low + (high - low) * part : high - (high - low) * (1 - part);
  });
}

}  // namespace torchxref::numpy

#endif
