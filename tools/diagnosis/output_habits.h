#pragma once

#include <optional>
#include <vector>

#include "tools/diagnosis/neighbours.h"

namespace sharkfuzz {

// Returns a cause if the program always prints nothing, or the same, whatever the answer is.
std::optional<Cause> constant_output_cause(const std::vector<Neighbour>& neighbours);

// Returns a hint if the program also fails most of the fresh cases.
std::optional<Sentence> nearly_always_fails(const std::vector<Neighbour>& neighbours);

// Returns a hint if enough wrong outputs all differ from their answers in the same way.
std::optional<Sentence> habit_of_outputs(const std::vector<Neighbour>& neighbours);

}  // namespace sharkfuzz
