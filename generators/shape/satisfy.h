#pragma once

#include "generators/shape/building.h"

namespace sharkfuzz {

// Repairs a condition that has `all`, `any` or big numbers. It goes through the indexes in order,
// and solves each comparison that fails for one of the values in it. Returns whether the condition
// then holds. Throws Undefined.
bool satisfy(const Expr& test, Building& input);

}  // namespace sharkfuzz
