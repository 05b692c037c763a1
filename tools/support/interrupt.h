#pragma once

#include "tools/support/cancellation.h"

namespace sharkfuzz {

// After this call, the first SIGINT, SIGTERM or SIGHUP only fires the returned cancellation, so
// that work can be saved. Another signal, over a second later, ends the program at once.
Cancellation catch_interrupts();

// The signal that was caught, or 0.
int interrupt_signal();

}  // namespace sharkfuzz
