// A tensor in a file. Every format is first read as an index of these, and their bytes only on demand.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <torch/types.h>

#include "../python/strings.hpp"
#include "streams.hpp"

namespace torchxref {

using StateDict = std::map<std::string, torch::Tensor>;

namespace detail {

// Undefined if this LibTorch has no such dtype. Going by name spares a version check for each new one.
inline at::ScalarType dtype_named(const std::string& name) {
  // By bytes, as a damaged file's name need not be text.
  const auto are_alike = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
  for (int i = 0; i < static_cast<int>(at::ScalarType::NumOptions); ++i) {
    const auto dtype = static_cast<at::ScalarType>(i);
    const char* known = c10::toString(dtype);
    if (std::equal(name.begin(), name.end(), known, known + std::strlen(known), are_alike)) return dtype;
  }
  return at::ScalarType::Undefined;
}

inline int64_t element_bytes(at::ScalarType dtype) { return static_cast<int64_t>(c10::elementSize(dtype)); }

// Sizes from a file are not negative, and may be absurd. These stop at a size that no file has.
inline int64_t capped_sum(int64_t a, int64_t b) { return a > INT64_MAX - b ? INT64_MAX : a + b; }
inline int64_t capped_product(int64_t a, int64_t b) { return b && a > INT64_MAX / b ? INT64_MAX : a * b; }

// -1 if it does not fit int64_t.
inline int64_t byte_count(at::IntArrayRef shape, at::ScalarType dtype) {
  int64_t bytes = element_bytes(dtype);
  for (int64_t size : shape) bytes = capped_product(bytes, std::max<int64_t>(size, 1));
  return bytes == INT64_MAX ? -1 : std::count(shape.begin(), shape.end(), 0) ? 0 : bytes;
}

inline int64_t byte_count(const torch::Tensor& tensor) {
  return byte_count(tensor.sizes(), tensor.scalar_type());
}

// A copy whose bytes are the values in order, whatever the device, the strides or a lazy conjugate.
inline torch::Tensor plain_copy(const torch::Tensor& tensor) {
  const auto options = torch::TensorOptions().dtype(tensor.scalar_type());
  return torch::empty(tensor.sizes(), options).copy_(tensor.detach());
}

struct StoredTensor {
  std::shared_ptr<InputFile> file;
  int64_t position = 0;  // Of its first element.
  at::ScalarType dtype = at::ScalarType::Undefined;
  std::vector<int64_t> shape, strides;  // It has no strides if its elements lie in order.
  bool is_conjugate = false, is_negated = false;
  std::string problem;  // Why it cannot be read. That is an error only if it is wanted.
  size_t needed_prefix = 0;  // How much of its name a prefix must cover, for it to be seen at all.

  bool is_plain() const { return strides.empty() && !is_conjugate && !is_negated; }

  // From its first element to the end of its last.
  int64_t span_bytes() const {
    const int64_t bytes = byte_count(shape, dtype);
    if (bytes <= 0 || strides.empty()) return bytes < 0 ? INT64_MAX : bytes;
    int64_t elements = 1;
    for (size_t i = 0; i < shape.size(); ++i) {
      elements = capped_sum(elements, capped_product(shape[i] - 1, strides[i]));
    }
    return capped_product(elements, element_bytes(dtype));
  }

  void read_span(void* target) const { file->seek(position).read(target, span_bytes()); }

  torch::Tensor read() const {
    const int64_t elements = span_bytes() / element_bytes(dtype);
    const auto sizes = strides.empty() ? at::IntArrayRef(shape) : at::IntArrayRef(elements);
    torch::Tensor tensor = torch::empty(sizes, torch::TensorOptions().dtype(dtype));
    read_span(tensor.data_ptr());
    if (!strides.empty()) tensor = tensor.as_strided(shape, strides);
    if (is_conjugate) tensor = plain_copy(tensor.conj());
    return is_negated ? tensor.neg() : tensor;
  }
};

using TensorIndex = std::map<std::string, StoredTensor>;

}  // namespace detail

}  // namespace torchxref
