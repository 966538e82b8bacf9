// Python's `x.movedim(source, destination)`.
inline torch::Tensor moved(torch::Tensor x, int64_t source, int64_t destination) {
  source += source < 0 ? x.dim() : 0;
  destination += destination < 0 ? x.dim() : 0;
  const int64_t step = destination < source ? -1 : 1;
  for (int64_t dim = source; dim != destination; dim += step) x = x.transpose(dim, dim + step);
  return x;
}
