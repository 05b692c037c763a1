#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "core/shape/input_error.h"

namespace sharkfuzz {

// A cursor in one line of a shape's text.
class Scanner {
 public:
  Scanner(std::string_view line, int number) : line_(line), number_(number) {}

  static bool is_digit(char c) { return c >= '0' && c <= '9'; }
  static bool is_blank(char c) { return c == ' ' || c == '\t'; }
  static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
           static_cast<unsigned char>(c) >= 0x80U;
  }

  std::string_view rest() const { return line_.substr(at_); }
  bool at_end() const { return at_ == line_.size(); }
  // The text that has been taken since the cursor was at `earlier`.
  std::string_view since(const Scanner& earlier) const {
    return line_.substr(earlier.at_, at_ - earlier.at_);
  }
  // Returns NUL past the end of the line.
  char peek(std::size_t ahead = 0) const { return ahead < rest().size() ? rest()[ahead] : '\0'; }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest().substr(0, length);
    at_ += taken.size();
    return taken;
  }
  bool accept(std::string_view text) {
    return rest().substr(0, text.size()) == text && !take(text.size()).empty();
  }
  void expect(std::string_view text) {
    if (!accept(text)) expected("'" + std::string(text) + "'");
  }
  void skip_blanks() {
    while (is_blank(peek())) ++at_;
  }

  // Returns an empty view if no name starts at the cursor.
  std::string_view next_name() const {
    std::size_t length = 0;
    while (is_letter(peek(length)) || (length > 0 && is_digit(peek(length)))) ++length;
    return rest().substr(0, length);
  }
  bool accept_name(std::string_view name) { return next_name() == name && accept(name); }
  std::string_view next_word(std::string_view ends = " \t") const {
    return rest().substr(0, rest().find_first_of(ends));
  }

  // Takes a text in double quotes, in which \" and \\ stand for a quote and a backslash.
  std::string quoted() {
    expect("\"");
    std::string text;
    while (!accept("\"")) {
      if (at_end()) expected("a closing quote");
      if (peek(1) == '"' || peek(1) == '\\') accept("\\");
      text += take(1);
    }
    return text;
  }
  // Takes the "i:" that names an index. Returns an empty name if there is none.
  std::string index_name() {
    const std::string name(next_name());
    return !name.empty() && accept(name + ":") ? name : "";
  }

  Position position() const {
    const auto starts_character = [](char c) { return !is_continuation(c); };
    return {number_, 1 + static_cast<int>(
                             std::count_if(line_.begin(), line_.begin() + at_, starts_character))};
  }
  [[noreturn]] void fail(const std::string& cause) const { throw ShapeError(position(), cause); }
  [[noreturn]] void expected(const std::string& what) const {
    const std::string found = at_end() ? "the end of the line"
                              : is_blank(peek())
                                  ? "a space"
                                  : "'" + std::string(next_word().substr(0, 24)) + "'";
    fail("found " + found + ", expected " + what);
  }

 private:
  std::string_view line_;
  int number_;
  std::size_t at_ = 0;
};

}  // namespace sharkfuzz
