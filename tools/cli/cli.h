#pragma once

#include "tools/problem/problem.h"

namespace sharkfuzz {

// The whole program, for any catalog of problems. Returns its exit status.
int run_cli(int argc, const char* const* argv, Index (*make_index)());

}  // namespace sharkfuzz
