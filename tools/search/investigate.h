#pragma once

#include <optional>

#include "tools/search/finding.h"

namespace sharkfuzz {

// Shrinks a failure while its verdict stays the same, runs the result again cold, and has the
// reference confirm the expected answer. Without a budget it is not shrunk. Cancelling keeps the
// best so far. A time-out is shrunk only if it looks like an endless loop. Throws ProblemFault.
Finding investigate(Referee& referee, const Failure& failure, std::optional<Seconds> shrink_budget);

// Briefly shrinks a case that seems to hang, under a short time limit. Returns nothing if the
// program looks merely slow. The caller must still run the result under the real limit.
std::optional<Finding> shrink_suspect(Referee& referee, const Failure& suspect,
                                      Seconds shrink_budget);

}  // namespace sharkfuzz
