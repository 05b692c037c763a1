#pragma once

#include "tools/catalog/problem.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Gives a problem's checker some outputs that make no sense. Throws OwnFault if it accepts every
// one of them on several inputs, since then it would pass any program. Does nothing without a
// checker.
void probe_checker(const Problem& problem, Listener& listener);

}  // namespace sharkfuzz
