#pragma once

// Chooses the environment variables of the programs that sharkfuzz starts.

#include "core/text.h"

namespace sharkfuzz {

Words users_environment();

// A bare environment like a judge's. Only the user's PATH, HOME and LD_LIBRARY_PATH are kept.
Words judges_environment();

// The same, plus the user's search paths for headers and static libraries.
Words compilers_environment();

// The variables that say where compilers keep caches and settings. They are pointed at a temporary
// folder, because a confined compiler cannot write to the user's home.
Words compilers_temporary_variables();

// For --cmd. A command may need any variable, so we drop only those that change how runtimes act.
Words commands_environment();

}  // namespace sharkfuzz
