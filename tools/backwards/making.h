#pragma once

// New inputs, from nothing or from others. Each function gives nothing if it finds no valid one.

#include "tools/backwards/loaded_validator.h"

namespace sharkfuzz::backwards {

struct Recipe {
  Manner manner;
  int number = 0;
  std::uint64_t seed = 0;
  // It may have several times the usual greatest volume, which takes seconds.
  bool may_be_huge = false;
};

Strategy strategy_for(const Recipe& recipe);

struct Fresh {
  Run run;
  // It had to be made far smaller than the recipe asks, and not for a limit that it met.
  bool is_stunted = false;
};

// In the recipe's manner, and as near its size as can be made valid.
std::optional<Fresh> drawn_afresh(LoadedValidator& validator, const Recipe& recipe);
std::optional<Run> mutated(LoadedValidator& validator, const Run& run, Rng& rng);
// A few mutations away from an example, for a validator that hardly anything else satisfies.
std::optional<Run> near_an_example(LoadedValidator& validator, Rng& rng);
// With as little changed as makes it valid.
std::optional<Run> replayed(LoadedValidator& validator, const Tape& script);

}  // namespace sharkfuzz::backwards
