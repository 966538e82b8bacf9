// Pillow's Image.open and save, and cv2.imencode, through OpenCV's codecs.
#pragma once

#include <string>
#include <tuple>
#include <vector>

#include <opencv2/imgcodecs.hpp>

#include "../files/streams.hpp"
#include "../python/strings.hpp"
#include "cv2.hpp"
#include "image.hpp"
#include "mat.hpp"

namespace torchxref {

namespace detail {

// RGB to BGR or back. Alpha stays last.
inline cv::Mat with_red_and_blue_swapped(const cv::Mat& mat) {
  if (mat.channels() < 3) return mat;
  cv::Mat swapped(mat.rows, mat.cols, mat.type());
  const int from_and_to[] = {0, 2, 1, 1, 2, 0, 3, 3};
  cv::mixChannels(&mat, 1, &swapped, 1, from_and_to, static_cast<size_t>(mat.channels()));
  return swapped;
}

// The mode in which Pillow opens a PNG or a JPEG. Empty for other formats.
inline std::string pillow_mode(const std::string& bytes) {
  const auto byte = [&](size_t at) -> size_t {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
  };
  if (starts_with(bytes, "\x89PNG")) {
    const size_t bits = byte(24), kind = byte(25);
    if (kind == 0) return bits == 1 ? "1" : bits == 16 ? "I;16" : "L";
    return kind == 2 ? "RGB" : kind == 3 ? "P" : kind == 4 && bits == 8 ? "LA" : "RGBA";
  }
  if (!starts_with(bytes, "\xFF\xD8")) return "";
  for (size_t at = 2; byte(at) == 0xFF;
       at += byte(at + 1) == 0xFF ? 1 : 2 + byte(at + 2) * 256 + byte(at + 3)) {
    const bool starts_frame = byte(at + 1) >= 0xC0 && byte(at + 1) <= 0xC2;
    if (starts_frame) return byte(at + 9) == 1 ? "L" : byte(at + 9) == 3 ? "RGB" : "CMYK";
  }
  return "";
}

// OpenCV fills the rest of a cut JPEG with grey, where Pillow throws. Only a thumbnail ends before the last
// scan.
inline bool is_cut_jpeg(const std::string& bytes) {
  return starts_with(bytes, "\xFF\xD8") &&
         bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA")) == std::string::npos;
}

// The orientation in a JPEG's or a PNG's EXIF block, which is a small TIFF file. 1 means upright.
inline int exif_orientation(const std::string& bytes) {
  for (const std::string& mark : {std::string("Exif\0\0", 6), std::string("eXIf")}) {
    const size_t found = bytes.find(mark), start = found + mark.size();
    const std::string order = found == std::string::npos ? "" : bytes.substr(start, 2);
    if (order != "II" && order != "MM") continue;
    const auto number = [&](size_t at, size_t width) {
      size_t value = 0;
      for (size_t i = 0; i < width && start + at + width <= bytes.size(); ++i) {
        value =
            value << 8 | static_cast<unsigned char>(bytes[start + at + (order == "MM" ? i : width - 1 - i)]);
      }
      return value;
    };
    // A count, and then twelve bytes for each tag.
    for (size_t table = number(4, 4), tag = 0; tag < number(table, 2); ++tag) {
      if (number(table + 2 + 12 * tag, 2) == 0x0112)
        return static_cast<int>(number(table + 10 + 12 * tag, 2));
    }
  }
  return 1;
}

}  // namespace detail

// Image.open(path), and then convert(mode) if one is given. Unlike cv::imread, it gives RGB and ignores
// EXIF's orientation. A palette, and any format but PNG and JPEG, needs a mode, as OpenCV does not tell the
// file's own.
inline Image open_image(const std::string& path, const std::string& mode = "") {
  detail::InputFile file(path);
  detail::refuse_stand_ins(file);
  if (file.size() > INT32_MAX) file.refuse("it is over 2 GB");
  std::string bytes = file.text(file.size());
  if (bytes.empty() || detail::is_cut_jpeg(bytes)) file.refuse("it is cut short");
  cv::Mat mat;
  try {
    mat = cv::imdecode(cv::Mat(1, static_cast<int>(bytes.size()), CV_8U, bytes.data()), cv::IMREAD_UNCHANGED);
  } catch (const cv::Exception& error) {
    file.refuse("OpenCV says: " + error.err);
  }
  if (mat.empty()) file.refuse("it is cut short, or no image that OpenCV can read");
  const std::string own_mode = detail::pillow_mode(bytes);
  if (mat.depth() != CV_8U)
    file.refuse("it has more than 8 bits to a value; read it with cv::imread and from_mat");
  if (own_mode == "CMYK") file.refuse("it is CMYK, which OpenCV converts otherwise than Pillow");
  Image image(from_mat(detail::with_red_and_blue_swapped(mat)));
  image.origin.orientation = detail::exif_orientation(bytes);
  if (!mode.empty()) return mode == image.mode() ? image : image.convert(mode);
  if (own_mode.empty() || own_mode == "P" || own_mode == "1") {
    file.refuse(
        "Pillow may give its palette's indices or its bits, which OpenCV cannot; pass a mode, such as "
        "\"RGB\"");
  }
  if (own_mode != image.mode()) image = image.convert(own_mode);
  image.origin.is_unread_jpeg = detail::starts_with(bytes, "\xFF\xD8");
  return image;
}

// image.save(path), for L, RGB and RGBA. `quality` is a JPEG's. Without a `format`, the ending names it.
inline void save_image(const Image& image, const std::string& path, int quality = 75,
                       const std::string& format = "") {
  const size_t dot = path.rfind('.');
  const std::string ending = lower(!format.empty()            ? "." + format
                                   : dot == std::string::npos ? ""
                                                              : path.substr(dot));
  const std::string mode = image.mode();
  const bool is_jpeg = ending == ".jpg" || ending == ".jpeg";
  if (mode == "F" || mode == "LA" || mode == "YCbCr" || (mode == "RGBA" && is_jpeg)) {
    detail::fail("cannot save " + path + " in the mode " + mode + "; convert it first");
  }
  std::vector<unsigned char> bytes;
  try {
    const auto options = is_jpeg ? std::vector<int>{cv::IMWRITE_JPEG_QUALITY, quality} : std::vector<int>();
    const cv::Mat mat = detail::with_red_and_blue_swapped(to_mat(image.pixels()));
    if (!cv::imencode(ending, mat, bytes, options)) detail::fail("cannot save " + path);
  } catch (const cv::Exception& error) {
    detail::fail("cannot save " + path + ": OpenCV says: " + error.err);
  }
  detail::OutputFile file(path);
  file.write(bytes.data(), static_cast<int64_t>(bytes.size()));
  file.finish();
}

namespace cv2 {

// Whether it worked, and the file's bytes. `ending` is such as ".png".
inline std::tuple<bool, torch::Tensor> imencode(const std::string& ending, const torch::Tensor& image,
                                                at::IntArrayRef options = {}) {
  std::vector<unsigned char> bytes;
  const bool worked = cv::imencode(ending, to_mat(image), bytes, to_ints(options));
  return {worked, torch::from_blob(bytes.data(), {static_cast<int64_t>(bytes.size())}, torch::kByte).clone()};
}

}  // namespace cv2

}  // namespace torchxref
