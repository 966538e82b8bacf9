// A module's weights by name.
#pragma once

#include <algorithm>
#include <cstring>
#include <map>
#include <string>
#include <vector>

#include <torch/arg.h>
#include <torch/nn/module.h>

#include "../errors.hpp"
#include "../files/checkpoint.hpp"

namespace torchxref {

// Python's module.state_dict(): parameters and buffers by name, detached but sharing their memory.
inline StateDict state_dict(const torch::nn::Module& module) {
  StateDict state;
  for (const auto& named : {module.named_parameters(), module.named_buffers()}) {
    for (const auto& item : named) {
      if (item.value().defined()) state[item.key()] = item.value().detach();
    }
  }
  return state;
}

template <class Impl>
StateDict state_dict(const torch::nn::ModuleHolder<Impl>& module) {
  return state_dict(*module);
}

// As in LoadOptions().prefix("module.").strict(false).
struct LoadOptions {
  using Names = std::map<std::string, std::string>;

  // Only the names that start with it are loaded, without it.
  TORCH_ARG(std::string, prefix);
  // Whether a missing or an unexpected name is an error. A wrong shape always is.
  TORCH_ARG(bool, strict) = true;
  // Names to leave out on both sides, such as non-persistent buffers. "attn.mask" covers "h.0.attn.mask".
  TORCH_ARG(std::vector<std::string>, ignore);
  // The module's name for a name of the weights. With a * for each of its numbers, a pair serves all layers.
  TORCH_ARG(Names, rename);
};

struct IncompatibleKeys {
  std::vector<std::string> missing_keys, unexpected_keys;
};

namespace detail {

inline bool ends_in(const std::string& name, const std::string& last_parts) {
  const std::string dotted = "." + name, ending = "." + last_parts;
  return dotted.size() >= ending.size() && dotted.substr(dotted.size() - ending.size()) == ending;
}

inline bool is_ignored(const std::string& name, const LoadOptions& options) {
  for (const auto& ending : options.ignore()) {
    if (ends_in(name, ending)) return true;
  }
  return false;
}

inline std::string renamed(const std::string& name, const LoadOptions& options) {
  const auto& names = options.rename();
  if (names.count(name)) return names.at(name);
  std::string pattern;
  std::vector<std::string> numbers;
  for (size_t start = 0, end = 0; end < name.size(); start = end + 1) {
    end = std::min(name.find('.', start), name.size());
    const std::string part = name.substr(start, end - start);
    const bool is_number = !part.empty() && part.find_first_not_of("0123456789") == std::string::npos;
    if (is_number) numbers.push_back(part);
    pattern += (start ? "." : "") + (is_number ? "*" : part);
  }
  if (!names.count(pattern)) return name;
  std::string result = names.at(pattern);
  for (const auto& number : numbers) {
    if (const size_t star = result.find('*'); star != std::string::npos) result.replace(star, 1, number);
  }
  return result;
}

// Equal for tied tensors, which are the same elements in memory.
inline std::string place_of(const std::string& name, const torch::Tensor& tensor) {
  if (tensor.layout() != torch::kStrided || !tensor.data_ptr()) return "only " + name;
  const auto address = reinterpret_cast<uintptr_t>(tensor.data_ptr());
  return std::to_string(address) + list_text(tensor.sizes()) + list_text(tensor.strides());
}

// A source of weights is a tensor in memory or one in a file. Each has these five functions.

inline bool is_under(const std::string& prefix, const std::string& name, const torch::Tensor&) {
  return starts_with(name, prefix);
}

inline at::IntArrayRef shape_of(const torch::Tensor& source) { return source.sizes(); }
inline at::IntArrayRef shape_of(const StoredTensor& source) { return source.shape; }

// Empty if there is none.
inline std::string problem_of(const std::string& name, const torch::Tensor& source) {
  return source.defined() ? "" : "undefined: " + name;
}

inline std::string problem_of(const std::string& name, const StoredTensor& source) {
  return source.problem.empty() ? "" : "unreadable: " + name + " " + source.problem;
}

inline bool have_same_bytes(const torch::Tensor& a, const torch::Tensor& b) {
  if (a.scalar_type() != b.scalar_type() || a.sizes() != b.sizes()) return false;
  const auto bytes = static_cast<size_t>(byte_count(a));
  return bytes == 0 || std::memcmp(plain_copy(a).data_ptr(), plain_copy(b).data_ptr(), bytes) == 0;
}

inline bool have_same_bytes(const StoredTensor& a, const StoredTensor& b) {
  if (a.dtype != b.dtype || a.shape != b.shape) return false;
  if (a.strides != b.strides || a.is_conjugate != b.is_conjugate || a.is_negated != b.is_negated) {
    return have_same_bytes(a.read(), b.read());
  }
  if (a.file == b.file && a.position == b.position) return true;
  if (!a.strides.empty()) return have_same_bytes(a.read(), b.read());
  // Piece by piece, since a tied embedding is often the largest tensor of all.
  const int64_t piece = 1 << 20, total = a.span_bytes();
  for (int64_t done = 0; done < total; done += piece) {
    const std::string expected = a.file->seek(a.position + done).text(std::min(piece, total - done));
    if (b.file->seek(b.position + done).text(std::min(piece, total - done)) != expected) return false;
  }
  return true;
}

inline void copy_into(torch::Tensor target, const torch::Tensor& source) { target.copy_(source.detach()); }

inline void copy_into(torch::Tensor target, const StoredTensor& source) {
  const bool are_in_order = source.is_plain() && target.layout() == torch::kStrided && target.is_contiguous();
  if (!are_in_order) return void(target.copy_(source.read()));
  if (target.scalar_type() == source.dtype && target.device().is_cpu() && !target.is_complex()) {
    target.copy_(target);  // Copies nothing, but tells autograd that the values change.
    return source.read_span(target.data_ptr());
  }
  // Piece by piece, since malloc does not reuse a large block at once, and several would pile up.
  StoredTensor piece = source;
  for (torch::Tensor part : target.view(-1).split(1 << 18)) {
    piece.shape = {part.numel()};
    part.copy_(piece.read());
    piece.position += piece.span_bytes();
  }
}

// Names the prefixes under which the weights hold more of the module's names than the `matched` so far.
template <class Source>
std::string better_prefixes(const std::map<std::string, Source>& weights, const StateDict& targets,
                            size_t matched) {
  std::map<std::string, int64_t> counts;
  int64_t most = 0;
  for (const auto& [name, source] : weights) {
    size_t start = 0;
    do {
      const std::string prefix = name.substr(0, start);
      if (targets.count(name.substr(start)) && is_under(prefix, name, source))
        most = std::max(most, ++counts[prefix]);
    } while ((start = name.find('.', start) + 1) != 0);
  }
  if (most <= static_cast<int64_t>(matched)) return "";
  std::string list;
  int listed = 0;
  for (const auto& [prefix, count] : counts) {
    if (count == most && ++listed <= 8) list += (list.empty() ? "\"" : " or \"") + prefix + "\"";
  }
  return "\n  " + std::to_string(most) + " of the module's " + std::to_string(targets.size()) +
      " names are there under the prefix " + list + "; pass it in LoadOptions().prefix(...)";
}

template <class Source>
IncompatibleKeys load_weights(const torch::nn::Module& module, const std::map<std::string, Source>& weights,
                              const LoadOptions& options) {
  StateDict targets;
  for (const auto& [name, tensor] : state_dict(module)) {
    if (!is_ignored(name, options)) targets[name] = tensor;
  }
  const std::string& prefix = options.prefix();
  IncompatibleKeys keys;
  std::string errors;
  size_t matched = 0;
  std::map<std::string, std::string> loaded_by;  // A place in memory, and the name that fills it.
  std::map<std::string, std::string> full_names;
  for (const auto& [full_name, source] : weights) {
    if (!is_under(prefix, full_name, source)) continue;
    const std::string name = renamed(full_name.substr(prefix.size()), options);
    if (is_ignored(name, options)) continue;
    if (!targets.count(name)) {
      keys.unexpected_keys.push_back(name);
      if (options.strict()) errors += "\n  unexpected: " + name;
      continue;
    }
    if (!full_names.emplace(name, full_name).second) {
      errors += "\n  two names for " + name + ": " + full_names.at(name) + " and " + full_name;
      continue;
    }
    ++matched;
    const torch::Tensor& target = targets.at(name);
    const std::string& first = loaded_by.emplace(place_of(name, target), name).first->second;
    const Source& twin = weights.at(full_names.at(first));
    if (!problem_of(name, source).empty()) {
      errors += "\n  " + problem_of(name, source);
    } else if (shape_of(source) != target.sizes()) {
      errors += "\n  wrong shape: " + name + " is " + list_text(shape_of(source)) + " in the weights and " +
                list_text(target.sizes()) + " in the module";
    } else if (first != name && problem_of(first, twin).empty() && !have_same_bytes(twin, source)) {
      errors += "\n  tied in the module, but different in the weights: " + first + " and " + name;
    }
  }
  if (matched == 0 && keys.unexpected_keys.empty() && !weights.empty()) {
    const auto& [first, source] = *weights.begin();
    if (!prefix.empty() || !is_under("", first, source)) {
      const std::string fault =
          prefix.empty() ? "the weights lie under numbers" : "no name starts with '" + prefix + "'";
      fail("load_state_dict: " + fault + "; the first is '" + first + "'" +
           better_prefixes(weights, targets, 0));
    }
  }
  for (const auto& [name, target] : targets) {
    if (loaded_by.count(place_of(name, target))) continue;
    // Python, too, does without this counter, which old checkpoints lack.
    if (ends_in(name, "num_batches_tracked")) continue;
    keys.missing_keys.push_back(name);
    if (options.strict()) errors += "\n  missing: " + name;
  }
  if (!errors.empty()) {
    fail("load_state_dict: the weights do not fit the module" + better_prefixes(weights, targets, matched) +
         errors);
  }
  for (const auto& [place, name] : loaded_by) copy_into(targets.at(name), weights.at(full_names.at(name)));
  return keys;
}

}  // namespace detail

// Python's module.load_state_dict(state). It reports every mismatch at once, and then changes nothing.
// Of tensors that the module ties together, one name is enough.
inline IncompatibleKeys load_state_dict(const torch::nn::Module& module, const StateDict& state,
                                        const LoadOptions& options = {}) {
  return detail::load_weights(module, state, options);
}

// The same from any file that load_checkpoint takes. It reads one tensor at a time, and only those it needs.
inline IncompatibleKeys load_state_dict(const torch::nn::Module& module, const std::string& path,
                                        const LoadOptions& options = {}) {
  const detail::TensorIndex index = detail::index_checkpoint(path);
  if (index.empty() && !state_dict(module).empty())
    detail::fail("cannot load " + path + ": it holds no tensors");
  if (index.size() == 1 && index.count(""))
    detail::fail("cannot load " + path + ": it holds one tensor and no names");
  return detail::load_weights(module, index, options);
}

template <class Impl, class Source = StateDict>
IncompatibleKeys load_state_dict(const torch::nn::ModuleHolder<Impl>& module, const Source& source,
                                 const LoadOptions& options = {}) {
  return load_state_dict(*module, source, options);
}

}  // namespace torchxref
