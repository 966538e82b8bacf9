// Python's `x.amax(dims, keepdim)` or `x.amin(dims, keepdim)`, for several dimensions.
inline torch::Tensor extreme_over(torch::Tensor x, const std::vector<int64_t>& dims, bool keepdim, bool is_max) {
  if (dims.empty()) throw std::invalid_argument("name the dimensions to reduce");
  for (const int64_t dim : dims) x = std::get<0>(is_max ? x.max(dim, true) : x.min(dim, true));
  return keepdim ? x : pytorch::squeezed(x, dims);
}
