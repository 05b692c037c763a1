#pragma once

#include <stdexcept>
#include <string>

namespace sharkfuzz {

// A place in a text, counted from 1. A column counts characters.
struct Position {
  int line = 1;
  int column = 1;
};

// Whether a byte of UTF-8 belongs to the character before it, and so starts no new column.
inline bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

// what() is "line:column: cause".
class TextError : public std::runtime_error {
 public:
  TextError(Position where, const std::string& cause)
      : std::runtime_error(std::to_string(where.line) + ":" + std::to_string(where.column) + ": " +
                           cause) {}
};

// An input that breaks a rule.
struct InputError : TextError {
  using TextError::TextError;
};

// A mistake in a shape, or a shape that no input satisfies.
struct ShapeError : TextError {
  using TextError::TextError;
};

}  // namespace sharkfuzz
