#pragma once

#include "tools/source/outline.h"

namespace sharkfuzz {

// Whether the edit that makes `after` of `before` changes this line, or may change what keeps its
// numbers in range: a line that tests or sets one of its variables, or any test of a variable
// against 0. In Python those numbers are its indices. An element, as in `a[i] > 5`, says nothing of
// `i`.
bool changes_line_or_its_guard(const SourceOutline& before, const SourceOutline& after, int line);

}  // namespace sharkfuzz
