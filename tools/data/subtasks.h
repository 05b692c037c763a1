#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// Places among a problem's subtasks, in order.
using SubtaskSet = std::vector<std::size_t>;

struct SubtaskCase {
  Case input;
  // Its profile and its subtask.
  std::string source;
};

// A test counts for every subtask whose conditions it meets.
class Subtasks {
 public:
  explicit Subtasks(const Problem& problem);

  const std::vector<Subtask> all;

  // `text` is a valid input in its clean form.
  SubtaskSet holding(const std::string& text) const;
  // From every profile, within each subtask that has conditions. Throws UserError.
  std::vector<SubtaskCase> generate(std::uint64_t seed, int most_of_a_profile) const;

 private:
  const Problem& problem_;
  // Null for one with no conditions.
  std::vector<std::shared_ptr<const Shape>> shapes_;
};

struct Score {
  double points = 0;
  double most = 0;
  // For each subtask.
  std::vector<bool> earned;
};

// A subtask is earned by passing all of its tests, so one with no test is not. With no subtasks,
// passing every test earns 100.
Score score_of(const std::vector<Subtask>& subtasks, const std::vector<SubtaskSet>& tests,
               const std::function<bool(std::size_t test)>& passes);

}  // namespace sharkfuzz
