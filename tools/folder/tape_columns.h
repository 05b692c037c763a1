#pragma once

// Converts between the tape of a validator's run and an input's columns, one for each place.

#include "tools/backwards/model.h"
#include "tools/problem/input_columns.h"

namespace sharkfuzz {

InputColumns columns_of_run(const backwards::Model& model, const backwards::ValidatorRun& run);
// The tape with the values of the columns, which were made from it.
backwards::Tape with_columns(backwards::Tape tape, const InputColumns& columns);

}  // namespace sharkfuzz
