#pragma once

#include "tools/search/finding.h"

namespace sharkfuzz {

// If the target solves the problem's twin, or would pass with --exam added or dropped, this returns
// a cause that says how to check it instead.
std::optional<Cause> other_problem_solved_by(Referee& referee, const Finding& finding);

}  // namespace sharkfuzz
