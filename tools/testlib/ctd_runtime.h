#pragma once

// What a checktestdata script needs once it has been translated into C++.

#include <map>
#include <set>
#include <tuple>

#include "ctd_regex.h"
#include "text_reader.h"

namespace sharkfuzz_testlib {

// checktestdata's integers are unbounded. Ours have 128 bits, enough to multiply any two that are
// read.
__extension__ using Integer = __int128;
template <class T>
using Array = std::map<std::vector<Integer>, T>;

template <class T>
T power(T base, Integer times) {
  T all = 1;
  while (times-- > 0) all *= base;
  return all;
}

inline Integer read_integer(Place place, Integer low, Integer high) {
  const auto bound = [](Integer x) {
    return static_cast<long long>(std::clamp<Integer>(x, LLONG_MIN, LLONG_MAX));
  };
  return reader().integer(place, bound(low), bound(high));
}

inline void read_exactly(const std::string& text) {
  for (const char letter : text) reader().literal(letter);
}

// Each use of the template keeps its own parsed expression.
template <int kPlace>
std::string read_match(const std::string& source, Want want, const char* pattern, bool ends_line) {
  static const Regex kRegex = RegexParser::parse(source);
  return reader().match({kPlace}, want, pattern, ends_line, [](const char* text, std::size_t size) {
    return kRegex.longest_in(text, size);
  });
}

inline bool is_next_among(Place place, const std::string& letters) {
  return std::any_of(letters.begin(), letters.end(),
                     [&](char letter) { return reader().is_next(place, letter); });
}

template <class T, class Value>
bool has(const Array<T>& all, const Value& value) {
  return std::any_of(all.begin(), all.end(),
                     [&](const auto& item) { return item.second == value; });
}

template <class T, class... Rest>
bool are_unique(const Array<T>& first, const Array<Rest>&... rest) {
  std::set<std::tuple<T, Rest...>> rows;
  for (const auto& item : first) rows.emplace(item.second, rest.at(item.first)...);
  return rows.size() == first.size() && ((rest.size() == first.size()) && ...);
}

}  // namespace sharkfuzz_testlib

#ifdef SHARKFUZZ_BACKWARDS
#define SHARKFUZZ_ASSERT(line, ...) SHARKFUZZ_REQUIRE(__VA_ARGS__)
#else
#define SHARKFUZZ_ASSERT(line, ...) \
  if (!(__VA_ARGS__)) reader().reject("the ASSERT on line " #line " does not hold")
#endif
