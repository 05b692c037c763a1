#pragma once

#include <string>

#include "tools/pack/suite.h"

namespace sharkfuzz {

// catches.md: which test catches which program, with what verdict, and why each test is there.
// The live mutants are lines of a right solution, so they are listed only beside the solutions.
std::string catch_table(const Problem& problem, const Suite& suite, bool lists_mutants);

}  // namespace sharkfuzz
