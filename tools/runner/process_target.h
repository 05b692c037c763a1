#pragma once

#include "tools/runner/target.h"

namespace sharkfuzz {

// Makes a target of a source file, an executable or a command.
std::unique_ptr<Target> make_process_target(const Problem& problem, const TargetSpec& spec,
                                            Role role, Listener& listener);

}  // namespace sharkfuzz
