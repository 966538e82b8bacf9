// np.fromfile and tofile: an array's bytes, with neither shape nor dtype.
#pragma once

#include <string>

#include <torch/types.h>

#include "../files/streams.hpp"

namespace torchxref::numpy {

// As in NumPy, bytes that make no whole number at the end are dropped.
inline torch::Tensor fromfile(const std::string& path, torch::Dtype dtype = torch::kDouble) {
  torchxref::detail::InputFile file(path);
  const auto width = static_cast<int64_t>(c10::elementSize(dtype));
  const torch::Tensor values = torch::empty({file.size() / width}, dtype);
  file.read(values.data_ptr(), values.numel() * width);
  return values;
}

inline void tofile(const torch::Tensor& array, const std::string& path) {
  const torch::Tensor values = array.cpu().contiguous();
  torchxref::detail::OutputFile file(path);
  file.write(values.data_ptr(), values.numel() * static_cast<int64_t>(values.element_size()));
  file.finish();
}

}  // namespace torchxref::numpy
