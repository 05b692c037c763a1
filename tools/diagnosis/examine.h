#pragma once

#include <vector>

#include "tools/diagnosis/neighbours.h"

namespace sharkfuzz {

// Fills in a finding's diagnosis, cause, location and hints, as far as there is evidence for them.
// `budget` is for comparing with known mistakes, and the other steps have shorter budgets. Returns
// the neighbouring cases that were run, if any.
std::vector<Neighbour> examine(Referee& referee, Finding& finding, Seconds budget);

// The line of the user's source that a crashed run's error output points to.
std::optional<int> line_of_crash(Referee& referee, const Trial& trial);

// The cause that a finding shows by itself, without running anything or parsing its error output.
std::optional<Cause> plain_cause_of(const Problem& problem, const Finding& finding);

}  // namespace sharkfuzz
