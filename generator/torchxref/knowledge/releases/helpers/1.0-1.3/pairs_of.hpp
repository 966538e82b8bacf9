// Python's `table.items()`.
template <class Key, class T>
inline std::vector<std::tuple<Key, T>> pairs_of(const torch::OrderedDict<Key, T>& table) {
  std::vector<std::tuple<Key, T>> pairs;
  for (const auto& item : table) pairs.emplace_back(item.key(), item.value());
  return pairs;
}
