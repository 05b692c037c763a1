#pragma once

#include "tools/problem/oracle.h"

namespace sharkfuzz {

// Shrinks the input of a fault for up to `budget`. A built-in solver's fault is left as it is,
// since a solver that is known to be broken could crash this process.
ProblemFault shrink_fault(const ProblemFault& fault, Seconds budget,
                          const Cancellation& cancellation);

}  // namespace sharkfuzz
