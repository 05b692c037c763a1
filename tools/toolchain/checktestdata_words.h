#pragma once

#include <string>
#include <string_view>

namespace sharkfuzz {

// Splits a checktestdata script into tokens. Every call may throw CompileError.
class CtdWords {
 public:
  // Counts one level of nesting, and refuses a script that is deep enough to overflow the stack.
  struct Depth {
    explicit Depth(CtdWords& of);
    Depth(const Depth&) = delete;
    Depth& operator=(const Depth&) = delete;
    ~Depth() { --words.depth_; }

    CtdWords& words;
  };

  CtdWords(std::string_view script, std::string name);

  // Returns "" at the end of the script.
  std::string_view peek() const { return next_; }
  std::string_view take();
  bool takes(std::string_view word);
  void expect(std::string_view word);
  std::string_view take_name();
  std::string take_string();

  // Whether the next token opens a bracket around a test, and not around a number.
  bool opens_a_test() const;

  int line() const { return line_; }
  [[noreturn]] void refuse(const std::string& why) const;

 private:
  std::string name_;
  std::string_view next_;
  std::string_view rest_;
  // The lines of the token that was taken last, and of the next token.
  int line_ = 1;
  int next_line_ = 1;
  int depth_ = 0;
};

bool is_comparison(std::string_view word);
// Whether the word names a test that takes arguments in brackets.
bool is_named_test(std::string_view word);
std::string cpp_string(std::string_view text);

}  // namespace sharkfuzz
