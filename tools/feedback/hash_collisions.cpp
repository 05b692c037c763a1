#include "tools/feedback/hash_collisions.h"

#include <algorithm>
#include <set>
#include <span>

#include "core/shape/scope.h"

namespace sharkfuzz {
namespace {

// Nobody hashes with a smaller modulus, and a birthday search is too slow for a greater one.
constexpr Number kLeastModulus = 100'000;
constexpr Number kGreatestModulus = Number{1} << 33U;
// The words that are tried must far outnumber the square root of the modulus.
constexpr std::uint64_t kLeastWords = std::uint64_t{1} << 30U;

using Letters = std::span<Number>;

// The strings of the columns that have the bounds of the longest, and the letters that they use.
// Bounds alone would not do as an alphabet, since one such as ACGT has gaps.
std::vector<Letters> strings_in(InputColumns& columns, std::vector<Number>& alphabet) {
  const auto letters_in = [](const InputColumn& column) {
    return column.lengths.empty() ? 0 : column.values.size();
  };
  std::vector<Letters> strings;
  if (columns.empty()) return strings;
  const Span bounds = std::ranges::max_element(columns, {}, letters_in)->bounds;
  std::set<Number> used;
  for (InputColumn& column : columns) {
    if (letters_in(column) == 0 || column.bounds.low != bounds.low ||
        column.bounds.high != bounds.high)
      continue;
    used.insert(column.values.begin(), column.values.end());
    Letters rest = column.values;
    for (const std::size_t length : column.lengths) {
      strings.push_back(rest.first(std::min(length, rest.size())));
      rest = rest.subspan(strings.back().size());
    }
  }
  if (bounds.low == 'a' && bounds.high == 'z') {
    for (Number letter = 'a'; letter <= 'z'; ++letter) used.insert(letter);
  }
  alphabet.assign(used.begin(), used.end());
  return strings;
}

// A word is the digits of a number, in the base of the alphabet's size.
struct WordHash {
  Number base;
  Number modulus;
  std::vector<Number> alphabet;
  std::size_t length;

  Number of(std::uint64_t word) const {
    Number hash = 0;
    for (std::size_t at = 0; at < length; ++at, word /= alphabet.size())
      hash = static_cast<Number>((Wide{hash} * base + alphabet[word % alphabet.size()]) % modulus);
    return hash;
  }
};

// Two of about 3 * sqrt(modulus) random words collide with a chance of 99%.
std::optional<std::pair<std::uint64_t, std::uint64_t>> colliding_words(const WordHash& hash,
                                                                       std::uint64_t words,
                                                                       Rng& rng) {
  std::vector<std::pair<Number, std::uint64_t>> tried;
  while (std::ssize(tried) * std::ssize(tried) < 9 * hash.modulus) {
    const std::uint64_t word = rng.up_to(words - 1);
    tried.emplace_back(hash.of(word), word);
  }
  std::ranges::sort(tried);
  const auto pair = std::ranges::adjacent_find(
      tried, [](const auto& a, const auto& b) { return a.first == b.first && a != b; });
  if (pair == tried.end()) return std::nullopt;
  return std::pair(pair[0].second, pair[1].second);
}

}  // namespace

bool plant_collision(InputColumns& columns, const std::vector<long long>& constants, Rng& rng) {
  // A modulus and a base are nearly always odd, which sets them apart from the sizes of arrays.
  std::vector<Number> moduli;
  std::vector<Number> bases;
  for (const Number each : constants) {
    if (each % 2 == 1 && each >= kLeastModulus && each <= kGreatestModulus) moduli.push_back(each);
    if (each % 10 != 0 || each == 10) bases.push_back(each);
  }
  std::vector<Number> alphabet;
  const std::vector<Letters> strings = strings_in(columns, alphabet);
  if (moduli.empty() || strings.empty() || alphabet.size() < 2) return false;
  const Number modulus = rng.percent(60) ? moduli.back() : rng.pick(moduli);
  std::erase(bases, modulus);
  if (bases.empty()) return false;
  WordHash hash{rng.pick(bases) % modulus, modulus, alphabet, 0};
  std::uint64_t words = 1;
  for (; words < kLeastWords; words *= alphabet.size()) ++hash.length;

  const auto pair = std::ranges::max(strings, {}, &Letters::size).size() >= hash.length
                        ? colliding_words(hash, words, rng)
                        : std::nullopt;
  if (!pair) return false;
  // Some programs give the first letter the highest power, and others the lowest.
  const bool is_reversed = rng.percent(35);
  for (const Letters string : strings) {
    std::ranges::fill(string, alphabet[0]);
    for (std::size_t start = 0; start + hash.length <= string.size(); start += hash.length) {
      std::uint64_t word = rng.coin() ? pair->first : pair->second;
      for (std::size_t at = 0; at < hash.length; ++at, word /= alphabet.size())
        string[start + (is_reversed ? hash.length - 1 - at : at)] =
            alphabet[word % alphabet.size()];
    }
  }
  return true;
}

}  // namespace sharkfuzz
