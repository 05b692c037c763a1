#pragma once

#include "tools/problem/problem.h"

namespace sharkfuzz {

// The built-in problems, and copies of baby-shark with a fault planted in them. A worker process
// finds its problem here by name.
Catalog test_problems();

}  // namespace sharkfuzz
