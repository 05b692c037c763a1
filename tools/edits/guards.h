#pragma once

#include "tools/source/outline.h"

namespace sharkfuzz {

// Whether the edit from `before` to `after` changes this line, or a line that may guard it. A guard
// is a line that tests or sets one of this line's variables, or that compares any variable with 0.
// In Python, only the variables in indexes count. A test such as `a[i] > 5` does not guard `i`.
bool changes_line_or_its_guard(const SourceOutline& before, const SourceOutline& after, int line);

}  // namespace sharkfuzz
