#pragma once

#include "tools/source/outline.h"

namespace sharkfuzz {

// Whether a loop starts on this line that must end some time, as must every loop round it: each
// takes a counter towards a bound that stays as it is, or walks a range.
bool is_counted_loop(const SourceOutline& code, int line);

// Whether the line is in a function that calls itself, in such a way that it would use up the
// stack if it never ended. A C or C++ compiler may turn a tail call, or a lone call, into a loop.
bool is_in_recursion(const SourceOutline& code, int line);

}  // namespace sharkfuzz
