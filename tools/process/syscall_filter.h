#pragma once

// A seccomp filter lets harmless system calls straight through, and traps all others: the caller
// waits until the keeper's Broker has answered.

#include "core/descriptor.h"

namespace sharkfuzz {

struct Traps {
  // Whatever could reach beyond the program's own files and processes.
  bool confining = false;
  // Every call that names a file, even just to read it. It costs some microseconds a call.
  bool all_files = false;
};

// For this process and its children, for good. Gives the descriptor on which trapped calls arrive.
// Throws UserError.
Descriptor install_filter(Traps traps);

// Throws UserError unless calls can be trapped. It leaves the calling thread filtered.
void require_trapping();

}  // namespace sharkfuzz
