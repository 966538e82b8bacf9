// The same matrices, with each column together in memory, as today's solvers leave them.
inline torch::Tensor by_columns(const torch::Tensor& x) {
  return x.transpose(-1, -2).contiguous().transpose(-1, -2);
}

inline std::tuple<torch::Tensor, torch::Tensor> by_columns(const std::tuple<torch::Tensor, torch::Tensor>& pair) {
  return std::make_tuple(by_columns(std::get<0>(pair)), by_columns(std::get<1>(pair)));
}
