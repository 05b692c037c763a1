#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace sharkfuzz {

enum class Syntax { python, c, cpp, java, javascript };

struct Token {
  enum class Kind { word, number, literal, symbol };

  Kind kind = Kind::symbol;
  std::string_view text;
  std::size_t offset = 0;
  // Lines are counted from 1.
  int line = 0;
  // Whether this is the first token of a line that does not continue another after a backslash.
  bool starts_line = false;
  bool in_directive = false;

  std::size_t end() const { return offset + text.size(); }
  // The text between a literal's quotes.
  std::string_view inner() const { return text.substr(1, text.size() - 2); }
};

// Splits a source, which need not be valid, and drops its comments. The tokens point into `source`.
std::vector<Token> tokens_of(std::string_view source, Syntax syntax);

// Whether `word` is in `list`, whose words are separated by single spaces.
bool is_among(std::string_view word, std::string_view list);

}  // namespace sharkfuzz
