#pragma once

#include "tools/backwards/loaded_validator.h"

namespace sharkfuzz::backwards {

// Fills in the validator's model from the samples and some hundreds of runs. The model is left with
// no examples if no valid input could be drawn.
void study(LoadedValidator& validator, const Words& samples);

}  // namespace sharkfuzz::backwards
