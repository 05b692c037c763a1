#pragma once

#include <cstdint>
#include <vector>

#include "tools/data/candidates.h"
#include "tools/runner/target.h"

namespace sharkfuzz {

// Up to `most` of a folder's right solutions whose sources can be read by their syntax. The
// reference is a last resort, as it is slow and unlike a submission.
std::vector<Path> right_solutions_of(const ProblemFiles& files, std::size_t most);

// A few light candidates of different kinds, to try a copy of a program on.
Words light_texts(const Candidates& candidates);

// Roughly how long a run takes on a common machine, from the bytes of its input and the statements
// that it runs. Searches spend this in place of real time, so a busy machine makes the same pack.
Seconds counted_time(const Target& program, std::size_t bytes, std::uint64_t steps);

}  // namespace sharkfuzz
