#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/runner/target.h"
#include "tools/support/files.h"

namespace sharkfuzz {

struct JudgeRequest {
  std::vector<TargetSpec> targets;
  // Without it, one hard case from each profile.
  std::optional<Path> data;
  int jobs = 1;
  // Otherwise a target that does not build is a UserError.
  bool build_errors_are_rows = false;
};

struct JudgedTest {
  std::string name;
  Verdict verdict = Verdict::passed;
  Seconds cpu{};
  long peak_kilobytes = 0;
};

struct JudgedTarget {
  std::string name;
  // If it could not be built or started, why. Then there are no tests.
  std::optional<std::string> build_error;
  std::vector<JudgedTest> tests;
  std::vector<Phrase> advice;
  // For a file that was too slow: the faster language, and the same tests under it.
  std::string retry_language;
  std::vector<JudgedTest> retry_tests;

  bool passed() const;
  // That of the first test to fail, or "compile-error".
  std::string_view verdict_name() const;
};

Verdict first_failure(const std::vector<JudgedTest>& tests);

// Runs every test cold.
std::vector<JudgedTarget> judge(const Problem& problem, const JudgeRequest& request,
                                Listener& listener);

}  // namespace sharkfuzz
