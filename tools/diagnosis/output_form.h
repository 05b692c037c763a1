#pragma once

#include <optional>

#include "tools/search/finding.h"

namespace sharkfuzz {

// The cause of a wrong answer, if the output alone shows it: a wrong format or a 32-bit overflow.
std::optional<Cause> cause_in_output(const Problem& problem, const Trial& trial);

// Returns nothing unless the text is one whole number.
std::optional<long long> lone_number(std::string_view text);

}  // namespace sharkfuzz
