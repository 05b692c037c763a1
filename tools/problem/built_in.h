#pragma once

#include "tools/problem/problem.h"

namespace sharkfuzz {

Index built_in_index();
Catalog built_in_problems();
// The first three, with only what their shapes give: no profile or shrink step of their own.
Catalog untuned_problems();

}  // namespace sharkfuzz
