#pragma once

// Experiments that show how a validator's reads depend on each other. Most change a known run and
// replay it. Each writes what it finds into the validator's model.

#include "tools/backwards/loaded_validator.h"

namespace sharkfuzz::backwards {

using Runs = std::vector<ValidatorRun>;

// Finds the word lengths that follow from an earlier value in every valid input.
void learn_ties(Model& model, const Runs& valid);
// Finds whether the input is a series of rounds with no count, and which line ends them.
void learn_ending(LoadedValidator& validator, const Runs& valid);
void learn_most_rounds(LoadedValidator& validator, const Runs& valid);
// Finds which places are sizes, and of what. The runs need not be valid.
void learn_sizes(LoadedValidator& validator, const Runs& runs, Rng& rng);
// Finds how long a word may be when its pattern does not say.
void learn_longest_words(LoadedValidator& validator, const Runs& valid);

}  // namespace sharkfuzz::backwards
