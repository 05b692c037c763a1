#pragma once

#include <optional>
#include <string_view>

#include "tools/diagnosis/located_cause.h"
#include "tools/process/outcome.h"

namespace sharkfuzz {

// The exception that Python, Java, Node.js, Rust or C++ reported. `file` is what the report calls
// the user's source.
std::optional<LocatedCause> exception_in(std::string_view errors, std::string_view file);

// What the way that a run ended says by itself.
std::optional<Cause> cause_in_ending(const Outcome& outcome);

}  // namespace sharkfuzz
