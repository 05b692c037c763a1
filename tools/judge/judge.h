#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/data/subtasks.h"
#include "tools/data/test_data.h"
#include "tools/search/finding.h"

namespace sharkfuzz {

struct JudgeRequest {
  std::vector<TargetSpec> targets;
  // Without it, the problem's default tests.
  std::optional<Path> data;
  int jobs = 1;
  // Then none may hold up the rest: one that does not build is a row, and not a CompileError, and
  // one that keeps running out of time is not waited for.
  bool is_a_class = false;
  // Whether to shrink and explain each target's failure.
  bool explains = false;
};

struct JudgedTest {
  std::string name;
  Verdict verdict = Verdict::passed;
  Seconds cpu{};
  long peak_kilobytes = 0;
  // There was no answer to compare with.
  bool unchecked = false;
  // It was called wrong by an answer that the reference was too slow to confirm.
  bool unconfirmed = false;
  // It ran out of a shorter time than the limit. No score or first failure rests on such a test.
  bool cut_short = false;
};

struct JudgedTarget {
  std::string name;
  // If its source does not build, why. Then there are no tests.
  std::optional<std::string> build_error;
  std::vector<JudgedTest> tests;
  // Each is something that was done for it and that a judge would not do.
  std::vector<Phrase> advice;
  // Worth knowing, but no adaptation.
  std::vector<Phrase> warnings;
  // For a file that was too slow: the faster language, and the same tests under it.
  std::string retry_language;
  std::vector<JudgedTest> retry_tests;
  Score score;
  // From the smallest test that it fails as it does the first.
  std::optional<Finding> finding;

  bool passed() const;
  // Null if there is none.
  const JudgedTest* first_failed_test() const;
  bool adapted() const { return !advice.empty(); }
  // The advice, then the warnings.
  std::vector<Phrase> notes() const;
  // That of the first test to fail, or "compile-error".
  std::string_view verdict_name() const;
};

struct JudgeResult {
  std::vector<JudgedTarget> targets;
  std::vector<UnusedFile> unused;
  std::vector<Repeat> repeats;
};

Verdict first_failure(const std::vector<JudgedTest>& tests);

// Runs every test cold. Throws UserError for trouble with the machine or the data, such as a stored
// answer that is wrong.
JudgeResult judge(const Problem& problem, const JudgeRequest& request, Listener& listener);

}  // namespace sharkfuzz
