#pragma once

// Finds the ways in which a right C or C++ program relies on the width of its integers. Wider
// integers would change such a program's answers, although nothing overflows.

#include "tools/source/outline.h"

namespace sharkfuzz {

// Whether the source relies on an integer's bytes or on the place of its sign bit. Examples are
// memset with 0x3f, a size of 4 * n, 8 * sizeof(int), a union, and 1 << 31 as the least int.
bool counts_on_integer_sizes(const SourceOutline& code);

// Whether the source may rely on unsigned wrap-around, as in a rotation, a complement, or -1 as the
// greatest value.
bool may_use_unsigned_tricks(const SourceOutline& code);

}  // namespace sharkfuzz
