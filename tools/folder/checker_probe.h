#pragma once

#include "tools/problem/problem.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Gives a problem's checker some outputs that make no sense. Throws OwnFault if, on several inputs,
// it accepts them all, or any number that is low enough. Does nothing without a checker.
void probe_checker(const Problem& problem, Listener& listener);

}  // namespace sharkfuzz
