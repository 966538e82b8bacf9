// The functions of cv2.dnn that stand round a model, without OpenCV's dnn module.
#pragma once

#include <algorithm>
#include <vector>

#include <torch/types.h>
#include <opencv2/imgproc.hpp>

#include "../errors.hpp"
#include "cv2.hpp"

namespace torchxref::cv2 {

// Resizes, swaps red and blue, subtracts the mean and only then scales. Gives float32 as [N, C, H, W].
// A size of {0, 0} is the first image's. With `crops`, an image keeps its proportions and loses its edges.
inline torch::Tensor blob_from_images(const std::vector<torch::Tensor>& images, double scale = 1,
                                      at::IntArrayRef new_size = {0, 0}, at::ArrayRef<double> mean = {},
                                      bool swaps = false, bool crops = false) {
  if (images.empty()) detail::fail("blob_from_images: there is no image");
  const cv::Size size = to_size(new_size) == cv::Size() ? to_mat(images[0]).size() : to_size(new_size);
  const int channels = images[0].dim() == 3 ? static_cast<int>(images[0].size(2)) : 1;
  const auto count = static_cast<int64_t>(images.size());
  const torch::Tensor blob = torch::empty({count, channels, size.height, size.width}, torch::kFloat);
  for (int64_t at = 0; at < count; ++at) {
    const cv::Mat image = to_mat(images[static_cast<size_t>(at)]);
    if (image.channels() != channels || channels > 4) {
      detail::fail("blob_from_images: the images need the same channels, and four at most");
    }
    cv::Mat fitted;
    if (crops && image.size() != size) {
      const float factor =
          std::max(size.width / static_cast<float>(image.cols), size.height / static_cast<float>(image.rows));
      cv::resize(image, fitted, {}, factor, factor);
      fitted = fitted({cv::Point((fitted.cols - size.width) / 2, (fitted.rows - size.height) / 2), size});
    } else {
      cv::resize(image, fitted, size);
    }
    const torch::Tensor pixels = from_mat(fitted).reshape({size.height, size.width, channels});
    for (int channel = 0; channel < channels; ++channel) {
      const int source = swaps && channels > 2 && channel < 3 ? 2 - channel : channel;
      blob[at][channel].copy_(pixels.select(2, source)).sub_(to_scalar(mean)[channel]).mul_(scale);
    }
  }
  return blob;
}

// A box is the left, the top, the width and the height. Gives the kept boxes' indices as int32, best first.
// `most` limits the candidates, and 0 means all.
inline torch::Tensor nms_boxes(const torch::Tensor& boxes, const torch::Tensor& scores, double least_score,
                               double most_overlap, int64_t most = 0) {
  const int64_t count = scores.numel();
  if (boxes.numel() != 4 * count) detail::fail("nms_boxes: each box needs four numbers and one score");
  const torch::Tensor numbers = boxes.cpu().to(torch::kDouble).contiguous();
  const torch::Tensor chances = scores.cpu().to(torch::kFloat).contiguous();
  const auto* score = static_cast<const float*>(chances.data_ptr());
  const auto box = [all = static_cast<const double*>(numbers.data_ptr())](int at) {
    return cv::Rect2d(all[4 * at], all[4 * at + 1], all[4 * at + 2], all[4 * at + 3]);
  };
  std::vector<int> candidates, kept;
  for (int at = 0; at < count; ++at) {
    if (score[at] > static_cast<float>(least_score)) candidates.push_back(at);
  }
  std::stable_sort(candidates.begin(), candidates.end(), [&](int a, int b) { return score[a] > score[b]; });
  if (most > 0) candidates.resize(std::min(candidates.size(), static_cast<size_t>(most)));
  for (const int candidate : candidates) {
    const auto is_apart = [&](int better) {
      return 1 - static_cast<float>(cv::jaccardDistance(box(candidate), box(better))) <=
             static_cast<float>(most_overlap);
    };
    if (std::all_of(kept.begin(), kept.end(), is_apart)) kept.push_back(candidate);
  }
  const torch::Tensor result = torch::empty({static_cast<int64_t>(kept.size())}, torch::kInt);
  std::copy(kept.begin(), kept.end(), static_cast<int*>(result.data_ptr()));
  return result;
}

}  // namespace torchxref::cv2
