// Python's open() for text, in UTF-8.
#pragma once

#include <fstream>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include "../errors.hpp"
#include "../python/strings.hpp"
#include "../python/utf8.hpp"

namespace torchxref {

// Copies share one file, as names do in Python. In what is read, every kind of line ending is "\n".
class TextFile {
 public:
  TextFile() = default;

  // `mode` is "r", "w" or "a". `keeps_line_ends` is Python's newline="", for reading.
  explicit TextFile(const std::string& path, const std::string& mode = "r", bool keeps_line_ends = false) {
    if (mode != "r" && mode != "w" && mode != "a") detail::fail("open: the mode '" + mode + "' is none of r, w and a");
    state_->path = path;
    if (mode != "r") {
      state_->output.open(path, mode == "a" ? std::ios::app : std::ios::out);
      if (!state_->output) detail::fail("cannot write " + path);
      return;
    }
    std::ifstream input(path, std::ios::binary);
    if (!input) detail::fail("cannot read " + path);
    const std::string bytes(std::istreambuf_iterator<char>(input), {});
    if (!detail::is_utf8(bytes)) detail::fail(path + " is not UTF-8 text");
    state_->text = keeps_line_ends ? bytes : replace(replace(bytes, "\r\n", "\n"), "\r", "\n");
    state_->is_readable = true;
  }

  std::string read() const { return taken_until(std::string::npos); }

  std::string readline() const {
    const size_t end = state_->text.find_first_of("\r\n", state_->place);
    return taken_until(end != std::string::npos && state_->text.compare(end, 2, "\r\n") == 0 ? end + 1 : end);
  }

  std::vector<std::string> readlines() const {
    std::vector<std::string> lines;
    for (std::string line; !(line = readline()).empty();) lines.push_back(line);
    return lines;
  }

  void write(const std::string& text) const {
    if (!(state_->output << text)) detail::fail("cannot write " + state_->path);
  }

  void close() const {
    state_->is_readable = false;
    if (!state_->output.is_open()) return;
    state_->output.close();
    if (!state_->output) detail::fail("cannot write " + state_->path);
  }

 private:
  struct State {
    std::string path, text;
    size_t place = 0;
    bool is_readable = false;
    std::ofstream output;
  };

  std::string taken_until(size_t last) const {
    if (!state_->is_readable) detail::fail(state_->path + " is not open for reading");
    std::string part = state_->text.substr(state_->place, last == std::string::npos ? last : last + 1 - state_->place);
    state_->place += part.size();
    return part;
  }

  std::shared_ptr<State> state_ = std::make_shared<State>();
};

// Python's Path(path).write_text(text).
inline void write_text(const std::string& path, const std::string& text) {
  const TextFile file(path, "w");
  file.write(text);
  file.close();
}

}  // namespace torchxref
