#include "core/shape/strict_reader.h"

#include "core/shape/reader.h"

namespace sharkfuzz {
namespace {

// Every clean input is read through this source, so for speed it computes a line and column only on
// an error. It relies on the NUL that ends the text.
class StrictSource {
 public:
  static constexpr bool kChecksConditions = true;

  explicit StrictSource(const std::string& text)
      : begin_(text.c_str()), end_(begin_ + text.size()), next_(begin_), last_(begin_) {}

  __attribute__((always_inline)) Number value(const Node& field, const Allowed& allowed,
                                              bool continues_word) {
    if (!continues_word) start_word(field);
    last_ = next_;
    if (field.type != Node::Type::number || (field.places | field.padding) != 0)
      return rarer_value(field, allowed);
    const char* at = next_;
    const bool is_negative = *at == '-';
    const char* digits = at += is_negative ? 1 : 0;
    std::uint64_t size = 0;
    for (; is_digit(*at); ++at) size = size * 10 + (*at - '0');
    const auto number = static_cast<Number>(is_negative ? 0 - size : size);
    if (at == digits || at - digits >= kMostDigits || (*digits == '0' && at - next_ > 1) ||
        !allowed.allows(number))
      return rarer_value(field, allowed);
    next_ = at;
    return number;
  }

  std::string big_number(const Node& field, const BigAllowed& /*allowed*/) {
    start_word(field);
    last_ = next_;
    const char* digits = next_ += *next_ == '-' ? 1 : 0;
    if (!is_digit(*next_)) expected("a digit of " + field.text);
    while (is_digit(*next_)) ++next_;
    std::string text(last_, next_);
    if (*digits == '0' && text.size() > 1)
      reject(field.text + " is " + abridged_number(text) + ", allowed with " +
             (text == "-0" ? "no sign on 0" : "no leading zero"));
    return text;
  }

  void literal(const Node& node) {
    start_word(node);
    last_ = next_;
    if (!is_next(node.text, node)) reject("found " + describe_word() + ", expected " + node.text);
    next_ += node.text.size();
  }

  void glue(std::string_view text) {
    if (!starts_with(text)) expected("'" + std::string(text) + "'");
    next_ += text.size();
    inside_line_ = false;
  }

  void end_line() {
    if (*next_ != '\n') expected("the end of the line (LF)");
    ++next_;
    inside_line_ = false;
  }

  void end_input() const {
    if (next_ != end_) expected("the end of the input");
  }

  static Number length() { return -1; }
  std::size_t most_values() const { return end_ - next_; }

  bool goes_on(const Shape& shape, NodeId id, bool first) const {
    const Node& repeat = shape[id];
    if (repeat.rounds == Node::Rounds::lines)
      return next_ != end_ &&
             !is_last_line(repeat, [&](std::size_t word) { return word_at(word); });
    if (next_ == end_ || *next_ == '\n' || *next_ == '\r') return false;
    if (repeat.rounds == Node::Rounds::words) return row_goes_on(shape, id, first);
    if (!repeat.has_glue) return first || *next_ != ' ' || shape[id + 1].extent.allows(' ');
    return first && inside_line_ && !repeat.is_glued ? *next_ == ' '
                                                     : shape[id + 1].extent.allows(*next_);
  }

  Number branch(const Shape& shape, NodeId either) {
    last_ = next_;
    const Number choice =
        branch_by_literals(shape, either, [&](std::size_t word) { return word_at(word); });
    if (choice < 0)
      reject("found " + describe_word() + ", expected " + describe_branches(shape, either));
    return choice;
  }

  [[noreturn]] void reject(const std::string& cause) const {
    throw InputError(position_of(last_), cause);
  }

 private:
  static constexpr std::ptrdiff_t kMostDigits = 19;
  static constexpr std::size_t kLongestQuote = 24;

  static bool is_digit(char c) { return c >= '0' && c <= '9'; }

  bool starts_with(std::string_view text) const {
    return std::string_view(next_, end_ - next_).substr(0, text.size()) == text;
  }
  // Whether the word that `node` is to read is `text`. Where there is glue, it may go on after it.
  bool is_next(std::string_view text, const Node& node) const {
    return node.has_glue ? starts_with(text) : word_at(0) == text;
  }

  bool row_goes_on(const Shape& shape, NodeId id, bool first) const {
    const Node& repeat = shape[id];
    if (!repeat.tells.empty()) {
      const Node& sentinel = shape[repeat.end];
      const bool needs_space = inside_line_ && !sentinel.is_glued;
      // Only the start of the word is looked at, since a glued row is one long word.
      std::string_view word(next_, std::min<std::size_t>(end_ - next_, sentinel.text.size() + 2));
      word.remove_prefix(needs_space ? 1 : 0);
      if ((!needs_space || *next_ == ' ') &&
          is_sentinel(sentinel, word.substr(0, word.find_first_of(" \r\n"))) &&
          is_long_sentinel(repeat,
                           [&](std::size_t at) { return word_at(at + (needs_space ? 1 : 0)); }))
        return false;
    }
    return first || !repeat.separator || starts_with(*repeat.separator);
  }

  void start_word(const Node& node) {
    if (inside_line_) {
      if (*next_ != ' ') expected("one space before " + node.text);
      ++next_;
    }
    inside_line_ = true;
  }

  // The word with this index in the rest of the line, or an empty view if there is none.
  std::string_view word_at(std::size_t index) const {
    const char* start = next_;
    while (true) {
      const char* stop =
          std::find_if(start, end_, [](char c) { return c == ' ' || c == '\n' || c == '\r'; });
      if (index-- == 0) return {start, static_cast<std::size_t>(stop - start)};
      if (*stop != ' ') return {};
      start = stop + 1;
    }
  }

  __attribute__((noinline)) Number rarer_value(const Node& field, const Allowed& allowed) {
    if (field.type == Node::Type::number) return long_number(field, allowed);
    if (field.type == Node::Type::character) {
      if (!allowed.allows(*next_)) reject(outside(field, allowed, describe_character()));
      return *next_++;
    }
    const std::string* longest = nullptr;
    for (const std::string& word : field.words) {
      if (is_next(word, field) && (longest == nullptr || word.size() > longest->size()))
        longest = &word;
    }
    if (longest == nullptr) reject(outside(field, allowed, describe_word()));
    next_ += longest->size();
    return longest - field.words.data();
  }

  // The slow path for numbers, which handles decimals, padding, 19 digits or more, and every error.
  Number long_number(const Node& field, const Allowed& allowed) {
    const bool is_negative = *next_ == '-';
    const char* digits = next_ += is_negative ? 1 : 0;
    Wide size = 0;
    const auto take_digit = [&] { size = std::min(kHuge / 16, size * 10 + (*next_++ - '0')); };
    if (!is_digit(*next_)) expected("a digit of " + field.text);
    for (std::size_t left = most_digits_of(field); left > 0 && is_digit(*next_); --left)
      take_digit();
    const bool has_wrong_width = next_ - digits < field.padding ||
                                 (*digits == '0' && next_ - digits > std::max(field.padding, 1));
    for (int place = 0; field.places > 0 && place <= field.places; ++place) {
      if (place == 0 ? *next_ != '.' : !is_digit(*next_))
        expected(field.text + " with " + std::to_string(field.places) + " digits after the point");
      if (place == 0)
        ++next_;
      else
        take_digit();
    }
    const Wide number = is_negative ? -size : size;
    const bool is_signed_zero = is_negative && size == 0;
    if (!has_wrong_width && !is_signed_zero && number == to_number(number) &&
        allowed.allows(to_number(number)))
      return to_number(number);
    reject(outside(field, allowed, abridged({last_, static_cast<std::size_t>(next_ - last_)})) +
           (!has_wrong_width    ? (is_signed_zero ? " with no sign on 0" : "")
            : field.padding > 0 ? " padded to " + std::to_string(field.padding) + " digits"
                                : " with no leading zero"));
  }

  Position position_of(const char* at) const {
    Position where;
    for (const char* c = begin_; c != at; ++c) {
      if (*c == '\n')
        where = {where.line + 1, 1};
      else if (!is_continuation(*c))
        ++where.column;
    }
    return where;
  }

  static std::string abridged(std::string_view word) {
    return std::string(word.substr(0, kLongestQuote)) + (word.size() > kLongestQuote ? "..." : "");
  }

  std::string describe_character() const {
    const char c = *next_;
    if (next_ == end_) return "the end of the input";
    if (c == '\n') return "the end of the line";
    if (c == '\r') return "a carriage return";
    if (c == '\t') return "a tab";
    if (c == ' ') return "a space";
    if (c > ' ' && c <= '~') return std::string("'") + c + "'";
    return "byte " + std::to_string(static_cast<unsigned char>(c));
  }
  std::string describe_word() const {
    return word_at(0).empty() ? describe_character() : "'" + abridged(word_at(0)) + "'";
  }

  [[noreturn]] __attribute__((noinline)) void expected(const std::string& what) const {
    throw InputError(position_of(next_), "found " + describe_character() + ", expected " + what);
  }

  const char* begin_;
  const char* end_;
  const char* next_;
  const char* last_;
  bool inside_line_ = false;
};

}  // namespace

Value read_strictly(const Shape& shape, const std::string& text) {
  return read_value(shape, StrictSource(text));
}

}  // namespace sharkfuzz
