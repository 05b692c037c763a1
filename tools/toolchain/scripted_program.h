#pragma once

// In a Kattis package, a validator or a grader may be a folder with a script `run`, or with a
// script `build` that makes one.

#include "tools/toolchain/program.h"

namespace sharkfuzz {

bool has_scripts(const Path& folder);

// Runs `build`, if there is one, in a copy of the folder. Throws CompileError.
Program from_scripts(const TargetSpec& spec, Listener& listener);

}  // namespace sharkfuzz
