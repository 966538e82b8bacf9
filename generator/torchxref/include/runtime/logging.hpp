// Python's logging, with one level for all loggers. Lines go to standard error as "LEVEL: message".
#pragma once

#include <atomic>
#include <cstdint>
#include <iostream>
#include <string>

namespace torchxref {

// Python's numbers: 10 is DEBUG, 20 INFO, 30 WARNING, 40 ERROR and 50 CRITICAL.
inline std::atomic<int64_t> log_level{30};

struct Logger {
  void debug(const std::string& message) const { write(10, "DEBUG: ", message); }
  void info(const std::string& message) const { write(20, "INFO: ", message); }
  void warning(const std::string& message) const { write(30, "WARNING: ", message); }
  void error(const std::string& message) const { write(40, "ERROR: ", message); }
  void critical(const std::string& message) const { write(50, "CRITICAL: ", message); }

 private:
  static void write(int64_t level, const char* label, const std::string& message) {
    if (level >= log_level) std::cerr << label + message + "\n";
  }
};

}  // namespace torchxref
