#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "tools/data/aim.h"
#include "tools/data/candidates.h"

namespace sharkfuzz {

inline constexpr std::size_t kUsualTests = 40;
// An input of at most this many bytes is short.
inline constexpr std::size_t kShortInput = 100;

// Something that a set of tests should do.
struct Goal {
  // A pack that misses a required goal is refused, and one that misses a promised goal says so.
  enum class Rank { required, promised, desirable };

  Aim aim;
  Rank rank = Rank::promised;
  std::size_t tests_wanted = 1;
  // The indexes of the candidates that meet the goal, in ascending order.
  std::vector<std::size_t> served_by;
  // Whether a scorecard or the mutants' score reports on this goal, so that a Choice need not.
  bool is_reported_elsewhere = false;
};

// Returns `goal` with `served_by` set to the candidates that can be tests and satisfy `serves`.
Goal served(Goal goal, const std::vector<Candidate>& candidates,
            const std::function<bool(const Candidate&)>& serves);

// The goals for any problem. It is promised that each wrong program fails two tests, that each
// event decides the answer of a test, and that each measure is as large in some test as the search
// could make it. Against unknown faults, it is desirable that each variant of a mistake fails, that
// each mistake fails on a short input, and that each profile has a test.
std::vector<Goal> goals_of(const Problem& problem, const std::vector<Candidate>& candidates);
// A folder has no catalogue of situations, so goals_of() gives it few goals. These extra goals ask
// for the greatest and least answers, and for each kind of answer at each size. Each subtask also
// needs its own largest test, and tests that reach its limits and catch the wrong programs.
std::vector<Goal> folder_goals_of(const Problem& problem, const std::vector<Candidate>& candidates);

// Shares of a record. A pack aims higher than an audit demands, since their searches differ.
inline constexpr double kNearlyAll = 0.95;
inline constexpr double kShareForAPack = 0.6;
inline constexpr double kShareForAnAudit = 0.25;
inline constexpr double kAnyOfIt = std::numeric_limits<double>::min();

// How much of something the candidate with this index has.
using Amount = std::function<double(std::size_t)>;
// Returns `goal`, served by the candidates that have `share` of the greatest amount, which becomes
// the aim's detail. Nothing if no candidate has any.
std::optional<Goal> near_the_record(Goal goal, const std::vector<Candidate>& candidates,
                                    double share, const Amount& amount);
// The goals against programs that nobody has written yet: each family of hard inputs, the greatest
// size, and answers that vary. Needs Candidates::study().
std::vector<Goal> hard_goals_of(const Problem& problem, const std::vector<Candidate>& candidates,
                                double share);

struct Choice {
  // The indexes of the chosen candidates, the given ones first, and then from small to large.
  std::vector<std::size_t> tests;
  // The promised goals that these tests do not reach.
  std::vector<Aim> left_out;
  // The promised goals, reported elsewhere or not, that more tests would reach.
  std::vector<Aim> crowded_out;
};

enum class Filling { only_as_needed, to_the_count };

// Chooses tests by a greedy set cover, in which the goals that few candidates meet weigh most. Any
// tests left over serve the goals again, with cases near the greatest size until those are most of
// the tests, and with few tiny ones. A candidate that cannot be a test is never chosen.
Choice choose_tests(const std::vector<Candidate>& candidates, const std::vector<Goal>& goals,
                    std::size_t count, Filling filling, const Places& given = {});

}  // namespace sharkfuzz
