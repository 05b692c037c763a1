#pragma once

// Changes to an input's columns that aim at a number that a program was seen to care about. Each
// returns false if it changed nothing. The result may break a condition, and is mended later.

#include "generators/common/rng.h"
#include "tools/feedback/behaviour.h"
#include "tools/problem/input_columns.h"

namespace sharkfuzz {

// Tries to make the two sides of a comparison equal, or one apart. It guesses that one side is a
// value of the input, or a sum or a product that has one.
bool close_the_gap(InputColumns& columns, Operands operands, Rng& rng);

// Makes a value equal or next to the constant, or else a sum, a product or a difference of values.
bool plant_constant(InputColumns& columns, Number constant, Rng& rng);

// Puts a stretch of a column, or all of it, at one of its bounds.
bool push_to_a_bound(InputColumns& columns, Rng& rng);

}  // namespace sharkfuzz
