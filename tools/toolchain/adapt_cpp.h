#pragma once

#include "tools/toolchain/language.h"

namespace sharkfuzz {

// Renames globals, such as `time`, that clash with the standard library. False if none do.
bool rename_clashing_globals(Source& source, std::string_view complaints);

}  // namespace sharkfuzz
