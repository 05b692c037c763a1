#pragma once

#include "tools/folder/stored_tests.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Runs a folder's programs on a few inputs to catch their commonest bugs, before a target is
// wrongly failed or passed. Throws OwnFault if a solver is wrong on a sample or prints nothing, and
// warns of a generator that ignores its seed.
void try_out(const Problem& problem, const StoredTests& stored, Listener& listener);

}  // namespace sharkfuzz
