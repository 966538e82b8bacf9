#pragma once

#include "protocol.hpp"

using torchxref::Image;
namespace transforms = torchxref::transforms;

// Each request begins with the operation's name and a file of the tensors "a", "b" and "c".
struct Request {
  Words words;
  torchxref::StateDict tensors;

  explicit Request(const Words& args) : words(args), tensors(torchxref::load_safetensors(args[1])) {}

  bool is(const char* name) const { return words[0] == name; }
  const std::string& text(size_t i) const { return words[i + 2]; }
  double real(size_t i) const { return std::stod(text(i)); }
  int64_t whole(size_t i) const { return std::stoll(text(i)); }
  std::vector<int64_t> size(size_t i) const { return integers(text(i)); }
  torchxref::Filter filter(size_t i) const { return static_cast<torchxref::Filter>(whole(i)); }
  c10::optional<int64_t> limit(size_t i) const {
    return text(i) == "None" ? c10::nullopt : c10::optional(whole(i));
  }
};

// A name, None, or numbers.
torchxref::Colour colour(const std::string& word) {
  if (word == "None") return nullptr;
  return std::isdigit(word[0]) ? torchxref::Colour(integers(word)) : torchxref::Colour(word);
}

Image edited(const Request& r, const Image& image) {
  const auto other = [&](const char* key) { return Image(r.tensors.at(key)); };
  if (r.is("transpose")) return torchxref::turned(image, r.whole(0));
  if (r.is("expand")) return torchxref::expand(image, r.size(0), colour(r.text(1)));
  if (r.is("blend")) return torchxref::blend(image, other("b"), r.real(0));
  if (r.is("alpha_composite")) return torchxref::alpha_composite(image, other("b"));
  if (r.is("contain")) return torchxref::contain(image, r.size(0), r.filter(1));
  if (r.is("fit")) return torchxref::fit(image, r.size(0), r.filter(1));
  if (r.is("pad")) return torchxref::letterbox(image, r.size(0), r.filter(1));
  if (r.is("through_ycbcr")) return image.convert("YCbCr").convert(r.text(0));
  if (r.is("Pad")) return transforms::pad(image, r.size(0), r.size(1), r.text(2));
  // The rest change the image, and its second name must show that.
  const Image same = image;
  if (r.is("thumbnail")) torchxref::thumbnail(image, r.size(0), r.filter(1));
  if (r.is("putalpha")) torchxref::put_alpha(image, other("b"));
  if (r.is("paste")) torchxref::paste(image, other("b"), r.size(0));
  if (r.is("paste_masked")) torchxref::paste(image, other("b"), r.size(0), other("c"));
  if (r.is("rectangle")) {
    torchxref::draw_rectangle(image, {r.real(0), r.real(1), r.real(2), r.real(3)}, colour(r.text(4)),
                              colour(r.text(5)), r.whole(6));
  }
  return same;
}

torch::Tensor on_image(const Request& r) {
  const Image image(r.tensors.at("a"));
  if (r.is("getbbox"))
    return torch::tensor(torchxref::bounding_box(image).value_or(std::vector<int64_t>{-1}));
  if (r.is("convert")) return image.convert(r.text(0)).array();
  if (r.is("crop")) return image.crop(r.real(0), r.real(1), r.real(2), r.real(3)).array();
  if (r.is("resize")) return image.resize(r.whole(0), r.whole(1), r.filter(2)).array();
  if (r.is("resize_box")) {
    return image.resize(r.whole(0), r.whole(1), r.filter(2), {{r.real(3), r.real(4), r.real(5), r.real(6)}})
        .array();
  }
  if (r.is("Resize")) return transforms::resize(image, r.size(0), r.filter(1), r.limit(2)).array();
  if (r.is("CenterCrop")) return transforms::center_crop(image, r.size(0)).array();
  if (r.is("ToTensor")) return transforms::to_tensor(image);
  return r.is("PILToTensor") ? transforms::pil_to_tensor(image) : edited(r, image).array();
}

torch::Tensor on_tensor(const Request& r) {
  const auto& a = r.tensors.at("a");
  if (r.is("Resize")) return transforms::resize(a, r.size(0), r.filter(1), r.limit(2), r.text(3) == "True");
  if (r.is("v2.Resize"))
    return transforms::resize_v2(a, r.size(0), r.filter(1), r.limit(2), r.text(3) == "True");
  if (r.is("CenterCrop")) return transforms::center_crop(a, r.size(0));
  if (r.is("crop")) return transforms::crop(a, r.whole(0), r.whole(1), r.whole(2), r.whole(3));
  if (r.is("ToPILImage")) return transforms::to_pil_image(a).array();
  if (r.is("Pad")) return transforms::pad(a, r.size(0), r.whole(1), r.text(2));
  if (r.is("Grayscale")) return transforms::to_grey(a, r.whole(0));
  if (r.is("ToDtype")) {
    return transforms::convert_dtype(a, r.text(0) == "uint8" ? torch::kByte : torch::kFloat,
                                     r.text(1) == "True");
  }
  if (r.is("make_grid"))
    return torchxref::make_grid(a, r.whole(0), r.whole(1), r.text(2) == "True", {}, 0.25);
  if (r.is("box_convert")) return torchxref::box_convert(a, r.text(0), r.text(1));
  if (r.is("box_area")) return torchxref::box_area(a);
  if (r.is("clip_boxes_to_image")) return torchxref::clip_boxes_to_image(a, r.whole(0), r.whole(1));
  if (r.is("remove_small_boxes")) return torchxref::remove_small_boxes(a, r.real(0));
  if (r.is("masks_to_boxes")) return torchxref::masks_to_boxes(a);
  const auto& b = r.tensors.at("b");
  if (r.is("box_iou")) return torchxref::box_iou(a, b);
  if (r.is("generalized_box_iou")) return torchxref::generalized_box_iou(a, b);
  const auto& c = r.tensors.at("c");
  if (r.is("batched_nms")) return torchxref::batched_nms(a, b, c, r.real(0));
  return transforms::normalize(a, torchxref::tolist<double>(b), torchxref::tolist<double>(c));
}

std::string suppress(const std::string& path, double threshold) {
  const auto tensors = torchxref::load_safetensors(path);
  const auto column_major = tensors.at("boxes").transpose(0, -1).contiguous().transpose(0, -1);
  const auto kept = torchxref::nms(column_major, tensors.at("scores"), threshold);
  Words indices;
  for (int64_t i = 0; i < kept.size(0); ++i) indices.push_back(std::to_string(kept.data_ptr<int64_t>()[i]));
  return list(indices);
}

const Commands kVisionCommands{
    {"image", [](const Words& args) { return described({{"", on_image(Request(args))}}); }},
    {"tensor", [](const Words& args) { return described({{"", on_tensor(Request(args))}}); }},
    {"use_pillow",
     [](const Words& args) { return torchxref::use_pillow(stoi(args[0]), stoi(args[1])), "null"; }},
    {"nms", [](const Words& args) { return suppress(args[0], std::stod(args[1])); }},
};
