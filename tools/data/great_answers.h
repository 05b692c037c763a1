#pragma once

// An "infinity" that is too low, or a sum that overflows, shows only where the answer is huge. No
// change of one value gets a large input there, so this search changes whole fields at a time.

#include <optional>

#include "tools/data/candidates.h"

namespace sharkfuzz {

// The number with which a candidate's answer starts, if it does.
std::optional<double> first_number_of(const Candidate& candidate);

// Adds large candidates with ever greater answers, within a budget of bytes.
void add_great_answers(Candidates& candidates);

}  // namespace sharkfuzz
