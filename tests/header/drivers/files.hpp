#pragma once

#include "protocol.hpp"

#include <torch/csrc/jit/serialization/pickle.h>

std::string read_file(const Words& args) {
  torchxref::Metadata metadata;
  const auto tensors = torchxref::load_safetensors(args[0], &metadata);
  Words pairs;
  for (const auto& [key, value] : metadata) pairs.push_back(list({hex(key), hex(value)}));
  return list({described(tensors), list(pairs)});
}

std::string copy_file(const Words& args) {
  torchxref::Metadata metadata;
  const auto tensors = torchxref::load_safetensors(args[0], &metadata);
  torchxref::save_safetensors(tensors, args[1], metadata);
  return "null";
}

std::string read_checkpoint(const Words& args) {
  auto tensors = torchxref::load_checkpoint(args[0], args[1]);
  // A damaged file can describe a vast tensor whose strides are 0.
  for (auto& [name, tensor] : tensors) {
    if (tensor.nbytes() > tensor.storage().nbytes() + 100'000) tensor = torch::zeros(0);
  }
  return described(tensors);
}

torchxref::StateDict awkward_tensors(const std::string& kind) {
  const auto grid = torch::arange(6.0).reshape({2, 3});
  if (kind == "undefined") return {{"a", torch::Tensor()}};
  if (kind == "sparse") return {{"a", grid.to_sparse()}};
  if (kind == "complex128") return {{"a", grid.to(torch::kComplexDouble)}};
  if (kind == "reserved") return {{"__metadata__", grid}};
  if (kind == "latin-1") return {{"caf\xe9", grid}};
  if (kind == "meta") return {{"a", grid}, {"b", grid.to(torch::kMeta)}};
  return {{"grid", grid},
          {"tied", grid},
          {"transposed", grid.t()},
          {"column", grid.select(1, 1)},
          {"expanded", grid[1].expand({2, 3})},
          {"conjugate", torch::complex(grid, grid).conj()},
          {"with_grad", grid.clone().requires_grad_() * 2}};
}

struct Part : torch::nn::Module {};

// The twin of Net in test_state_dict.py, with zeros for weights.
struct NetImpl : torch::nn::Module {
  NetImpl() {
    const auto embed = register_module("embed", std::make_shared<Part>());
    const auto table = embed->register_parameter("weight", torch::zeros({4, 3}));
    const auto norm = register_module("norm", std::make_shared<Part>());
    norm->register_parameter("weight", torch::zeros(3));
    norm->register_buffer("running_mean", torch::zeros(3));
    norm->register_buffer("num_batches_tracked", torch::zeros({}, torch::kLong));
    const auto head = register_module("head", std::make_shared<Part>());
    head->register_parameter("weight", table);
    head->register_parameter("bias", torch::Tensor(), /*requires_grad=*/false);
  }
};
TORCH_MODULE(Net);

// path, where to save the weights afterwards, prefix, strict, names to ignore, and each name with its new one
std::string load_net(const Words& args) {
  Net net;
  auto options =
      torchxref::LoadOptions().prefix(args[2]).strict(args[3] == "True").ignore(split(args[4], ','));
  for (size_t at = 5; at + 1 < args.size(); at += 2) options.rename()[args[at]] = args[at + 1];
  torchxref::IncompatibleKeys keys;
  try {
    keys = torchxref::load_state_dict(net, args[0], options);
  } catch (const c10::Error&) {
    torchxref::save_safetensors(torchxref::state_dict(net), args[1]);
    throw;
  }
  torchxref::save_safetensors(torchxref::state_dict(net), args[1]);
  for (const auto& parameter : net->parameters()) {
    TORCH_CHECK(parameter.requires_grad() && parameter.is_leaf());
  }
  for (auto* names : {&keys.missing_keys, &keys.unexpected_keys}) {
    for (auto& name : *names) name = "\"" + name + "\"";
  }
  return list({list(keys.missing_keys), list(keys.unexpected_keys)});
}

// A module with one long vector under two names.
std::string load_long_vector(const Words& args) {
  torch::nn::Module module;
  module.register_parameter("b", module.register_parameter("a", torch::zeros(600'000)));
  torchxref::load_state_dict(module, args[0]);
  torchxref::save_safetensors(torchxref::state_dict(module), args[0] + ".after");
  return "null";
}

// Whether autograd notices that loading changed a weight which it had saved.
std::string backward_after_load(const Words& args) {
  Net net;
  const auto loss = net->parameters()[0].pow(2).sum();
  torchxref::load_state_dict(net, args[0]);
  loss.backward();
  return "null";
}

std::string save_with_libtorch(const Words& args) {
  c10::Dict<std::string, torch::Tensor> tensors;
  tensors.insert("a", torch::arange(12.0).reshape({3, 4}));
  const auto bytes = torch::jit::pickle_save(tensors);
  std::ofstream(args[0], std::ios::binary).write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  return "null";
}

const Commands kFileCommands{
    {"read", read_file},
    {"copy", copy_file},
    {"save",
     [](const Words& args) {
       return torchxref::save_safetensors(awkward_tensors(args[0]), args[1]), "null";
     }},
    {"checkpoint", read_checkpoint},
    {"pickle_save", save_with_libtorch},
    {"load", load_net},
    {"load_long_vector", load_long_vector},
    {"backward_after_load", backward_after_load},
};
