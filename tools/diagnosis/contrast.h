#pragma once

#include <vector>

#include "tools/diagnosis/neighbours.h"

namespace sharkfuzz {

struct Contrast {
  Condition condition;
  // The condition as a clause, such as "N = 1".
  Sentence text;
};

// Finds up to two conditions, best first, that every failing case meets and that separate failing
// from passing cases too well to be chance. The first neighbour must be a failure.
std::vector<Contrast> contrasts_among(const Problem& problem,
                                      const std::vector<Neighbour>& neighbours);

// Of `all` cases, `within` meet a condition. This is the chance that every one of the `failing`
// cases would be among those, if the condition had nothing to do with failing.
double chance_of_coincidence(double failing, double within, double all);

}  // namespace sharkfuzz
