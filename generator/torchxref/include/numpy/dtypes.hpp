// NumPy's choice of a result's dtype, for arrays that are held as tensors.
#pragma once

#include <torch/types.h>

namespace torchxref {

// Where NumPy makes floats of integers, they are doubles.
inline torch::Tensor floats(const torch::Tensor& array) {
  return c10::isIntegralType(array.scalar_type(), /*includeBool=*/true) ? array.to(torch::kDouble) : array;
}

// An array in the dtype that NumPy gives to its sum with another.
inline torch::Tensor promoted(const torch::Tensor& array, const torch::Tensor& other) {
  auto dtype = c10::promoteTypes(array.scalar_type(), other.scalar_type());
  // NumPy takes a float that holds every value of the integer, where it has one.
  for (const torch::Tensor& operand : {array, other}) {
    if (!c10::isIntegralType(operand.scalar_type(), /*includeBool=*/false)) continue;
    if (c10::isIntegralType(dtype, /*includeBool=*/true) || operand.element_size() == 1) continue;
    dtype = c10::promoteTypes(dtype, operand.element_size() == 2 ? torch::kFloat : torch::kDouble);
  }
  // A tensor of no dimensions would give way to the other's dtype.
  return (array.dim() == 0 && other.dim() > 0 ? array.view({1}) : array).to(dtype);
}

// What `x += other` changes: an array itself, or for a single element a copy that can hold the result.
inline torch::Tensor updatable(const torch::Tensor& x, const torch::Tensor& other, bool divides = false) {
  if (x.dim() > 0) return x;
  const torch::Tensor wide = promoted(x, other).expand_as(other).contiguous();
  return (divides ? floats(wide) : wide).clone();
}

inline torch::Tensor updatable(const torch::Tensor& x, const torch::Scalar& other, bool divides = false) {
  if (x.dim() > 0) return x;
  if (divides || other.isFloatingPoint()) return floats(x).clone();
  return x.scalar_type() == torch::kBool && !other.isBoolean() ? x.to(torch::kLong) : x.clone();
}

// An array of integers in a dtype that also holds the number, so that the two can be compared.
inline torch::Tensor holding(const torch::Tensor& array, int64_t number) {
  if (!c10::isIntegralType(array.scalar_type(), /*includeBool=*/false) || array.element_size() == 8)
    return array;
  const int64_t count = int64_t{1} << 8 * array.element_size();
  const int64_t least = array.scalar_type() == torch::kByte ? 0 : -count / 2;
  return number >= least && number < least + count ? array : array.to(torch::kLong);
}

}  // namespace torchxref
