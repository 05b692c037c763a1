#pragma once

#include <string_view>
#include <vector>

#include "tools/diagnosis/located_cause.h"

namespace sharkfuzz {

// What GCC's sanitizers and the C++ library's assertions reported, in order. `file` is what they
// call the user's source.
std::vector<LocatedCause> sanitizer_causes(std::string_view errors, std::string_view file);

}  // namespace sharkfuzz
