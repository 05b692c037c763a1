#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/shape/big_int.h"
#include "core/shape/writer.h"

namespace sharkfuzz {

// A Source for Reader that takes the output of to_numbers(), and assumes that it is valid.
struct NumberSource {
  static constexpr bool kChecksConditions = false;

  const Numbers& numbers;
  std::size_t next = 0;

  Number length() { return numbers.at(next++); }
  Number value(const Node& /*field*/, const Allowed& /*allowed*/, bool /*continues_word*/) {
    return length();
  }
  std::string big_number(const Node& /*digits*/, const BigAllowed& /*allowed*/) {
    std::string text(length(), '0');
    for (char& digit : text) digit = static_cast<char>(length());
    return text;
  }
  Number branch(const Shape& /*shape*/, NodeId /*either*/) { return length(); }
  std::size_t most_values() const { return numbers.size() - next; }
  static bool goes_on(const Shape& /*shape*/, NodeId /*repeat*/, bool /*first*/) { return false; }
  static void literal(const Node& /*node*/) {}
  static void glue(std::string_view /*text*/) {}
  static void end_line() {}
  void end_input() const {
    if (next != numbers.size()) reject("there are too many numbers");
  }
  [[noreturn]] static void reject(const std::string& cause) { throw std::logic_error(cause); }
};

}  // namespace sharkfuzz
