#pragma once

#include <string>
#include <vector>

#include "tools/drafting/formulas.h"

namespace sharkfuzz::drafting {

// A sentence after the table `rules` has been through it.
struct ReadSentence {
  // Its comparisons, its names, and the meanings of its phrases, in the order of its words. Nothing
  // that follows an "if" or the like is among them, since that holds only sometimes.
  std::vector<Term> terms;
  // The skeleton of the words that no rule has read.
  std::string rest;
  bool is_hedged = false;
};

ReadSentence read_sentence(const std::string& sentence, const Names& names);

}  // namespace sharkfuzz::drafting
