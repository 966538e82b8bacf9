// Pillow's functions that make, join and draw on images. All but the geometry need an image of bytes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <torch/types.h>

#include "../errors.hpp"
#include "../python/strings.hpp"
#include "image.hpp"

namespace torchxref {

// A colour as Pillow takes it: one number, a number for each channel, "#rrggbb", or one of the commonest
// names.
class Colour {
 public:
  Colour(std::nullptr_t) {}  // None.
  Colour(int64_t number) : numbers_{number} {}
  Colour(int number) : numbers_{number} {}
  Colour(std::vector<int64_t> numbers) : numbers_(std::move(numbers)) {}
  Colour(const std::vector<torch::Tensor>& elements) {
    for (const torch::Tensor& element : elements) numbers_.push_back(element.item<int64_t>());
  }
  Colour(const char* name) : Colour(std::string(name)) {}
  Colour(const std::string& name) : is_named_(true) {
    static const std::map<std::string, int> known{
        {"black", 0},          {"white", 0xFFFFFF},  {"red", 0xFF0000},    {"green", 0x008000},
        {"lime", 0x00FF00},    {"blue", 0x0000FF},   {"yellow", 0xFFFF00}, {"cyan", 0x00FFFF},
        {"magenta", 0xFF00FF}, {"orange", 0xFFA500}, {"gray", 0x808080},   {"grey", 0x808080},
        {"purple", 0x800080},  {"pink", 0xFFC0CB},   {"brown", 0xA52A2A}};
    const std::string word = lower(name);
    const bool is_code =
        word.size() == 7 && word[0] == '#' && word.find_first_not_of("0123456789abcdef", 1) == word.npos;
    if (!is_code && !known.count(word))
      detail::fail("the colour '" + name + "' is not known here; give its numbers");
    const int code = is_code ? std::stoi(word.substr(1), nullptr, 16) : known.at(word);
    numbers_ = {code >> 16, code >> 8 & 255, code & 255};
  }

  bool is_none() const { return numbers_.empty(); }

  // One pixel for this image. A single number is no grey in RGB: its lowest byte is the red, the next the
  // green.
  torch::Tensor pixel_of(const Image& image) const {
    const int64_t channels = image.channels(), count = static_cast<int64_t>(numbers_.size());
    const torch::Tensor pixel = torch::zeros({is_named_ ? 3 : channels}, torch::kLong);
    auto* value = static_cast<int64_t*>(pixel.data_ptr());
    if (is_named_) {
      std::copy(numbers_.begin(), numbers_.end(), value);
      return Image(pixel.to(torch::kByte).view({1, 1, 3}))
          .convert(channels == 3 ? "RGB" : image.mode())
          .pixels()
          .view(-1);
    }
    if (count > 1 && count != channels && (channels < 3 || count < 3 || count > 4)) {
      detail::fail("a colour of " + std::to_string(count) + " numbers does not fit the mode " + image.mode());
    }
    for (int64_t c = 0; c < channels && count > 0; ++c) {
      const int64_t byte = channels == 2 ? 3 * c : c;
      value[c] = count == 1 && channels > 1 ? numbers_[0] >> 8 * byte & 255 : c < count ? numbers_[c] : 255;
    }
    return image.is_real() ? pixel.to(torch::kFloat) : pixel.clamp(0, 255).to(torch::kByte);
  }

 private:
  std::vector<int64_t> numbers_;
  bool is_named_ = false;
};

namespace detail {

inline void require_bytes(const Image& image, const std::string& call) {
  if (image.is_real()) fail(call + " takes no image of floats here; convert it first");
}

inline void require_alike(const Image& a, const Image& b, const std::string& call) {
  require_bytes(a, call);
  if (a.size() != b.size() || a.mode() != b.mode()) fail(call + ": the images differ in size or mode");
}

// The part of the image that lies in these bounds, as a view.
inline torch::Tensor region(const Image& image, int64_t left, int64_t top, int64_t right, int64_t bottom) {
  const auto inside = [](int64_t place) { return std::max<int64_t>(place, 0); };
  return image.pixels().slice(0, inside(top), inside(bottom)).slice(1, inside(left), inside(right));
}

// Divides by 255 with shifts, as Pillow does.
inline uint32_t in_255ths(uint32_t value) { return ((value >> 8) + value) >> 8; }

}  // namespace detail

// Image.new. The width comes first.
inline Image new_image(const std::string& mode, at::IntArrayRef size, const Colour& colour = 0) {
  if (size.size() != 2) detail::fail("a size is two numbers, not " + detail::list_text(size));
  const Image kind = Image().convert(mode);
  return kind.with_pixels(colour.pixel_of(kind).repeat({size[1], size[0], 1}));
}

// image.split()
inline std::vector<Image> bands(const Image& image) {
  std::vector<Image> planes;
  for (int64_t c = 0; c < image.channels(); ++c)
    planes.push_back(image.with_pixels(image.pixels().narrow(2, c, 1).clone()));
  return planes;
}

// image.getchannel("G")
inline Image band(const Image& image, const std::string& name) {
  const std::string mode = image.mode();
  const size_t at = mode == "YCbCr" ? (mode.find(name) + 1) / 2 : mode.find(name);
  if (mode.find(name) == mode.npos) detail::fail("an image in the mode " + mode + " has no channel " + name);
  return bands(image).at(at);
}

inline Image merge(const std::string& mode, const std::vector<Image>& planes) {
  std::vector<torch::Tensor> pixels;
  for (const Image& plane : planes) pixels.push_back(plane.pixels());
  return Image(torch::cat(pixels, 2).squeeze(2), mode);
}

// With Pillow's numbers.
enum Turn { kFlipLeftRight, kFlipTopBottom, kRotate90, kRotate180, kRotate270, kTranspose, kTransverse };

// image.transpose(turn). A rotation is against the clock.
inline Image turned(const Image& image, int64_t turn) {
  if (turn < kFlipLeftRight || turn > kTransverse)
    detail::fail("Pillow has no transposition " + std::to_string(turn));
  const bool swaps = turn == kRotate90 || turn > kRotate180;
  std::vector<int64_t> flipped;
  if (turn == kFlipTopBottom || turn == kRotate90 || turn == kRotate180 || turn == kTransverse)
    flipped.push_back(0);
  if (turn == kFlipLeftRight || turn == kRotate270 || turn == kRotate180 || turn == kTransverse)
    flipped.push_back(1);
  const torch::Tensor pixels = swaps ? image.pixels().transpose(0, 1) : image.pixels();
  return image.with_pixels(flipped.empty() ? pixels.clone() : pixels.flip(flipped));
}

// ImageOps.exif_transpose
inline Image upright(const Image& image) {
  constexpr Turn turns[] = {kFlipLeftRight, kRotate180,  kFlipTopBottom, kTranspose,
                            kRotate270,     kTransverse, kRotate90};
  const int orientation = image.origin.orientation;
  Image result = orientation >= 2 && orientation <= 8 ? turned(image, turns[orientation - 2]) : image.copy();
  result.origin.orientation = 1;
  return result;
}

// image.getbbox(): the box round what is not black, or where there is an alpha channel, not clear.
inline c10::optional<std::vector<int64_t>> bounding_box(const Image& image) {
  const torch::Tensor is_set =
      (image.has_alpha() ? image.pixels().slice(2, -1) : image.pixels()).ne(0).any(2);
  const torch::Tensor rows = is_set.any(1).nonzero(), columns = is_set.any(0).nonzero();
  if (rows.numel() == 0) return {};
  return std::vector<int64_t>{columns.min().item<int64_t>(), rows.min().item<int64_t>(),
                              columns.max().item<int64_t>() + 1, rows.max().item<int64_t>() + 1};
}

// Changes `page`. `box` is the left and the top, and may go on with the right and the bottom. A mask's last
// channel says how much of each pixel is pasted.
inline void paste(const Image& page, const Image& image, at::IntArrayRef box = {0, 0},
                  const c10::optional<Image>& mask = {}) {
  const bool fills_box = box.size() == 4 && image.size() == std::tuple(box[2] - box[0], box[3] - box[1]);
  if ((box.size() != 2 && !fills_box) || (mask && mask->size() != image.size())) {
    detail::fail("paste: the box and the mask must have the image's size");
  }
  const torch::Tensor target =
      detail::region(page, box[0], box[1], box[0] + image.width(), box[1] + image.height());
  const auto visible = [&](const Image& whole) {
    return detail::region(whole, -box[0], -box[1], page.width() - box[0], page.height() - box[1])
        .contiguous();
  };
  const torch::Tensor pasted = visible(image.convert(page.mode()));
  if (mask) {
    detail::require_bytes(page, "paste with a mask");
    if (mask->channels() == 3 || mask->is_real()) detail::fail("paste: a mask is L, LA or RGBA");
    const torch::Tensor below = target.contiguous(), weights = visible(*mask).select(2, -1).contiguous();
    const uint8_t *old = detail::bytes_of(below), *weight = detail::bytes_of(weights);
    const int64_t channels = page.channels();
    for (uint8_t *out = detail::bytes_of(pasted), *end = out + pasted.numel(); out != end; ++weight) {
      for (int64_t c = 0; c < channels; ++c, ++out) {
        *out = static_cast<uint8_t>(detail::in_255ths(*old++ * (255u - *weight) + *out * *weight + 128));
      }
    }
  }
  target.copy_(pasted);
}

// Changes `image`, which gains an alpha channel if it has none.
inline void put_alpha(const Image& image, const Image& alpha) {
  if (alpha.size() != image.size() || alpha.mode() != "L")
    detail::fail("putalpha needs an L image of the same size");
  const Image result = image.convert(image.channels() < 3 ? "LA" : "RGBA");
  result.pixels().slice(2, -1).copy_(alpha.pixels());
  image.become(result);
}

// `front` where the mask is set, and `back` elsewhere.
inline Image composite(const Image& front, const Image& back, const Image& mask) {
  const Image result = back.copy();
  paste(result, front, {0, 0}, mask);
  return result;
}

// The fraction is cut off, where cv::addWeighted rounds.
inline Image blend(const Image& a, const Image& b, double part_of_b) {
  detail::require_alike(a, b, "blend");
  const torch::Tensor start = a.pixels().to(torch::kFloat);
  return a.with_pixels(
      b.pixels().to(torch::kFloat).sub_(start).mul_(part_of_b).add_(start).clamp_(0, 255).to(torch::kByte));
}

inline Image alpha_composite(const Image& back, const Image& front) {
  detail::require_alike(back, front, "alpha_composite");
  if (!back.has_alpha()) detail::fail("alpha_composite needs images with an alpha channel");
  const Image result = back.copy();
  const int64_t last = back.channels() - 1;
  const uint8_t* in = detail::bytes_of(front.pixels());
  for (uint8_t *out = detail::bytes_of(result.pixels()), *end = out + back.pixels().numel(); out != end;
       out += last + 1, in += last + 1) {
    if (in[last] == 0) continue;
    // The weights have seven bits of fraction.
    const uint32_t opacity = in[last] * 255u + out[last] * (255u - in[last]);
    const uint32_t weight = in[last] * 255u * 255 * 128 / opacity;
    for (int64_t c = 0; c < last; ++c) {
      out[c] = static_cast<uint8_t>(
          detail::in_255ths(in[c] * weight + out[c] * (255 * 128 - weight) + 128 * 128) >> 7);
    }
    out[last] = static_cast<uint8_t>(detail::in_255ths(opacity + 128));
  }
  return result;
}

// ImageOps.expand. `border` is one width, or left and top, or left, top, right and bottom.
inline Image expand(const Image& image, at::IntArrayRef border, const Colour& colour = 0) {
  if (border.empty() || border.size() == 3 || border.size() > 4)
    detail::fail("a border is one, two or four numbers");
  const auto side = [&](size_t at) { return border[at % border.size()]; };
  const Image page = new_image(
      image.mode(), {side(0) + image.width() + side(2), side(1) + image.height() + side(3)}, colour);
  paste(page, image, {side(0), side(1)});
  return page;
}

// ImageDraw's rectangle. The box holds its right and bottom edges, and the outline grows inwards.
inline void draw_rectangle(const Image& image, at::ArrayRef<double> box, const Colour& fill,
                           const Colour& outline, int64_t width = 1) {
  if (box.size() != 4 || box[2] < box[0] || box[3] < box[1]) {
    detail::fail("rectangle: the box is left, top, right and bottom, in rising order");
  }
  const auto left = static_cast<int64_t>(box[0]), top = static_cast<int64_t>(box[1]);
  const auto right = static_cast<int64_t>(box[2]) + 1, bottom = static_cast<int64_t>(box[3]) + 1;
  if (!fill.is_none()) detail::region(image, left, top, right, bottom).copy_(fill.pixel_of(image));
  if (width < 1 || (outline.is_none() && !fill.is_none())) return;
  const torch::Tensor ink = (outline.is_none() ? Colour("white") : outline).pixel_of(image);
  if (!fill.is_none() && ink.equal(fill.pixel_of(image))) return;
  detail::region(image, left, top, right, top + width).copy_(ink);
  detail::region(image, left, bottom - width, right, bottom).copy_(ink);
  // Where the two bands above overlap, Pillow draws the sides upwards.
  const int64_t from = top + width, to = bottom - width;
  for (const int64_t x : {left, right - width}) {
    detail::region(image, x, from <= to ? from : to + 1, x + width, from <= to ? to : from + 1).copy_(ink);
  }
}

}  // namespace torchxref
