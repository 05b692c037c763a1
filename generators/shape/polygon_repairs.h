#pragma once

#include "generators/shape/distinct.h"

namespace sharkfuzz {

// Puts the points in convex order if they have one, and otherwise draws a new convex polygon.
void make_convex(const Draft& x, const Draft& y, Chooser& chooser);

// Puts the points in an order in which no two sides touch, after moving any that rule that out.
void make_simple_polygon(const Draft& x, const Draft& y, Chooser& chooser);

}  // namespace sharkfuzz
