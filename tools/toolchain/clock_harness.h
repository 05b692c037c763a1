#pragma once

#include "tools/toolchain/language.h"

namespace sharkfuzz {

// The file in a run's folder that holds the seed for its clock.
inline constexpr const char* kClockFile = "sharkfuzz-seed";

// Makes a program's clock, and its other sources of chance, depend on the number in kClockFile
// alone. A generator that seeds itself from them then gives a new input for each seed, and the same
// one again. A program in a language without edits is left as it is.
void add_clock_harness(Source& source, const Language& language);

}  // namespace sharkfuzz
