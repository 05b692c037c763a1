#pragma once

// Generates and mutates inputs. A function that finds no valid input returns nothing.

#include "tools/backwards/loaded_validator.h"

namespace sharkfuzz::backwards {

struct Recipe {
  Manner manner;
  int number = 0;
  std::uint64_t seed = 0;
  // Allows an input several times the usual largest size, which takes seconds to draw.
  bool may_be_huge = false;
};

Strategy strategy_for(const Recipe& recipe);

struct FreshRun {
  ValidatorRun run;
  // True if failed attempts, and not a limit of the validator, made it far smaller than asked.
  bool is_undersized = false;
};

// Draws a new input in the recipe's manner, as near to the recipe's size as can be made valid.
std::optional<FreshRun> drawn_afresh(LoadedValidator& validator, const Recipe& recipe);
std::optional<ValidatorRun> mutated(LoadedValidator& validator, const ValidatorRun& run, Rng& rng);
// Mutates an example a few times. This is for validators that reject almost all fresh inputs.
std::optional<ValidatorRun> near_an_example(LoadedValidator& validator, Rng& rng);
// Replays a script, and changes as little as is needed to make it valid.
std::optional<ValidatorRun> replayed(LoadedValidator& validator, const Tape& script);

}  // namespace sharkfuzz::backwards
