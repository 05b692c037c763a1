#pragma once

#include <array>
#include <cstddef>
#include <limits>

#include "generators/common/profile.h"

namespace sharkfuzz {

// How many cases each kind of search can afford on a problem. The numbers were found by experiment,
// so compare the tables of docs/measurements.md before and after changing one.
struct Effort {
  // A schedule starts with `opening` cases of a profile, and later draws the profile with `weight`.
  // An opening of 8 or more uses every recipe.
  struct Share {
    int opening;
    int weight;
  };

  // After shrinking, new small cases are drawn, in case one fails that no shrink step leads to.
  struct Redrawing {
    // How many cases are drawn from the smallest profile.
    int draws;
    // The profile of the failure is drawn from too, if it is cheaper than this.
    Cost too_costly;
    // How many of the mistakes that act like the target are used to pick cases worth running.
    std::size_t guides;
    // How many other cases the target is run on. The first number applies if its runs are cheap,
    // the second if it starts quickly but each failure costs a time-out, and the third otherwise.
    int cheap_runs;
    int runs_that_may_hang;
    int costly_runs;
  };

  // Indexed by Cost.
  std::array<Share, 4> shares;
  // Whether a profile's Cost can be relied on. If not, `check` measures what its cases take.
  bool knows_costs;
  // Whether to mutate the inputs that give rare answers, because no profile aims at them.
  bool seeks_rare_answers;
  Redrawing redrawing;
  // How many cases are drawn to tell one known mistake from another.
  std::size_t diagnosis_cases;
  // How many cases a pack chooses its tests from, and the size above which a case is costly to run.
  std::size_t candidates;
  std::size_t cheap_bytes;
  // Set if making a case runs a generator or a validator, so that redrawing needs a time limit.
  bool has_costly_inputs = false;
};

// For solvers that are built in, and answer in microseconds.
inline constexpr Effort kEffortInProcess = {.shares = {{{48, 1200}, {24, 600}, {8, 60}, {1, 1}}},
                                            .knows_costs = true,
                                            .seeks_rare_answers = false,
                                            .redrawing = {.draws = 30'000,
                                                          .too_costly = Cost::huge,
                                                          .guides = 6,
                                                          .cheap_runs = 1000,
                                                          .runs_that_may_hang = 1000,
                                                          .costly_runs = 40},
                                            .diagnosis_cases = 1500,
                                            .candidates = 1200,
                                            .cheap_bytes = std::numeric_limits<std::size_t>::max()};

// For solvers that are programs. A brute force's time grows far faster than its input, so the
// larger profiles get few cases.
inline constexpr Effort kEffortWithPrograms = {.shares = {{{48, 1200}, {8, 100}, {4, 6}, {1, 1}}},
                                               .knows_costs = false,
                                               .seeks_rare_answers = true,
                                               .redrawing = {.draws = 1500,
                                                             .too_costly = Cost::large,
                                                             .guides = 0,
                                                             .cheap_runs = 200,
                                                             .runs_that_may_hang = 20,
                                                             .costly_runs = 20},
                                               .diagnosis_cases = 300,
                                               .candidates = 600,
                                               .cheap_bytes = 100'000};

}  // namespace sharkfuzz
