#pragma once

#include "generators/shape/building.h"

namespace sharkfuzz {

// Repairs among(a, b), on values or on strings, by replacing the items of `a` that `b` lacks.
void make_members(const Expr& test, Building& input);

// Repairs disjoint(a, b) on values, by replacing those of `a` that `b` has.
void make_outsiders(const Expr& test, Building& input);

}  // namespace sharkfuzz
