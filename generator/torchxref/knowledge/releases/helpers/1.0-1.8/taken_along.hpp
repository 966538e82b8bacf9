// Today's `take_along_dim`: a `gather` whose other dimensions broadcast.
inline torch::Tensor taken_along(const torch::Tensor& x, const torch::Tensor& indices, int64_t dim) {
  if (x.dim() != indices.dim()) throw std::invalid_argument("take_along_dim: the ranks differ");
  dim = at::maybe_wrap_dim(dim, x.dim());
  auto sizes = x.sizes().vec();
  for (int64_t other = 0; other < x.dim(); ++other) {
    if (other != dim && sizes[other] == 1) sizes[other] = indices.size(other);
  }
  const auto whole = x.expand(sizes);
  sizes[dim] = indices.size(dim);
  return whole.gather(dim, indices.expand(sizes));
}
