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
  // Each entry reads "FILE:LINE:COLUMN: cause".
  Words invalid_inputs;
  std::vector<WrongAnswer> wrong_answers;
  // A missing answer is not a gap, since a judge may make its own.
  Words missing_answers;
  Words passing_mistakes;
  // The mistakes that no test catches, but that some test could not judge.
  Words unjudged_mistakes;
  Words unmet_situations;
  Words empty_subtasks;
  // The subtasks that one constant output would earn.
  Words constant_subtasks;
  // The kinds of hard test that the search found, and that the data lacks.
  std::vector<Aim> missing_tests;
  // A live mutant is not a gap, since it may still be right.
  MutantScore mutants;
  std::size_t tests_written = 0;
  // The number of inputs that no solver answered in time. They are not a gap.
  std::size_t unchecked = 0;
  // These two come from TestData, and are not gaps.
  std::vector<UnusedFile> unused;
  std::vector<Repeat> repeats;

  // Whether there is a gap that more tests could close.
  bool lacks_tests() const {
    return !passing_mistakes.empty() || !unmet_situations.empty() || !empty_subtasks.empty() ||
           !missing_tests.empty();
  }
  bool has_gap() const {
    return !invalid_inputs.empty() || !wrong_answers.empty() || !constant_subtasks.empty() ||
           lacks_tests();
  }
  // Whether no gap was found, but too little could be checked to rule one out.
  bool is_inconclusive() const {
    return !has_gap() && (!unjudged_mistakes.empty() || unchecked == tests - repeats.size());
  }
};

struct AuditRequest {
  Path data;
  // Where to write just the new tests that close the gaps and kill the live mutants.
  std::optional<Path> out;
  int jobs = 1;
  std::size_t mutants = kDefaultMutants;
};

// Grades a setter's tests.
Audit audit(const Problem& problem, const AuditRequest& request, Listener& listener);

}  // namespace sharkfuzz
