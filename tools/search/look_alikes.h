#pragma once

#include <vector>

#include "tools/problem/problem.h"
#include "tools/process/outcome.h"

namespace sharkfuzz {

// What a program with these mistakes does on a case. More than one needs `info.combines_mistakes`,
// and the outcome is abandoned if they cannot be combined.
Outcome behaviour_of(const Problem& problem, const Mistakes& mistakes, const Case& input);

// The mistakes that each do on this case just what the target did.
std::vector<Solver> look_alikes(const Problem& problem, const Case& input, const Outcome& outcome);

}  // namespace sharkfuzz
