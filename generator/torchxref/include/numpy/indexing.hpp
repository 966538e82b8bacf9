// Where NumPy's indexing is not a tensor's.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <torch/types.h>

#include "../errors.hpp"
#include "../release.hpp"

namespace torchxref::numpy {

// An array as an index. A tensor would take uint8 for a mask, and refuses other narrow integers.
inline torch::Tensor index(const torch::Tensor& array) {
  return at::isIntegralType(array.scalar_type(), /*includeBool=*/false) ? array.to(torch::kLong) : array;
}

// What `array[i]` gives: a row shares its memory, and a single element does not.
inline torch::Tensor item(const torch::Tensor& part) { return part.dim() == 0 ? part.clone() : part; }

#if TORCHXREF_RELEASE >= 204

// A copy of `array[start:stop:step]` along one axis, for a step below 0.
inline torch::Tensor backwards(const torch::Tensor& array, int64_t axis, std::optional<int64_t> start,
                               std::optional<int64_t> stop, int64_t step) {
  const int64_t size = array.size(axis);
  const auto place = [=](int64_t bound) {
    return std::clamp<int64_t>(bound < 0 ? bound + size : bound, -1, size - 1);
  };
  const int64_t first = start ? place(*start) : size - 1, end = stop ? place(*stop) : -1;
  return array.index_select(axis, torch::arange(first, std::min(end, first), step));
}

// The places may count from the end, and may have any shape.
inline torch::Tensor take(const torch::Tensor& array, const torch::Tensor& places,
                          std::optional<int64_t> axis = {}) {
  if (!axis) return array.take(places.to(torch::kLong));
  std::vector<at::indexing::TensorIndex> indices(c10::maybe_wrap_dim(*axis, array.dim()),
                                                 at::indexing::Slice());
  indices.emplace_back(places.to(torch::kLong));
  return array.index(indices).clone(torch::MemoryFormat::Contiguous);
}

// np.delete. `places` may be a mask.
inline torch::Tensor without(const torch::Tensor& array, const torch::Tensor& places,
                             std::optional<int64_t> axis = {}) {
  const torch::Tensor items = axis ? array : array.flatten();
  torch::Tensor stays = torch::ones({items.size(axis.value_or(0))}, torch::kBool);
  if (places.numel() > 0) stays.index_put_({index(places)}, false);
  return items.index_select(axis.value_or(0), stays.nonzero().flatten());
}

// np.insert at one place. The values take the array's dtype.
inline torch::Tensor insert(const torch::Tensor& array, int64_t place, torch::Tensor values,
                            std::optional<int64_t> given_axis = {}) {
  const torch::Tensor items = given_axis ? array : array.flatten();
  const int64_t axis = given_axis.value_or(0);
  if (std::abs(place) > items.size(axis)) torchxref::detail::fail("insert: the place lies outside the array");
  while (values.dim() < items.dim()) values = values.unsqueeze(0);
  values = values.movedim(0, axis);
  std::vector<int64_t> sizes = items.sizes().vec();
  sizes[c10::maybe_wrap_dim(axis, items.dim())] = values.size(axis);
  const torch::Tensor inserted = values.to(items.scalar_type()).expand(sizes);
  return torch::cat({items.slice(axis, 0, place), inserted, items.slice(axis, place)}, axis);
}

// For places in the flattened array, one array of coordinates for each axis.
inline std::vector<torch::Tensor> unravel_index(const torch::Tensor& places, at::IntArrayRef shape) {
  std::vector<torch::Tensor> coordinates(shape.size());
  torch::Tensor rest = places.to(torch::kLong);
  for (size_t axis = shape.size(); axis-- > 0;) {
    coordinates[axis] = rest.remainder(shape[axis]);
    rest = rest.floor_divide(shape[axis]);
  }
  if (rest.any().item<bool>()) torchxref::detail::fail("unravel_index: a place lies outside the shape");
  return coordinates;
}

#endif

}  // namespace torchxref::numpy
