#pragma once

#include <optional>
#include <vector>

#include "tools/judge/default_tests.h"
#include "tools/judge/judged_target.h"

namespace sharkfuzz {

struct TestRun {
  std::vector<JudgedTest> tests;
  // The smallest failure with the same verdict as the first, if there is one that can be explained.
  std::optional<Failure> failure;
};

// Runs one target on every test, cold. With `may_cut_short`, a target that has run out of time
// twice gets only a short wait on the tests that can no longer change its score.
TestRun run_tests(Referee& referee, const std::string& name, std::vector<JudgeCase>& cases,
                  bool may_cut_short);

}  // namespace sharkfuzz
