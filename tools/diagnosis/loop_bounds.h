#pragma once

#include "tools/source/outline.h"

namespace sharkfuzz {

// Whether a loop starts on this line, and both it and every enclosing loop are sure to end. Each
// must move a counter towards a fixed bound, or iterate over a range.
bool is_counted_loop(const SourceOutline& code, int line);

// Whether the line is in a recursive function that would overflow the stack if it never ended. In C
// and C++ a tail call or a lone call does not count, as the compiler may turn it into a loop.
bool is_in_recursion(const SourceOutline& code, int line);

}  // namespace sharkfuzz
