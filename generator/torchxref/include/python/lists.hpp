// Python's lists, as std::vector.
#pragma once

#include <algorithm>
#include <numeric>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <torch/types.h>

#include "../errors.hpp"
#include "numbers.hpp"

namespace torchxref {

// Python's items[index]: a negative index counts from the end, and one out of range throws.
template <class Items>
std::conditional_t<std::is_lvalue_reference_v<Items>, decltype(std::declval<Items>()[0]),
                   typename std::decay_t<Items>::value_type>
at(Items&& items, int64_t index) {
  const auto size = static_cast<int64_t>(items.size());
  if (index < -size || index >= size) {
    detail::fail("index " + std::to_string(index) + " is out of range for " + std::to_string(size) +
                 " items");
  }
  return items.at(static_cast<size_t>(index < 0 ? index + size : index));
}

// Python's list(range(start, stop, step)).
inline std::vector<int64_t> range(int64_t start, int64_t stop, int64_t step = 1) {
  if (step == 0) detail::fail("the step must not be zero");
  std::vector<int64_t> numbers;
  for (int64_t i = start; step > 0 ? i < stop : i > stop; i += step) {
    numbers.push_back(i);
    if (step > 0 ? i > INT64_MAX - step : i < INT64_MIN - step) break;
  }
  return numbers;
}

inline std::vector<int64_t> range(int64_t stop) { return range(0, stop); }

// Python's items[start:stop:step]. Write {} for a bound that is left out.
template <class Items>
auto slice(const Items& items, c10::optional<int64_t> start = {}, c10::optional<int64_t> stop = {},
           int64_t step = 1) {
  const auto size = static_cast<int64_t>(items.size());
  const int64_t low = step > 0 ? 0 : -1, high = size + low;
  const auto bound = [&](c10::optional<int64_t> given, int64_t fallback) {
    return given ? std::clamp(*given < 0 ? *given + size : *given, low, high) : fallback;
  };
  std::vector<typename Items::value_type> part;
  for (int64_t i : range(bound(start, step > 0 ? low : high), bound(stop, step > 0 ? high : low), step)) {
    part.push_back(items[i]);
  }
  return part;
}

// Python's a + b + c on lists.
template <class T>
std::vector<T> concat(std::initializer_list<std::vector<T>> parts) {
  std::vector<T> all;
  for (const auto& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

// Python's items * count.
template <class T>
std::vector<T> repeat(const std::vector<T>& items, int64_t count) {
  std::vector<T> all;
  for (int64_t i = 0; i < count; ++i) all.insert(all.end(), items.begin(), items.end());
  return all;
}

template <class T>
void insert(std::vector<T>& items, int64_t index, typename std::vector<T>::value_type item) {
  const auto size = static_cast<int64_t>(items.size());
  items.insert(items.begin() + std::clamp<int64_t>(index < 0 ? index + size : index, 0, size),
               std::move(item));
}

template <class T>
T pop(std::vector<T>& items, int64_t index = -1) {
  T item = torchxref::at(items, index);
  items.erase((index < 0 ? items.end() : items.begin()) + index);
  return item;
}

// Python's items.index(item).
template <class T>
int64_t index_of(const std::vector<T>& items, const typename std::vector<T>::value_type& item) {
  const auto found = std::find(items.begin(), items.end(), item);
  if (found == items.end()) detail::fail("the item is not in the list");
  return found - items.begin();
}

// Python's sum(items) on numbers.
template <class T>
detail::Number<T> sum(const std::vector<T>& items) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::accumulate(items.begin(), items.end(), 0.0);
  } else {
    uint64_t low = 0;
    int64_t high = 0;  // The total is high * 2^64 + low, so it may leave int64_t's range and come back.
    for (const T item : items) {
      const auto number = detail::widened<int64_t>(item);
      low += static_cast<uint64_t>(number);
      high += (low < static_cast<uint64_t>(number)) - (number < 0);
    }
    if (high != (low > INT64_MAX ? -1 : 0)) detail::fail("sum: the result does not fit int64_t");
    return static_cast<int64_t>(low);
  }
}

// Python's torch.tensor(items), which makes floats of an empty list. LibTorch would make integers.
inline torch::Tensor tensor_of(torch::IntArrayRef items, torch::TensorOptions options = {}) {
  return items.empty() ? torch::empty({0}, options) : torch::tensor(items, options);
}

// Python's tensor.tolist(). T is a number for one dimension, a vector of numbers for two, and so on.
template <class T>
std::vector<T> tolist(const torch::Tensor& tensor) {
  if (tensor.dim() == 0 || (tensor.dim() == 1) != std::is_arithmetic_v<T>) {
    detail::fail("tolist needs one std::vector for each dimension of the tensor");
  }
  if constexpr (std::is_arithmetic_v<T>) {
    using Wide = detail::Number<T>;
    const auto flat = tensor.cpu().to(std::is_integral_v<T> ? torch::kLong : torch::kDouble).contiguous();
    return std::vector<T>(flat.template data_ptr<Wide>(), flat.template data_ptr<Wide>() + flat.numel());
  } else {
    std::vector<T> rows;
    for (const auto& row : tensor.cpu().unbind(0)) rows.push_back(tolist<typename T::value_type>(row));
    return rows;
  }
}

}  // namespace torchxref
