#pragma once

#include <cstdint>
#include <vector>

#include "core/text.h"
#include "tools/problem/schedule.h"
#include "tools/support/cancellation.h"
#include "tools/support/parallel.h"

namespace sharkfuzz {

// What the cases of a search have covered.
struct Coverage {
  // The number of cases of each profile.
  std::vector<std::uint64_t> cases;
  // The number of cases that were made by mutation.
  std::uint64_t mutated = 0;
  // The number of cases that came from the list of all the problem's inputs.
  std::uint64_t enumerated = 0;
  // The number of cases that stood in for a profile that could make no valid case.
  std::uint64_t stand_ins = 0;
  // The number of cases that `met` and `extremes` are based on.
  std::uint64_t surveyed = 0;
  Events met;
  Measures extremes{};

  void add(const Survey& survey);
  // The names of the profiles that no case came from.
  Words untried_profiles(const Problem& problem) const;
};

// The coverage of a schedule's first `count` cases and the positions in `later`. A survey can cost
// more than a run, so surveying stops after a moment, though never within the opening.
Coverage coverage_of(const Problem& problem, const Schedule& schedule, std::uint64_t count,
                     const std::vector<std::uint64_t>& later, Pool& pool,
                     const Cancellation& cancellation);

// Raises a measure by hill climbing. The measure is counted and not timed, so the result does not
// depend on the machine. Any mutation that does not lower it is kept, to cross plateaus.
Case climb(const Problem& problem, Case start, std::size_t measure, int steps, Rng& rng,
           const Cancellation& cancellation = {});

}  // namespace sharkfuzz
