#pragma once

#include "generators/shape/building.h"

namespace sharkfuzz {

// Changes the lists that have just been built, as little as it can, so that a clause holds. Each
// function of the language has a repair that takes about linear time. Returns whether it holds now.
bool repair(const Clause& clause, Building& input);

}  // namespace sharkfuzz
