#pragma once

#include <string_view>

#include "core/wording.h"
#include "tools/support/cancellation.h"

namespace sharkfuzz {

// The caller's side of long work: it hears what the work has to say before its result, and can
// cancel it. Calls may come from any thread.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void note(const Phrase& /*message*/) {}
  // `fraction` is from 0 to 1, or negative when the end is unknown. At 1 the step is over, and the
  // step that it was part of is shown again.
  virtual void progress(const Phrase& /*status*/, double /*fraction*/) {}

  // Set it before the work begins.
  Cancellation cancellation;
};

}  // namespace sharkfuzz
