// Python's `module.named_buffers()`.
inline auto buffers_by_name(const torch::nn::Module& module, bool recurse = true) {
  return distinct_tensors(module.named_buffers(recurse));
}
