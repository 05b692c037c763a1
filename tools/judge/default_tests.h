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
  // From the test data. Runs are judged by it alone, since no solver has contradicted it.
  std::optional<std::string> stored_answer;
  // Whether its solver has given its answer a second time.
  bool is_repeated = false;
  SubtaskSet subtasks;
};

// From small to large. For a built-in problem they are a pack's tests, chosen beforehand and listed
// in default_tests.inc. Any other gets a quick search.
std::vector<JudgeCase> default_tests(const Problem& problem, int jobs, Listener& listener,
                                     const std::shared_ptr<Oracle>& oracle = nullptr);

}  // namespace sharkfuzz
