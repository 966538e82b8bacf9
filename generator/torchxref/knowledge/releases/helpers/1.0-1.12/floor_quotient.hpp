// Python's `//` on tensors. This release's own division does not round down.
inline torch::Tensor floor_quotient(const torch::Tensor& x, const torch::Tensor& y) {
  const auto a = promoted(x, y), b = promoted(y, x), rest = a.fmod(b);
  const auto overshoots = rest.ne(0).__and__(rest.lt(0).ne(b.lt(0))).to(a.scalar_type());
  if (!at::isFloatingType(a.scalar_type())) return whole_quotient(a - rest, b) - overshoots;
  return torch::where(b.eq(0), a / b, ((a - rest) / b).round() - overshoots);
}

inline torch::Tensor floor_quotient(const torch::Tensor& x, torch::Scalar y) {
  return floor_quotient(x, torch::full({}, y, (y.isFloatingPoint() ? floating(x) : x).options()));
}

inline torch::Tensor floor_quotient(torch::Scalar x, const torch::Tensor& y) {
  return floor_quotient(torch::full({}, x, (x.isFloatingPoint() ? floating(y) : y).options()), y);
}
