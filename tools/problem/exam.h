#pragma once

// Any problem in the form of Samsung's coding test, which puts up to 50 cases in one input. Older
// problems of its practice site, SWEA, have exactly ten and no count.

#include "tools/problem/problem.h"

namespace sharkfuzz {

// `single` must outlive the result. Throws UserError.
std::shared_ptr<const Problem> exam_of(const Problem& single, ExamForm form = ExamForm::counted);

// Returns the catalog's exam form of `single`, and adds it first if it is not there yet.
const Problem& exam_of(const Problem& single, ExamForm form, Catalog& catalog);

// The cases that an exam's input holds.
const std::vector<Case>& cases_in_exam(const Case& input);
// The same, without the copies of the last case that fill an input of ten.
std::vector<Case> different_cases_in_exam(const Case& input);

// Joins cases into an exam's input. In a form with ten cases, the last is repeated as needed, so
// that such an input shrinks as any other does. With `cut_lines`, the input is invalid on purpose:
// its first case is written without that many of its last lines, but keeps its answer.
Case exam_input(const Problem& exam, std::vector<Case> cases, std::size_t cut_lines = 0);

}  // namespace sharkfuzz
