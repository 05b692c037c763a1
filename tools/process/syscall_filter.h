#pragma once

// A seccomp filter lets harmless system calls straight through, and traps all others: the caller
// waits until the keeper's Broker has answered.

#include "core/descriptor.h"

namespace sharkfuzz {

struct Traps {
  // Trap every call that could reach beyond the program's own files and processes.
  bool confining = false;
  // Trap every call that names a file, even to read it. This costs some microseconds a call.
  bool all_files = false;
};

// Permanently filters this process and its children. Returns the descriptor on which trapped calls
// arrive. Throws UserError.
Descriptor install_filter(Traps traps);

// Throws UserError unless calls can be trapped. The calling thread is left with a filter.
void require_trapping();

}  // namespace sharkfuzz
