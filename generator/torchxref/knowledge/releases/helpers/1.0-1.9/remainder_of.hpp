// Python's `number % tensor`. This release's `remainder` takes only a tensor first.
inline torch::Tensor remainder_of(torch::Scalar x, const torch::Tensor& y) {
  const auto divisor = x.isFloatingPoint() ? floating(y) : y;
  return torch::full_like(divisor, x).remainder(divisor);
}
