#pragma once

#include <string>
#include <vector>

#include "tools/toolchain/blueprint.h"

namespace sharkfuzz {

// The lines on which a Python program computes an index below 0 when it runs on this input. Python
// counts such an index from the end, so the program leaves its list without an error. Throws
// Cancelled, so that a run that was stopped is not taken for a clean one.
std::vector<int> lines_with_negative_indices(const Blueprint& blueprint, const std::string& input,
                                             const Cancellation& cancellation);

}  // namespace sharkfuzz
