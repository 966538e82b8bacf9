// Python's json.loads and json.dumps.
#pragma once

#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "../errors.hpp"
#include "../python/dynamic.hpp"
#include "../python/parsing.hpp"
#include "../python/strings.hpp"
#include "../release.hpp"
#include "json.hpp"

#if TORCHXREF_RELEASE >= 113

namespace torchxref {

namespace detail {

inline c10::IValue json_value(JsonReader& reader, int depth) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  if (depth > kMaxJsonDepth) fail("json_loads: it nests too deeply");
  if (reader.accept("null")) return {};
  if (reader.accept("true")) return true;
  if (reader.accept("false")) return false;
  if (reader.accept("NaN")) return std::nan("");
  if (reader.accept("Infinity")) return infinity;
  if (reader.accept("-Infinity")) return -infinity;
  if (reader.peek() == '"') return reader.string();
  if (reader.peek() == '{') {
    auto table = dict_of();
    reader.object([&](const std::string& key) { set_item(table, key, json_value(reader, depth + 1)); });
    return table;
  }
  if (reader.peek() == '[') {
    std::vector<c10::IValue> items;
    reader.array([&] { items.push_back(json_value(reader, depth + 1)); });
    return to_ivalue(items);
  }
  const std::string number = reader.number();
  return number.find_first_of(".eE") == std::string::npos ? c10::IValue(to_int(number)) : to_float(number);
}

inline std::string json_text(const std::string& text, bool ensure_ascii) {
  const auto escape = [](int64_t unit) { return "\\u" + torchxref::format(unit, "04x"); };
  std::string json;
  for (const auto& character : characters(text)) {
    const int64_t code = ord(character), beyond = code - 0x10000;
    const size_t simple = std::string("\"\\\b\f\n\r\t").find(character);
    if (simple != std::string::npos) json += {'\\', "\"\\bfnrt"[simple]};
    else if (code >= 0x20 && (code < 0x7F || !ensure_ascii)) json += character;
    else json += beyond < 0 ? escape(code) : escape(0xD800 + (beyond >> 10)) + escape(0xDC00 + (beyond & 0x3FF));
  }
  return '"' + json + '"';
}

// `start` begins each line of this level. Without `step`, all is on one line.
inline std::string json_of(const c10::IValue& value, const c10::optional<std::string>& step, bool ensure_ascii,
                           const std::string& start) {
  if (value.isNone()) return "null";
  if (value.isBool()) return value.toBool() ? "true" : "false";
  if (value.isString()) return json_text(value.toStringRef(), ensure_ascii);
  if (value.isScalar()) return replace(replace(text_of(value), "nan", "NaN"), "inf", "Infinity");
  if (value.isTensor()) fail("json_dumps: JSON cannot hold a tensor");
  const std::string inner = step ? start + *step : "";
  std::vector<std::string> items;
  for (const auto& item : elements_of(value)) {
    const bool is_key = value.isGenericDict();
    items.push_back((is_key ? json_text(text_of(item), ensure_ascii) + ": " : "") +
                    json_of(is_key ? value.toGenericDict().at(item) : item, step, ensure_ascii, inner));
  }
  const std::string listed = inner + join(step ? "," + inner : ", ", items) + (step ? start : "");
  const std::string brackets = value.isGenericDict() ? "{}" : "[]";
  return items.empty() ? brackets : brackets[0] + listed + brackets[1];
}

}  // namespace detail

// Take the result apart with item and from_ivalue.
inline c10::IValue json_loads(const std::string& text) {
  detail::JsonReader reader(text, "json_loads: ");
  if (reader.accept("\xEF\xBB\xBF")) detail::fail("json_loads: it begins with a byte-order mark, as Python refuses too");
  auto value = detail::json_value(reader, 0);
  reader.expect_end();
  return value;
}

inline std::string json_dumps(const c10::IValue& value, c10::optional<int64_t> indent = {},
                              bool ensure_ascii = true) {
  c10::optional<std::string> step;
  if (indent) step.emplace(std::max<int64_t>(*indent, 0), ' ');
  return detail::json_of(value, step, ensure_ascii, "\n");
}

}  // namespace torchxref

#endif
