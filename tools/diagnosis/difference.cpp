#include "tools/diagnosis/difference.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

#include "core/terminal_text.h"
#include "core/text.h"
#include "core/unicode.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostExcerptLines = 6;
constexpr std::size_t kLinesBefore = 2;
constexpr std::size_t kLongestLine = 200;
constexpr std::size_t kBytesBefore = 30;

std::size_t line_at(std::string_view text, const char* place) {
  return std::count(text.data(), place, '\n');
}

// If the line is too long to show whole, keeps only the part around the offset `focus`.
std::string shortened(std::string_view line, std::size_t focus) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.size() <= kLongestLine) return std::string(line);
  const std::size_t from = focus > kBytesBefore ? std::min(focus, line.size()) - kBytesBefore : 0;
  const std::string_view part = line.substr(from, 2 * kBytesBefore);
  return fmt::format("{}{}{}", from > 0 ? "..." : "", part,
                     from + part.size() < line.size() ? "..." : "");
}

bool is_invisible(utf8proc_int32_t code) {
  // printable() handles control characters. The Hangul fillers and the blank braille pattern are
  // listed by code, because Unicode classes them as letters or symbols.
  if (code < 0xA0) return false;
  const utf8proc_category_t category = utf8proc_category(code);
  return utf8proc_charwidth(code) == 0 || category == UTF8PROC_CATEGORY_CF ||
         category == UTF8PROC_CATEGORY_ZS || code == 0x115F || code == 0x3164 || code == 0xFFA0 ||
         code == 0x2800;
}

}  // namespace

Difference differing_words(std::string_view expected, std::string_view actual) {
  const std::vector<std::string_view> right = words_of(expected);
  const std::vector<std::string_view> got = words_of(actual);
  const auto [in_right, in_got] = std::ranges::mismatch(right, got);
  const auto end_of = [](std::string_view text, const std::vector<std::string_view>& words) {
    return words.empty() ? text.substr(0, 0) : words.back().substr(words.back().size());
  };
  Difference difference{in_right != right.end() ? *in_right : end_of(expected, right),
                        in_got != got.end() ? *in_got : end_of(actual, got)};
  difference.line = line_at(actual, difference.actual.data()) + 1;
  const std::string_view before = actual.substr(0, difference.actual.data() - actual.data());
  difference.word = words_of(before.substr(before.rfind('\n') + 1)).size() + 1;
  return difference;
}

std::string excerpt(std::string_view text, std::string_view word) {
  const std::vector<std::string_view> lines = lines_of(text);
  const std::size_t at = line_at(text, word.data());
  const bool whole = lines.size() <= kMostExcerptLines;
  const std::size_t first = whole ? 0 : at - std::min(at, kLinesBefore);
  const std::size_t end =
      whole ? lines.size() : std::min(lines.size(), first + kMostExcerptLines - 1);
  Words kept;
  if (first > 0) kept.emplace_back("...");
  for (std::size_t i = first; i < end; ++i)
    kept.push_back(shortened(lines[i], i == at ? word.data() - lines[i].data() : 0));
  if (end < lines.size()) kept.emplace_back("...");
  return joined(kept, "\n");
}

std::pair<std::string, std::string> differing_blanks(std::string_view expected,
                                                     std::string_view actual) {
  const std::size_t first = std::ranges::mismatch(expected, actual).in1 - expected.begin();
  const auto shown = [&](std::string_view text) {
    return replaced(excerpt(text, text.substr(first, 0)), " ", "·");
  };
  return {shown(expected), shown(actual)};
}

std::string revealed(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    result += is_invisible(code) ? fmt::format("<U+{:04X}>", code) : std::string(bytes);
  }
  return printable(result);
}

}  // namespace sharkfuzz
