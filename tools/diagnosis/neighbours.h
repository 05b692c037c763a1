#pragma once

#include <vector>

#include "tools/search/finding.h"

namespace sharkfuzz {

struct Neighbour {
  Case input;
  Trial trial;
  // True if the input is a small change of a failing case, and false if it is a fresh case.
  bool is_near = false;
};

// Runs the target on distinct cases: small changes of failing ones, and fresh small ones. Returns
// those that have a trusted answer, with the counterexample first.
std::vector<Neighbour> explore_round(Referee& referee, const Finding& finding, Seconds budget);

}  // namespace sharkfuzz
