#pragma once

// Any problem in the form of Samsung's coding test, which puts up to 50 cases in one input.

#include "tools/problem/problem.h"

namespace sharkfuzz {

// `single` must outlive it. Throws UserError.
std::shared_ptr<const Problem> exam_of(const Problem& single);

// The one that the catalog has, or else a new one, which is added.
const Problem& exam_of(const Problem& single, Catalog& catalog);

// What one of an exam's inputs holds.
const std::vector<Case>& cases_in_exam(const Case& input);

// An input of an exam. With `cut_lines`, it is not a valid one: its first case lacks so many of its
// last lines when it is written, and keeps its answer.
Case exam_input(const Problem& exam, std::vector<Case> cases, std::size_t cut_lines = 0);

}  // namespace sharkfuzz
