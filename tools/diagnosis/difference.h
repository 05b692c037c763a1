#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace sharkfuzz {

// The first word in which an output differs from the answer. If either text has ended by then, its
// word is empty.
struct Difference {
  std::string_view expected;
  std::string_view actual;
  // The position of that word in the output, counted from 1.
  std::size_t line = 1;
  std::size_t word = 1;

  bool is_none() const { return expected.empty() && actual.empty(); }
};

// The words point into the two texts, even when they are empty.
Difference differing_words(std::string_view expected, std::string_view actual);

// A few lines of `text` around `word`, which points into it, with "..." for what is left out.
std::string excerpt(std::string_view text, std::string_view word);

// Excerpts of two texts that have the same words, around the first blank that differs. Each space
// is shown as a dot.
std::pair<std::string, std::string> differing_blanks(std::string_view expected,
                                                     std::string_view actual);

// Returns the text with each invisible character written as <U+XXXX>.
std::string revealed(std::string_view text);

}  // namespace sharkfuzz
