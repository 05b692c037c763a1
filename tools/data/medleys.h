#pragma once

// Where an input holds many cases or queries, one test can hold all the small hard ones. It then
// does the work of many tiny tests, and also shows state that a program leaves behind.

#include "tools/data/candidates.h"

namespace sharkfuzz {

inline constexpr std::string_view kMedley = "small hard cases in one input";

// Adds a few such inputs, as far as the problem allows them. The newest candidates go in first,
// since the searches that found them came after plain drawing.
void add_medleys(Candidates& candidates);

}  // namespace sharkfuzz
