// Python's `module.parameters()`.
inline std::vector<torch::Tensor> distinct_parameters(const torch::nn::Module& module, bool recurse = true) {
  return distinct_tensors(module.named_parameters(recurse)).values();
}
