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
  // It was called wrong by an answer that the reference was too slow to confirm.
  bool unconfirmed = false;
  // It ran out of a shorter time than the limit. No score or first failure rests on such a test.
  bool cut_short = false;
  Refusals refusals;

  bool passed() const { return std::holds_alternative<Passed>(judgement); }
  bool failed() const { return std::holds_alternative<Failed>(judgement); }
  bool is_unjudged() const { return std::holds_alternative<Unjudged>(judgement); }
};

// The first failure. With none, a pass only if there are tests and every one of them was judged.
Judgement overall(const std::vector<JudgedTest>& tests);
// As a program's verdict, for which the word is "inconclusive" and not "unjudged".
std::string_view overall_name(const std::vector<JudgedTest>& tests);

struct JudgedTarget {
  std::string name;
  // If its source does not build, why. Then there are no tests.
  std::optional<std::string> build_error;
  // If it could not be run for another reason, which. Then every test is unjudged.
  std::optional<std::string> run_error;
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

  bool passed() const { return std::holds_alternative<Passed>(overall(tests)); }
  bool failed() const { return build_error || first_failed_test() != nullptr; }
  bool is_inconclusive() const { return !passed() && !failed(); }
  // Null if there is none.
  const JudgedTest* first_failed_test() const;
  std::size_t unjudged() const;
  bool adapted() const { return !advice.empty(); }
  // For each reason why tests were not judged: how many, and what to do.
  std::vector<Phrase> why_unjudged() const;
  // Those, the advice, and then the warnings.
  std::vector<Phrase> notes() const;
  // As overall_name, or "compile-error".
  std::string_view verdict_name() const;

  // Puts `name` in place of the path that it was run by, wherever a message has that.
  void hide_path(const std::string& path);
};

}  // namespace sharkfuzz
