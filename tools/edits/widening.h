#pragma once

#include <string>

#include "tools/source/outline.h"

namespace sharkfuzz {

// A C or C++ source with wider integers: 64 bits for the types of 32 or fewer, and 128 for the
// unsigned ones of 64. Its literals and its calls of scanf and printf follow suit. The result needs
// toolchain/probes/wider.c before it. It may not build, and code that counts on the size of a type
// may behave otherwise.
std::string with_wider_integers(const SourceOutline& code);

}  // namespace sharkfuzz
