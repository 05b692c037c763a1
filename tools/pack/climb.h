#pragma once

#include "tools/data/candidates.h"

namespace sharkfuzz {

// Runs the guided search on one of the problem's own programs, from the light candidates. It adds
// the inputs that take the program furthest or give rare answers, and the costliest patterns at
// full size. The allowance is counted time. If the program cannot be probed, it looks only for rare
// answers.
void climb_on(Candidates& candidates, const Path& program, std::uint64_t seed, Seconds allowance);

}  // namespace sharkfuzz
