// Pillow's Image, for the modes L, LA, RGB, RGBA, YCbCr and F.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <tuple>
#include <utility>

#include <torch/types.h>

#include "../errors.hpp"
#include "../python/numbers.hpp"
#include "resampling.hpp"

namespace torchxref {

namespace detail {

// The part of `tensor` that begins at [top, left] in the dimensions `dim` and `dim + 1`. Beyond its edges it
// is 0.
inline torch::Tensor padded_crop(const torch::Tensor& tensor, int64_t dim, int64_t top, int64_t left,
                                 int64_t height, int64_t width) {
  auto shape = tensor.sizes().vec();
  shape[static_cast<size_t>(dim)] = height;
  shape[static_cast<size_t>(dim) + 1] = width;
  const torch::Tensor result = torch::zeros(shape, tensor.options());
  torch::Tensor source = tensor, target = result;
  for (const int64_t start : {top, left}) {
    const int64_t begin = std::max<int64_t>(start, 0),
                  end = std::min(start + result.size(dim), tensor.size(dim));
    if (end <= begin) return result;
    source = source.narrow(dim, begin, end - begin);
    target = target.narrow(dim++, begin - start, end - begin);
  }
  target.copy_(source);
  return result;
}

// Pillow adds each channel's share in 64ths, and rounds each share by itself.
inline int share(int value, double weight) { return static_cast<int>(value * 64 * weight + 0.5); }

inline void to_ycbcr(uint8_t* pixel) {
  const int r = pixel[0], g = pixel[1], b = pixel[2];
  pixel[0] = static_cast<uint8_t>((share(r, 0.299) + share(g, 0.587) + share(b, 0.114)) >> 6);
  pixel[1] = static_cast<uint8_t>((share(r, -0.16874) + share(g, -0.33126) + share(b, 0.5) + 128 * 64) >> 6);
  pixel[2] = static_cast<uint8_t>((share(r, 0.5) + share(g, -0.41869) + share(b, -0.08131) + 128 * 64) >> 6);
}

inline void from_ycbcr(uint8_t* pixel) {
  const int y = pixel[0] * 64, cb = pixel[1] - 128, cr = pixel[2] - 128;
  const int sums[] = {share(cr, 1.402), share(cb, -0.34414) + share(cr, -0.71414), share(cb, 1.772)};
  for (int c = 0; c < 3; ++c) pixel[c] = static_cast<uint8_t>(std::clamp(y + sums[c], 0, 255 * 64) >> 6);
}

inline uint8_t* bytes_of(const torch::Tensor& pixels) { return static_cast<uint8_t*>(pixels.data_ptr()); }

// A copy in which each colour is change(colour, alpha).
template <class Change>
torch::Tensor with_colours(const torch::Tensor& pixels, Change change) {
  const torch::Tensor result = pixels.clone();
  const int64_t last = result.size(2) - 1;
  for (uint8_t *pixel = bytes_of(result), *end = pixel + result.numel(); pixel != end; pixel += last + 1) {
    for (int64_t c = 0; c < last; ++c) pixel[c] = static_cast<uint8_t>(change(pixel[c], pixel[last]));
  }
  return result;
}

// In a resize, colours count by their opacity, so that a hidden one does not bleed into its neighbours.
inline torch::Tensor times_alpha(const torch::Tensor& pixels) {
  return with_colours(pixels, [](int colour, int alpha) { return (colour * alpha + 127) / 255; });
}

inline torch::Tensor over_alpha(const torch::Tensor& pixels) {
  return with_colours(pixels, [](int colour, int alpha) {
    return alpha == 0 ? colour : std::min(colour * 255 / alpha, 255);
  });
}

}  // namespace detail

// A handle, as in Python: `a = b` gives a second name for one image, and each method gives a new image.
class Image {
 public:
  // What Pillow remembers of the file.
  struct Origin {
    int orientation = 1;          // EXIF's.
    bool is_unread_jpeg = false;  // Pillow may still decode it at a smaller size.
  };
  Origin origin;

  Image() : Image(torch::empty({0, 0}, torch::kByte)) {}

  // Image.fromarray: uint8 as [height, width] or with 2, 3 or 4 channels last, or floats as [height, width].
  // Only YCbCr needs its mode; any other that is given must be the array's own.
  explicit Image(const torch::Tensor& array, const std::string& given_mode = "")
      : is_ycbcr_(given_mode == "YCbCr") {
    const bool is_bytes = array.scalar_type() == torch::kByte, is_flat = array.dim() == 2;
    const bool is_real = array.scalar_type() == torch::kFloat || array.scalar_type() == torch::kDouble;
    if (is_flat ? !is_bytes && !is_real
                : !is_bytes || array.dim() != 3 || array.size(2) < 2 || array.size(2) > 4) {
      detail::fail(std::string("an Image is uint8 as [H, W] or [H, W, 2 to 4], or floats as [H, W]; got ") +
                   c10::toString(array.scalar_type()) + " " + detail::list_text(array.sizes()));
    }
    const torch::Tensor source = is_flat ? array.detach().unsqueeze(2) : array.detach();
    pixels_ = std::make_shared<torch::Tensor>(
        torch::empty(source.sizes(), is_bytes ? torch::kByte : torch::kFloat).copy_(source));
    if (!given_mode.empty() && (given_mode != mode() || array.scalar_type() == torch::kDouble)) {
      detail::fail("the mode " + given_mode + " does not fit " + c10::toString(array.scalar_type()) + " " +
                   detail::list_text(array.sizes()));
    }
  }

  // np.array(image), which is a copy.
  torch::Tensor array() const { return channels() == 1 ? pixels().squeeze(2).clone() : pixels().clone(); }

  // The image's own memory: contiguous, on the CPU, and [height, width, channels].
  const torch::Tensor& pixels() const { return *pixels_; }

  // A new image of the same kind, which takes these pixels as its own.
  Image with_pixels(const torch::Tensor& new_pixels) const {
    Image image = *this;
    image.pixels_ = std::make_shared<torch::Tensor>(new_pixels.contiguous());
    image.origin.is_unread_jpeg = false;
    return image;
  }

  // Changes this image under each of its names.
  void become(const Image& other) const { *pixels_ = other.pixels(); }

  Image copy() const { return with_pixels(pixels().clone()); }

  int64_t width() const { return pixels().size(1); }
  int64_t height() const { return pixels().size(0); }
  int64_t channels() const { return pixels().size(2); }
  bool has_alpha() const { return channels() % 2 == 0; }
  bool is_real() const { return pixels().scalar_type() == torch::kFloat; }
  std::tuple<int64_t, int64_t> size() const { return {width(), height()}; }

  std::string mode() const {
    if (channels() == 3) return is_ycbcr_ ? "YCbCr" : "RGB";
    return is_real() ? "F" : channels() == 1 ? "L" : channels() == 2 ? "LA" : "RGBA";
  }

  // Dropping the alpha channel blends nothing.
  Image convert(const std::string& new_mode) const {
    if (new_mode == mode()) return copy();
    if (mode() == "YCbCr" && new_mode[0] == 'L')
      return with_pixels(pixels().narrow(2, 0, 1).clone()).convert(new_mode);
    if (mode() == "YCbCr") return recoloured(detail::from_ycbcr, false).convert(new_mode);
    if (new_mode == "YCbCr" && channels() > 2) return convert("RGB").recoloured(detail::to_ycbcr, true);
    if (new_mode == "YCbCr")
      return convert("RGB").recoloured([](uint8_t* grey) { grey[1] = grey[2] = 128; }, true);
    if (new_mode == "F")
      return with_pixels(channels() < 3 ? pixels().narrow(2, 0, 1).to(torch::kFloat) : real_brightness());
    if (new_mode != "L" && new_mode != "LA" && new_mode != "RGB" && new_mode != "RGBA") {
      detail::fail("convert: the mode '" + new_mode + "' is none of L, LA, RGB, RGBA, YCbCr and F");
    }
    if (is_real()) return with_pixels(pixels().clamp(0, 255).to(torch::kByte)).convert(new_mode);
    const bool is_grey = channels() < 3, had_alpha = has_alpha();
    const int64_t old_channels = channels(), count = static_cast<int64_t>(new_mode.size());
    Image result = with_pixels(torch::empty({height(), width(), count}, torch::kByte));
    result.is_ycbcr_ = false;
    uint8_t* out = detail::bytes_of(result.pixels());
    for (const uint8_t* in = detail::bytes_of(pixels()), *end = in + pixels().numel(); in != end;
         in += old_channels) {
      if (count >= 3) {
        for (int c = 0; c < 3; ++c) *out++ = in[is_grey ? 0 : c];
      } else {
        *out++ = is_grey
                     ? in[0]
                     : static_cast<uint8_t>((in[0] * 19595 + in[1] * 38470 + in[2] * 7471 + 0x8000) >> 16);
      }
      if (count % 2 == 0) *out++ = had_alpha ? in[old_channels - 1] : 255;
    }
    return result;
  }

  // The corners are rounded as by Python's round. Beyond the edges it is black.
  Image crop(double left, double top, double right, double bottom) const {
    if (right < left || bottom < top)
      detail::fail("crop: the box is left, top, right, bottom, and is inside out");
    const int64_t x = torchxref::round(left), y = torchxref::round(top);
    return with_pixels(
        detail::padded_crop(pixels(), 0, y, x, torchxref::round(bottom) - y, torchxref::round(right) - x));
  }

  Image crop(at::ArrayRef<double> box) const {
    if (box.size() != 4) detail::fail("crop: a box is four numbers");
    return crop(box[0], box[1], box[2], box[3]);
  }

  // The width comes first. `box` is the part to resize: left, top, right, bottom.
  Image resize(int64_t new_width, int64_t new_height, Filter filter = Filter::kBicubic,
               c10::optional<std::array<double, 4>> box = {}) const {
    const auto [left, top, right, bottom] = box.value_or(
        std::array<double, 4>{0, 0, static_cast<double>(width()), static_cast<double>(height())});
    const detail::Stretch across{width(), new_width, static_cast<float>(left), static_cast<float>(right)};
    const detail::Stretch down{height(), new_height, static_cast<float>(top), static_cast<float>(bottom)};
    if (across.changes_nothing() && down.changes_nothing()) return copy();
    for (const auto& axis : {across, down}) {
      if (axis.new_size < 1) detail::fail("resize: the width and the height must be above 0");
      if (!(axis.begin >= 0 && axis.begin <= axis.end && axis.end <= static_cast<float>(axis.old_size))) {
        detail::fail("resize: the box must lie inside the image");
      }
    }
    if (filter == Filter::kNearest || filter == Filter::kNearestExact) {
      return with_pixels(detail::resampled_nearest(pixels(), across, down));
    }
    if (is_real()) return with_pixels(detail::resampled<float>(pixels(), across, down, filter));
    if (!has_alpha()) return with_pixels(detail::resampled<uint8_t>(pixels(), across, down, filter));
    const torch::Tensor weighted =
        detail::resampled<uint8_t>(detail::times_alpha(pixels()), across, down, filter);
    return with_pixels(detail::over_alpha(weighted));
  }

  Image resize(at::IntArrayRef size, Filter filter = Filter::kBicubic, at::ArrayRef<double> box = {}) const {
    if (size.size() != 2 || (!box.empty() && box.size() != 4))
      detail::fail("resize: a size is two numbers, and a box four");
    if (box.empty()) return resize(size[0], size[1], filter);
    return resize(size[0], size[1], filter, std::array<double, 4>{box[0], box[1], box[2], box[3]});
  }

 private:
  // A copy of three channels, with each pixel changed.
  template <class Change>
  Image recoloured(Change change, bool is_ycbcr) const {
    Image image = copy();
    image.is_ycbcr_ = is_ycbcr;
    for (uint8_t *pixel = detail::bytes_of(image.pixels()), *end = pixel + pixels().numel(); pixel != end;
         pixel += 3)
      change(pixel);
    return image;
  }

  torch::Tensor real_brightness() const {
    const torch::Tensor result = torch::empty({height(), width(), 1}, torch::kFloat);
    float* out = static_cast<float*>(result.data_ptr());
    const int64_t step = channels();
    for (const uint8_t* in = detail::bytes_of(pixels()), *end = in + pixels().numel(); in != end;
         in += step) {
      *out++ = static_cast<float>(in[0] * 299 + in[1] * 587 + in[2] * 114) / 1000.0f;
    }
    return result;
  }

  std::shared_ptr<torch::Tensor> pixels_;
  bool is_ycbcr_ = false;
};

}  // namespace torchxref
