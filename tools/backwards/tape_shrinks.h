#pragma once

#include "generators/common/shrink.h"
#include "tools/backwards/model.h"

namespace sharkfuzz::backwards {

inline constexpr int kTapeShrinkPasses = 6;

// Returns tapes with some draws lowered or dropped, which the caller replays to get inputs. The
// model and the run must outlive the steps.
ShrinkSteps<Tape> tape_shrinks(const Model& model, const ValidatorRun& run, int pass);

}  // namespace sharkfuzz::backwards
