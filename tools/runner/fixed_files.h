#pragma once

#include <optional>
#include <vector>

#include "tools/problem/problem.h"
#include "tools/process/outcome.h"
#include "tools/runner/process_target.h"
#include "tools/support/cancellation.h"

namespace sharkfuzz {

// The files that a program was seen to use in place of its standard input and output.
struct FileUsage {
  FixedFiles fixed;
  // Advice for the user about each file that we adapted to.
  std::vector<Phrase> advice;
  // Uses of files that were seen but not adapted to.
  std::vector<Phrase> warnings;
};

// Whether a cold run hints at fixed files: it left standard input unread, printed nothing or
// crashed.
bool may_use_fixed_files(const Outcome& outcome);

// Watches the files that the program opens on a few small cases. The cases are always the same, so
// the result does not depend on which run prompted this. Returns nothing if cancelled.
std::optional<FileUsage> find_file_usage(const Problem& problem, const Launch& launch, Role role,
                                         Seconds time_limit, const Cancellation& cancellation);

}  // namespace sharkfuzz
