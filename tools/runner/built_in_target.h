#pragma once

#include "tools/runner/target.h"

namespace sharkfuzz {

// Makes a target of a built-in solver. It runs in worker processes, so a crash or hang is caught.
std::unique_ptr<Target> make_built_in_target(const Problem& problem, const TargetSpec& spec,
                                             const Cancellation& cancellation);

// Converts an in-process solver's result into the outcome that a program would have had.
Outcome outcome_of(Solution solution);

}  // namespace sharkfuzz
