#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/files.h"
#include "core/text.h"
#include "tools/data/stored_answers.h"
#include "tools/pack/mutants.h"
#include "tools/problem/problem.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

struct Audit {
  std::size_t tests = 0;
  // Each says "FILE:LINE:COLUMN: cause".
  Words invalid_inputs;
  std::vector<WrongAnswer> wrong_answers;
  // Not a gap: a judge may make its own.
  Words missing_answers;
  Words passing_mistakes;
  // No test catches these, but some test could not judge them.
  Words unjudged_mistakes;
  Words unmet_situations;
  Words empty_subtasks;
  // One that lives is no gap, since it may be right.
  MutantScore mutants;
  std::size_t tests_written = 0;
  // Inputs that no solver answered in time. Not a gap.
  std::size_t unchecked = 0;
  // As in TestData. Neither is a gap.
  std::vector<UnusedFile> unused;
  std::vector<Repeat> repeats;

  bool has_gap() const {
    return !invalid_inputs.empty() || !wrong_answers.empty() || !passing_mistakes.empty() ||
           !unmet_situations.empty() || !empty_subtasks.empty();
  }
  // There may be a gap that could not be seen.
  bool is_inconclusive() const {
    return !has_gap() && (!unjudged_mistakes.empty() || unchecked == tests - repeats.size());
  }
};

struct AuditRequest {
  Path data;
  // For just the tests that close the gaps in coverage, and kill the mutants that can be.
  std::optional<Path> out;
  int jobs = 1;
  std::size_t mutants = kDefaultMutants;
};

// Grades a setter's tests.
Audit audit(const Problem& problem, const AuditRequest& request, Listener& listener);

}  // namespace sharkfuzz
