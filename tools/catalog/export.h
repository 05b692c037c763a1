#pragma once

#include <string>

#include "tools/catalog/problem.h"

namespace sharkfuzz {

// A solver as one C++17 file, made from the headers that the program itself was built from.
std::string export_solver(const Problem& problem, Solver solver);

// The strict reader as one C++17 file, which exits 42 for a valid input and 43 otherwise.
std::string export_validator(const Problem& problem);

}  // namespace sharkfuzz
