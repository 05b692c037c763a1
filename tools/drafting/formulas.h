#pragma once

// Finds the formulas among a sentence's words, which are in plain notation.

#include <set>
#include <string>
#include <vector>

#include "tools/drafting/term.h"

namespace sharkfuzz::drafting {

// The words of several letters that are names in a statement. Any single letter is a name too.
using Names = std::set<std::string, std::less<>>;

// A sentence with one private-use character in the place of each formula, so that a pattern can
// say "any name" or "any number". The macros in phrases/notation.txt know those characters.
class Skeleton {
 public:
  struct Formula {
    Term term;
    std::string written;
    // Where its character is in the skeleton's text.
    std::size_t place;
  };
  // Each kind of formula has 1,024 characters, and a longer sentence could need more.
  static constexpr std::size_t kLongestSentence = 2000;

  Skeleton(std::string_view sentence, const Names& names);

  const std::string& text() const { return text_; }
  const std::vector<Formula>& formulas() const { return formulas_; }
  // The formulas in a piece of the text.
  std::vector<Term> terms_in(std::string_view piece) const;
  // A piece of the text, with its formulas as they were written.
  std::string spelt_out(std::string_view piece) const;

 private:
  void add(Term term, std::string_view written);
  // The formula that a character stands for, or null for an ordinary character.
  const Formula* formula_for(int code) const;

  std::string text_;
  std::vector<Formula> formulas_;
};

// Reads a text that is nothing but formulas, in which every word is a name or a function, such as a
// line of an input's format or the meaning of a rule. Returns nothing if it is anything else.
std::optional<std::vector<Term>> read_formulas(std::string_view text);

}  // namespace sharkfuzz::drafting
