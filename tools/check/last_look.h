#pragma once

// The last look of `check` for faults that happen not to change an answer.

#include <optional>
#include <vector>

#include "tools/search/search.h"

namespace sharkfuzz {

// Runs cases that the target has passed under the sanitizers: the largest first, and then from the
// smallest on, for as long as `time` allows once the copy is built. Returns the first that fails.
std::optional<Failure> first_memory_error(Referee& referee, std::vector<RunCase> cases,
                                          Seconds time);

// Tells of undefined behaviour that the sanitizers saw in runs that gave the right answer, or that
// they could not be used.
std::optional<Phrase> note_from_the_sanitizers(Referee& referee);

}  // namespace sharkfuzz
