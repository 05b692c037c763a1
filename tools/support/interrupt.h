#pragma once

#include <exception>

namespace sharkfuzz {

// From now on the first SIGINT, SIGTERM or SIGHUP is only noted, so that work can wind down and
// save what it has. One more, over a second later, ends the program at once.
void catch_interrupts();

// The signal that was caught, or 0.
int interrupt_signal();
inline bool interrupted() { return interrupt_signal() != 0; }

// For work that has nothing to save.
struct Interrupted : std::exception {};
inline void stop_if_interrupted() {
  if (interrupted()) throw Interrupted();
}

}  // namespace sharkfuzz
