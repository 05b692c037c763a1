#include "tools/toolchain/drawn_regex.h"

#include <fmt/core.h>

#include <optional>

#include "core/text.h"
#include "tools/testlib/ctd_regex.h"

namespace sharkfuzz {
namespace {

using sharkfuzz_testlib::Regex;
using LetterSet = std::bitset<256>;

// A testlib pattern has choices only at its top, so groups are multiplied out, up to this much
// text.
constexpr std::size_t kLongestPattern = 20'000;
// A repeated group is drawn up to this many times more often than it must be there.
constexpr int kMostExtraRounds = 6;
constexpr std::size_t kEnoughAlternatives = 30;

std::string class_of(const LetterSet& letters) {
  std::string text = "[";
  for (std::size_t first = 1; first < 128; ++first) {
    if (!letters[first]) continue;
    std::size_t last = first;
    while (last < 127 && letters[last + 1]) ++last;
    text += fmt::format("\\{:c}-\\{:c}", static_cast<char>(first), static_cast<char>(last));
    first = last;
  }
  return text + "]";
}

LetterSet letters_anywhere_in(const Regex& regex) {
  LetterSet letters = regex.letters;
  for (const Regex& part : regex.parts) letters |= letters_anywhere_in(part);
  return letters;
}

bool is_too_long(const Words& alternatives) {
  return joined(alternatives, "|").size() > kLongestPattern;
}

// Each start followed by each end. Nothing if that is too much.
std::optional<Words> product_of(const Words& starts, const Words& ends) {
  Words all;
  std::size_t length = 0;
  for (const std::string& start : starts) {
    for (const std::string& end : ends) {
      length += all.emplace_back(start + end).size() + 1;
      if (length > kLongestPattern) return std::nullopt;
    }
  }
  return all;
}

std::optional<Words> alternatives_of(const Regex& regex);

std::optional<Words> alternatives_of_repeat(const Regex& repeat) {
  const Regex& part = repeat.parts[0];
  if (part.kind == Regex::Kind::letter)
    return Words{fmt::format("{}{{{},{}}}", class_of(part.letters), repeat.fewest, repeat.most)};
  const std::optional<Words> once = alternatives_of(part);
  Words all;
  std::optional<Words> so_far = Words{""};
  for (int rounds = 0; once && so_far && rounds <= static_cast<int>(kLongestPattern); ++rounds) {
    if (rounds >= repeat.fewest) all.insert(all.end(), so_far->begin(), so_far->end());
    if (rounds == repeat.most || rounds - repeat.fewest == kMostExtraRounds ||
        all.size() > kEnoughAlternatives)
      break;
    so_far = product_of(*so_far, *once);
  }
  return all.empty() ? std::nullopt : std::optional(all);
}

std::optional<Words> alternatives_of(const Regex& regex) {
  if (regex.kind == Regex::Kind::letter) return Words{class_of(regex.letters)};
  if (regex.kind == Regex::Kind::repeat) return alternatives_of_repeat(regex);
  const bool is_a_choice = regex.kind == Regex::Kind::choice;
  std::optional<Words> all = is_a_choice ? Words{} : Words{""};
  for (const Regex& part : regex.parts) {
    const std::optional<Words> next = alternatives_of(part);
    if (!all || !next) return std::nullopt;
    if (is_a_choice)
      all->insert(all->end(), next->begin(), next->end());
    else
      all = product_of(*all, *next);
  }
  return all && !is_too_long(*all) ? all : std::nullopt;
}

}  // namespace

DrawnRegex drawn_regex(const std::string& source) {
  using sharkfuzz_testlib::Want;
  Regex regex = sharkfuzz_testlib::RegexParser::parse(source);
  if (regex.kind == Regex::Kind::letter) return {Want::character, class_of(regex.letters)};
  const bool ends_line = regex.kind == Regex::Kind::sequence && !regex.parts.empty() &&
                         regex.parts.back().letters == LetterSet().set('\n');
  if (ends_line) regex.parts.pop_back();
  const LetterSet letters = letters_anywhere_in(regex);
  Words alternatives = alternatives_of(regex).value_or(Words{class_of(letters) + "*"});
  for (std::string& alternative : alternatives) {
    if (alternative.empty()) alternative = "x{0}";
  }
  const bool is_a_word = !letters[' '] && !letters['\t'] && regex.longest_in("", 0) < 0;
  return {is_a_word ? Want::word : Want::line, joined(alternatives, "|"), ends_line};
}

}  // namespace sharkfuzz
