#pragma once

#include "tools/data/candidates.h"

namespace sharkfuzz {

// Runs the guided search on one of the problem's own programs, from the light candidates. It adds
// the inputs that take the program furthest or give rare answers, and the costliest patterns at
// full size. It goes by counts. Without `probes`, it looks only for rare answers.
void climb_on(Candidates& candidates, const Path& program, bool probes, std::uint64_t seed);

}  // namespace sharkfuzz
