#pragma once

#include <string>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// A solver as one C++17 file, made from the headers that the program itself was built from.
std::string export_solver(const Problem& problem, Solver solver);

// The strict reader and the problem's further checks as one C++17 file, which exits 42 for a valid
// input and 43 otherwise. Given a subtask's number, from 1, it also checks its conditions.
std::string export_validator(const Problem& problem);

// A comparison as one C++17 file, which is run as a folder's checker is.
std::string export_checker(const Comparison& comparison);

// The text of a shape that also has a subtask's conditions.
std::string shape_within(const Shape& shape, const Subtask& subtask);

}  // namespace sharkfuzz
