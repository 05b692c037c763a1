#include "tools/backwards/spelling.h"

#include <algorithm>

namespace sharkfuzz::backwards {
namespace {

struct Fit {
  std::string word;
  std::size_t changes = 0;
};

// The part's first visible letter at or after `wanted`, or else its last letter.
char letter_near(char wanted, const TextPattern::Part& part) {
  const auto found = std::ranges::lower_bound(part.letters, std::max(wanted, '!'));
  if (part.is_negated && wanted < '!') return part.has['a'] ? 'a' : *found;
  return found != part.letters.end() ? *found : part.letters.back();
}

Fit fit_from(std::string_view rest, const TextPattern& pattern, std::size_t place) {
  const TextPattern::Part& part = pattern.parts()[place];
  Fit fit;
  for (int count = 0; count < part.most && !part.letters.empty(); ++count) {
    const bool suits = !rest.empty() && part.has[static_cast<unsigned char>(rest[0])];
    if (!suits && count >= part.fewest && (rest.empty() || !part.next.empty())) break;
    fit.word += suits ? rest[0] : letter_near(rest.empty() ? '\0' : rest[0], part);
    fit.changes += suits ? 0 : 1;
    rest.remove_prefix(rest.empty() ? 0 : 1);
  }
  Fit best{"", rest.size()};
  for (const std::size_t next : part.next) {
    Fit other = fit_from(rest, pattern, next);
    if (next == part.next[0] || other.changes < best.changes) best = std::move(other);
  }
  return {fit.word + best.word, fit.changes + best.changes};
}

}  // namespace

Letters letters_in(std::string_view text) {
  Letters letters;
  for (const char letter : text) letters.set(static_cast<unsigned char>(letter));
  return letters;
}

Letters letters_between(char first, char last) {
  return ~Letters() >> (255 - (last - first)) << first;
}

Letters letters_of_literals(const Model& model) {
  Letters letters;
  for (const std::string& literal : model.literals) {
    if (literal.size() == 1) letters |= letters_in(literal);
  }
  return letters;
}

Allowed allowed_of(const Letters& letters, Number lowest) {
  std::vector<Span> spans;
  for (std::size_t code = 0; code < letters.size(); ++code) {
    const Number value = lowest + static_cast<Number>(code);
    if (letters[code] && code > 0 && letters[code - 1])
      spans.back().high = value;
    else if (letters[code])
      spans.push_back({value, value});
  }
  return Allowed::of(std::move(spans));
}

std::string fitted(const std::string& word, const TextPattern& pattern) {
  return pattern.matches(word) ? word : fit_from(word, pattern, 0).word;
}

}  // namespace sharkfuzz::backwards
