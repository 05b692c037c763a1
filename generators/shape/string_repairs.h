#pragma once

#include "generators/shape/building.h"

namespace sharkfuzz {

// Repairs a condition on whole strings, other than `among`. Big numbers count as strings.
void mend_strings(const Expr& test, Building& input);

}  // namespace sharkfuzz
