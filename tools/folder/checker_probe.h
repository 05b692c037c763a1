#pragma once

#include "tools/problem/problem.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Tests a problem's checker, if it has one, with nonsense outputs. Throws OwnFault if, on each
// input tried, the checker accepts them all, or accepts an absurdly low number but no high one.
void probe_checker(const Problem& problem, Listener& listener);

}  // namespace sharkfuzz
