#include <algorithm>

// `made`, with its dimensions in memory in the order of `x`'s. This release makes every copy contiguous.
inline torch::Tensor laid_out_like(const torch::Tensor& made, const torch::Tensor& x) {
  if (x.is_sparse() || x.is_contiguous()) return made;
  std::vector<int64_t> order(x.dim()), back(x.dim());
  for (int64_t dim = 0; dim < x.dim(); ++dim) {
    if (x.stride(dim) == 0) return made;
    order[dim] = dim;
  }
  std::stable_sort(order.begin(), order.end(), [&](int64_t a, int64_t b) { return x.stride(a) > x.stride(b); });
  for (int64_t dim = 0; dim < x.dim(); ++dim) back[order[dim]] = dim;
  return made.permute(order).contiguous().permute(back);
}
