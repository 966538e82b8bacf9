// Reading and changing the runtime's settings, where Python needs one call and C++ several.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <torch/types.h>

#include "../release.hpp"

namespace torchxref {

// Python's device.index.
inline std::optional<int64_t> device_index(torch::Device device) {
  return device.has_index() ? std::optional<int64_t>(device.index()) : std::nullopt;
}

#if TORCHXREF_RELEASE >= 108

// Python's torch.seed(). The seed fits int64_t, so that it can be passed on.
inline int64_t seed_anew() {
  const uint64_t fresh = torch::Generator(at::detail::getDefaultCPUGenerator()).seed() >> 1;
  torch::manual_seed(fresh);
  return static_cast<int64_t>(fresh);
}

#endif

#if TORCHXREF_RELEASE >= 206

// Python's torch.Generator(device).
inline torch::Generator generator(const torch::Device& device) {
  if (device.is_cpu()) return at::detail::createCPUGenerator();
  return at::globalContext().getAcceleratorHooksInterface(device.type()).getNewGenerator(device.index());
}

#endif

#if TORCHXREF_RELEASE >= 112

inline std::string get_float32_matmul_precision() {
  const auto precision = at::globalContext().float32MatmulPrecision();
  if (precision == at::Float32MatmulPrecision::HIGHEST) return "highest";
  return precision == at::Float32MatmulPrecision::HIGH ? "high" : "medium";
}

#endif

}  // namespace torchxref
