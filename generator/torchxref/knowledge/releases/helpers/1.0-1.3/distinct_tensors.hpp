// Python lists a shared tensor only once, and an absent one not at all.
inline torch::OrderedDict<std::string, torch::Tensor> distinct_tensors(
    const torch::OrderedDict<std::string, torch::Tensor>& all) {
  torch::OrderedDict<std::string, torch::Tensor> found;
  for (const auto& item : all) {
    const auto is_it = [&](const auto& other) { return other->is_same(*item); };
    if (item->defined() && std::none_of(found.begin(), found.end(), is_it)) found.insert(item.key(), *item);
  }
  return found;
}
