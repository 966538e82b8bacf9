// Python's pathlib and glob, on std::filesystem.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "../errors.hpp"
#include "../python/strings.hpp"

#if __has_include(<filesystem>)
#  include <filesystem>

namespace torchxref {

// Python's Path(parts...), which drops each "." and each needless slash, and keeps "..".
template <class... Parts>
std::filesystem::path path(const Parts&... parts) {
  std::filesystem::path joined, tidy;
  ((joined /= parts), ...);
  for (const auto& part : joined) {
    if (!part.empty() && part != ".") tidy /= part;
  }
  return tidy.empty() ? "." : tidy;
}

namespace detail {

using Characters = std::vector<std::string>::const_iterator;

// For a `[` at `set`: its `]`, or `end` if it has none. A `]` that comes first belongs to the set.
inline Characters end_of_set(Characters set, Characters end) {
  if (++set != end && *set == "!") ++set;
  return set == end ? end : std::find(set + 1, end, "]");
}

inline bool is_in_set(const std::string& character, Characters set, Characters end) {
  if (*set == "!") return !is_in_set(character, set + 1, end);
  for (; set != end; ++set) {
    const auto first = set;
    if (end - set > 2 && set[1] == "-") set += 2;
    if (*first <= character && character <= *set) return true;
  }
  return false;
}

inline bool matches(Characters name, Characters name_end, Characters pattern, Characters end) {
  if (pattern == end) return name == name_end;
  if (*pattern == "*") {
    return matches(name, name_end, pattern + 1, end) || (name != name_end && matches(name + 1, name_end, pattern, end));
  }
  if (name == name_end) return false;
  const auto close = *pattern == "[" ? end_of_set(pattern, end) : end;
  const bool fits = close != end ? is_in_set(*name, pattern + 1, close) : *pattern == "?" || *pattern == *name;
  return fits && matches(name + 1, name_end, (close != end ? close : pattern) + 1, end);
}

// What one part of a pattern finds in a folder. An empty folder is the current one.
inline std::vector<std::filesystem::path> matching(const std::filesystem::path& folder, const std::string& part,
                                                   bool hides_dot_files) {
  namespace fs = std::filesystem;
  if (part.find_first_of("*?[") == std::string::npos) {
    return std::vector<fs::path>(fs::exists(folder / part) ? 1 : 0, folder / part);
  }
  std::vector<fs::path> found;
  std::error_code no_folder;
  const auto pattern = characters(part);
  for (const auto& each : fs::directory_iterator(folder.empty() ? "." : folder, no_folder)) {
    const auto name = characters(each.path().filename().string());
    const bool is_hidden = hides_dot_files && name[0] == "." && part[0] != '.';
    if (!is_hidden && matches(name.begin(), name.end(), pattern.begin(), pattern.end())) {
      found.push_back(folder / each.path().filename());
    }
  }
  return found;
}

// The folder and all below it, without following links.
inline std::vector<std::filesystem::path> folders_from(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> found(std::filesystem::is_directory(folder) ? 1 : 0, folder);
  for (const auto& each : matching(folder, "*", false)) {
    if (std::filesystem::is_symlink(each)) continue;
    for (const auto& inner : folders_from(each)) found.push_back(inner);
  }
  return found;
}

inline std::vector<std::filesystem::path> globbed(const std::filesystem::path& start,
                                                  const std::filesystem::path& pattern, bool is_of_pathlib) {
  std::vector<std::filesystem::path> found{start};
  for (const auto& part : pattern) {
    std::vector<std::filesystem::path> inner;
    for (const auto& folder : found) {
      const auto more = is_of_pathlib && part == "**" ? folders_from(folder)
                                                      : matching(folder, part.string(), !is_of_pathlib);
      inner.insert(inner.end(), more.begin(), more.end());
    }
    found = inner;
  }
  return found;
}

}  // namespace detail

// Python's glob.glob(pattern). A `*` finds no name that begins with a dot. The order is the file system's.
inline std::vector<std::string> glob(const std::string& pattern) {
  std::vector<std::string> found;
  for (const auto& each : detail::globbed({}, pattern, false)) found.push_back(each.string());
  return found;
}

// Python's folder.glob(pattern), which finds those too, and for which `**` is any depth of folders.
inline std::vector<std::filesystem::path> glob(const std::filesystem::path& folder, const std::string& pattern) {
  auto found = detail::globbed(folder, pattern, true);
  for (auto& each : found) each = torchxref::path(each);
  return found;
}

// Python's folder.iterdir(), which fails where there is no folder.
inline std::vector<std::filesystem::path> iterdir(const std::filesystem::path& folder) {
  if (!std::filesystem::is_directory(folder)) detail::fail(folder.string() + " is no folder");
  return glob(folder, "*");
}

}  // namespace torchxref

#endif
