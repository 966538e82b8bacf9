// Takes apart what a TorchScript module returns. As in Python, a tuple and a list are read alike.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <torch/types.h>
#include <ATen/core/ivalue.h>
#include <ATen/core/jit_type.h>

#include "../errors.hpp"
#include "../python/dicts.hpp"
#include "../python/kinds.hpp"
#include "../python/lists.hpp"
#include "../python/unpack.hpp"
#include "../release.hpp"

#if TORCHXREF_RELEASE >= 105  // Before, each kind of list has a type of its own.

namespace torchxref {

namespace detail {

inline at::ArrayRef<c10::IValue> items_of(const c10::IValue& sequence) {
  if (sequence.isList()) return sequence.toListRef();
  return sequence.toTuple()->elements();
}

// The keys of a dict or the fields of a named tuple, with their values.
inline std::vector<std::pair<std::string, c10::IValue>> named_items_of(const c10::IValue& value) {
  std::vector<std::pair<std::string, c10::IValue>> named;
  if (value.isGenericDict()) {
    for (const auto& item : value.toGenericDict()) {
      if (item.key().isString()) named.emplace_back(item.key().toStringRef(), item.value());
    }
  } else if (const auto schema = value.isTuple() ? value.toTuple()->type()->schema() : nullptr) {
    for (const auto& field : schema->arguments())
      named.emplace_back(field.name(), items_of(value).at(named.size()));
  }
  return named;
}

[[noreturn]] inline void refuse_result(const c10::IValue& value, const std::string& place,
                                       const std::string& wanted) {
  std::string found = "of the kind " + value.tagKind(), names;
  if (value.isTensor()) found = "a tensor";
  if (value.isNone()) found = "None";
  if (value.isGenericDict()) found = "a dict";
  if (value.isTuple() || value.isList()) {
    found = (value.isList() ? "a list of " : "a tuple of ") + std::to_string(items_of(value).size());
  }
  for (const auto& item : named_items_of(value))
    names += (names.empty() ? " with '" : ", '") + item.first + "'";
  fail(place + " is " + found + names + "; expected " + wanted);
}

template <class T>
T converted(const c10::IValue& value, const std::string& place);

template <class Tuple, size_t... kIndex>
Tuple converted_tuple(at::ArrayRef<c10::IValue> items, const std::string& place,
                      std::index_sequence<kIndex...>) {
  return {converted<std::tuple_element_t<kIndex, Tuple>>(items[kIndex],
                                                         place + "[" + std::to_string(kIndex) + "]")...};
}

// `place` says where the value lies, for the message.
template <class T>
T converted(const c10::IValue& value, const std::string& place) {
  const auto expect = [&](bool is_so, const std::string& wanted) {
    if (!is_so) refuse_result(value, place, wanted);
  };
  if constexpr (std::is_same_v<T, c10::IValue>) {
    return value;
  } else if constexpr (std::is_same_v<T, torch::Tensor>) {
    return expect(value.isTensor(), "a tensor"), value.toTensor();
  } else if constexpr (std::is_same_v<T, bool>) {
    return expect(value.isBool(), "a bool"), value.toBool();
  } else if constexpr (std::is_same_v<T, int64_t>) {
    return expect(value.isInt(), "an int"), value.toInt();
  } else if constexpr (std::is_same_v<T, double>) {
    expect(value.isDouble() || value.isInt(), "a number");
    return value.isInt() ? static_cast<double>(value.toInt()) : value.toDouble();
  } else if constexpr (std::is_same_v<T, std::string>) {
    return expect(value.isString(), "a string"), value.toStringRef();
  } else if constexpr (is_optional<T>) {
    return value.isNone() ? T() : T(converted<typename T::value_type>(value, place));
  } else if constexpr (is_tuple<T>) {
    constexpr size_t count = std::tuple_size_v<T>;
    expect((value.isTuple() || value.isList()) && items_of(value).size() == count,
           std::to_string(count) + " items");
    return converted_tuple<T>(items_of(value), place, std::make_index_sequence<count>());
  } else if constexpr (is_ordered_dict<T>) {
    const auto named = named_items_of(value);
    expect(value.isGenericDict() ? named.size() == value.toGenericDict().size() : !named.empty(),
           "a dict by names");
    T table;
    using Value = std::decay_t<decltype(table.front().value())>;
    for (const auto& [key, item] : named)
      table.insert(key, converted<Value>(item, place + "['" + key + "']"));
    return table;
  } else {
    expect(value.isTuple() || value.isList(), "a list or a tuple");
    T items;
    for (const auto& item : items_of(value)) {
      items.push_back(
          converted<typename T::value_type>(item, place + "[" + std::to_string(items.size()) + "]"));
    }
    return items;
  }
}

}  // namespace detail

// T is a Tensor, bool, int64_t, double, std::string or IValue, or any nesting of them in std::tuple,
// std::array, std::vector, optional and torch::OrderedDict with string keys.
template <class T = torch::Tensor>
T from_ivalue(const c10::IValue& result) {
  return detail::converted<T>(result, "the result");
}

// Python's result[index], for a tuple, a list or a tensor.
template <class T = torch::Tensor>
T item(const c10::IValue& result, int64_t index) {
  const std::string place = "the result[" + std::to_string(index) + "]";
  if (result.isTensor()) return detail::converted<T>(result.toTensor().select(0, index), place);
  if (!result.isTuple() && !result.isList()) detail::refuse_result(result, "the result", "a list or a tuple");
  return detail::converted<T>(torchxref::at(detail::items_of(result), index), place);
}

// Python's result["key"] for a dict, and result.key for a named tuple.
template <class T = torch::Tensor>
T item(const c10::IValue& result, const std::string& key) {
  if (result.isGenericDict() && result.toGenericDict().contains(key)) {
    return detail::converted<T>(result.toGenericDict().at(key), "the result['" + key + "']");
  }
  for (const auto& named : detail::named_items_of(result)) {
    if (named.first == key) return detail::converted<T>(named.second, "the result['" + key + "']");
  }
  detail::refuse_result(result, "the result", "one with '" + key + "'");
}

// Python's list(module.parameters()), which has a shared one only once.
template <class Slots>
std::vector<torch::Tensor> tensors_of(const Slots& slots) {
  std::vector<torch::Tensor> tensors;
  for (const torch::Tensor& tensor : slots) {
    const auto is_it = [&](const torch::Tensor& other) { return other.is_same(tensor); };
    if (std::none_of(tensors.begin(), tensors.end(), is_it)) tensors.push_back(tensor);
  }
  return tensors;
}

// Python's `a, b = model(x)`, where all are tensors.
template <size_t N>
std::array<torch::Tensor, N> unpack(const c10::IValue& result) {
  return result.isTensor() ? unpack<N>(result.toTensor()) : from_ivalue<std::array<torch::Tensor, N>>(result);
}

}  // namespace torchxref

#endif
