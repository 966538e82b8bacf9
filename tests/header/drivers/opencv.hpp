#pragma once

#include "protocol.hpp"

// OpenCV comes after a first torchxref.hpp, as it does where a reader's headers include each other.
#include <opencv2/imgcodecs.hpp>

#include <torchxref.hpp>

// A checkpoint of one view. The Mat is read by OpenCV, after the tensor has gone.
std::string through_a_mat(const Words& args) {
  cv::Mat mat;
  bool is_shared = false;
  {
    const auto tensor = torchxref::load_checkpoint(args[0]).at("");
    mat = torchxref::to_mat(tensor);
    is_shared = mat.data == tensor.data_ptr();
  }
  const cv::Mat packed = mat.clone();
  const auto back = torchxref::from_mat(mat);
  mat.create(40, 40, CV_8U);  // Lets go of the buffer, and takes another.
  mat = 0;
  return list({is_shared ? "true" : "false", std::to_string(packed.channels()),
               hex(packed.data, packed.total() * packed.elemSize()), described({{"", back}})});
}

// Each tensor outlives its Mat. Sanitized code reads them, since LibTorch's own is not.
std::string regions(const Words&) {
  torchxref::StateDict tensors;
  {
    std::vector<uint8_t> bytes(4 * 5 * 3);
    std::iota(bytes.begin(), bytes.end(), 0);
    const cv::Mat wrapper(4, 5, CV_8UC3, bytes.data()), owner = wrapper.clone();
    tensors["wrapped"] = torchxref::from_mat(wrapper(cv::Rect(1, 2, 3, 2)));
    tensors["region"] = torchxref::from_mat(owner(cv::Rect(1, 2, 3, 2)));
    tensors["diagonal"] = torchxref::from_mat(owner.diag());
    tensors["whole"] = torchxref::from_mat(owner);
    tensors["region"][0][0][0] = 200;
  }
  for (const auto& [name, tensor] : tensors) hex(tensor.data_ptr(), 3);
  return described(tensors);
}

std::string resize_under_a_mat(const Words&) {
  const auto tensor = torch::ones({2, 2});
  const cv::Mat mat = torchxref::to_mat(tensor);
  tensor.resize_({100, 100});
  return "null";
}

// The path, the mode, and perhaps where to save it.
std::string open_and_save(const Words& args) {
  const auto image = torchxref::open_image(args[0], args[1]);
  if (args.size() > 2) torchxref::save_image(image, args[2]);
  return described({{image.mode(), image.array()}});
}

std::string open_upright(const Words& args) {
  return described({{"", torchxref::upright(torchxref::open_image(args[0], "RGB")).array()}});
}

std::string open_small(const Words& args) {
  const auto image = torchxref::open_image(args[0], args[1]);
  torchxref::thumbnail(image, integers(args[2]));
  return described({{"", image.array()}});
}

const Commands kOpenCvCommands{
    {"through_a_mat", through_a_mat},
    {"regions", regions},
    {"resize_under_a_mat", resize_under_a_mat},
    {"from_no_mat", [](const Words&) { return described({{"", torchxref::from_mat(cv::Mat())}}); }},
    {"open", open_and_save},
    {"open_upright", open_upright},
    {"open_small", open_small},
};
