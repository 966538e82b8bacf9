// Calls a package of AOTInductor as Python does. Its own `run` returns one flat list of tensors.
#pragma once

#include <string>
#include <vector>

#include "../errors.hpp"
#include "../files/json_values.hpp"
#include "../python/dynamic.hpp"
#include "../release.hpp"

#if TORCHXREF_RELEASE >= 206

namespace torchxref {

namespace detail {

// `spec` is a node of the tree that the package stores, and `next` the first tensor that is not yet used.
inline c10::IValue regrouped(const c10::IValue& spec, const std::vector<torch::Tensor>& tensors, size_t& next) {
  const auto kind = item<c10::optional<std::string>>(spec, "type");
  if (!kind) return tensors.at(next++);
  std::vector<c10::IValue> parts;
  for (const auto& child : item<std::vector<c10::IValue>>(spec, "children_spec")) {
    parts.push_back(regrouped(child, tensors, next));
  }
  if (kind == "builtins.tuple") return c10::ivalue::Tuple::create(parts);
  if (kind == "builtins.list") return to_ivalue(parts);
  if (kind != "builtins.dict" && kind != "collections.OrderedDict") {
    fail("run_package: the model returns a " + *kind + "; export it with a tuple or a dict as its result");
  }
  const auto keys = from_ivalue<std::vector<std::string>>(json_loads(item<std::string>(spec, "context")));
  auto table = dict_of();
  for (size_t i = 0; i < keys.size(); ++i) set_item(table, keys[i], parts.at(i));
  return table;
}

}  // namespace detail

// `loader` is a torch::inductor::AOTIModelPackageLoader. Take the result apart with item and from_ivalue.
template <class Loader>
c10::IValue run_package(Loader& loader, const std::vector<torch::Tensor>& inputs) {
  size_t next = 0;
  return detail::regrouped(item<c10::IValue>(json_loads(loader.get_call_spec().at(1)), 1), loader.run(inputs), next);
}

}  // namespace torchxref

#endif
