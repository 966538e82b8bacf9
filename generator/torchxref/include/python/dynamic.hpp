// Values whose type only the run shows, as c10::IValue: parsed JSON, and dicts of unlike values.
// Copies of such a dict share its items, as names do in Python.
#pragma once

#include <initializer_list>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <torch/types.h>
#include <torch/utils.h>

#include "../errors.hpp"
#include "../release.hpp"
#include "../torchscript/results.hpp"
#include "kinds.hpp"
#include "str.hpp"
#include "strings.hpp"

#if TORCHXREF_RELEASE >= 113

namespace torchxref {

// Python's {"key": value, ...}.
inline c10::IValue dict_of(std::initializer_list<std::pair<c10::IValue, c10::IValue>> items = {}) {
  c10::impl::GenericDict table(c10::AnyType::get(), c10::AnyType::get());
  for (const auto& [key, value] : items) table.insert_or_assign(key, value);
  return table;
}

// The opposite of from_ivalue. An undefined tensor is None.
template <class T>
c10::IValue to_ivalue(const T& value) {
  if constexpr (std::is_same_v<T, c10::IValue> || std::is_arithmetic_v<T>) {
    return value;
  } else if constexpr (std::is_same_v<T, std::nullptr_t>) {
    return {};
  } else if constexpr (std::is_same_v<T, torch::Tensor>) {
    return value.defined() ? c10::IValue(value) : c10::IValue();
  } else if constexpr (detail::is_text<T>) {
    return std::string(value);
  } else if constexpr (detail::is_optional<T>) {
    return value ? torchxref::to_ivalue(*value) : c10::IValue();
  } else if constexpr (detail::is_tuple<T>) {
    const auto each = [](const auto&... item) { return std::vector{torchxref::to_ivalue(item)...}; };
    return c10::ivalue::Tuple::create(std::apply(each, value));
  } else if constexpr (detail::is_ordered_dict<T>) {
    auto table = dict_of().toGenericDict();
    for (const auto& item : value) table.insert(item.key(), torchxref::to_ivalue(item.value()));
    return table;
  } else {
    c10::impl::GenericList items(c10::AnyType::get());
    for (const typename T::value_type& item : value) items.push_back(torchxref::to_ivalue(item));
    return items;
  }
}

// Python's table[key] = value.
inline void set_item(const c10::IValue& table, const std::string& key, const c10::IValue& value) {
  table.toGenericDict().insert_or_assign(key, value);
}

// What a loop over it gives: a list's items, a dict's keys, or a text's characters.
inline std::vector<c10::IValue> elements_of(const c10::IValue& value) {
  if (value.isString()) return to_ivalue(characters(value.toStringRef())).toListRef().vec();
  if (!value.isGenericDict()) return from_ivalue<std::vector<c10::IValue>>(value);
  std::vector<c10::IValue> keys;
  for (const auto& item : value.toGenericDict()) keys.push_back(item.key());
  return keys;
}

// Python's list(table.keys()).
inline std::vector<std::string> keys_of(const c10::IValue& table) {
  if (!table.isGenericDict()) detail::refuse_result(table, "the value", "a dict");
  return from_ivalue<std::vector<std::string>>(to_ivalue(elements_of(table)));
}

// Python's len(value).
inline int64_t length_of(const c10::IValue& value) {
  return value.isGenericDict() ? value.toGenericDict().size() : elements_of(value).size();
}

// Python's `text in value`.
inline bool has_text(const c10::IValue& value, const std::string& text) {
  if (value.isGenericDict()) return value.toGenericDict().contains(text);
  if (value.isString()) return value.toStringRef().find(text) != std::string::npos;
  const auto items = elements_of(value);
  return std::any_of(items.begin(), items.end(),
                     [&](const c10::IValue& item) { return item.isString() && item.toStringRef() == text; });
}

// Python's bool(value).
inline bool is_true(const c10::IValue& value) {
  if (value.isTensor()) return value.toTensor().item<bool>();
  return value.isScalar() ? value.toScalar().toBool() : !value.isNone() && length_of(value) > 0;
}

namespace detail {

inline std::string repr_of(const c10::IValue& value) {
  if (value.isNone()) return "None";
  if (value.isBool()) return torchxref::repr(value.toBool());
  if (value.isInt()) return torchxref::repr(value.toInt());
  if (value.isDouble()) return torchxref::repr(value.toDouble());
  if (value.isString()) return torchxref::repr(value.toStringRef());
  if (value.isTensor()) return c10::str(value.toTensor());
  std::vector<std::string> items;
  for (const auto& item : elements_of(value)) {
    items.push_back(repr_of(item));
    if (value.isGenericDict()) items.back() += ": " + repr_of(value.toGenericDict().at(item));
  }
  const std::string inner = join(", ", items);
  if (value.isTuple()) return "(" + inner + (items.size() == 1 ? ",)" : ")");
  return value.isList() ? "[" + inner + "]" : "{" + inner + "}";
}

// In the widest dtype of its kind.
inline torch::Tensor wide_tensor(const c10::IValue& value) {
  if (value.isScalar()) return torch::scalar_tensor(value.toScalar(), value.toScalar().type());
  std::vector<torch::Tensor> rows;
  for (const auto& item : from_ivalue<std::vector<c10::IValue>>(value)) rows.push_back(wide_tensor(item));
  return rows.empty() ? torch::empty({0}, torch::kDouble) : torch::stack(rows);
}

}  // namespace detail

// Python's str(value). A tensor has LibTorch's format.
inline std::string text_of(const c10::IValue& value) {
  return value.isString() ? value.toStringRef() : detail::repr_of(value);
}

// Python's torch.tensor(value), of a number or of nested lists.
inline torch::Tensor tensor_from(const c10::IValue& value, torch::TensorOptions options = {}) {
  const auto wide = detail::wide_tensor(value);
  const bool keeps_dtype = !options.has_dtype() && !wide.is_floating_point();
  return wide.to(options.dtype(keeps_dtype ? wide.dtype() : options.dtype()));
}

}  // namespace torchxref

#endif
