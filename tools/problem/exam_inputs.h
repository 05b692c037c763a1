#pragma once

// Makes, changes and shrinks the list of cases in an exam's input.

#include "tools/problem/problem.h"

namespace sharkfuzz {

using ExamCases = std::vector<Case>;

// Left-over state shows when a case follows a larger one, or itself. At most one case is large, so
// that a program which has time for any one case has time for all.
ExamCases draw_exam(const Problem& single, int profile, std::uint64_t seed, int recipe);

ExamCases mutated_exam(const Problem& single, ExamCases cases, Rng& rng);

// Pass 0 drops cases. The others are the problem's own, on each case in turn.
ShrinkSteps<ExamCases> exam_shrink_steps(const Problem& single, const ExamCases& cases, int pass);

}  // namespace sharkfuzz
