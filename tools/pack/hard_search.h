#pragma once

#include <optional>

#include "tools/pack/extremes.h"

namespace sharkfuzz {

// The search for tests that are hard for programs which nobody has written yet. A built-in problem
// has profiles and goals of its own for that, so there it only draws the candidates.
class HardSearch {
 public:
  // Adds the cases that a pack of so many tests is chosen from.
  HardSearch(Candidates& candidates, std::uint64_t seed, std::size_t tests);

  // The goals for all the candidates that there are by now. A test must take each amount to `share`
  // of its record.
  std::vector<Goal> goals(double share);

 private:
  Candidates& candidates_;
  std::optional<Extremes> extremes_;
};

}  // namespace sharkfuzz
