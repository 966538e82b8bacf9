// Where NumPy makes floats of integers, they are doubles.
inline torch::Tensor numpy_floats(const torch::Tensor& array) {
  const bool has_fractions = at::isFloatingType(array.scalar_type()) || at::isComplexType(array.scalar_type());
  return has_fractions ? array : array.to(torch::kDouble);
}
