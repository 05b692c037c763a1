#pragma once

// The lists, strings and grids of the hard patterns, which have to be laid out as a whole.

#include "generators/shape/list_sampler.h"

namespace sharkfuzz {

// Returns `count` values in the habit's pattern. `columns` is 0 unless they make a grid. A value
// may lie outside `allowed`, if that is too narrow for the pattern.
std::vector<Number> hard_list(const Habit& habit, std::size_t count, std::size_t columns,
                              const Allowed& allowed);

}  // namespace sharkfuzz
