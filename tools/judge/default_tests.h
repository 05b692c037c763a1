#pragma once

#include <string>
#include <vector>

#include "tools/data/subtasks.h"
#include "tools/problem/oracle.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

struct JudgeCase {
  std::string name;
  Case input;
  // Whether something besides the fast solver vouches for its answer.
  bool confirmed = false;
  // The answer from the test data. No solver has contradicted it, so runs are judged by it alone.
  std::optional<std::string> stored_answer;
  // Whether the solver has been run a second time to make sure of the answer.
  bool is_repeated = false;
  SubtaskSet subtasks;
  // Set for one of a package's own tests. See TestSet::number_of.
  std::optional<std::size_t> number;
};

// The problem's samples and stored tests. A package's are in the order in which its judge runs
// them.
std::vector<JudgeCase> own_tests(const Problem& problem, int jobs, Listener& listener);

// Returns tests from small to large. A built-in problem has a pack's tests, chosen beforehand and
// listed in default_tests.inc. For any other problem, a quick search chooses them.
std::vector<JudgeCase> default_tests(const Problem& problem, int jobs, Listener& listener,
                                     const std::shared_ptr<Oracle>& oracle = nullptr);

}  // namespace sharkfuzz
