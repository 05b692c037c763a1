#pragma once

#include "core/shape/shape.h"

namespace sharkfuzz {

// Whether two shapes have the same fields, bounds and conditions. Comments, blanks and the spelling
// of a number make no difference.
bool mean_the_same(const Shape& a, const Shape& b);

}  // namespace sharkfuzz
