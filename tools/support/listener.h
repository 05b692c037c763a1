#pragma once

#include <string_view>

#include "core/wording.h"
#include "tools/support/cancellation.h"

namespace sharkfuzz {

// Receives the notes and progress of long work, and lets the caller cancel that work. Calls may
// come from any thread.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void note(const Phrase& /*message*/) {}
  // `fraction` is from 0 to 1, or negative when the end is unknown. A fraction of 1 ends the step,
  // and the enclosing step is shown again.
  virtual void progress(const Phrase& /*status*/, double /*fraction*/) {}

  // Must be set before the work begins.
  Cancellation cancellation;
};

}  // namespace sharkfuzz
