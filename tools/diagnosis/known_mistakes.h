#pragma once

#include "tools/search/finding.h"

namespace sharkfuzz {

// Finds the known mistake, or the fewest together, that the target behaves like. They must agree on
// the counterexample, on cases where each mistake matters, on cases where none does, and on both
// sides of each one's smallest failure. A wrong name is worse than none, so any doubt gives none.
Mistakes diagnose(Referee& referee, const Finding& finding, Seconds budget);

}  // namespace sharkfuzz
