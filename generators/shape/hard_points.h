#pragma once

// The sets of points on which geometry loses its precision or does most work.

#include <vector>

#include "core/shape/polygons.h"
#include "generators/shape/chooser.h"

namespace sharkfuzz {

enum class PointFamily { nearly_in_line, convex, on_a_circle };

// Returns `count` points whose coordinates lie within `bounds`, which hold at least 100 values. If
// there is no room for so many in this position, the points repeat.
std::vector<Corner> hard_points(PointFamily family, std::size_t count, Span bounds,
                                Chooser& chooser);

}  // namespace sharkfuzz
