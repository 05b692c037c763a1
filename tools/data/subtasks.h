#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/problem/problem.h"

namespace sharkfuzz {

struct SubtaskCase {
  Case input;
  // See source_in_subtask().
  std::string source;
};

// The Pedigree::source of the cases that a profile makes for a subtask. Goals find them by it.
std::string source_in_subtask(std::string_view profile, const Subtask& subtask);

// A test counts for every subtask whose conditions it meets.
class Subtasks {
 public:
  explicit Subtasks(const Problem& problem);

  const std::vector<Subtask> all;

  // The subtasks whose conditions an input meets. `text` must be valid and strictly formatted.
  SubtaskSet holding(const std::string& text) const;
  // Makes cases of every profile for each subtask that has conditions. Throws UserError.
  void generate(std::uint64_t seed, int most_of_a_profile,
                const std::function<void(const SubtaskCase&)>& take) const;

 private:
  const Problem& problem_;
  // The shape of each subtask, or null if the subtask has no conditions.
  std::vector<std::shared_ptr<const Shape>> shapes_;
};

// A subtask is earned by passing all of its tests, so one with no test is not. With no subtasks,
// passing every test earns 100.
Score score_of(const std::vector<Subtask>& subtasks, const std::vector<SubtaskSet>& tests,
               const std::function<bool(std::size_t test)>& passes);

}  // namespace sharkfuzz
