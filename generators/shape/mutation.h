#pragma once

#include "generators/common/rng.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

// Returns the input with a few small changes, or unchanged if the result could not be made valid.
Value mutated(const ShapeRules& rules, const Value& value, Rng& rng);

}  // namespace sharkfuzz
