#pragma once

// The ways in which the next line of an input may be laid out. Each has a cost, which says how far
// it strays from the statement's words. A reading that follows them costs nothing.

#include <vector>

#include "tools/drafting/layout.h"

namespace sharkfuzz::drafting {

// A choice that costs this much goes against the words, and is marked as a guess.
inline constexpr int kCostOfAGuess = 6;

struct CountReading {
  Term count;
  int cost;
};

struct LineReading {
  std::vector<Layout::Field> fields;
  int cost = 0;
  // Whether each field has a line to itself.
  bool is_one_to_a_line = false;
};

// A count such as n-1, in terms of the fields that can be seen from the layout's end.
std::optional<Term> count_in_fields(const Term& count, const Layout& layout);

// What could count the next lines or words: the earlier fields, and simple formulas of them.
std::vector<CountReading> possible_counts(const Layout& layout);

// `words` are those of the line in some sample, if one has it.
std::vector<LineReading> readings_of(const StatedLine& stated, const Layout& layout,
                                     const Words* words);

}  // namespace sharkfuzz::drafting
