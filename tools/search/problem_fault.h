#pragma once

#include "tools/problem/oracle.h"

namespace sharkfuzz {

// The same fault, on the smallest input that shows it within the budget. A built-in solver's is
// left as it is, since a solver that is known to be broken could take this process down.
ProblemFault shrink_fault(const ProblemFault& fault, Seconds budget,
                          const Cancellation& cancellation);

}  // namespace sharkfuzz
