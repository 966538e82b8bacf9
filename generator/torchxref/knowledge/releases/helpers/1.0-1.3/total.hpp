// Python's `sum(items)`, of numbers.
template <class T>
inline auto total(const std::vector<T>& items) {
  decltype(T() + int64_t()) sum = 0;
  for (const T item : items) sum += item;
  return sum;
}
