// Python's `torch.tensor(items)`, which makes floats of an empty list.
inline torch::Tensor tensor_of_ints(const std::vector<int64_t>& items, torch::TensorOptions options = {}) {
  return items.empty() ? torch::empty({0}, options) : torch::tensor(items, options.dtype(torch::kLong));
}
