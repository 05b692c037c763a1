#pragma once

#include <optional>
#include <vector>

#include "tools/diagnosis/located_cause.h"
#include "tools/feedback/behaviour.h"

namespace sharkfuzz {

// Looks for a line that only the failing runs reach, or a comparison whose sides are equal only in
// them. It must hold for every failing run, and for too few passing ones to be chance. The first
// failing run is the counterexample's.
std::optional<LocatedCause> cause_in_sites(const std::vector<ProbedRun>& failing,
                                           const std::vector<ProbedRun>& passing);

}  // namespace sharkfuzz
