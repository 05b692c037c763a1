#pragma once

#include "core/files.h"

namespace sharkfuzz {

// The starter's wrong program, relative to its folder.
inline constexpr const char* kStarterMistake = "wrong/empty-stretch.py";

// Writes a small example problem that is ready to run. Throws UserError, and writes nothing, if the
// folder already has one of the example's files, or a reference of its own.
void write_starter(const Path& folder);

}  // namespace sharkfuzz
