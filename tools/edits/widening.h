#pragma once

#include <string>
#include <vector>

#include "tools/source/outline.h"

namespace sharkfuzz {

// Copies of a C or C++ source with wider integers: 64 bits for the types of 32 or fewer, and 128
// for the unsigned ones of 64. Literals and calls of scanf and printf follow suit. Each copy needs
// toolchain/probes/wider.c before it. The first may not build, so a second leaves out the 128 bits.
// Unsigned types stay as they are in a source with bit tricks, and there is no copy of one that is
// seen to count on the size of a type.
std::vector<std::string> copies_with_wider_integers(const SourceOutline& code);

}  // namespace sharkfuzz
