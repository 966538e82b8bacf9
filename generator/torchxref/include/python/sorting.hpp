// Python's sorting by a key, and its Counter.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <type_traits>
#include <vector>

#include "../errors.hpp"
#include "dicts.hpp"
#include "kinds.hpp"

namespace torchxref {

namespace detail {

template <class T>
bool holds_nan(const T& key) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::isnan(key);
  } else if constexpr (std::is_integral_v<T> || is_text<T>) {
    return false;
  } else if constexpr (is_tuple<T>) {
    return std::apply([](const auto&... part) { return (holds_nan(part) || ...); }, key);
  } else {
    return std::any_of(key.begin(), key.end(), holds_nan<typename T::value_type>);
  }
}

}  // namespace detail

// Python's sorted(items, key=..., reverse=...), given each item's key. Equal items keep their order.
template <class T, class Key>
std::vector<T> sorted(const std::vector<T>& items, const std::vector<Key>& keys, bool reverse = false) {
  if (detail::holds_nan(keys)) detail::fail("sorted: a key is NaN, which has no place in the order");
  std::vector<size_t> order(items.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](size_t a, size_t b) { return reverse ? keys.at(b) < keys.at(a) : keys.at(a) < keys.at(b); });
  std::vector<T> ordered;
  for (const size_t at : order) ordered.push_back(items[at]);
  return ordered;
}

// Python's Counter(items).
template <class T>
torch::OrderedDict<T, int64_t> counts(const std::vector<T>& items) {
  torch::OrderedDict<T, int64_t> table;
  for (const auto& item : items) {
    if (auto* count = table.find(item)) ++*count;
    else table.insert(item, 1);
  }
  return table;
}

}  // namespace torchxref
