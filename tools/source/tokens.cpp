#include "tools/source/tokens.h"

#include <algorithm>
#include <cctype>
#include <string>
#include <utility>

namespace sharkfuzz {
namespace {

constexpr std::string_view kLongSymbols =
    ">>>= <<= >>= >>> === !== **= //= ... << >> <= >= == != += -= *= /= %= &= |= ^= && || :: -> => "
    "** //";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_word_byte(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || c == '$' || byte >= 0x80;
}

std::size_t length_past(std::string_view rest, std::string_view end, std::size_t from) {
  const std::size_t found = rest.find(end, from);
  return found == std::string_view::npos ? rest.size() : found + end.size();
}

// The length of the quoted literal that `rest` starts with, or 0 if its quote is never closed.
std::size_t quoted_length(std::string_view rest, std::string_view quote, bool spans_lines) {
  for (std::size_t at = quote.size(); at < rest.size() && (spans_lines || rest[at] != '\n'); ++at) {
    if (rest.substr(at).starts_with(quote)) return at + quote.size();
    if (rest[at] == '\\') ++at;
  }
  return 0;
}

// The length of a raw string such as R"x(...)x", from its opening quote.
std::size_t raw_length(std::string_view rest) {
  const std::string end = ")" + std::string(rest.substr(1, rest.find('(') - 1)) + '"';
  const std::size_t found = rest.find(end);
  return found == std::string_view::npos ? 0 : found + end.size();
}

std::size_t number_length(std::string_view rest) {
  const bool is_hex = rest.starts_with("0x") || rest.starts_with("0X");
  std::size_t at = 1;
  for (; at < rest.size(); ++at) {
    const bool digit_follows = at + 1 < rest.size() && is_digit(rest[at + 1]);
    const bool is_sign = (rest[at] == '-' || rest[at] == '+') && !is_hex && digit_follows &&
                         (rest[at - 1] == 'e' || rest[at - 1] == 'E');
    if (!is_word_byte(rest[at]) && rest[at] != '.' && !is_sign &&
        !(rest[at] == '\'' && digit_follows))
      break;
  }
  return at;
}

class Lexer {
 public:
  Lexer(std::string_view source, Syntax syntax) : source_(source), syntax_(syntax) {}

  std::vector<Token> run() {
    while (at_ < source_.size()) {
      const std::string_view rest = source_.substr(at_);
      std::size_t length = gap_length(rest);
      if (length == 0) length = add_token(rest);
      line_ += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
      at_ += length;
    }
    return std::move(tokens_);
  }

 private:
  std::size_t gap_length(std::string_view rest) {
    const bool is_python = syntax_ == Syntax::python;
    if (rest.starts_with("\\\n")) return 2;
    if (rest.starts_with(is_python ? "#" : "//")) return std::min(rest.find('\n'), rest.size());
    if (!is_python && rest.starts_with("/*")) return length_past(rest, "*/", 2);
    starts_line_ = starts_line_ || rest[0] == '\n';
    return std::isspace(static_cast<unsigned char>(rest[0])) != 0 ? 1 : 0;
  }

  std::size_t literal_length(std::string_view rest) const {
    const Token last = tokens_.empty() ? Token{} : tokens_.back();
    if (syntax_ == Syntax::cpp && rest[0] == '"' && last.text == "R" && last.end() == at_)
      return raw_length(rest);
    if ((syntax_ == Syntax::python || syntax_ == Syntax::java) &&
        (rest.starts_with(R"(""")") || rest.starts_with("'''")))
      return quoted_length(rest, rest.substr(0, 3), true);
    const bool is_script = syntax_ == Syntax::javascript;
    const bool is_pattern = is_script && rest[0] == '/' && is_among(last.text, "( , = : ! && ||");
    if (rest[0] == '"' || rest[0] == '\'' || is_pattern || (is_script && rest[0] == '`'))
      return quoted_length(rest, rest.substr(0, 1), rest[0] == '`');
    return 0;
  }

  std::size_t symbol_length(std::string_view rest) const {
    if (syntax_ != Syntax::python && (rest.starts_with("++") || rest.starts_with("--"))) return 2;
    // In a language with no power operator, ** is two separate stars.
    if (rest.starts_with("**") && syntax_ != Syntax::python && syntax_ != Syntax::javascript)
      return 1;
    std::size_t length = std::min<std::size_t>(4, rest.size());
    while (length > 1 && !is_among(rest.substr(0, length), kLongSymbols)) --length;
    return length;
  }

  std::size_t add_token(std::string_view rest) {
    Token::Kind kind = Token::Kind::literal;
    std::size_t length = literal_length(rest);
    if (is_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_digit(rest[1]))) {
      kind = Token::Kind::number;
      length = number_length(rest);
    } else if (is_word_byte(rest[0])) {
      kind = Token::Kind::word;
      length = std::ranges::find_if_not(rest, is_word_byte) - rest.begin();
    } else if (length == 0) {
      kind = Token::Kind::symbol;
      length = symbol_length(rest);
    }
    if (starts_line_) in_directive_ = rest[0] == '#' && syntax_ != Syntax::javascript;
    tokens_.push_back({kind, rest.substr(0, length), at_, line_, std::exchange(starts_line_, false),
                       in_directive_});
    return length;
  }

  std::string_view source_;
  Syntax syntax_;
  std::size_t at_ = 0;
  int line_ = 1;
  bool starts_line_ = true;
  bool in_directive_ = false;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokens_of(std::string_view source, Syntax syntax) {
  return Lexer(source, syntax).run();
}

bool is_among(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const std::size_t end = std::min(list.find(' '), list.size());
    if (list.substr(0, end) == word) return true;
    list.remove_prefix(std::min(end + 1, list.size()));
  }
  return false;
}

}  // namespace sharkfuzz
