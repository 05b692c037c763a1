#pragma once

#include "tools/problem/problem.h"

namespace sharkfuzz {

Index built_in_index();
Catalog built_in_problems();
// The first three problems, with only the profiles and shrink steps that their shapes give.
Catalog untuned_problems();

}  // namespace sharkfuzz
