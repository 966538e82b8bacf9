// A cv::Mat and a tensor on the same memory, which lives as long as either does.
#pragma once

#include <string>
#include <vector>

#include <torch/types.h>
#include <opencv2/core.hpp>

#include "../errors.hpp"
#include "../files/stored_tensor.hpp"
#include "../release.hpp"

namespace torchxref {

namespace detail {

// In the order of OpenCV's depths, from CV_8U to CV_16F.
constexpr const char* kDepthNames[] = {"Byte", "Char", "UInt16", "Short", "Int", "Float", "Double", "Half"};

// OpenCV counts the Mats on a buffer, and calls deallocate after the last.
struct TensorKeeper final : cv::MatAllocator {
  cv::UMatData* allocate(int, const int*, int, void*, size_t*, cv::AccessFlag,
                         cv::UMatUsageFlags) const override {
    return nullptr;  // A Mat that needs a new buffer asks OpenCV's own allocator.
  }
  bool allocate(cv::UMatData*, cv::AccessFlag, cv::UMatUsageFlags) const override { return false; }
  void deallocate(cv::UMatData* buffer) const override {
    delete static_cast<torch::Tensor*>(buffer->userdata);
    delete buffer;
  }
};

inline cv::Mat keeping(cv::Mat mat, const torch::Tensor& tensor) {
  static const auto* keeper = new TensorKeeper;  // Never freed, since a static Mat may outlive it.
  tensor.storage().unsafeGetStorageImpl()->set_resizable(false);  // Or resize_() could move the memory.
  mat.u = new cv::UMatData(keeper);
  mat.u->data = mat.u->origdata = mat.data;
  mat.u->size = static_cast<size_t>(mat.dataend - mat.datastart);
  mat.u->userdata = new torch::Tensor(tensor);
  mat.u->refcount = 1;
  return mat;
}

// A Mat's rows may lie apart, but not the values within a row.
inline bool has_whole_rows(const torch::Tensor& image) {
  return image.select(0, 0).is_contiguous() &&
         (image.size(0) == 1 || image.stride(0) >= image.numel() / image.size(0));
}

}  // namespace detail

// The array that Python's cv2 would give: [rows, cols], or [rows, cols, channels]. A region keeps its
// strides. A Mat that only wraps someone else's memory cannot keep it alive, and so is copied.
inline torch::Tensor from_mat(const cv::Mat& mat) {
  if (mat.dims == 0) detail::fail("from_mat: the Mat is empty, as cv::imread leaves it for a wrong path");
  const auto dtype =
      mat.depth() < 8 ? detail::dtype_named(detail::kDepthNames[mat.depth()]) : at::ScalarType::Undefined;
  if (dtype == at::ScalarType::Undefined)
    detail::fail("from_mat: this LibTorch lacks the Mat's depth; convert it first");
  const cv::Mat owner = mat.u || mat.empty() ? mat : mat.clone();
  std::vector<int64_t> shape, strides;
  for (int i = 0; i < owner.dims; ++i) {
    shape.push_back(owner.size[i]);
    strides.push_back(static_cast<int64_t>(owner.step[i] / owner.elemSize1()));
  }
  if (owner.channels() > 1) shape.push_back(owner.channels()), strides.push_back(1);
  const auto options = torch::TensorOptions().dtype(dtype);
  if (owner.empty()) return torch::empty(shape, options);
  return torch::from_blob(owner.data, shape, strides, [owner](void*) {}, options);
}

// The Mat that Python's cv2 would make of such an array. It shares the memory of a tensor on the CPU whose
// rows are whole, and otherwise has a copy. A vector becomes a column, and more than three dimensions stay as
// they are. OpenCV has no int64, so that becomes a copy as int32.
inline cv::Mat to_mat(const torch::Tensor& tensor) {
  if (tensor.scalar_type() == torch::kLong) return to_mat(tensor.to(torch::kInt));
  int depth = 0;
  while (depth < 8 && std::string(c10::toString(tensor.scalar_type())) != detail::kDepthNames[depth]) ++depth;
  if (depth == 8) {
    detail::fail(std::string("to_mat: OpenCV has no ") + c10::toString(tensor.scalar_type()) +
                 "; convert to kUInt8, kInt32 or kFloat32 first");
  }
  torch::Tensor held = tensor.detach().cpu();
  while (held.dim() < 2) held = held.unsqueeze(-1);
  std::vector<int> sizes;
  for (const int64_t size : held.sizes()) {
    if (size > INT32_MAX)
      detail::fail("to_mat: " + detail::list_text(held.sizes()) + " is too large for a Mat");
    sizes.push_back(static_cast<int>(size));
  }
  const bool has_channels = held.dim() == 3 && sizes[2] >= 1 && sizes[2] <= CV_CN_MAX;
  const int type = CV_MAKETYPE(depth, has_channels ? sizes[2] : 1),
            dims = static_cast<int>(sizes.size()) - has_channels;
  if (held.numel() == 0) return cv::Mat(dims, sizes.data(), type);
#if TORCHXREF_RELEASE >= 110
  held = held.resolve_neg();
#endif
  if (dims > 2 || !detail::has_whole_rows(held)) held = held.contiguous();
  if (held.is_contiguous()) return detail::keeping(cv::Mat(dims, sizes.data(), type, held.data_ptr()), held);
  const auto row_bytes = static_cast<size_t>(held.stride(0)) * static_cast<size_t>(held.element_size());
  return detail::keeping(cv::Mat(sizes[0], sizes[1], type, held.data_ptr(), row_bytes), held);
}

}  // namespace torchxref
