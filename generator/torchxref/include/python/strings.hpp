// Python's methods of str, on UTF-8.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../errors.hpp"
#include "utf8.hpp"

namespace torchxref {

// Python's list(text).
inline std::vector<std::string> characters(const std::string& text) {
  std::vector<std::string> each;
  for (const char byte : text) {
    if (each.empty() || !detail::continues_character(byte)) each.emplace_back();
    each.back() += byte;
  }
  return each;
}

// Python's len(text).
inline int64_t len(const std::string& text) { return detail::utf8_length(text); }

// Python's separator.join(parts).
inline std::string join(const std::string& separator, const std::vector<std::string>& parts) {
  std::string text;
  for (size_t i = 0; i < parts.size(); ++i) text += (i ? separator : "") + parts[i];
  return text;
}

// Python's ord(character) and chr(code).
inline int64_t ord(const std::string& character) {
  if (len(character) != 1) detail::fail("ord needs one character, and not '" + character + "'");
  int64_t code = static_cast<unsigned char>(character[0]) & (character.size() == 1 ? 0x7F : 0x7F >> character.size());
  for (const char byte : character.substr(1)) code = code << 6 | (byte & 0x3F);
  return code;
}

inline std::string chr(int64_t code) {
  if (code < 0 || code > 0x10FFFF) detail::fail("chr: no character has the code " + std::to_string(code));
  return detail::utf8_of(static_cast<uint32_t>(code));
}

// Python's text.find(part), which counts characters.
inline int64_t find(const std::string& text, const std::string& part) {
  const size_t at = text.find(part);
  return at == std::string::npos ? -1 : len(text.substr(0, at));
}

namespace detail {

// The blocks of Unicode that have letters with a case.
inline bool may_have_case(int64_t code) {
  constexpr int64_t blocks[][2] = {{0xB5, 0xB5},     {0xC0, 0x58F},    {0x10A0, 0x10FF}, {0x13A0, 0x13FF},
                                   {0x1C80, 0x1FFF}, {0x2126, 0x2184}, {0x24B6, 0x24E9}, {0x2C00, 0x2D2F},
                                   {0xA640, 0xA7FF}, {0xAB50, 0xABBF}, {0xFB00, 0xFB17}, {0x10400, 0x1E943}};
  return std::any_of(std::begin(blocks), std::end(blocks),
                     [&](const auto& block) { return block[0] <= code && code <= block[1]; });
}

inline int64_t in_case(int64_t code, bool is_upper) {
  // The first and last capital of a run, and how far its small letters lie from them.
  constexpr int64_t runs[][3] = {{'A', 'Z', 32},     {0xC0, 0xD6, 32},   {0xD8, 0xDE, 32},
                                 {0x400, 0x40F, 80}, {0x410, 0x42F, 32}, {0xFF21, 0xFF3A, 32}};
  for (const auto& [first, last, distance] : runs) {
    if (first <= code && code <= last) return is_upper ? code : code + distance;
    if (first <= code - distance && code - distance <= last) return is_upper ? code - distance : code;
  }
  const bool stays = code == 0xD7 || code == 0xF7 || (!is_upper && code <= 0xFF);
  if (may_have_case(code) && !stays) fail("the other case of '" + chr(code) + "' is not known here");
  return code;
}

inline std::string in_case(const std::string& text, bool is_upper) {
  if (!is_utf8(text)) fail("lower and upper need UTF-8 text");
  std::string changed;
  for (const auto& character : characters(text)) changed += chr(in_case(ord(character), is_upper));
  return changed;
}

}  // namespace detail

// Python's text.lower() and text.upper(). They throw on a letter beyond Latin-1 and the Russian alphabet.
inline std::string lower(const std::string& text) { return detail::in_case(text, false); }
inline std::string upper(const std::string& text) { return detail::in_case(text, true); }

namespace detail {

inline bool is_line_break(const std::string& character) {
  static const auto breaks = characters("\n\v\f\r\x1c\x1d\x1e" + utf8_of(0x85) + utf8_of(0x2028) + utf8_of(0x2029));
  return std::count(breaks.begin(), breaks.end(), character) > 0;
}

inline bool is_space(const std::string& character) {
  static const auto spaces = characters(" \t\x1f" + utf8_of(0xA0) + utf8_of(0x1680) + utf8_of(0x202F) +
                                        utf8_of(0x205F) + utf8_of(0x3000));
  return is_line_break(character) || std::count(spaces.begin(), spaces.end(), character) > 0 ||
         (character >= utf8_of(0x2000) && character <= utf8_of(0x200A));
}

inline std::string stripped(const std::string& text, const std::optional<std::string>& these, bool left,
                            bool right) {
  const auto each = characters(text);
  const auto goes = [&](const std::string& one) {
    return these ? these->find(one) != std::string::npos : is_space(one);
  };
  auto first = each.begin(), last = each.end();
  while (left && first != last && goes(*first)) ++first;
  while (right && first != last && goes(last[-1])) --last;
  return join("", {first, last});
}

}  // namespace detail

// Python's text.strip(), lstrip() and rstrip().
inline std::string strip(const std::string& text, const std::optional<std::string>& these = {}) {
  return detail::stripped(text, these, true, true);
}

inline std::string lstrip(const std::string& text, const std::optional<std::string>& these = {}) {
  return detail::stripped(text, these, true, false);
}

inline std::string rstrip(const std::string& text, const std::optional<std::string>& these = {}) {
  return detail::stripped(text, these, false, true);
}

// Python's text.split(separator, most).
inline std::vector<std::string> split(const std::string& text, const std::string& separator, int64_t most = -1) {
  if (separator.empty()) detail::fail("the separator is empty");
  std::vector<std::string> parts;
  size_t start = 0;
  for (size_t end; most-- != 0 && (end = text.find(separator, start)) != std::string::npos;) {
    parts.push_back(text.substr(start, end - start));
    start = end + separator.size();
  }
  parts.push_back(text.substr(start));
  return parts;
}

// Python's text.rsplit(separator, most).
inline std::vector<std::string> rsplit(const std::string& text, const std::string& separator, int64_t most = -1) {
  auto parts = split({text.rbegin(), text.rend()}, {separator.rbegin(), separator.rend()}, most);
  for (auto& part : parts) std::reverse(part.begin(), part.end());
  return {parts.rbegin(), parts.rend()};
}

// Python's text.split(), at any run of white space.
inline std::vector<std::string> split(const std::string& text) {
  std::vector<std::string> words(1);
  for (const auto& one : characters(text)) {
    if (!detail::is_space(one)) words.back() += one;
    else if (!words.back().empty()) words.emplace_back();
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

// Python's text.replace(old, replacement), where `old` is not empty.
inline std::string replace(const std::string& text, const std::string& old, const std::string& replacement) {
  return join(replacement, split(text, old));
}

// Python's text.splitlines().
inline std::vector<std::string> splitlines(const std::string& text) {
  std::vector<std::string> lines(1);
  for (const auto& one : characters(replace(text, "\r\n", "\n"))) {
    if (detail::is_line_break(one)) lines.emplace_back();
    else lines.back() += one;
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace torchxref
