#include <set>

// Python's `x.squeeze(dims)`, for several dimensions.
inline torch::Tensor squeezed(torch::Tensor x, const std::vector<int64_t>& dims) {
  std::set<int64_t> rising;
  for (const int64_t dim : dims) rising.insert(dim < 0 ? dim + x.dim() : dim);
  for (auto dim = rising.rbegin(); dim != rising.rend(); ++dim) x = x.squeeze(*dim);
  return x;
}
