// Python's `module.named_parameters()`.
inline auto parameters_by_name(const torch::nn::Module& module, bool recurse = true) {
  return distinct_tensors(module.named_parameters(recurse));
}
