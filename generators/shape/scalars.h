#pragma once

// A scalar is a number that stands alone in an input or in one of its test cases, and counts
// nothing. A shape cannot tell whether a program loops up to one, so each must be tried both small
// and large.

#include <cstdint>
#include <map>
#include <optional>

#include "generators/common/rng.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

// Draws the scalars again, evenly and from small ranges, as a hand-written generator would. Each
// gets its own range, which reaches at most `most` from its simplest value.
std::optional<Value> with_small_scalars(const ShapeRules& rules, const Value& value, Number most,
                                        Rng& rng);

// Folds each value of these fields to within the given distance of the field's simplest value, and
// changes the rest as little as it can.
std::optional<Value> lowered(const ShapeRules& rules, const Value& value,
                             const std::map<NodeId, std::uint64_t>& distances);

// If no field counts anything, the scalars are what makes an input large. This then puts each lone
// number at its greatest, and otherwise gives nothing.
std::optional<Value> with_greatest_scalars(const ShapeRules& rules, const Value& value);

}  // namespace sharkfuzz
