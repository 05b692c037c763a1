#pragma once

#include "tools/runner/target.h"

namespace sharkfuzz {

// A source file, an executable or a command.
std::unique_ptr<Target> make_process_target(const Problem& problem, const TargetSpec& spec,
                                            Listener& listener);

}  // namespace sharkfuzz
