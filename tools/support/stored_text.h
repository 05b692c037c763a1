#pragma once

#include <memory>
#include <string>

namespace sharkfuzz {

// A text that does not change, and that is kept on disk if it is long. So a hundred inputs of
// megabytes each cost no memory until one is needed. Copies share the bytes.
class StoredText {
 public:
  static constexpr std::size_t kLongestInMemory = std::size_t{1} << 18U;

  StoredText() = default;
  // Throws UserError if the disk is full.
  StoredText(std::string text);  // NOLINT(google-explicit-constructor): it stands for a string.
  StoredText(const char* text) : StoredText(std::string(text)) {}  // NOLINT(google-explicit-*)

  std::size_t size() const { return size_; }
  bool is_on_disk() const { return extent_ != nullptr; }
  std::string str() const;

  friend bool operator==(const StoredText& a, const StoredText& b) { return a.str() == b.str(); }

 private:
  struct Extent;

  std::size_t size_ = 0;
  std::string short_text_;
  std::shared_ptr<const Extent> extent_;
};

}  // namespace sharkfuzz
