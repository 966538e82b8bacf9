// Python's `dict(pairs)`: a key that comes again keeps its place, and takes the later value.
template <class Key, class T>
inline torch::OrderedDict<Key, T> dict_of(const std::vector<std::tuple<Key, T>>& pairs) {
  torch::OrderedDict<Key, T> table;
  for (const auto& [key, value] : pairs) {
    if (T* found = table.find(key)) {
      *found = value;
    } else {
      table.insert(key, T(value));
    }
  }
  return table;
}
