// Reads JSON piece by piece, for weight files and for json_loads.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <locale>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "../errors.hpp"
#include "../python/utf8.hpp"

namespace torchxref {

namespace detail {

constexpr int64_t kMaxJsonBytes = 100'000'000;  // The safetensors library's own limit.
constexpr int kMaxJsonDepth = 128;

inline std::string json_string(const std::string& text) {
  std::string json = "\"";
  for (char c : text) {
    if (c == '"' || c == '\\' || static_cast<unsigned char>(c) < 0x20) {
      char escape[8];
      std::snprintf(escape, sizeof escape, "\\u%04x", static_cast<unsigned char>(c));
      json += escape;
    } else {
      json += c;
    }
  }
  return json + "\"";
}

class JsonReader {
 public:
  JsonReader(std::string text, std::string error_prefix)
      : text_(std::move(text)), error_prefix_(std::move(error_prefix)) {}

  bool accept(const char* token) {
    skip_space();
    if (text_.compare(at_, std::strlen(token), token) != 0) return false;
    at_ += std::strlen(token);
    return true;
  }

  // Calls read_value(key) at each value of an object.
  template <class Read>
  void object(Read read_value) {
    expect("{");
    if (accept("}")) return;
    do {
      const std::string key = string();
      expect(":");
      read_value(key);
    } while (accept(","));
    expect("}");
  }

  template <class Read>
  void array(Read read_item) {
    expect("[");
    if (accept("]")) return;
    do read_item();
    while (accept(","));
    expect("]");
  }

  std::string string() {
    expect("\"");
    std::string value;
    for (char c = next(); c != '"'; c = next()) {
      if (static_cast<unsigned char>(c) < 0x20) refuse("a closing quote");
      value += c == '\\' ? escaped() : std::string(1, c);
    }
    return value;
  }

  std::vector<int64_t> sizes() {
    std::vector<int64_t> values;
    array([&] {
      skip_space();
      int64_t value = 0;
      for (char digit : whole_digits()) {
        if (value > (INT64_MAX - (digit - '0')) / 10) refuse("a number below 2^63");
        value = value * 10 + (digit - '0');
      }
      values.push_back(value);
    });
    return values;
  }

  void skip_value(int depth = 0) {
    if (depth > kMaxJsonDepth) refuse("less nesting");
    if (accept("null") || accept("true") || accept("false")) return;
    if (peek() == '{') return object([&](const std::string&) { skip_value(depth + 1); });
    if (peek() == '[') return array([&] { skip_value(depth + 1); });
    if (peek() == '"') return void(string());
    std::istringstream written(number());
    written.imbue(std::locale::classic());
    if (double value; !(written >> value)) refuse("a number that fits a double");
  }

  // As it is written.
  std::string number() {
    const size_t start = at_;
    take_one_of("-");
    whole_digits();
    if (take_one_of(".")) digits();
    if (take_one_of("eE")) {
      take_one_of("+-");
      digits();
    }
    return text_.substr(start, at_ - start);
  }

  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  void expect_end() {
    skip_space();
    if (at_ != text_.size()) refuse("the end");
  }

 private:
  [[noreturn]] void refuse(const std::string& wanted) const {
    fail(error_prefix_ + (at_ == text_.size() ? "it is cut short: " : "") + "expected " + wanted +
         " at byte " + std::to_string(at_) + " of its JSON");
  }

  void expect(const char* token) {
    if (!accept(token)) refuse(std::string("'") + token + "'");
  }

  char next() {
    if (at_ == text_.size()) refuse("a closing quote");
    return text_[at_++];
  }

  bool take_one_of(const char* characters) {
    if (peek() == '\0' || !std::strchr(characters, peek())) return false;
    ++at_;
    return true;
  }

  void skip_space() {
    while (take_one_of(" \t\r\n")) continue;
  }

  std::string digits(const char* allowed = "0123456789", size_t at_most = std::string::npos) {
    const size_t start = at_;
    while (at_ - start < at_most && take_one_of(allowed)) continue;
    if (at_ == start) refuse("a digit");
    return text_.substr(start, at_ - start);
  }

  std::string whole_digits() { return take_one_of("0") ? "0" : digits(); }

  uint32_t utf16_unit() {
    const std::string hex = digits("0123456789abcdefABCDEF", 4);
    if (hex.size() != 4) refuse("four hexadecimal digits");
    return static_cast<uint32_t>(std::stoul(hex, nullptr, 16));
  }

  // What follows a backslash, in UTF-8.
  std::string escaped() {
    const char letter = next();
    const size_t simple = std::string("\"\\/bfnrt").find(letter);
    if (simple != std::string::npos) return std::string(1, "\"\\/\b\f\n\r\t"[simple]);
    if (letter != 'u') refuse("an escape");
    uint32_t code = utf16_unit();
    if (code >= 0xD800 && code <= 0xDFFF) {
      const uint32_t low = take_one_of("\\") && take_one_of("u") ? utf16_unit() : 0;
      if (code > 0xDBFF || low < 0xDC00 || low > 0xDFFF) refuse("a surrogate pair");
      code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
    }
    return utf8_of(code);
  }

  std::string text_, error_prefix_;
  size_t at_ = 0;
};

}  // namespace detail

}  // namespace torchxref
