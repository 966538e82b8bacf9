// Python's csv.reader, with its default quoting.
#pragma once

#include <string>
#include <vector>

#include "../errors.hpp"

namespace torchxref {

// The fields of each row. An empty line is a row without any.
inline std::vector<std::vector<std::string>> csv_rows(const std::string& text, const std::string& delimiter = ",") {
  if (delimiter.size() != 1) detail::fail("csv_rows: the delimiter must be one ASCII character");
  std::vector<std::vector<std::string>> rows;
  const auto ends_row = [&](size_t at) { return at >= text.size() || text[at] == '\n' || text[at] == '\r'; };
  for (size_t at = 0; at < text.size(); at += text.compare(at, 2, "\r\n") == 0 ? 2 : 1) {
    auto& row = rows.emplace_back();
    for (bool has_field = !ends_row(at); has_field; at += has_field) {
      auto& field = row.emplace_back();
      if (at < text.size() && text[at] == '"') {
        // Inside quotes, two of them stand for one.
        while (++at < text.size() && (text[at] != '"' || text[++at] == '"')) field += text[at];
      }
      while (!ends_row(at) && text[at] != delimiter[0]) field += text[at++];
      has_field = !ends_row(at);
    }
  }
  return rows;
}

}  // namespace torchxref
