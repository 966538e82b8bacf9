// torchvision.transforms.functional. As there, an Image is resized by Pillow's rules, and a tensor by
// PyTorch's. A tensor is [..., channels, height, width], and a size is one number, or the height and then the
// width.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <torch/types.h>

#include "../errors.hpp"
#include "../python/numbers.hpp"
#include "../release.hpp"
#include "../numpy/arranging.hpp"
#include "boxes.hpp"
#include "image.hpp"
#include "image_editing.hpp"

#if TORCHXREF_RELEASE >= 201
#  include <ATen/Version.h>
#endif

namespace torchxref {

namespace detail {

inline void check_size(at::IntArrayRef size) {
  if (size.empty() || size.size() > 2 || size.front() < 1 || size.back() < 1) {
    fail("a size is one or two numbers above 0, not " + list_text(size));
  }
}

inline void check_tensor_image(const torch::Tensor& image, int64_t least_dims) {
  if (image.dim() < least_dims) fail("expected an image as [..., C, H, W], got " + list_text(image.sizes()));
}

// Where a centred part begins. A half goes to the even neighbour, but padding puts its odd pixel at the end.
inline int64_t centred_start(int64_t whole, int64_t part) {
  return part > whole ? (whole - part) / 2 : torchxref::round(static_cast<double>(whole - part) / 2);
}

}  // namespace detail

namespace transforms {

// The height and width that Resize gives. One number is the shorter side's, and the longer is rounded down.
inline std::pair<int64_t, int64_t> resized_size(int64_t height, int64_t width, at::IntArrayRef size,
                                                c10::optional<int64_t> max_size = {}) {
  detail::check_size(size);
  if (max_size && (size.size() == 2 || *max_size <= size[0])) {
    detail::fail("resize: max_size needs a size of one number, and must be above it");
  }
  if (size.size() == 2) return {size[0], size[1]};
  if (height < 1 || width < 1) detail::fail("resize: the image is empty");
  int64_t shorter = size[0], longer = shorter * std::max(height, width) / std::min(height, width);
  if (max_size && longer > *max_size) shorter = *max_size * shorter / longer, longer = *max_size;
  if (width <= height) return {longer, shorter};
  return {shorter, longer};
}

inline Image resize(const Image& image, at::IntArrayRef size, Filter filter = Filter::kBilinear,
                    c10::optional<int64_t> max_size = {}) {
  const auto [height, width] = resized_size(image.height(), image.width(), size, max_size);
  return image.size() == std::tuple(width, height) ? image : image.resize(width, height, filter);
}

inline Image crop(const Image& image, int64_t top, int64_t left, int64_t height, int64_t width) {
  const auto x = static_cast<double>(left), y = static_cast<double>(top);
  return image.crop(x, y, x + static_cast<double>(width), y + static_cast<double>(height));
}

// A view where the part lies inside the image. Otherwise a copy, padded with 0.
inline torch::Tensor crop(const torch::Tensor& image, int64_t top, int64_t left, int64_t height,
                          int64_t width) {
  detail::check_tensor_image(image, 2);
  if (top < 0 || left < 0 || top + height > image.size(-2) || left + width > image.size(-1)) {
    return detail::padded_crop(image, image.dim() - 2, top, left, height, width);
  }
  return image.slice(-2, top, top + height).slice(-1, left, left + width);
}

inline Image center_crop(const Image& image, at::IntArrayRef size) {
  detail::check_size(size);
  return transforms::crop(image, detail::centred_start(image.height(), size.front()),
                          detail::centred_start(image.width(), size.back()), size.front(), size.back());
}

inline torch::Tensor center_crop(const torch::Tensor& image, at::IntArrayRef size) {
  detail::check_size(size);
  detail::check_tensor_image(image, 2);
  return transforms::crop(image, detail::centred_start(image.size(-2), size.front()),
                          detail::centred_start(image.size(-1), size.back()), size.front(), size.back());
}

// From an array as [H, W] or [H, W, C] to a contiguous [C, H, W]. Only uint8 is divided by 255.
inline torch::Tensor to_tensor(const torch::Tensor& array) {
  if (array.dim() != 2 && array.dim() != 3) {
    detail::fail("to_tensor: expected [H, W] or [H, W, C], got " + detail::list_text(array.sizes()));
  }
  const torch::Tensor planes =
      (array.dim() == 2 ? array.unsqueeze(0) : array.permute({2, 0, 1})).contiguous();
  return array.scalar_type() == torch::kByte ? planes.to(c10::get_default_dtype()).div_(255) : planes;
}

inline torch::Tensor to_tensor(const Image& image) { return to_tensor(image.array()); }

// [C, H, W] with the values as they are.
inline torch::Tensor pil_to_tensor(const Image& image) {
  const torch::Tensor array = image.array();
  return array.dim() == 2 ? array.unsqueeze(0) : array.permute({2, 0, 1});
}

// Floats are multiplied by 255 and cut off, not rounded.
inline Image to_pil_image(const torch::Tensor& image, const std::string& mode = "") {
  const torch::Tensor bytes =
      image.is_floating_point() && mode != "F" ? image.mul(255).to(torch::kByte) : image;
  return Image(bytes.dim() == 3 ? bytes.permute({1, 2, 0}).squeeze(2) : bytes, mode);
}

// Grayscale. Its weights are not quite Pillow's, and it cuts off the fraction of an integer.
inline torch::Tensor to_grey(const torch::Tensor& image, int64_t channels = 1) {
  detail::check_tensor_image(image, 3);
  if (image.size(-3) != 1 && image.size(-3) != 3) detail::fail("to_grey: expected one or three channels");
  const auto plane = [&](int64_t at) { return detail::as_floats(image.narrow(-3, at, 1)); };
  const torch::Tensor grey =
      image.size(-3) == 1 ? image.clone()
                          : (plane(0) * 0.2989 + plane(1) * 0.587 + plane(2) * 0.114).to(image.scalar_type());
  return channels == 3 ? grey.expand_as(image) : grey;
}

// ConvertImageDtype, between uint8 and floats. With `as_v2` it multiplies by 1 / 255, which moves the last
// bit.
inline torch::Tensor convert_dtype(const torch::Tensor& image, torch::Dtype dtype, bool as_v2 = false) {
  const bool to_floats = c10::isFloatingType(dtype);
  if (image.scalar_type() == dtype || (image.is_floating_point() && to_floats)) return image.to(dtype);
  if (image.is_floating_point() && dtype == torch::kByte) return image.mul(256 - 1e-3).to(dtype);
  if (image.scalar_type() != torch::kByte || !to_floats)
    detail::fail("convert_dtype takes only uint8 and floats");
  return as_v2 ? image.to(dtype).mul_(1.0 / 255) : image.to(dtype).div_(255);
}

inline torch::Tensor normalize(const torch::Tensor& image, at::ArrayRef<double> mean,
                               at::ArrayRef<double> deviation) {
  detail::check_tensor_image(image, 3);
  if (!image.is_floating_point()) detail::fail("normalize: expected floats; call to_tensor first");
  if (std::count(deviation.begin(), deviation.end(), 0.0)) detail::fail("normalize: a deviation is 0");
  const auto by_channel = [&](at::ArrayRef<double> values) {
    const auto count = static_cast<int64_t>(values.size());
    if (count != 1 && count != image.size(-3)) {
      detail::fail("normalize: " + std::to_string(count) + " values do not fit the channels of " +
                   detail::list_text(image.sizes()));
    }
    const torch::Tensor column = torch::empty({count, 1, 1}, torch::kDouble);
    std::copy(values.begin(), values.end(), static_cast<double*>(column.data_ptr()));
    return column.to(image.device(), image.scalar_type());
  };
  return image.sub(by_channel(mean)).div_(by_channel(deviation));
}

}  // namespace transforms

#if TORCHXREF_RELEASE >= 111  // It brought antialiasing.

namespace detail {

inline torch::Tensor interpolated(const torch::Tensor& batch, at::IntArrayRef size, Filter filter,
                                  bool antialias) {
  if (filter == Filter::kNearest) return at::upsample_nearest2d(batch, size);
  if (filter == Filter::kNearestExact) return at::_upsample_nearest_exact2d(batch, size);
  if (filter == Filter::kBilinear) {
    return antialias ? at::_upsample_bilinear2d_aa(batch, size, false)
                     : at::upsample_bilinear2d(batch, size, false);
  }
  if (filter != Filter::kBicubic)
    fail("resize: a tensor takes only the nearest, bilinear and bicubic filters");
  return antialias ? at::_upsample_bicubic2d_aa(batch, size, false)
                   : at::upsample_bicubic2d(batch, size, false);
}

inline torch::Tensor resized_tensor(const torch::Tensor& image, at::IntArrayRef size, Filter filter,
                                    c10::optional<int64_t> max_size, bool antialias, bool keeps_bytes) {
  check_tensor_image(image, 3);
  const auto [height, width] = transforms::resized_size(image.size(-2), image.size(-1), size, max_size);
  if (height == image.size(-2) && width == image.size(-1)) return image;
  const auto dtype = image.scalar_type();
  const bool converts =
      dtype != torch::kDouble && dtype != torch::kFloat && !(keeps_bytes && dtype == torch::kByte);
  torch::Tensor batch = image.dim() == 3 ? image.unsqueeze(0) : image.flatten(0, -4);
  batch = interpolated(converts ? batch.to(torch::kFloat) : batch, {height, width}, filter, antialias);
  if (converts && dtype == torch::kByte) batch = batch.clamp(0, 255);
  if (converts && c10::isIntegralType(dtype, /*includeBool=*/false)) batch = batch.round();
  auto shape = image.sizes().vec();
  shape[shape.size() - 2] = height;
  shape.back() = width;
  return batch.to(dtype).reshape(shape);
}

}  // namespace detail

namespace transforms {

// torchvision antialiases by default from 0.17.
inline torch::Tensor resize(const torch::Tensor& image, at::IntArrayRef size,
                            Filter filter = Filter::kBilinear, c10::optional<int64_t> max_size = {},
                            bool antialias = true) {
  return detail::resized_tensor(image, size, filter, max_size, antialias, /*keeps_bytes=*/false);
}

#  if TORCHXREF_RELEASE >= 201

// transforms.v2 differs in one thing: on the CPU it resizes uint8 without going through floats.
inline torch::Tensor resize_v2(const torch::Tensor& image, at::IntArrayRef size,
                               Filter filter = Filter::kBilinear, c10::optional<int64_t> max_size = {},
                               bool antialias = true) {
#    if defined(__aarch64__) || defined(_M_ARM64)
  const bool has_fast_bilinear = true;
#else
  const bool has_fast_bilinear = at::get_cpu_capability().rfind("AVX", 0) == 0;
#endif
  const bool keeps_bytes = image.is_cpu() && (filter != Filter::kBilinear || has_fast_bilinear);
  return detail::resized_tensor(image, size, filter, max_size, antialias, keeps_bytes);
}

#  endif

#  if TORCHXREF_RELEASE >= 204

// `padding` is one width, or left and top, or left, top, right and bottom. F.pad's order is another.
inline torch::Tensor pad(const torch::Tensor& image, at::IntArrayRef padding, const torch::Scalar& fill = 0,
                         const std::string& mode = "constant") {
  detail::check_tensor_image(image, 2);
  if (padding.empty() || padding.size() == 3 || padding.size() > 4)
    detail::fail("a padding is one, two or four numbers");
  const auto side = [&](size_t at) { return padding[at % padding.size()]; };
  if (mode == "constant") return torch::constant_pad_nd(image, {side(0), side(2), side(1), side(3)}, fill);
  std::vector<std::vector<int64_t>> widths(static_cast<size_t>(image.dim()) - 2, {0, 0});
  widths.insert(widths.end(), {{side(1), side(3)}, {side(0), side(2)}});
  return numpy::pad(image, widths, mode);
}

// One number in `fill` is for each channel, which it is not in Pillow's own functions.
inline Image pad(const Image& image, at::IntArrayRef padding, at::IntArrayRef fill = 0,
                 const std::string& mode = "constant") {
  if (mode != "constant")
    return image.with_pixels(pad(image.pixels().permute({2, 0, 1}), padding, 0, mode).permute({1, 2, 0}));
  return torchxref::expand(image, padding,
                           fill.size() == 1 ? std::vector(image.channels(), fill[0]) : fill.vec());
}

#  endif

}  // namespace transforms

#endif

}  // namespace torchxref
