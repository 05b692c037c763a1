#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "tools/problem/problem.h"

namespace sharkfuzz {

struct MistakenTrace {
  Solver solver;
  Trace trace;
  Solution solution;
  // The first step that differs from the right run's, or that only one of them has.
  std::optional<std::size_t> first_difference;
};

// The right run of one case, perhaps beside a mistaken one.
struct Explanation {
  const Problem* problem;
  Case input;
  std::string answer;
  Trace right;
  std::optional<MistakenTrace> mistaken;

  std::size_t steps() const {
    return std::max(right.steps.size(), mistaken ? mistaken->trace.steps.size() : 0);
  }
  // The cell to look at, when a board is too large to show whole.
  Point focus(std::size_t step, std::size_t board) const;
};

// A mistake that is named without a variant means the first variant that gets this input wrong, if
// any does.
Solver variant_wrong_on(const Problem& problem, const Case& input, Solver solver);

// Unless `solver` is a mistake, only the right run is given. Throws UserError if there is no trace.
Explanation explain(const Problem& problem, const Case& input, Solver solver);

// The first step that differs, or that only one run has. Marks that only illustrate do not count,
// and nor does the order of the things in a cell.
std::optional<std::size_t> first_difference(const Trace& a, const Trace& b);

Words explain_command(const Problem& problem, const Path& file, const std::string& program);

// Joins the lines of an answer into one.
std::string on_one_line(std::string_view answer);

std::string caption_of(const Step& step, Locale locale);

// What to say in place of a step past the end of a run.
Phrase ending_of(const Solution& solution);

inline constexpr Wording kRightRun = {"Correct run", "올바른 실행"};

}  // namespace sharkfuzz
