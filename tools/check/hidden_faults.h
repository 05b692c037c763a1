#pragma once

#include <vector>

#include "tools/diagnosis/neighbours.h"

namespace sharkfuzz {

// Whether an edit may only have hidden the fault: the mended program gives the right answers, but
// still leaves an array, overflows or reads what was never set. C and C++ run under the sanitizers
// for this, and Python has its negative indices watched. `neighbours` are the runs of the
// `original`, with the counterexample first. Throws Cancelled.
bool may_hide_the_fault(Referee& mended, const Blueprint& original,
                        const std::vector<Neighbour>& neighbours);

}  // namespace sharkfuzz
