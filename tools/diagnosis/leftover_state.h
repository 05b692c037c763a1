#pragma once

#include "tools/search/finding.h"

namespace sharkfuzz {

// If each case of an exam's counterexample passes alone, says what one case leaves for the next.
std::optional<Cause> leftover_in(Referee& referee, const Finding& finding);

}  // namespace sharkfuzz
