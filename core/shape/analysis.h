#pragma once

#include "core/shape/shape.h"

namespace sharkfuzz {

// Fills in the members of each node that the parser leaves to be derived. Throws ShapeError if a
// field can have no value, or if an input could be read in two ways.
void analyse(Shape& shape);

}  // namespace sharkfuzz
