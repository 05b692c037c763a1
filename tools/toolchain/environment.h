#pragma once

// What of the user's environment reaches the programs that sharkfuzz starts.

#include "core/text.h"

namespace sharkfuzz {

Words users_environment();

// As on a judge: nothing of the user's but where programs and libraries are.
Words judges_environment();

// The same, and where the user keeps headers and static libraries.
Words compilers_environment();

// Where compilers keep their caches and settings, which a confined one cannot do in the user's
// home.
Words compilers_temporary_variables();

// A command may need any variable, so it loses only those that change what a runtime prints.
Words commands_environment();

}  // namespace sharkfuzz
