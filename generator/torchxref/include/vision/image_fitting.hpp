// Pillow's ways to bring an image to a size and keep its proportions. A size is the width and then the
// height.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include <torch/types.h>

#include "../errors.hpp"
#include "../python/numbers.hpp"
#include "image.hpp"
#include "image_editing.hpp"

namespace torchxref {

namespace detail {

inline std::pair<double, double> sides_of(at::IntArrayRef size) {
  if (size.size() != 2 || size[0] < 1 || size[1] < 1)
    fail("a size is two numbers above 0, not " + list_text(size));
  return {size[0], size[1]};
}

// The mean of each block of bytes. The last blocks may be smaller. Pillow divides by a multiplication.
inline torch::Tensor block_means(const torch::Tensor& pixels, int64_t across, int64_t down) {
  const int64_t height = pixels.size(0), width = pixels.size(1), channels = pixels.size(2);
  const torch::Tensor result =
      torch::empty({(height - 1) / down + 1, (width - 1) / across + 1, channels}, torch::kByte);
  const uint8_t* in = bytes_of(pixels);
  uint8_t* out = bytes_of(result);
  for (int64_t top = 0; top < height; top += down) {
    for (int64_t left = 0; left < width; left += across) {
      const int64_t bottom = std::min(top + down, height), right = std::min(left + across, width);
      const auto count = static_cast<uint32_t>((bottom - top) * (right - left));
      const auto factor = static_cast<uint32_t>(16777216.0f / static_cast<float>(count));
      for (int64_t c = 0; c < channels; ++c) {
        uint32_t sum = count / 2;
        for (int64_t y = top; y < bottom; ++y) {
          for (int64_t x = left; x < right; ++x) sum += in[(y * width + x) * channels + c];
        }
        *out++ = static_cast<uint8_t>(sum * factor >> 24);
      }
    }
  }
  return result;
}

// Where it shrinks four times or more, it first takes means of blocks. Before Pillow 13, it did not with
// alpha.
inline Image shrunk(const Image& image, int64_t width, int64_t height, Filter filter) {
  const int64_t across = std::max<int64_t>(image.width() / width / 2, 1);
  const int64_t down = std::max<int64_t>(image.height() / height / 2, 1);
  if (across * down == 1 || filter == Filter::kNearest || (image.has_alpha() && pillow_release < 1300)) {
    return image.resize(width, height, filter);
  }
  require_bytes(image, "thumbnail");
  const torch::Tensor means =
      block_means(image.has_alpha() ? times_alpha(image.pixels()) : image.pixels(), across, down);
  const auto end = [](int64_t size, int64_t block) {
    return static_cast<float>(static_cast<double>(size) / block);
  };
  const torch::Tensor result =
      resampled<uint8_t>(means, {means.size(1), width, 0, end(image.width(), across)},
                         {means.size(0), height, 0, end(image.height(), down)}, filter);
  return image.with_pixels(image.has_alpha() ? over_alpha(result) : result);
}

}  // namespace detail

// ImageOps.contain: as large as fits into the size.
inline Image contain(const Image& image, at::IntArrayRef size, Filter filter = Filter::kBicubic) {
  const auto [width, height] = detail::sides_of(size);
  const auto [old_width, old_height] = detail::sides_of({image.width(), image.height()});
  const double ratio = old_width / old_height;
  const int64_t across = ratio < width / height ? torchxref::round(ratio * height) : size[0];
  const int64_t down = ratio > width / height ? torchxref::round(old_height / old_width * width) : size[1];
  return across * down == 0 ? new_image(image.mode(), {across, down}) : image.resize(across, down, filter);
}

// ImageOps.pad: contained, and then in the middle of a page of that size.
inline Image letterbox(const Image& image, at::IntArrayRef size, Filter filter = Filter::kBicubic,
                       const Colour& colour = nullptr) {
  const Image small = contain(image, size, filter), page = new_image(image.mode(), size, colour);
  const auto half = [](int64_t margin) { return torchxref::round(static_cast<double>(margin) / 2); };
  paste(page, small, {half(size[0] - small.width()), half(size[1] - small.height())});
  return page;
}

// ImageOps.fit: the largest part in the middle that has the size's proportions.
inline Image fit(const Image& image, at::IntArrayRef size, Filter filter = Filter::kBicubic) {
  const auto [width, height] = detail::sides_of(size);
  const auto [old_width, old_height] = detail::sides_of({image.width(), image.height()});
  const double ratio = width / height, old_ratio = old_width / old_height;
  const double across = old_ratio > ratio ? ratio * old_height : old_width;
  const double down = old_ratio < ratio ? old_width / ratio : old_height;
  const double left = (old_width - across) / 2, top = (old_height - down) / 2;
  return image.resize(size[0], size[1], filter, std::array<double, 4>{left, top, left + across, top + down});
}

// Changes `image`, and never enlarges it.
inline void thumbnail(const Image& image, at::IntArrayRef size, Filter filter = Filter::kBicubic) {
  auto [width, height] = detail::sides_of(size);
  const auto [old_width, old_height] = detail::sides_of({image.width(), image.height()});
  if (width >= old_width && height >= old_height) return;
  if (image.origin.is_unread_jpeg && old_width >= 4 * width && old_height >= 4 * height) {
    detail::fail(
        "thumbnail: Pillow would decode this JPEG at a smaller size; call convert first, in Python too");
  }
  // The side that follows is rounded to whichever neighbour keeps the proportions better.
  const double ratio = old_width / old_height;
  if (width / height >= ratio) {
    const double low = std::floor(height * ratio), high = std::ceil(height * ratio);
    width = std::max(std::fabs(ratio - high / height) < std::fabs(ratio - low / height) ? high : low, 1.0);
  } else {
    const double low = std::floor(width / ratio), high = std::ceil(width / ratio);
    height = low == 0 || std::fabs(ratio - width / high) < std::fabs(ratio - width / low) ? high : low;
  }
  image.become(detail::shrunk(image, static_cast<int64_t>(width), static_cast<int64_t>(height), filter));
}

}  // namespace torchxref
