// Python's `module.named_children()`, which lists a shared one only once.
inline auto children_by_name(const torch::nn::Module& module) {
  torch::OrderedDict<std::string, std::shared_ptr<torch::nn::Module>> found;
  for (const auto& child : module.named_children()) {
    const auto is_it = [&](const auto& other) { return *other == *child; };
    if (*child && std::none_of(found.begin(), found.end(), is_it)) found.insert(child.key(), *child);
  }
  return found;
}
