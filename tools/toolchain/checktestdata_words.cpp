#include "tools/toolchain/checktestdata_words.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace sharkfuzz {
namespace {

constexpr int kDeepestNesting = 200;

std::size_t length_of_ctd_word(std::string_view text) {
  if (text.empty()) return 0;
  const auto is_alphanumeric = [](unsigned char letter) { return std::isalnum(letter) != 0; };
  std::size_t end = 1;
  if (text[0] == '"') {
    while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
  }
  if (!is_alphanumeric(text[0])) {
    const std::string_view pair = text.substr(0, 2);
    return is_comparison(pair) || pair == "&&" || pair == "||" ? pair.size() : 1;
  }
  const bool is_number = text[0] <= '9';
  const auto goes_on = [&](char letter) {
    if (!is_number) return is_alphanumeric(letter);
    return contains("0123456789.eE", {&letter, 1}) ||
           (contains("eE", text.substr(end - 1, 1)) && (letter == '-' || letter == '+'));
  };
  while (end < text.size() && goes_on(text[end])) ++end;
  return end;
}

}  // namespace

CtdWords::Depth::Depth(CtdWords& of) : words(of) {
  if (++words.depth_ > kDeepestNesting) words.refuse("it is nested too deeply");
}

CtdWords::CtdWords(std::string_view script, std::string name)
    : name_(std::move(name)), rest_(script) {
  take();
}

std::string_view CtdWords::take() {
  line_ = next_line_;
  while (!rest_.empty() && contains(" \t\r\n#", rest_.substr(0, 1))) {
    next_line_ += rest_[0] == '\n' ? 1 : 0;
    rest_.remove_prefix(rest_[0] == '#' ? std::min(rest_.find('\n'), rest_.size()) : 1);
  }
  const std::string_view word = std::exchange(next_, rest_.substr(0, length_of_ctd_word(rest_)));
  rest_.remove_prefix(next_.size());
  return word;
}

bool CtdWords::takes(std::string_view word) { return peek() == word && !take().empty(); }

void CtdWords::expect(std::string_view word) {
  if (take() != word) refuse(fmt::format("expected {}", word));
}

std::string_view CtdWords::take_name() {
  const std::string_view name = take();
  if (name.empty() || name[0] < 'a' || name[0] > 'z') refuse("expected a variable");
  return name;
}

std::string CtdWords::take_string() {
  const std::string_view word = take();
  if (word.size() < 2 || word[0] != '"' || word.back() != '"') refuse("expected a string");
  std::string text;
  for (std::size_t at = 1; at + 1 < word.size(); ++at) {
    const bool escapes = word[at] == '\\';
    const std::size_t digits =
        std::min<std::size_t>(word.find_first_not_of("01234567", at + 1) - at - 1, 3);
    const std::size_t named = std::string_view("ntrb\"\\\n").find(word[at + 1]);
    if (escapes && digits > 0) {
      text += static_cast<char>(std::stoi(std::string(word.substr(at + 1, digits)), nullptr, 8));
      at += digits;
    } else if (escapes && named != std::string::npos) {
      text += std::string_view("\n\t\r\b\"\\").substr(named, 1);
      ++at;
    } else {
      text += word[at];
    }
  }
  return text;
}

bool CtdWords::opens_a_test() const {
  CtdWords ahead = *this;
  for (int depth = ahead.takes("(") ? 1 : 0; depth > 0 && !ahead.peek().empty();) {
    const std::string_view word = ahead.take();
    if (is_comparison(word) || word == "ISEOF" || is_named_test(word)) return true;
    depth += word == "(" ? 1 : word == ")" ? -1 : 0;
  }
  return false;
}

void CtdWords::refuse(const std::string& why) const {
  throw CompileError(fmt::format("{} cannot be used, for its line {}: {}", name_, line_, why));
}

bool is_comparison(std::string_view word) {
  return word == "<" || word == ">" || word == "<=" || word == ">=" || word == "==" || word == "!=";
}

bool is_named_test(std::string_view word) {
  return word == "MATCH" || word == "UNIQUE" || word == "INARRAY";
}

std::string cpp_string(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text)
    literal += fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
  return literal + '"';
}

}  // namespace sharkfuzz
