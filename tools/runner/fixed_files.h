#pragma once

#include <optional>
#include <vector>

#include "tools/problem/problem.h"
#include "tools/process/outcome.h"
#include "tools/runner/process_target.h"
#include "tools/support/cancellation.h"

namespace sharkfuzz {

// What watching a program showed of where it takes its input from and puts its answer.
struct FileHabits {
  FixedFiles fixed;
  // One for each of those files.
  std::vector<Phrase> advice;
  // What was seen, but not adapted to.
  std::vector<Phrase> warnings;
};

// Whether a cold run gives reason to look: it left standard input unread, printed nothing or
// crashed.
bool may_use_fixed_files(const Outcome& outcome);

// Watches the program on a few small cases. They are always the same ones, so the result does not
// depend on which run gave the reason. Nothing if it was abandoned.
std::optional<FileHabits> find_file_habits(const Problem& problem, const Launch& launch, Role role,
                                           Seconds time_limit, const Cancellation& cancellation);

}  // namespace sharkfuzz
