#pragma once

#include <string_view>
#include <vector>

#include "tools/diagnosis/located_cause.h"

namespace sharkfuzz {

// Parses the reports of GCC's sanitizers and of the C++ library's assertions, in order. `file` is
// the name that they use for the user's source.
std::vector<LocatedCause> sanitizer_causes(std::string_view errors, std::string_view file);

}  // namespace sharkfuzz
