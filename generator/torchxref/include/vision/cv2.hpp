// What Python's cv2 does round each call of OpenCV: it converts the arguments, and returns the output.
#pragma once

#include <vector>

#include <torch/types.h>
#include <opencv2/core.hpp>

#include "../errors.hpp"
#include "mat.hpp"

namespace torchxref {

// output_of([&](cv::Mat& out) { cv::flip(to_mat(image), out, 1); })
template <class Call>
torch::Tensor output_of(Call call) {
  cv::Mat out;
  call(out);
  return from_mat(out);
}

// An undefined tensor for an empty Mat, where cv2.imread gives None.
inline torch::Tensor from_mat_or_none(const cv::Mat& mat) {
  return mat.empty() ? torch::Tensor() : from_mat(mat);
}

// For a call that draws into its argument. cv2 refuses an array that it would have to copy.
template <class Call>
torch::Tensor drawn_on(const torch::Tensor& image, Call call) {
  cv::Mat page = to_mat(image);
  if (page.data != image.data_ptr())
    detail::fail("OpenCV cannot draw into this layout; make it contiguous first");
  call(page);
  return image;
}

// A call's `dst`. OpenCV writes into it only where it has the result's size and type.
inline torch::Tensor written_into(const torch::Tensor& target, const torch::Tensor& result) {
  const cv::Mat values = to_mat(result), before = to_mat(target);
  if (before.size != values.size || before.type() != values.type()) return result;
  return drawn_on(target, [&](cv::Mat& page) { values.copyTo(page); });
}

// An empty Mat for None, which stands for no mask or the default kernel.
inline cv::Mat to_mat_or_none(const c10::optional<torch::Tensor>& array) {
  return array && array->defined() ? to_mat(*array) : cv::Mat();
}

inline std::vector<cv::Mat> to_mats(const std::vector<torch::Tensor>& arrays) {
  std::vector<cv::Mat> mats;
  for (const torch::Tensor& array : arrays) mats.push_back(to_mat(array));
  return mats;
}

// The width comes first.
inline cv::Size to_size(at::IntArrayRef pair) {
  if (pair.size() != 2) detail::fail("OpenCV needs two numbers here, and got " + detail::list_text(pair));
  return {static_cast<int>(pair[0]), static_cast<int>(pair[1])};
}

inline cv::Point to_point(at::IntArrayRef pair) { return to_size(pair); }

inline cv::Point2f to_real_point(at::ArrayRef<double> pair) {
  if (pair.size() != 2) detail::fail("OpenCV needs two numbers for a point");
  return {static_cast<float>(pair[0]), static_cast<float>(pair[1])};
}

// The left, the top, the width and the height.
inline cv::Rect to_rect(at::IntArrayRef box) {
  if (box.size() != 4) detail::fail("OpenCV needs four numbers here, and got " + detail::list_text(box));
  return {to_point(box.slice(0, 2)), to_size(box.slice(2))};
}

inline std::vector<int> to_ints(at::IntArrayRef numbers) { return {numbers.begin(), numbers.end()}; }

// A colour. The channels that it does not name are 0.
inline cv::Scalar to_scalar(at::ArrayRef<double> values) {
  if (values.size() > 4) detail::fail("a cv::Scalar has four numbers at most");
  cv::Scalar scalar;
  for (size_t i = 0; i < values.size(); ++i) scalar[static_cast<int>(i)] = values[i];
  return scalar;
}

// A number beside an image in cv2.add and its kin. There, one number is for each channel.
inline cv::Scalar to_operand(at::ArrayRef<double> values) {
  return values.size() == 1 ? cv::Scalar::all(values[0]) : to_scalar(values);
}

// The tuple that cv2 gives.
inline std::vector<int64_t> numbers_of(cv::Point point) { return {point.x, point.y}; }
inline std::vector<double> numbers_of(cv::Point2f point) { return {point.x, point.y}; }
inline std::vector<int64_t> numbers_of(cv::Rect box) { return {box.x, box.y, box.width, box.height}; }
inline std::vector<double> numbers_of(cv::Scalar colour) {
  return {colour[0], colour[1], colour[2], colour[3]};
}

}  // namespace torchxref
