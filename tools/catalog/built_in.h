#pragma once

#include "tools/catalog/problem.h"

namespace sharkfuzz {

Catalog built_in_problems();

}  // namespace sharkfuzz
