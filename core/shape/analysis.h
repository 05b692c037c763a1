#pragma once

#include <optional>
#include <vector>

#include "core/shape/shape.h"

namespace sharkfuzz {

// Fills in the members of each node that the parser leaves to be derived. Throws ShapeError if a
// field can have no value, or if an input could be read in two ways.
void analyse(Shape& shape);

inline constexpr const char* kTooLargeANumber = "this number is too large to work out";

// The next two are for the parser, whose shape is not complete yet.

// The values that a field may take in any input.
const Allowed& extent_so_far(Shape& shape, NodeId field);
// If a field with these bounds must be a big number, returns the most characters that it can have.
std::optional<Number> length_if_big(Shape& shape, const std::vector<Bounds>& bounds);

}  // namespace sharkfuzz
