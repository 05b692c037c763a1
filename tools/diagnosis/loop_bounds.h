#pragma once

#include "tools/source/outline.h"

namespace sharkfuzz {

// Whether a loop starts on this line that must end some time, as must every loop round it: each
// takes a counter towards a bound that stays as it is, or walks a range.
bool is_counted_loop(const SourceOutline& code, int line);

// Whether the line is in a function that calls itself.
bool is_in_recursion(const SourceOutline& code, int line);

}  // namespace sharkfuzz
