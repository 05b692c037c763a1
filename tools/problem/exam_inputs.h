#pragma once

// Makes, changes and shrinks the list of cases in an exam's input.

#include "tools/problem/problem.h"

namespace sharkfuzz {

using ExamCases = std::vector<Case>;

// State left over from an earlier case shows when a case follows a larger one or a copy of itself.
// At most one case is large, so a program that has time for any one case has time for all.
ExamCases draw_exam(const Problem& single, int profile, std::uint64_t seed, int recipe);

ExamCases mutated_exam(const Problem& single, ExamCases cases, Rng& rng);

// Pass 0 drops cases. The later passes are the problem's own, applied to each case in turn.
ShrinkSteps<ExamCases> exam_shrink_steps(const Problem& single, const ExamCases& cases, int pass);

}  // namespace sharkfuzz
