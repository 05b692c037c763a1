#include "core/shape/lenient_reader.h"

#include <array>

#include "core/shape/reader.h"
#include "core/shape/strict_reader.h"
#include "core/text.h"
#include "core/unicode.h"

namespace sharkfuzz {
namespace {

std::string abridged_word(std::string_view word) {
  std::size_t length = std::min<std::size_t>(word.size(), 24);
  while (length > 0 && length < word.size() && is_continuation(word[length])) --length;
  return std::string(word.substr(0, length)) + (length < word.size() ? "..." : "");
}

std::string quoted_word(std::string_view word) { return "'" + abridged_word(word) + "'"; }

bool is_data(const Shape& shape, char c) {
  const auto holds = [&](const std::string& text) { return text.find(c) != std::string::npos; };
  return std::ranges::any_of(shape.nodes, [&](const Node& node) {
    return node.separator                       ? holds(*node.separator)
           : node.kind == Node::Kind::literal   ? holds(node.text)
           : node.type == Node::Type::character ? node.extent.allows(c)
                                                : std::ranges::any_of(node.words, holds);
  });
}

// Returns the number times 10^places, or nothing if `word` is not a number or is too precise.
std::optional<Wide> scaled_number(std::string_view word, int places) {
  const bool is_negative = word.starts_with('-');
  if (is_negative || word.starts_with('+')) word.remove_prefix(1);
  const std::size_t point = places > 0 ? std::min(word.find('.'), word.size()) : word.size();
  const std::string_view fraction = word.substr(std::min(point + 1, word.size()));
  if (point + fraction.size() == 0 ||
      fraction.find_first_not_of('0', places) != std::string_view::npos)
    return std::nullopt;
  Wide size = 0;
  for (std::size_t i = 0; i < point + places; ++i) {
    const char digit = i < point                     ? word[i]
                       : i - point < fraction.size() ? fraction[i - point]
                                                     : '0';
    if (digit < '0' || digit > '9') return std::nullopt;
    size = std::min(kHuge / 16, size * 10 + (digit - '0'));
  }
  return is_negative ? -size : size;
}

// How much of a text that starts in a line with glue belongs to this field or literal. It is all of
// it if its start does not fit, so that the error quotes a whole word.
std::size_t length_of_item(const Node& item, std::string_view word) {
  std::size_t length = 0;
  if (item.kind == Node::Kind::literal) {
    length = word.starts_with(item.text) ? item.text.size() : 0;
  } else if (item.type == Node::Type::word) {
    for (const std::string& choice : item.words)
      length = std::max(length, word.starts_with(choice) ? choice.size() : 0);
  } else {
    const std::size_t sign = word.starts_with('-') || word.starts_with('+') ? 1 : 0;
    length = std::min(word.find_first_not_of(item.places > 0 ? "0123456789." : "0123456789", sign),
                      sign + most_digits_of(item));
  }
  return length == 0 ? word.size() : std::min(length, word.size());
}

class LenientSource {
 public:
  static constexpr bool kChecksConditions = true;

  LenientSource(const Shape& shape, std::string_view text)
      : text_(text),
        commas_separate_(!is_data(shape, ',')),
        semicolons_separate_(!is_data(shape, ';')),
        noun_(std::ranges::all_of(shape.nodes,
                                  [](const Node& node) { return node.type == Node::Type::number; })
                  ? "number"
                  : "value") {
    one_line_ = fits_on_one_line();
  }

  std::string_view first_word() const { return text_of(word_after(last_.end)); }

  // Skips the first line and returns it. If no data is below that line, it does nothing.
  std::optional<std::string> skip_title() {
    const Word first = word_after(last_.end);
    const Word line{first.start, {text_.find('\n', first.start.offset), first.end.position}};
    if (line.end.offset == std::string_view::npos || is_missing(word_after(line.end)))
      return std::nullopt;
    last_ = line;
    one_line_ = fits_on_one_line();
    return abridged_word(text_of(line));
  }

  Number value(const Node& field, const Allowed& allowed, bool continues_word) {
    if (field.type == Node::Type::character) return character(field, allowed, continues_word);
    const std::string_view word = take_word(field, [&] { return wanted(field, allowed); });
    if (field.type == Node::Type::word) {
      const auto found = std::ranges::find(field.words, word);
      if (found == field.words.end()) reject(outside(field, allowed, quoted_word(word)));
      return found - field.words.begin();
    }
    const std::optional<Wide> number = scaled_number(word, field.places);
    if (!number) {
      reject(outside(field, allowed, quoted_word(word)) +
             (field.places == 0
                  ? " (whole numbers only)"
                  : " (up to " + std::to_string(field.places) + " digits after the point)"));
    }
    if (*number != to_number(*number) || !allowed.allows(to_number(*number)))
      reject(outside(field, allowed, abridged_word(word)));
    return to_number(*number);
  }

  std::string big_number(const Node& field, const BigAllowed& /*allowed*/) {
    const std::string_view word = take_word(field, [&] { return field.text; });
    if (!scaled_number(word, 0))
      reject(field.text + " is " + quoted_word(word) + ", allowed whole numbers only");
    return BigInt::parse(word.substr(word.starts_with('+') ? 1 : 0)).text();
  }

  void literal(const Node& node) {
    const std::string_view word = take_word(node, [&] { return node.text; });
    if (word != node.text) reject("found " + quoted_word(word) + ", expected " + node.text);
  }

  // Blanks are optional round glued text, so "[1, 2]" reads as "[1,2]" and the other way round.
  void glue(std::string_view text) {
    for (const std::string_view part : words_of(text))
      literal({.kind = Node::Kind::literal, .text = std::string(part), .has_glue = true});
  }

  void end_line() {
    const Word next = word_after(last_.end);
    if (words_on_line_ > 0 && (!one_line_ || is_inside_word()) && is_on_this_line(next)) {
      throw InputError(next.start.position, "the line is too long: found " +
                                                quoted_word(text_of(next)) + " after the " +
                                                words_so_far() + " allowed");
    }
    empty_lines_ = words_on_line_ == 0 ? empty_lines_ + 1 : 0;
    words_on_line_ = 0;
  }

  void end_input() const {
    const Word next = word_after(last_.end);
    if (is_missing(next)) return;
    throw InputError(next.start.position, "too many " + noun_ + "s: found " +
                                              quoted_word(text_of(next)) +
                                              " after the end of the data");
  }

  static Number length() { return -1; }
  std::size_t most_values() const { return text_.size() - last_.end.offset; }

  bool goes_on(const Shape& shape, NodeId id, bool first) const {
    const Node& repeat = shape[id];
    if (repeat.rounds != Node::Rounds::lines && !row_may_go_on(shape, id, first)) return false;
    if (repeat.rounds == Node::Rounds::characters && !first) {
      const bool has_space =
          text_.substr(last_.end.offset).starts_with(' ') && shape[id + 1].extent.allows(' ');
      return is_inside_word() || (has_space && is_on_this_line(word_after(last_.end)));
    }
    const Word next = word_after(last_.end, 1);
    if (is_missing(next)) return false;
    if (repeat.rounds == Node::Rounds::lines) {
      return !is_last_line(repeat, [&](std::size_t word) {
        return one_line_ && word == repeat.tells.size() ? "" : word_at(word);
      });
    }
    if (words_on_line_ > 0) return is_on_this_line(next);
    // If the shape lets this line be empty, take a blank line in the input to be this line.
    const int line_before = last_.end.offset == 0 ? 0 : last_.end.position.line;
    return shape[id - 1].extent.low > 0 ||
           next.start.position.line <= line_before + empty_lines_ + 1;
  }

  Number branch(const Shape& shape, NodeId either) const {
    const Number choice =
        branch_by_literals(shape, either, [&](std::size_t word) { return word_at(word); });
    if (choice >= 0) return choice;
    const Word next = word_after(last_.end);
    throw InputError((is_missing(next) ? last_.end : next.start).position,
                     "found " +
                         (is_missing(next) ? "the end of the input" : quoted_word(text_of(next))) +
                         ", expected " + describe_branches(shape, either));
  }

  [[noreturn]] void reject(const std::string& cause) const {
    throw InputError(last_.start.position, cause);
  }

 private:
  struct Cursor {
    std::size_t offset = 0;
    Position position;
  };
  struct Word {
    Cursor start;
    Cursor end;
  };

  static bool is_missing(const Word& word) { return word.start.offset == word.end.offset; }
  static std::string wanted(const Node& field, const Allowed& allowed) {
    return field.text + " (" + describe_allowed(field, allowed) + ")";
  }
  std::string words_so_far() const {
    return std::to_string(words_on_line_) + " " + noun_ + (words_on_line_ == 1 ? "" : "s");
  }
  std::string_view text_of(const Word& word) const {
    return text_.substr(word.start.offset, word.end.offset - word.start.offset);
  }
  bool is_on_this_line(const Word& word) const {
    return !is_missing(word) && word.start.position.line == last_.end.position.line;
  }
  bool ends_word(std::size_t at) const {
    return at == text_.size() || text_[at] == '\n' || separator_length(at) > 0;
  }
  bool is_inside_word() const { return !ends_word(last_.end.offset); }

  // Whether a sentinel or glued text leaves room for another round of an open row or string.
  bool row_may_go_on(const Shape& shape, NodeId id, bool first) const {
    const Node& repeat = shape[id];
    const auto ahead = [&](std::size_t bytes) { return text_of(word_after(last_.end, bytes)); };
    if (repeat.rounds == Node::Rounds::characters)
      return !repeat.has_glue || (!ahead(1).empty() && shape[id + 1].extent.allows(ahead(1)[0]));
    if (!repeat.tells.empty() &&
        is_sentinel(shape[repeat.end], ahead(repeat.tells[0].text.size() + 1)) &&
        is_long_sentinel(repeat, [&](std::size_t at) { return word_at(at); }))
      return false;
    const std::vector<std::string_view> parts =
        repeat.separator ? words_of(*repeat.separator) : std::vector<std::string_view>{};
    return first || parts.empty() || ahead(parts[0].size()) == parts[0];
  }

  // The length in bytes of the separator that starts at `at`, or 0 if there is none.
  std::size_t separator_length(std::size_t at) const {
    // The last entry is a no-break space in Windows-1252.
    static constexpr std::array<std::string_view, 14> kSeparators = {
        " ",      "\t",     "\v",     "\f",     "\u00A0", "\u3000", "\u2002",
        "\u2003", "\u2007", "\u2009", "\u202F", "\u200B", "\uFEFF", "\xA0"};
    const char c = text_[at];
    if (c > ' ' && c <= '~')
      return (c == ',' && commas_separate_) || (c == ';' && semicolons_separate_) ? 1 : 0;
    for (const std::string_view separator : kSeparators) {
      if (text_.substr(at).starts_with(separator)) return separator.size();
    }
    return 0;
  }

  Cursor past_separators(Cursor cursor) const {
    while (cursor.offset < text_.size() && ends_word(cursor.offset)) {
      const auto [line, column] = cursor.position;
      cursor = text_[cursor.offset] == '\n'
                   ? Cursor{cursor.offset + 1, {line + 1, 1}}
                   : Cursor{cursor.offset + separator_length(cursor.offset), {line, column + 1}};
    }
    return cursor;
  }

  Cursor past_character(Cursor cursor) const {
    const bool is_ascii = static_cast<unsigned char>(text_[cursor.offset++]) < 0x80U;
    while (!is_ascii && cursor.offset < text_.size() && is_continuation(text_[cursor.offset]))
      ++cursor.offset;
    ++cursor.position.column;
    return cursor;
  }

  // Returns an empty word at the end of the text. A glued line is one long word, so callers that
  // need only the start of a word say how many bytes.
  Word word_after(Cursor cursor, std::size_t most_bytes = std::string_view::npos) const {
    const Cursor start = past_separators(cursor);
    Word word{start, start};
    while (word.end.offset - word.start.offset < most_bytes && !ends_word(word.end.offset))
      word.end = past_character(word.end);
    return word;
  }

  // The word with this index on the next line that is not blank, or "" if that line is shorter.
  std::string_view word_at(std::size_t index) const {
    Word word = word_after(last_.end);
    const int line = word.start.position.line;
    for (; index > 0; --index) word = word_after(word.end);
    return word.start.position.line == line ? text_of(word) : "";
  }

  bool fits_on_one_line() const {
    const std::size_t end = text_.find('\n', word_after(last_.end).start.offset);
    return end == std::string_view::npos || is_missing(word_after({end, {}}));
  }

  template <class Wanted>
  void require_on_line(const Word& word, Wanted wanted) const {
    if (is_missing(word))
      throw InputError(last_.end.position,
                       "too few " + noun_ + "s: the input ends before " + wanted());
    if (words_on_line_ > 0 && !is_on_this_line(word))
      throw InputError(last_.end.position, "the line is too short: it ends after " +
                                               words_so_far() + ", before " + wanted());
  }

  template <class Wanted>
  std::string_view take_word(const Node& item, Wanted wanted) {
    const Word word = word_after(
        last_.end, item.has_glue
                       ? length_of_item(item, text_.substr(past_separators(last_.end).offset))
                       : std::string_view::npos);
    require_on_line(word, wanted);
    if (words_on_line_++ > 0 && is_inside_word() && !item.has_glue)
      throw InputError(word.start.position, "found " + quoted_word(text_of(word)) +
                                                ", expected a space before " + wanted());
    last_ = word;
    return text_of(word);
  }

  // A grid may be typed with spaces between its characters, unless a space is one of them.
  Number character(const Node& field, const Allowed& allowed, bool continues_word) {
    const bool is_space =
        continues_word && allowed.allows(' ') && text_.substr(last_.end.offset).starts_with(' ');
    const Cursor start = is_space ? last_.end : past_separators(last_.end);
    const Word word{start, start.offset < text_.size() ? past_character(start) : start};
    require_on_line(word, [&] { return wanted(field, allowed); });
    ++words_on_line_;
    last_ = word;
    if (!allowed.allows(text_[start.offset]))
      reject(outside(field, allowed, quoted_word(text_of(word))));
    return text_[start.offset];
  }

  std::string_view text_;
  bool commas_separate_;
  bool semicolons_separate_;
  std::string noun_;
  Word last_;
  std::size_t words_on_line_ = 0;
  // How many empty lines the shape has called for since the last word.
  long empty_lines_ = 0;
  bool one_line_ = false;
};

std::optional<Value> read_if_clean(const Shape& shape, const std::string& text) {
  try {
    return read_strictly(shape, text);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

PastedInput read_leniently(const Shape& shape, const std::string& bytes) {
  if (std::optional<Value> value = read_if_clean(shape, bytes)) return {std::move(*value)};
  // Empty lines and spaces can be data, so try the strict reader again once the encoding is clean.
  std::string text = with_lf_line_ends(to_utf8(bytes));
  if (!text.ends_with('\n')) text += '\n';
  if (std::optional<Value> value = read_if_clean(shape, text)) return {std::move(*value)};

  LenientSource source(shape, text);
  try {
    return {read_value(shape, source)};
  } catch (const InputError& error) {
    const std::string_view word = source.first_word();
    if (word.find_first_of("0123456789+-.") == 0) throw;
    const std::optional<std::string> title = source.skip_title();
    if (!title) throw;
    const Node& first = *std::ranges::find_if(shape.nodes, [](const Node& node) {
      return node.kind <= Node::Kind::line_end && !node.is_length();
    });
    try {
      return {read_value(shape, source), title};
    } catch (const InputError&) {
      // If the data starts with a word, that line was probably no title, so keep the first error.
      if (first.is_field() && first.type == Node::Type::number) throw;
      throw error;
    }
  }
}

}  // namespace sharkfuzz
