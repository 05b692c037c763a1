#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace sharkfuzz {

// A word, a number, a literal with its quotes, one symbol, or a whole preprocessor directive.
struct CppToken {
  std::string_view text;
  // Where the line ends, blank lines and comments above it start, or else where it does.
  std::size_t lead = 0;
  std::size_t begin = 0;

  std::size_t end() const { return begin + text.size(); }
  bool is_directive() const { return text[0] == '#'; }
  bool operator==(std::string_view other) const { return text == other; }
};

// Without comments. The tokens point into `source`.
std::vector<CppToken> cpp_tokens(std::string_view source);

}  // namespace sharkfuzz
