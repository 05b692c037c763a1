#pragma once

// The AtCoder Library is on AtCoder's judge, and in no package of Debian's.

#include <string>
#include <vector>

#include "tools/toolchain/source.h"

namespace sharkfuzz {

// The subfolder of a build's scratch folder that gets a copy of the library.
inline constexpr const char* kLibraryFolder = "library";

// If the source includes the library, gives it a copy from the first of the usual places that has
// one. The compiler's own folders come before the copy.
void add_atcoder_library(Source& source, const TargetSpec& spec);

bool is_of_atcoder_library(const Path& header);

// How to get the library, if the compiler's messages say that it is missing. Otherwise it is empty.
std::string advice_on_atcoder_library(std::string_view complaints);

}  // namespace sharkfuzz
