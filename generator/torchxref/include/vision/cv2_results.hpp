// OpenCV's functions whose results are more than one array, each as Python's cv2 gives.
#pragma once

#include <string>
#include <tuple>
#include <vector>

#include <torch/ordered_dict.h>
#include <torch/types.h>
#include <opencv2/imgproc.hpp>

#include "cv2.hpp"

namespace torchxref::cv2 {

using Tensors = std::vector<torch::Tensor>;

// The level that was used, and the image.
inline std::tuple<double, torch::Tensor> threshold(const torch::Tensor& image, double level, double high,
                                                   int kind) {
  cv::Mat result;
  const double chosen = cv::threshold(to_mat(image), result, level, high, kind);
  return {chosen, from_mat(result)};
}

inline std::tuple<torch::Tensor, torch::Tensor> cart_to_polar(const torch::Tensor& x, const torch::Tensor& y,
                                                              bool in_degrees) {
  cv::Mat lengths, angles;
  cv::cartToPolar(to_mat(x), to_mat(y), lengths, angles, in_degrees);
  return {from_mat(lengths), from_mat(angles)};
}

inline std::tuple<torch::Tensor, torch::Tensor> mean_std_dev(const torch::Tensor& image,
                                                             const c10::optional<torch::Tensor>& mask = {}) {
  cv::Mat means, deviations;
  cv::meanStdDev(to_mat(image), means, deviations, to_mat_or_none(mask));
  return {from_mat(means), from_mat(deviations)};
}

// The least and the greatest value, and where each is first, as x and y.
inline std::tuple<double, double, std::vector<int64_t>, std::vector<int64_t>> min_max_loc(
    const torch::Tensor& image, const c10::optional<torch::Tensor>& mask = {}) {
  double least = 0, greatest = 0;
  cv::Point low, high;
  cv::minMaxLoc(to_mat(image), &least, &greatest, &low, &high, to_mat_or_none(mask));
  return {least, greatest, numbers_of(low), numbers_of(high)};
}

// Each pixel's x and y, as [N, 1, 2]. Undefined where there is none.
inline torch::Tensor find_non_zero(const torch::Tensor& image) {
  cv::Mat points;
  cv::findNonZero(to_mat(image), points);
  return from_mat_or_none(points);
}

// cv2.calcHist. `ranges` has a pair for each channel.
inline torch::Tensor histogram(const Tensors& images, at::IntArrayRef channels,
                               const c10::optional<torch::Tensor>& mask, at::IntArrayRef bins,
                               at::ArrayRef<double> ranges) {
  return output_of([&](cv::Mat& counts) {
    cv::calcHist(to_mats(images), to_ints(channels), to_mat_or_none(mask), counts, to_ints(bins),
                 std::vector<float>(ranges.begin(), ranges.end()));
  });
}

// Each contour is int32 as [N, 1, 2]. Without any, the hierarchy is undefined.
inline std::tuple<Tensors, torch::Tensor> find_contours(const torch::Tensor& image, int mode, int method) {
  std::vector<cv::Mat> found;
  cv::Mat hierarchy;
  cv::findContours(to_mat(image), found, hierarchy, mode, method);
  Tensors contours;
  for (const cv::Mat& contour : found) contours.push_back(from_mat(contour));
  return {contours, from_mat_or_none(hierarchy)};
}

// The centre, the two sides, and the angle in degrees.
inline std::tuple<std::vector<double>, std::vector<double>, double> min_area_rect(
    const torch::Tensor& points) {
  const cv::RotatedRect box = cv::minAreaRect(to_mat(points));
  return {numbers_of(box.center), numbers_of(cv::Point2f(box.size)), box.angle};
}

inline torch::Tensor box_points(at::ArrayRef<double> centre, at::ArrayRef<double> sides, double angle) {
  const cv::RotatedRect box(to_real_point(centre), cv::Size2f(to_real_point(sides)),
                            static_cast<float>(angle));
  return output_of([&](cv::Mat& corners) { cv::boxPoints(box, corners); });
}

// The centre and the radius.
inline std::tuple<std::vector<double>, double> min_enclosing_circle(const torch::Tensor& points) {
  cv::Point2f centre;
  float radius = 0;
  cv::minEnclosingCircle(to_mat(points), centre, radius);
  return {numbers_of(centre), radius};
}

inline torch::OrderedDict<std::string, double> moments(const torch::Tensor& shape, bool is_binary = false) {
  const cv::Moments m = cv::moments(to_mat(shape), is_binary);
  return {{"m00", m.m00},   {"m10", m.m10},   {"m01", m.m01},   {"m20", m.m20},   {"m11", m.m11},
          {"m02", m.m02},   {"m30", m.m30},   {"m21", m.m21},   {"m12", m.m12},   {"m03", m.m03},
          {"mu20", m.mu20}, {"mu11", m.mu11}, {"mu02", m.mu02}, {"mu30", m.mu30}, {"mu21", m.mu21},
          {"mu12", m.mu12}, {"mu03", m.mu03}, {"nu20", m.nu20}, {"nu11", m.nu11}, {"nu02", m.nu02},
          {"nu30", m.nu30}, {"nu21", m.nu21}, {"nu12", m.nu12}, {"nu03", m.nu03}};
}

// The number of labels, with the background's, and the labels.
inline std::tuple<int64_t, torch::Tensor> connected_components(const torch::Tensor& mask,
                                                               int connectivity = 8, int type = CV_32S) {
  cv::Mat labels;
  const int count = cv::connectedComponents(to_mat(mask), labels, connectivity, type);
  return {count, from_mat(labels)};
}

// Also each label's box and area, and its centre.
inline std::tuple<int64_t, torch::Tensor, torch::Tensor, torch::Tensor> connected_components_with_stats(
    const torch::Tensor& mask, int connectivity = 8, int type = CV_32S) {
  cv::Mat labels, stats, centres;
  const int count =
      cv::connectedComponentsWithStats(to_mat(mask), labels, stats, centres, connectivity, type);
  return {count, from_mat(labels), from_mat(stats), from_mat(centres)};
}

// cv2.ellipse2Poly, as [N, 2].
inline torch::Tensor ellipse_points(at::IntArrayRef centre, at::IntArrayRef axes, int angle, int from, int to,
                                    int step) {
  std::vector<cv::Point> points;
  cv::ellipse2Poly(to_point(centre), to_size(axes), angle, from, to, step, points);
  return from_mat(cv::Mat(points)).view({-1, 2});
}

// The width and the height, and how far the text reaches below its line.
inline std::tuple<std::vector<int64_t>, int64_t> text_size(const std::string& text, int font, double scale,
                                                           int thickness) {
  int below = 0;
  const cv::Size size = cv::getTextSize(text, font, scale, thickness, &below);
  return {numbers_of(cv::Point(size)), below};
}

}  // namespace torchxref::cv2
