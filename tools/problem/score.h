#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/verdict.h"
#include "tools/problem/ruling.h"

namespace sharkfuzz {

// The indexes of some of a problem's subtasks, in ascending order.
using SubtaskSet = std::vector<std::size_t>;

struct Score {
  // A subtask, or a package's group of tests.
  struct Part {
    std::string name;
    double points = 0;
    // Nothing if a checker gives the points, and no limit is stated.
    std::optional<double> most;
    // Whether it was passed with full marks.
    bool is_earned = false;
  };

  double points = 0;
  std::optional<double> most;
  std::vector<Part> parts;
};

// How a program did on one test. An output with partial marks counts as passed here.
struct TestResult {
  Verdict verdict = Verdict::wrong_answer;
  std::optional<Marks> marks;
};

// How a package scores a program on its own tests, which go by their TestSet::number_of().
struct Scoring {
  // A test that has no result counts as failed.
  std::function<Score(const std::map<std::size_t, TestResult>& results)> score_of;
  // The things that a failure on this test loses. Once all are lost, the test cannot change the
  // score.
  std::function<SubtaskSet(std::size_t test)> stakes_of;
};

}  // namespace sharkfuzz
