// NumPy's functions of several arrays or numbers, which first bring them to one dtype.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <torch/types.h>

#include "../errors.hpp"
#include "../release.hpp"
#include "dtypes.hpp"

#if TORCHXREF_RELEASE >= 204

namespace torchxref::numpy {

// An array, or a Python number. A number takes the arrays' dtype unless it is of a higher kind.
struct Operand {
  Operand(torch::Tensor array) : values(std::move(array)) {}
  Operand(const torch::Scalar& number)
      : values(torch::scalar_tensor(number, number.type())), is_number(true) {}
  template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
  Operand(Number number) : Operand(torch::Scalar(number)) {}

  torch::Tensor values;
  bool is_number = false;
};

// All in the dtype of np.result_type(*operands).
template <class Operands = std::vector<Operand>>
std::vector<torch::Tensor> common(const Operands& given) {
  const std::vector<Operand> operands(given.begin(), given.end());
  const auto kind = [](const torch::Tensor& x) {
    return x.is_complex() ? 3 : x.is_floating_point() ? 2 : x.scalar_type() != torch::kBool;
  };
  torch::Tensor widest = torch::empty({0}, torch::kBool);
  for (const bool are_numbers : {false, true}) {
    for (const Operand& operand : operands) {
      if (operand.is_number != are_numbers || (are_numbers && kind(operand.values) <= kind(widest))) continue;
      widest = promoted(widest, operand.values);
    }
  }
  std::vector<torch::Tensor> arrays;
  for (const Operand& operand : operands) arrays.push_back(operand.values.to(widest.scalar_type()));
  return arrays;
}

// np.array of a list of arrays. Of none, it is an empty float64.
inline torch::Tensor array(const std::vector<torch::Tensor>& rows) {
  return rows.empty() ? torch::empty({0}, torch::kDouble) : torch::stack(common(rows));
}

// np.r_[a, 1, b]
inline torch::Tensor joined(const std::vector<Operand>& parts) {
  return torch::cat(torch::atleast_1d(common(parts)));
}

// A call's `out=`.
inline torch::Tensor written_into(const torch::Tensor& target, const torch::Tensor& values) {
  if (!c10::canCast(values.scalar_type(), target.scalar_type())) {
    torchxref::detail::fail(std::string("an array of ") + c10::toString(target.scalar_type()) +
                            " cannot take " + c10::toString(values.scalar_type()));
  }
  return target.copy_(values.is_alias_of(target) ? values.clone() : values);
}

inline torch::Tensor where(const torch::Tensor& condition, const Operand& x, const Operand& y) {
  const auto both = common({x, y});
  return torch::where(condition.to(torch::kBool), both[0], both[1]);
}

inline torch::Tensor maximum(const Operand& x, const Operand& y) {
  const auto both = common({x, y});
  return torch::maximum(both[0], both[1]);
}

inline torch::Tensor minimum(const Operand& x, const Operand& y) {
  const auto both = common({x, y});
  return torch::minimum(both[0], both[1]);
}

inline torch::Tensor isclose(const Operand& x, const Operand& y, double rtol = 1e-5, double atol = 1e-8) {
  const auto both = common({x, y});
  return torch::isclose(floats(both[0]), floats(both[1]), rtol, atol);
}

inline torch::Tensor isin(const torch::Tensor& array, const torch::Tensor& choices, bool invert = false) {
  // torch's takes no bools.
  const auto all = common({array, choices, 0});
  return torch::isin(all[0], all[1], /*assume_unique=*/false, invert);
}

// NumPy's linear algebra computes in float64, and gives float32 only for float32.
inline torch::Tensor solve(const torch::Tensor& a, const torch::Tensor& b) {
  return torch::linalg_solve(a.to(torch::kDouble), b.to(torch::kDouble))
      .to(torch::result_type(floats(a), floats(b)));
}

// The solution, the residuals, the rank and the singular values.
inline std::tuple<torch::Tensor, torch::Tensor, torch::Tensor, torch::Tensor> lstsq(
    const torch::Tensor& a, const torch::Tensor& b, std::optional<double> rcond = {}) {
  const auto dtype = torch::result_type(floats(a), floats(b));
  const auto [solution, residuals, rank, values] =
      torch::linalg_lstsq(a.to(torch::kDouble), b.to(torch::kDouble), rcond, "gelsd");
  return {solution.to(dtype).contiguous(), residuals.to(dtype), rank.to(torch::kInt), values.to(dtype)};
}

inline torch::Tensor clip(const torch::Tensor& array, std::optional<Operand> low,
                          std::optional<Operand> high) {
  // An integer bound that the dtype cannot hold would wrap round, where NumPy ignores it.
  const auto is_beyond = [&](const Operand& bound, int sign) {
    if (!bound.is_number || bound.values.is_floating_point() || array.is_floating_point()) return false;
    const bool fits = bound.values.to(array.scalar_type()).eq(bound.values).item<bool>();
    return !fits && array.scalar_type() != torch::kBool && bound.values.item<double>() * sign > 0;
  };
  if (low && is_beyond(*low, -1)) low.reset();
  if (high && is_beyond(*high, 1)) high.reset();
  const auto all = common({array, low.value_or(array), high.value_or(array)});
  const torch::Tensor raised = torch::maximum(all[0], all[1]);
  return high ? torch::minimum(raised, all[2]) : raised;
}

// Integers stay integers, which torch's refuses to round to a number of digits.
inline torch::Tensor round(const torch::Tensor& array, int64_t digits) {
  if (array.is_floating_point()) return array.round(digits);
  return digits < 0 ? floats(array).round(digits).to(array.scalar_type()) : array.clone();
}

inline torch::Tensor matmul(const torch::Tensor& a, const torch::Tensor& b) {
  const auto both = common({a, b});
  return both[0].matmul(both[1]);
}

// A sum of narrow integers keeps their dtype.
inline torch::Tensor einsum(const std::string& subscripts, const std::vector<torch::Tensor>& arrays) {
  const auto operands = common(arrays);
  return torch::einsum(subscripts, operands).to(operands.at(0).scalar_type());
}

// np.dot, which sums over the last axis of `a` and the last but one of `b`.
inline torch::Tensor dot(const torch::Tensor& a, const torch::Tensor& b) {
  const auto both = common({a, b});
  if (a.dim() == 0 || b.dim() == 0) return both[0] * both[1];
  return torch::tensordot(both[0], both[1], {a.dim() - 1}, {b.dim() > 1 ? b.dim() - 2 : 0});
}

}  // namespace torchxref::numpy

#endif
