#pragma once

#include <optional>
#include <string_view>

#include "tools/diagnosis/located_cause.h"
#include "tools/process/outcome.h"

namespace sharkfuzz {

// Parses the exception or panic that a program reported in `errors`. `file` is the name that the
// report uses for the user's source.
std::optional<LocatedCause> exception_in(std::string_view errors, std::string_view file);

// The cause that can be read from the verdict, the signal and the exit status alone.
std::optional<Cause> cause_in_ending(const Outcome& outcome);

}  // namespace sharkfuzz
