// The format of Python's torch.save, through LibTorch's own pickler.
#pragma once

#include <fstream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "../release.hpp"
#include "streams.hpp"

#if TORCHXREF_RELEASE >= 108
#  include <caffe2/serialize/inline_container.h>
#  include <torch/csrc/jit/serialization/pickler.h>
#  include <torch/serialize.h>

namespace torchxref {

// Python's torch.save(tensor, path). Python's torch.load reads this format, and not that of torch::save.
inline void save(const c10::IValue& value, const std::string& path) {
  const std::vector<char> bytes = torch::pickle_save(value);
  detail::OutputFile file(path);
  file.write(bytes.data(), static_cast<int64_t>(bytes.size()));
  file.finish();
}

#if TORCHXREF_RELEASE >= 113

// Python's torch.load(path), for tensors, numbers and texts in plain lists, tuples and dicts.
// For weights there is load_checkpoint.
inline c10::IValue load_value(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) detail::fail("cannot read " + path);
  return torch::pickle_load(std::vector<char>(std::istreambuf_iterator<char>(file), {}));
}

// Python's torch.save(dict, path).
// torch::pickle_save tags a dict with its type, which Python's torch.load refuses by default.
inline void save_dict(const c10::IValue& dict, const std::string& path) {
  std::string bytes;
  torch::jit::Pickler pickler([&](const char* part, size_t size) { bytes.append(part, size); },
                              nullptr, nullptr, nullptr, nullptr, /*tag_aggregates=*/false);
  pickler.protocol();
  pickler.pushIValue(dict);
  pickler.stop();
  caffe2::serialize::PyTorchStreamWriter archive(path);
  archive.writeRecord("data.pkl", bytes.data(), bytes.size());
  size_t number = 0;
  for (const auto& tensor : pickler.tensorData()) {
    const auto stored = torch::jit::getWriteableTensorData(tensor);
    archive.writeRecord("data/" + std::to_string(number++), stored.data(), stored.sizeInBytes());
  }
  archive.writeEndOfFile();
}

#endif

// A dict for save_dict, whose values may be of different types.
template <class Pairs = std::vector<std::pair<std::string, c10::IValue>>>
c10::IValue pickled_dict(const Pairs& pairs) {
  c10::impl::GenericDict dict(c10::StringType::get(), c10::AnyType::get());
  for (const auto& [key, value] : pairs) dict.insert(key, value);
  return dict;
}

}  // namespace torchxref

#endif
