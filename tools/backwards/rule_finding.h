#pragma once

// Infers what a validator's conditions require from its runs alone. A rule is adopted if every
// valid input obeys it, every run that fails some condition breaks it, and enforcing it makes that
// condition pass.

#include "tools/backwards/structure.h"

namespace sharkfuzz::backwards {

void learn_rules(LoadedValidator& validator, const Runs& valid, const Runs& failed, Rng& rng);
// Finds the letters and small integers that the reads allow but the conditions reject.
void learn_alphabets(LoadedValidator& validator, const Runs& valid, Rng& rng);

}  // namespace sharkfuzz::backwards
