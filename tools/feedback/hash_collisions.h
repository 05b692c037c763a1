#pragma once

#include <vector>

#include "generators/common/rng.h"
#include "tools/problem/input_columns.h"

namespace sharkfuzz {

// Guesses which of a source's constants are the base and the modulus of a polynomial hash, and
// makes two of the input's strings, or the two halves of one, differ but have the same hash.
// Returns false if the input has no room for that, or the constants offer no such pair.
bool plant_collision(InputColumns& columns, const std::vector<long long>& constants, Rng& rng);

}  // namespace sharkfuzz
