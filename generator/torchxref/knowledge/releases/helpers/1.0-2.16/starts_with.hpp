// Python's `text.startswith(start)`. Only some releases have one of their own.
inline bool starts_with(const std::string& text, const std::string& start) {
  return text.compare(0, start.size(), start) == 0;
}
