// NumPy's functions on sampled values, which torch lacks or defines otherwise.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <tuple>

#include <torch/types.h>

#include "../errors.hpp"
#include "../release.hpp"
#include "arranging.hpp"
#include "operands.hpp"

#if TORCHXREF_RELEASE >= 204

namespace torchxref::numpy {

// The line through the points (xp, fp), whose xp rise. Beyond them it is level. Gives float64.
inline torch::Tensor interp(const torch::Tensor& x, const torch::Tensor& xp, const torch::Tensor& fp) {
  if (xp.dim() != 1 || xp.sizes() != fp.sizes() || xp.numel() == 0) {
    torchxref::detail::fail("interp needs two vectors of one length for its points");
  }
  const auto doubles = [](const torch::Tensor& array) { return array.to(torch::kDouble).contiguous(); };
  const torch::Tensor places = doubles(x), knots = doubles(xp), values = doubles(fp);
  const torch::Tensor after = torch::searchsorted(knots, places, /*out_int32=*/false, /*right=*/true);
  const torch::Tensor low = (after - 1).clamp_min(0), high = after.clamp_max(knots.size(0) - 1);
  const torch::Tensor slope = (values.take(high) - values.take(low)) / (knots.take(high) - knots.take(low));
  const torch::Tensor is_level = (low.eq(high) | places.eq(knots.take(low))) & ~places.isnan();
  return torch::where(is_level, values.take(low), slope * (places - knots.take(low)) + values.take(low));
}

// It turns the kernel round, which conv1d does not.
inline torch::Tensor convolve(const torch::Tensor& a, const torch::Tensor& b,
                              const std::string& mode = "full") {
  if (a.dim() != 1 || b.dim() != 1 || a.numel() == 0 || b.numel() == 0) {
    torchxref::detail::fail("convolve needs two vectors that are not empty");
  }
  const auto both = a.numel() >= b.numel() ? common({a, b}) : common({b, a});
  const int64_t reach = both[1].numel() - 1;
  const int64_t before = mode == "full" ? reach : mode == "same" ? (reach + 1) / 2 : 0;
  const int64_t after = mode == "same" ? reach / 2 : before;
  const torch::Tensor padded = torch::constant_pad_nd(both[0], {before, after});
  torch::Tensor sum = torch::zeros({padded.numel() - reach}, padded.options());
  for (int64_t at = 0; at <= reach; ++at)
    sum.addcmul_(padded.narrow(0, at, sum.numel()), both[1][reach - at]);
  return sum;
}

// The counts, and the edges of the bins. The last bin holds its upper edge too.
inline std::tuple<torch::Tensor, torch::Tensor> histogram(const torch::Tensor& array, int64_t bins,
                                                          at::ArrayRef<double> range) {
  if (bins < 1 || range.size() != 2 || !(range[0] < range[1])) {
    torchxref::detail::fail("histogram needs at least one bin, and a range that rises");
  }
  const torch::Tensor all = floats(array).flatten();
  const torch::Tensor edges = linspace(range[0], range[1], bins + 1).to(all.scalar_type());
  const torch::Tensor values = all.masked_select(all.ge(edges[0]) & all.le(edges[-1]));
  const torch::Tensor places = torch::bucketize(values, edges, /*out_int32=*/false, /*right=*/true) - 1;
  return {places.clamp_max(bins - 1).bincount({}, bins), edges};
}

}  // namespace torchxref::numpy

#endif
