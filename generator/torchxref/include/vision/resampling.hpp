// Resizes pixels with the weights and the rounding of Pillow, so that the result is Pillow's to the last bit.
#pragma once

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <torch/types.h>

#include "../errors.hpp"

namespace torchxref {

// With Pillow's numbers. torchvision adds kNearestExact, which is what Pillow's kNearest does.
enum class Filter { kNearest, kLanczos, kBilinear, kBicubic, kBox, kHamming, kNearestExact };

namespace detail {

// How far from its centre a filter reaches, in pixels.
inline double reach_of(Filter filter) {
  return filter == Filter::kLanczos ? 3 : filter == Filter::kBicubic ? 2 : filter == Filter::kBox ? 0.5 : 1;
}

inline double filter_weight(Filter filter, double x) {
  constexpr double pi = 3.14159265358979323846;
  const auto sinc = [](double t) { return t == 0 ? 1 : std::sin(t * pi) / (t * pi); };
  const double distance = std::fabs(x);
  if (filter == Filter::kBox) return x > -0.5 && x <= 0.5;
  if (filter == Filter::kLanczos) return x >= -3 && x < 3 ? sinc(x) * sinc(x / 3) : 0;
  if (distance >= reach_of(filter)) return 0;
  if (filter == Filter::kBilinear) return 1 - distance;
  // Pillow's two constants are floats.
  if (filter == Filter::kHamming)
    return x == 0 ? 1 : sinc(distance) * (0.54f + 0.46f * std::cos(distance * pi));
  if (distance < 1) return (1.5 * distance - 2.5) * distance * distance + 1;
  return (((distance - 5) * distance + 8) * distance - 4) * -0.5;
}

// One axis of a resize: the part [begin, end) of `old_size` pixels becomes `new_size` pixels.
struct Stretch {
  int64_t old_size, new_size;
  float begin, end;

  double step() const { return static_cast<double>(end - begin) / static_cast<double>(new_size); }
  bool changes_nothing() const {
    return new_size == old_size && begin == 0 && end == static_cast<float>(new_size);
  }
};

constexpr int kFractionBits = 22;  // Bytes are weighted in fixed point.

// Each new pixel is the weighted sum of a run of old ones.
template <class Value>
struct Taps {
  using Weight = std::conditional_t<std::is_same_v<Value, float>, double, int32_t>;
  static constexpr Weight kRounding = std::is_same_v<Value, float> ? 0 : 1 << (kFractionBits - 1);

  std::vector<int64_t> first_pixel, first_weight{0};
  std::vector<Weight> weights;

  Taps(const Stretch& axis, Filter filter) {
    const double widening = std::max(axis.step(), 1.0), reach = reach_of(filter) * widening;
    std::vector<double> run;
    for (int64_t i = 0; i < axis.new_size; ++i) {
      const double centre = axis.begin + (static_cast<double>(i) + 0.5) * axis.step();
      const auto first = std::max<int64_t>(static_cast<int64_t>(centre - reach + 0.5), 0);
      const auto end = std::min(static_cast<int64_t>(centre + reach + 0.5), axis.old_size);
      double total = 0;
      run.clear();
      for (int64_t x = first; x < end; ++x) {
        total +=
            run.emplace_back(filter_weight(filter, (static_cast<double>(x) - centre + 0.5) * (1 / widening)));
      }
      for (double weight : run) weights.push_back(stored(total == 0 ? weight : weight / total));
      first_pixel.push_back(first);
      first_weight.push_back(static_cast<int64_t>(weights.size()));
    }
  }

  static Weight stored(double weight) {
    if constexpr (std::is_same_v<Value, float>) return weight;
    else return static_cast<Weight>(weight * (1 << kFractionBits) + (weight < 0 ? -0.5 : 0.5));
  }

  static Value finished(Weight sum) {
    if constexpr (std::is_same_v<Value, float>) return static_cast<float>(sum);
    else return static_cast<Value>(std::min(std::max(sum >> kFractionBits, 0), 255));
  }
};

// The channels are a pack, so that each sum stays in a register even at -O2.
template <class Value, size_t... kChannel>
torch::Tensor resampled_across(const torch::Tensor& pixels, const Taps<Value>& taps,
                               std::index_sequence<kChannel...>) {
  constexpr int64_t channels = sizeof...(kChannel);
  const int64_t height = pixels.size(0), old_width = pixels.size(1),
                width = static_cast<int64_t>(taps.first_pixel.size());
  const torch::Tensor result = torch::empty({height, width, channels}, pixels.options());
  const Value* row = static_cast<const Value*>(pixels.data_ptr());
  Value* out = static_cast<Value*>(result.data_ptr());
  const auto* weights = taps.weights.data();
  const int64_t *first_pixel = taps.first_pixel.data(), *first_weight = taps.first_weight.data();
  for (int64_t y = 0; y < height; ++y, row += old_width * channels) {
    for (int64_t x = 0; x < width; ++x, out += channels) {
      typename Taps<Value>::Weight sums[] = {(void(kChannel), taps.kRounding)...};
      const Value* pixel = row + first_pixel[x] * channels;
      for (int64_t i = first_weight[x], end = first_weight[x + 1]; i < end; ++i, pixel += channels) {
        ((sums[kChannel] += pixel[kChannel] * weights[i]), ...);
      }
      ((out[kChannel] = taps.finished(sums[kChannel])), ...);
    }
  }
  return result;
}

// Writes kCount neighbouring values of one new row. A fixed count lets the compiler vectorise at -O2.
template <int kCount, class Value, class Weight>
void sum_down(const Value* top, int64_t row_length, const Weight* weight, const Weight* end, Value* out) {
  Weight sums[kCount];
  for (int i = 0; i < kCount; ++i) sums[i] = Taps<Value>::kRounding;
  for (int64_t row = 0; weight != end; ++weight, row += row_length) {
    for (int i = 0; i < kCount; ++i) sums[i] += top[row + i] * *weight;
  }
  for (int i = 0; i < kCount; ++i) out[i] = Taps<Value>::finished(sums[i]);
}

template <class Value>
torch::Tensor resampled_down(const torch::Tensor& pixels, const Taps<Value>& taps) {
  const int64_t height = static_cast<int64_t>(taps.first_pixel.size()),
                length = pixels.size(1) * pixels.size(2);
  const torch::Tensor result = torch::empty({height, pixels.size(1), pixels.size(2)}, pixels.options());
  Value* out = static_cast<Value*>(result.data_ptr());
  for (size_t y = 0; y < taps.first_pixel.size(); ++y, out += length) {
    const Value* top = static_cast<const Value*>(pixels.data_ptr()) + taps.first_pixel[y] * length;
    const auto *weights = taps.weights.data() + taps.first_weight[y],
               *end = taps.weights.data() + taps.first_weight[y + 1];
    int64_t x = 0;
    for (; x + 16 <= length; x += 16) sum_down<16>(top + x, length, weights, end, out + x);
    for (; x < length; ++x) sum_down<1>(top + x, length, weights, end, out + x);
  }
  return result;
}

inline std::atomic<int> pillow_release{1300};

// Each pass rounds, so their order matters.
inline bool resizes_down_first(const Stretch& across, const Stretch& down) {
  const int64_t rows_lost = down.old_size - down.new_size;
  if (rows_lost <= 0 || pillow_release < 1202) return false;
  if (pillow_release < 1300) return down.old_size > across.old_size * 100;
  return rows_lost > 2 * (across.old_size - across.new_size);
}

// `pixels` is contiguous, and [height, width, channels].
template <class Value>
torch::Tensor resampled(torch::Tensor pixels, const Stretch& across, const Stretch& down, Filter filter) {
  const bool goes_down_first = resizes_down_first(across, down);
  if (goes_down_first) pixels = resampled_down(pixels, Taps<Value>(down, filter));
  if (!across.changes_nothing()) {
    const Taps<Value> taps(across, filter);
    const int64_t channels = pixels.size(2);
    pixels = channels == 1 ? resampled_across(pixels, taps, std::make_index_sequence<1>())
        : channels == 2 ? resampled_across(pixels, taps, std::make_index_sequence<2>())
        : channels == 3 ? resampled_across(pixels, taps, std::make_index_sequence<3>())
                        : resampled_across(pixels, taps, std::make_index_sequence<4>());
  }
  return goes_down_first || down.changes_nothing() ? pixels
                                                   : resampled_down(pixels, Taps<Value>(down, filter));
}

// Pillow adds up the steps, so its rounding errors are part of the result.
inline std::vector<int64_t> nearest_pixels(const Stretch& axis) {
  std::vector<int64_t> chosen;
  double place = axis.begin + axis.step() * 0.5;
  for (int64_t i = 0; i < axis.new_size; ++i, place += axis.step())
    chosen.push_back(static_cast<int64_t>(place));
  return chosen;
}

inline torch::Tensor resampled_nearest(const torch::Tensor& pixels, const Stretch& across,
                                       const Stretch& down) {
  const torch::Tensor result =
      torch::zeros({down.new_size, across.new_size, pixels.size(2)}, pixels.options());
  const int64_t bytes = pixels.size(2) * static_cast<int64_t>(pixels.element_size());
  const char* source = static_cast<const char*>(pixels.data_ptr());
  char* out = static_cast<char*>(result.data_ptr());
  const std::vector<int64_t> columns = nearest_pixels(across);
  for (const int64_t y : nearest_pixels(down)) {
    for (const int64_t x : columns) {
      if (y < down.old_size && x < across.old_size) {
        for (int64_t i = 0; i < bytes; ++i) out[i] = source[(y * across.old_size + x) * bytes + i];
      }
      out += bytes;
    }
  }
  return result;
}

}  // namespace detail

// For a script that gives Pillow's number in place of a name.
inline Filter filter_numbered(int64_t number) {
  if (number < 0 || number > 5) detail::fail("Pillow has no filter " + std::to_string(number));
  return static_cast<Filter>(number);
}

// Which Pillow to agree with, for the whole program. The default is 13. Older ones order the two passes
// otherwise where the height shrinks much more than the width, which moves some pixels by a level or, rarely,
// more.
inline void use_pillow(int major, int minor = 0) { detail::pillow_release = major * 100 + minor; }

}  // namespace torchxref
