#pragma once

#include <cstdint>
#include <vector>

#include "core/text.h"
#include "tools/problem/schedule.h"
#include "tools/support/cancellation.h"
#include "tools/support/parallel.h"

namespace sharkfuzz {

// What some cases exercised.
struct Coverage {
  // By profile.
  std::vector<std::uint64_t> cases;
  // Cases that came from changing another.
  std::uint64_t mutated = 0;
  // Cases that took the place of those of a barren profile.
  std::uint64_t stand_ins = 0;
  // How many of the cases the rest is known for.
  std::uint64_t surveyed = 0;
  Events met;
  Measures extremes{};

  void add(const Survey& survey);
  // The names of the profiles that no case came from.
  Words untried_profiles(const Problem& problem) const;
};

// Of the first `count` cases of a schedule, and some later ones. A survey can cost more than a run,
// so it stops after a moment, though never within the opening.
Coverage coverage_of(const Problem& problem, const Schedule& schedule, std::uint64_t count,
                     const std::vector<std::uint64_t>& later, Pool& pool,
                     const Cancellation& cancellation);

// Local search on counted work, so the result does not depend on the machine. It keeps any change
// that does not lower the measure, which lets it cross plateaus.
Case climb(const Problem& problem, Case start, std::size_t measure, int steps, Rng& rng,
           const Cancellation& cancellation = {});

}  // namespace sharkfuzz
