#pragma once

#include <memory>

#include "generators/common/shrink.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

// Orders inputs by their number of values, then by how many are not the simplest, then by how far.
Size size_of(const ShapeRules& rules, const Value& value);

inline constexpr int kShapeShrinkPasses = 8;
// The passes that can gain most come first. Every step gives a valid input.
std::vector<ShrinkPass<Value>> shrink_passes_of(const std::shared_ptr<const ShapeRules>& rules);

}  // namespace sharkfuzz
