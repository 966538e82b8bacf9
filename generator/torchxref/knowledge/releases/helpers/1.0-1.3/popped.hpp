// Python's `items.pop(index)`.
template <class T>
inline T popped(std::vector<T>& items, int64_t index = -1) {
  index += index < 0 ? items.size() : 0;
  T item = items.at(index);
  items.erase(items.begin() + index);
  return item;
}
