#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "core/shape/lists.h"

namespace sharkfuzz {

// A point as x and y. Points are ordered from left to right, and then upwards.
using Corner = std::pair<Number, Number>;

// Throws Undefined if a coordinate is beyond 2^62, where turn_at() could overflow.
std::vector<Corner> corners_of(List x, List y);

// 1 if the way from `a` through `b` to `c` turns left, -1 if right, and 0 if they are in line.
int turn_at(const Corner& a, const Corner& b, const Corner& c);

// These return the index of a corner that is to blame, or the number of corners if none alone is.
std::optional<std::size_t> first_fault_of_convexity(const std::vector<Corner>& corners);
std::optional<std::size_t> first_fault_of_simplicity(const std::vector<Corner>& corners);

}  // namespace sharkfuzz
