#pragma once

// Ways in which right C or C++ counts on the width of its integers. With wider ones it would answer
// otherwise, though nothing overflows.

#include "tools/source/outline.h"

namespace sharkfuzz {

// Whether it counts on the bytes of an integer, or on where its sign bit is: memset with 0x3f, a
// size of 4 * n, 8 * sizeof(int), a union, or 1 << 31 as the least int.
bool counts_on_integer_sizes(const SourceOutline& code);

// Whether it may count on the bits that an unsigned integer drops, as a rotation, a complement or
// -1 as the greatest value does.
bool may_use_unsigned_tricks(const SourceOutline& code);

}  // namespace sharkfuzz
