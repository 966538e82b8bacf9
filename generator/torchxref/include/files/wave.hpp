// Python's wave.open, for reading integer samples.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <iterator>
#include <memory>
#include <string>

#include <torch/types.h>

#include "../errors.hpp"

namespace torchxref {

// Copies share the place that has been read up to, as names do in Python.
class WaveFile {
 public:
  WaveFile() = default;

  explicit WaveFile(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) detail::fail("cannot read " + path);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    if (bytes.size() < 12 || bytes.compare(0, 4, "RIFF") != 0 || bytes.compare(8, 4, "WAVE") != 0) {
      detail::fail(path + " is no WAVE file");
    }
    for (size_t at = 12; at + 8 <= bytes.size();) {
      const int64_t size = number(bytes, at + 4, 4);
      if (bytes.compare(at, 4, "fmt ") == 0) read_format(bytes.substr(at + 8, size), path);
      if (bytes.compare(at, 4, "data") == 0 && channels_ > 0) {
        frames_ = size / (channels_ * width_);
        samples_->bytes = bytes.substr(at + 8, size);
        return;
      }
      at += 8 + size + size % 2;
    }
    detail::fail(path + " has no format, or no samples after it");
  }

  int64_t getframerate() const { return rate_; }
  int64_t getnchannels() const { return channels_; }
  int64_t getsampwidth() const { return width_; }
  int64_t getnframes() const { return frames_; }

  // The bytes of the next frames, or of all that are left if `count` is negative.
  torch::Tensor readframes(int64_t count) const {
    const int64_t left = samples_->bytes.size() - samples_->place;
    const int64_t size = count < 0 || count > left ? left : std::min(left, count * channels_ * width_);
    auto bytes = torch::empty({size}, torch::kByte);
    if (size > 0) std::memcpy(bytes.data_ptr(), samples_->bytes.data() + samples_->place, size);
    samples_->place += size;
    return bytes;
  }

 private:
  struct Samples {
    std::string bytes;
    size_t place = 0;
  };

  static int64_t number(const std::string& bytes, size_t at, size_t size) {
    int64_t value = 0;
    while (size-- > 0) value = value << 8 | static_cast<unsigned char>(bytes[at + size]);
    return value;
  }

  void read_format(const std::string& format, const std::string& path) {
    if (format.size() < 16) detail::fail(path + " is cut short in its format");
    const bool is_extended = number(format, 0, 2) == 0xFFFE && format.size() >= 26;
    if (number(format, is_extended ? 24 : 0, 2) != 1) detail::fail(path + " holds no plain integer samples");
    channels_ = number(format, 2, 2);
    rate_ = number(format, 4, 4);
    width_ = (number(format, 14, 2) + 7) / 8;
    if (channels_ == 0 || width_ == 0) detail::fail(path + " has no channels, or samples of no bits");
  }

  int64_t rate_ = 0, channels_ = 0, width_ = 0, frames_ = 0;
  std::shared_ptr<Samples> samples_ = std::make_shared<Samples>();
};

}  // namespace torchxref
