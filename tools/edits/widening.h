#pragma once

#include <string>
#include <vector>

#include "tools/source/outline.h"

namespace sharkfuzz {

// Copies of a C or C++ source with wider integers: 64 bits for types of up to 32, and 128 for
// unsigned types of 64. Literals and calls of scanf and printf are changed to match. Each copy
// needs toolchain/probes/wider.c before it. The first may not compile, so a second avoids 128 bits.
// Unsigned types are kept in a source with bit tricks. A source that relies on sizes gets no copy.
std::vector<std::string> copies_with_wider_integers(const SourceOutline& code);

}  // namespace sharkfuzz
