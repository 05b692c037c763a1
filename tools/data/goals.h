#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "tools/data/candidates.h"

namespace sharkfuzz {

// In bytes.
inline constexpr std::size_t kShortInput = 100;

// Something that a set of tests should do.
struct Goal {
  // Without what is required, there can be no pack at all.
  enum class Rank { required, promised, desirable };

  // Reads as a reason for a test: "catches X", "meets Y".
  std::string reason;
  Rank rank = Rank::promised;
  std::size_t tests_wanted = 1;
  // The candidates that do it, in order.
  std::vector<std::size_t> served_by;
  // Something else tells whether it was reached, so a Choice does not.
  bool is_told_apart = false;
};

// `goal`, served by the candidates that can be tests and do this.
Goal served(Goal goal, const std::vector<Candidate>& candidates,
            const std::function<bool(const Candidate&)>& serves);

// Promised: every mistake that is more than slow fails twice, every event changes an answer, every
// measure is at its record. Desirable, against faults that are in no list: every variant of every
// mistake fails, every mistake fails on a short input, and every profile has a test.
std::vector<Goal> goals_of(const Problem& problem, const std::vector<Candidate>& candidates);

// Those, for a folder, are few. So these ask for the greatest and least answers, each kind of
// answer at each size, and for each subtask its own largest test, limits and catches.
std::vector<Goal> folder_goals_of(const Problem& problem, const std::vector<Candidate>& candidates);

std::string catches(std::string_view mistake);
std::string meets(std::string_view event);
std::string is_largest_in(std::string_view subtask);

struct Choice {
  // Places among the candidates, from the smallest input to the largest.
  std::vector<std::size_t> tests;
  // The promised goals that these tests do not reach.
  std::vector<std::string> left_out;
  // The promised goals, told apart or not, that more tests would reach.
  std::vector<std::string> crowded_out;
};

enum class Filling { only_as_needed, to_the_count };

// A greedy cover in which rare goals weigh most. Places left over serve every goal again. A
// candidate that cannot be a test is never chosen.
Choice choose_tests(const std::vector<Candidate>& candidates, const std::vector<Goal>& goals,
                    std::size_t count, Filling filling);

}  // namespace sharkfuzz
