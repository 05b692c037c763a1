#pragma once

#include "tools/folder/stored_tests.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Runs a folder's programs on a few inputs, so that no target is blamed, or let through, for the
// commonest slips in them. Throws OwnFault for a solver that is wrong on a sample or prints
// nothing, and notes a generator that has only one input.
void try_out(const Problem& problem, const StoredTests& stored, Listener& listener);

}  // namespace sharkfuzz
