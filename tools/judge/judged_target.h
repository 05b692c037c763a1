#pragma once

// How one program did on a set of tests.

#include <optional>
#include <string>
#include <vector>

#include "tools/data/subtasks.h"
#include "tools/search/finding.h"

namespace sharkfuzz {

struct JudgedTest {
  std::string name;
  Judgement judgement;
  Seconds cpu{};
  long peak_kilobytes = 0;
  // Whether the output was called wrong by an answer that the reference was too slow to confirm.
  bool unconfirmed = false;
  // Whether the run was stopped before its time limit. No score or first failure rests on this.
  bool cut_short = false;
  Refusals refusals;

  bool passed() const { return std::holds_alternative<Passed>(judgement); }
  bool failed() const { return std::holds_alternative<Failed>(judgement); }
  bool is_unjudged() const { return std::holds_alternative<Unjudged>(judgement); }
};

// Returns the first failure. With none, it is a pass only if there are tests and all were judged.
Judgement overall(const std::vector<JudgedTest>& tests);
// The name of overall(). A whole program is called "inconclusive" where a test is "unjudged".
std::string_view overall_name(const std::vector<JudgedTest>& tests);

struct JudgedTarget {
  std::string name;
  // If the source does not compile, this says why, and `tests` is empty.
  std::optional<std::string> build_error;
  // If the program could not be run for another reason, this says why, and every test is unjudged.
  std::optional<std::string> run_error;
  std::vector<JudgedTest> tests;
  // The adaptations that sharkfuzz made to run the program, and that a judge would not make.
  std::vector<Phrase> advice;
  // Other things that are worth knowing about the program.
  std::vector<Phrase> warnings;
  // If the program was too slow and its language has a faster runtime, the results under that.
  std::string retry_language;
  std::vector<JudgedTest> retry_tests;
  Score score;
  // The explanation, made from the smallest test that fails with the first failure's verdict.
  std::optional<Finding> finding;

  bool passed() const { return std::holds_alternative<Passed>(overall(tests)); }
  bool failed() const { return build_error || first_failed_test() != nullptr; }
  bool is_inconclusive() const { return !passed() && !failed(); }
  // Returns null if no test failed.
  const JudgedTest* first_failed_test() const;
  std::size_t unjudged() const;
  bool adapted() const { return !advice.empty(); }
  // One sentence for each reason why tests were not judged, which says how many and what to do.
  std::vector<Phrase> why_unjudged() const;
  // The sentences of why_unjudged(), then the advice, and then the warnings.
  std::vector<Phrase> notes() const;
  // Returns overall_name(), or "compile-error".
  std::string_view verdict_name() const;

  // Replaces the path that the program was run from by `name` in every message.
  void hide_path(const std::string& path);
};

}  // namespace sharkfuzz
