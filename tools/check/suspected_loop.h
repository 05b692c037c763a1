#pragma once

#include <optional>

#include "tools/search/finding.h"

namespace sharkfuzz {

// Shrinks a case that seems to hang, and then runs it for the whole time limit. The loop is
// examined during that wait, which adds little time. Returns nothing if the program finishes.
std::optional<Finding> confirmed_loop(Referee& referee, const Failure& suspect,
                                      Seconds shrink_budget);

}  // namespace sharkfuzz
