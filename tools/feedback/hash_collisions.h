#pragma once

#include <vector>

#include "generators/common/rng.h"
#include "tools/problem/input_columns.h"

namespace sharkfuzz {

// Guesses which of a source's constants are the base and the modulus of a polynomial hash, and
// finds two words with the same hash. Every string of the input is then made of those two, at
// random, so that strings of one length collide, and so do many parts of one string. Returns false
// if the input has no room for that, or the constants offer no such pair.
bool plant_collision(InputColumns& columns, const std::vector<long long>& constants, Rng& rng);

}  // namespace sharkfuzz
