#pragma once

#include "tools/folder/description.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// The limit that `description.time_rule` gives on this machine. It is kept with the builds, so that
// it is measured once and does not change from run to run. Throws UserError if no program runs.
Seconds derived_time_limit(const Description& description, Listener& listener);

}  // namespace sharkfuzz
